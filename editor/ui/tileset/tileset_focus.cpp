#include "editor/ui/tileset/tileset_focus.h"

#include "editor/core/images.h"
#include "editor/core/main_level.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/tileset/parts.h"

namespace retake {

TilesetFocus::TilesetFocus(Workbench& workbench, std::string name)
    : workbench_(workbench), name_(std::move(name)), terrain_{name_} {
    // Behind another tab, it lets strokes on its sheet go by.
    const auto isInFront = [this] {
        return workbench_.tabs().frontKey() == AssetKey{AssetKind::Tileset, name_};
    };
    connect(&workspace(), &Workspace::changed, this, [this, isInFront](const Change& change) {
        if (change.diff.find({AssetKind::Tileset, name_}) ||
            (change.diff.touches(AssetKind::Image) && isInFront())) {
            follow();
        }
    });
    connect(&workbench, &Workbench::documentChanged, this, [this, isInFront] {
        if (isInFront()) {
            follow();
        }
    });
    const auto noteLevel = [this] {
        if (const LevelFocus* level = workbench_.levelFocus()) {
            lastLevel_ = level->levelName();
        }
    };
    connect(&workbench, &Workbench::documentChanged, this, noteLevel);
    noteLevel();
    follow();
}

void TilesetFocus::follow() {
    tileset_ = project().get<Tileset>(name_);
    if (!tileset_) {
        tileset_ = share(Tileset(Props<TilesetProps>()));
    }
    const Rect area = tileArea(project(), *tileset_);
    std::erase_if(selection_, [&](Point tile) {
        return !area.contains(tile) ||
               (tileset_->props->kind == TilesetKind::Collection && !tileset_->find(tile));
    });
    terrain_.set = std::max(0, std::min(terrain_.set, int(tileset_->props->terrainSets.size()) - 1));
    terrain_.terrain =
        std::min(std::max(terrain_.terrain, 1), terrainSet() ? int(terrainSet()->terrains.size()) : 0);
    emit changed();
}

QImage TilesetFocus::pictureOf(Point tile) const {
    return toQImage(tileArt(project(), *tileset_, tile));
}

Point TilesetFocus::sizeOf(Point tile) const {
    const Art art = tileArt(project(), *tileset_, tile);
    return art.image ? art.rect.size() : tileset_->props->tileSize;
}

void TilesetFocus::setMode(TilesetMode mode) {
    mode_ = mode;
    emit changed();
}

void TilesetFocus::select(std::vector<Point> tiles) {
    std::sort(tiles.begin(), tiles.end(), inReadingOrder);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    selection_ = std::move(tiles);
    workspace().endMerging();
    follow();
}

std::optional<Point> TilesetFocus::tile() const {
    return selection_.empty() ? std::nullopt : std::optional(selection_.front());
}

QString TilesetFocus::selectionTitle() const {
    return selection_.size() == 1 ? tr("Tile %1, %2").arg(selection_[0].x).arg(selection_[0].y)
                                  : counted(selection_.size(), "%n tile", "%n tiles");
}

void TilesetFocus::editSelection(const QString& label, const TileChange& change, const QString& mergeKey) {
    workspace().edit(
        label, [&](const Project& project) { return withTiles(project, name_, selection_, change); },
        mergeKey);
}

const TerrainSet* TilesetFocus::terrainSet() const {
    const std::vector<TerrainSet>& sets = tileset_->props->terrainSets;
    return sets.empty() ? nullptr : &sets[terrain_.set];
}

void TilesetFocus::chooseTerrain(int set, int terrain) {
    terrain_ = {name_, set, terrain};
    follow();
}

void TilesetFocus::paintWith(const std::function<void(ToolChoices&)>& choose) {
    for (const std::string& level : {lastLevel_, mainLevelName(project())}) {
        if (project().find<Level>(level)) {
            workbench_.open({AssetKey{AssetKind::Level, level}});
            break;
        }
    }
    workbench_.toolbox().choose(choose);
    if (!workbench_.levelFocus()) {
        workbench_.notify(tr("Open a level to paint in it."));
    }
}

} // namespace retake
