#include "editor/ui/tileset/install.h"

#include "editor/core/wording.h"
#include "editor/ui/tileset/new_tileset_dialog.h"
#include "editor/ui/tileset/panels.h"
#include "editor/ui/tileset/tileset_document.h"

namespace retake {

void installTileset(Workbench& workbench) {
    workbench.addDocumentKind(AssetKind::Tileset, [&workbench](const std::string& name) {
        return new TilesetDocument(workbench, name);
    });
    workbench.addCommand(
        {.id = "tileset.new", .text = tr("New Tileset…"), .menu = "File/New", .icon = "tileset"},
        [&workbench] { openNewTilesetDialog(workbench); });

    const auto add = [&workbench](Command command, const std::function<void(TilesetDocument&)>& run) {
        command.menu = "Tools/Tileset";
        command.scope = AssetKind::Tileset;
        workbench.addCommand(command, [&workbench, run] {
            if (auto* document = dynamic_cast<TilesetDocument*>(workbench.document())) {
                run(*document);
            }
        });
    };
    const auto addMode = [&](TilesetMode mode, const char* id, const QString& text, const char* icon) {
        add({.id = id, .text = text, .section = 8, .icon = icon, .keys = {QString::number(int(mode) + 1)}},
            [mode](TilesetDocument& document) { document.focus().setMode(mode); });
    };
    addMode(TilesetMode::Tiles, "tileset.tiles", tr("Edit Tiles"), "tileset");
    addMode(TilesetMode::Collision, "tileset.collision", tr("Edit Collision"), "collision");
    addMode(TilesetMode::Animation, "tileset.animation", tr("Edit Animation"), "animation");
    addMode(TilesetMode::Terrains, "tileset.terrains", tr("Edit Terrains"), "terrain");

    const auto addWork = [&](TilesetMode mode, const char* id, const QString& text, const char* icon) {
        add({.id = id, .text = text, .section = 9, .icon = icon},
            [mode](TilesetDocument& document) { document.runCommandOf(mode); });
    };
    addWork(TilesetMode::Tiles, "tileset.addImages", tr("Add Images to Collection…"), "add");
    addWork(TilesetMode::Collision, "tileset.trace", tr("Trace Collision from Pixels"), "wand");
    addWork(TilesetMode::Animation, "tileset.animate", tr("Animate Selected Tiles"), "animation");
    addWork(TilesetMode::Terrains, "tileset.makeTerrain", tr("Make Terrain from Selected Tiles"), "terrain");
    add({.id = "tileset.paintTile",
         .text = tr("Paint Tile"),
         .section = 10,
         .icon = "pixel-pencil",
         .keys = {"P"}},
        [](TilesetDocument& document) { document.paintPixels(false); });
    add({.id = "tileset.paintSheet",
         .text = tr("Paint Sheet"),
         .section = 10,
         .icon = "image",
         .keys = {"Shift+P"}},
        [](TilesetDocument& document) { document.paintPixels(true); });
    add({.id = "tileset.paintTerrain", .text = tr("Paint with This Terrain"), .section = 9, .icon = "brush"},
        [](TilesetDocument& document) { paintWithTerrain(document.focus()); });
}

} // namespace retake
