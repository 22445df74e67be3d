#include "editor/core/qt_types.h"
#include "editor/ui/rescue/parts.h"
#include "editor/ui/versions/cell_marks.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

constexpr QColor missingColor{0xff, 0x6b, 0x6b};

/// The file that keeps some of the tileset's tiles from being drawn, or empty.
std::string whatIsLacking(const Project& project, const std::string& name) {
    const Tileset* tileset = project.find<Tileset>(name);
    if (!tileset) {
        return AssetKey{AssetKind::Tileset, name}.path();
    }
    const auto lacks = [&](const std::string& image) {
        return !image.empty() && !project.find<Image>(image);
    };
    if (tileset->props->kind == TilesetKind::Sheet) {
        return lacks(tileset->props->image) ? tileset->props->image : "";
    }
    const auto tile = std::ranges::find_if(tileset->props->tiles, lacks, &TileProps::image);
    return tile == tileset->props->tiles.end() ? "" : tile->image;
}

/// Gives the files whose lack shows.
std::set<std::string> paintLayer(const Overlay& overlay, const Project& project, const PlacedLayer& placed) {
    const Layer& layer = *placed.layer;
    std::vector<std::string> lacking;
    std::ranges::transform(layer.tilesets, std::back_inserter(lacking),
                           [&](const std::string& name) { return whatIsLacking(project, name); });
    if (std::ranges::all_of(lacking, &std::string::empty)) {
        return {};
    }
    std::set<std::string> seen;
    const auto isLacking = [&](Cell cell) {
        if (cell.empty() || lacking[cell.tileset()].empty()) {
            return false;
        }
        const Tileset* tileset = project.find<Tileset>(layer.tilesets[cell.tileset()]);
        if (tileset && tileArt(project, *tileset, cell.tile()).image) {
            return false;
        }
        seen.insert(lacking[cell.tileset()]);
        return true;
    };
    std::vector<Point> chunks;
    const auto note = [&](Point chunk, const auto&) { chunks.push_back(chunk); };
    layer.cells.forEachChunk(note);
    layer.stacks.forEachChunk(note);
    paintCells(
        overlay, placed, chunks,
        [&](Point cell) {
            return isLacking(layer.cells.at(cell)) ||
                   std::ranges::any_of(layer.stacks.at(cell).tiles, isLacking, &StackedTile::cell);
        },
        missingColor, QBrush(translucent(missingColor, 150), Qt::DiagCrossPattern));
    return seen;
}

} // namespace

void paintPlaceholders(const Overlay& overlay, const LevelFocus& focus) {
    const Project& project = focus.project();
    std::set<std::string> lacking;
    for (const PlacedLayer& layer : focus.level().placedLayers()) {
        const LayerProps& props = *layer.layer->props;
        if (!focus.shows(layer)) {
            continue;
        }
        lacking.merge(paintLayer(overlay, project, layer));
        if (props.kind == LayerKind::Image && !props.image.empty() && !project.find<Image>(props.image)) {
            overlay.outline(overlay.toScreen(Box::of(Rect::at(layer.offset, {64, 64}))), missingColor, 0.2);
            lacking.insert(props.image);
        }
    }
    if (!lacking.empty()) {
        const QRectF view = overlay.toScreen(overlay.viewport);
        const QString others = lacking.size() > 1 ? tr(" and %1 more").arg(lacking.size() - 1) : QString();
        overlay.label({view.center().x(), view.bottom() - 10},
                      tr("Missing or damaged: %1%2. See Problems.").arg(toQt(*lacking.begin()), others),
                      missingColor);
    }
}

} // namespace retake
