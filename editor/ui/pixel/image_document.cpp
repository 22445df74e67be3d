#include "editor/ui/pixel/image_document.h"

#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/pixel/pixel_canvas.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace retake {

ImageDocument::ImageDocument(Workbench& workbench, std::string name)
    : workbench_(workbench),
      name_(std::move(name)),
      editor_(new PixelEditor(workbench)),
      inspector_(new QWidget),
      summary_(makeLabel({}, "faint")),
      sheet_(new QWidget),
      tiles_(new TilePicker) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(editor_);
    setFocusProxy(editor_);
    editor_->addOption(workbench.command("pixel.oneTile"));

    summary_->setObjectName("summary");
    summary_->setContentsMargins(8, 8, 8, 2);
    summary_->setWordWrap(true);
    tiles_->setObjectName("sheetTiles");
    tiles_->setToolTip(tr("Click a tile, or drag out several, to paint them alone"));
    tiles_->setFocusPolicy(Qt::ClickFocus);
    tiles_->setMinimumHeight(100);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Tiles"), "heading"), 1);
    QToolButton* whole =
        makeIconButton("tileset", tr("Show the whole sheet (%1)").arg(keyOf("pixel.oneTile", "T")),
                       [this] { showArea({}); });
    whole->setObjectName("wholeSheet");
    whole->setText(tr("Whole Sheet"));
    whole->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->addWidget(whole);
    auto* sheet = new QVBoxLayout(sheet_);
    sheet->setContentsMargins(8, 0, 8, 0);
    sheet->setSpacing(4);
    sheet->addLayout(heading);
    sheet->addWidget(tiles_, 1);

    inspector_->setAutoFillBackground(true);
    auto* side = new QVBoxLayout(inspector_);
    side->setContentsMargins({});
    side->setSpacing(2);
    side->addWidget(summary_);
    side->addWidget(editor_->makeLayerList());
    side->addWidget(sheet_, 3);
    QWidget* uses = makeUsesList(workbench, {AssetKind::Image, name_});
    uses->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    uses->setMinimumHeight(70);
    side->addWidget(uses, 1);

    // The inspector is deleted first, so it is what these depend on.
    connect(tiles_, &TilePicker::picked, inspector_, [this](Rect block) {
        showArea(areaOf(block));
        editor_->setFocus();
    });
    connect(&workbench.workspace(), &Workspace::changed, inspector_, [this](const Change& change) {
        const auto* before = change.before.find<Image>(name_);
        const auto* after = change.after.find<Image>(name_);
        const bool resized = before && after && before->size() != after->size();
        if (resized || change.diff.touches(AssetKind::Tileset) || change.diff.touches(AssetKind::Sprite)) {
            findUser(area_);
            showArea(area_);
        } else if (before != after && isVisible()) {
            refresh();
        }
    });
    connect(&workbench, &Workbench::documentChanged, inspector_, [this] { refresh(); });
    connect(&editor_->canvas(), &PixelCanvas::statusChanged, inspector_, [this] {
        const std::optional<Point> pressed = editor_->canvas().dragStart();
        if (pressed && area_.empty() && hasTiles()) {
            tile_ = tileAt(*pressed);
        }
    });
    findUser({});
    showArea({});
}

QWidget* ImageDocument::makeInspector() {
    return inspector_;
}

void ImageDocument::findUser(Rect area) {
    const std::vector<ImageUser> users = usersOfImage(workbench_.project(), name_);
    const auto rank = [&](const ImageUser& user) {
        return std::tuple(user.grid && user.grid->size == area.size(), user.key == user_.key,
                          user.grid.has_value());
    };
    user_ = users.empty() ? ImageUser{} : std::ranges::max(users, {}, rank);
    if (hasTiles() && std::min(tileCount().x, tileCount().y) < 1) {
        user_.grid.reset();
    }
    editor_->canvas().setGrid(user_.grid);
}

Point ImageDocument::tileCount() const {
    const auto* image = workbench_.project().find<Image>(name_);
    return image && hasTiles() ? user_.grid->count(image->size()) : Point{};
}

Point ImageDocument::tileAt(Point pixel) const {
    const Sheet& grid = *user_.grid;
    const auto along = [&](int position, int size, int count) {
        return std::max(0, std::min(floorDiv(position - grid.margin, size + grid.spacing), count - 1));
    };
    return {along(pixel.x, grid.size.x, tileCount().x), along(pixel.y, grid.size.y, tileCount().y)};
}

Rect ImageDocument::areaOf(Rect tiles) const {
    return !hasTiles() ? Rect{}
                       : user_.grid->rectOf(tiles.topLeft())
                             .united(user_.grid->rectOf({tiles.right() - 1, tiles.bottom() - 1}));
}

void ImageDocument::showArea(Rect area) {
    const auto* image = workbench_.project().find<Image>(name_);
    if (!image || area.intersected(image->rect()) != area) {
        area = {};
    }
    if (!area.empty() && area != area_) {
        findUser(area);
    }
    if (!area.empty() && hasTiles()) {
        tile_ = tileAt(area.topLeft());
    }
    if (std::exchange(area_, area).size() != area.size()) {
        const bool oneTile =
            user_.key.kind == AssetKind::Tileset && hasTiles() && area.size() == user_.grid->size;
        editor_->focus().choose([oneTile](PixelChoices& choices) { choices.wraps = oneTile; });
    }
    editor_->showTarget({name_, area_, user_.colorKey});
    refresh();
}

void ImageDocument::toggleTile() {
    showArea(area_.empty() ? areaOf(Rect::at(tile_, {1, 1})) : Rect{});
}

void ImageDocument::stepTile(int by) {
    if (const Point count = tileCount(); count.x > 0 && count.y > 0) {
        const int index = floorMod(tile_.y * count.x + tile_.x + by, count.x * count.y);
        showArea(areaOf({index % count.x, index / count.x, 1, 1}));
    }
}

void ImageDocument::refresh() {
    const auto* image = workbench_.project().find<Image>(name_);
    if (!image || workbench_.document() != this) {
        return;
    }
    QStringList facts{sizeText(image->size()),
                      image->isIndexed()
                          ? counted(std::ssize(image->palette()), "%n indexed colour", "%n indexed colours")
                          : tr("true colour")};
    const bool ofTileset = hasTiles() && user_.key.kind == AssetKind::Tileset;
    Rect block;
    if (hasTiles() && !area_.empty()) {
        block = Rect::spanning(tile_, tileAt({area_.right() - 1, area_.bottom() - 1}));
        facts.append(ofTileset ? tr("tile %1, %2").arg(tile_.x).arg(tile_.y)
                               : tr("frame %1").arg(tile_.y * tileCount().x + tile_.x));
    }
    summary_->setText(facts.join("  ·  "));
    sheet_->setVisible(ofTileset);
    if (ofTileset) {
        tiles_->showTileset(workbench_.project(), user_.key.name);
        if (block != tiles_->block()) {
            tiles_->setBlock(block);
        }
    }
    QAction* oneTile = workbench_.command("pixel.oneTile");
    oneTile->setEnabled(hasTiles() || !area_.empty());
    oneTile->setChecked(!area_.empty());
}

bool ImageDocument::shows(const Change& change) const {
    return change.diff.touches(AssetKind::Palette) &&
           (change.diff.find({AssetKind::Palette, paletteOfImage(change.after, name_)}) != nullptr);
}

void ImageDocument::reveal(const Change& change) {
    const auto* before = change.before.find<Image>(name_);
    const auto* after = change.after.find<Image>(name_);
    if (!before || !after || before->size() != after->size() || before->isIndexed() != after->isIndexed()) {
        return;
    }
    const auto changedIn = [&](Rect area) {
        Rect all;
        for (const Rect part : changedAreas(*before, *after, area)) {
            all = all.united(part);
        }
        return all;
    };
    const Rect changed = changedIn(after->rect());
    if (changed.empty()) {
        return;
    }
    if (area_.empty()) {
        editor_->canvas().ensureVisible(Box::of(changed));
    } else if (changedIn(area_).empty()) {
        const Rect tile = hasTiles() ? areaOf(Rect::at(tileAt(changed.topLeft()), {1, 1})) : Rect{};
        showArea(tile.intersected(changed) == changed ? tile : Rect{});
    }
}

void ImageDocument::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool onTile = !area_.empty() && hasTiles();
    if (onTile &&
        (key == Qt::Key_Left || key == Qt::Key_Comma || key == Qt::Key_Right || key == Qt::Key_Period)) {
        stepTile(key == Qt::Key_Left || key == Qt::Key_Comma ? -1 : 1);
    } else if (onTile && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        stepTile(key == Qt::Key_Up ? -tileCount().x : tileCount().x);
    } else {
        event->ignore();
    }
}

} // namespace retake
