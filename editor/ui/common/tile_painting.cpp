#include "editor/ui/common/tile_painting.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/tile_picker.h"

#include "editor/core/wording.h"
#include <QMenu>

namespace retake {

void paintTiles(Workbench& workbench, const std::string& tileset, Rect block) {
    const Ptr<Tileset> chosen = workbench.project().get<Tileset>(tileset);
    if (!chosen) {
        return;
    }
    const TilesetProps& props = *chosen->props;
    std::string image = props.image;
    Rect area;
    if (props.kind == TilesetKind::Collection) {
        const TileProps* tile = block.empty() ? nullptr : chosen->find(block.topLeft());
        image = tile ? tile->image : "";
        area = tile ? Rect::at(tile->imageOffset, tile->imageSize) : Rect{};
    } else if (!block.empty()) {
        area = props.sheet()
                   .rectOf(block.topLeft())
                   .united(props.sheet().rectOf({block.right() - 1, block.bottom() - 1}));
    }
    if (image.empty()) {
        workbench.notify(props.kind == TilesetKind::Collection ? tr("Select the tile to paint first.")
                                                               : tr("The tileset has no image yet."));
    } else if (Document* document = workbench.open({AssetKey{AssetKind::Image, image}})) {
        document->showArea(area);
    }
}

void showPaintMenu(Workbench& workbench, TilePicker& picker, QPoint at) {
    const std::optional<Point> tile = picker.tileAt(at);
    if (!tile) {
        return;
    }
    auto* menu = new QMenu(&picker);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const char* iconName, const QString& text, Rect block) {
        menu->addAction(icon(iconName), text, &workbench, [&workbench, name = picker.tilesetName(), block] {
            paintTiles(workbench, name, block);
        });
    };
    add("pixel-pencil", tr("Paint Tile"), Rect::at(*tile, {1, 1}));
    if (picker.tileset()->props->kind == TilesetKind::Sheet) {
        if (picker.block().contains(*tile) && picker.block().size() != Point{1, 1}) {
            add("select", tr("Paint These Tiles"), picker.block());
        }
        add("image", tr("Paint Sheet"), {});
    }
    menu->popup(picker.mapToGlobal(at));
}

} // namespace retake
