#include "editor/ui/level/install.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/cells/figures.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/level/focus_follower.h"
#include "editor/ui/level/layers_panel.h"
#include "editor/ui/level/level_dialogs.h"
#include "editor/ui/level/level_document.h"
#include "editor/ui/level/palette_panel.h"

#include <QAction>

namespace retake {
namespace {

/// A command for the level in front.
QAction* addLevelCommand(Workbench& bench, Command command, const std::function<void(LevelFocus&)>& run) {
    command.scope = AssetKind::Level;
    command.keys.removeAll("");
    return bench.addCommand(command, [&bench, run] { run(*bench.levelFocus()); });
}

void addToolCommands(Workbench& bench) {
    struct Entry {
        ToolKind kind;
        const char* id;
        QString text;
        const char* icon;
        const char* key;
    };
    for (const Entry& tool : std::initializer_list<Entry>{
             {ToolKind::Brush, "brush", tr("Brush"), "brush", "B"},
             {ToolKind::Eraser, "eraser", tr("Eraser"), "eraser", "E"},
             {ToolKind::Fill, "fill", tr("Fill"), "fill", "F"},
             {ToolKind::Rectangle, "rectangle", tr("Rectangle"), "rectangle", "P"},
             {ToolKind::Ellipse, "ellipse", tr("Ellipse"), "ellipse", "O"},
             {ToolKind::Line, "line", tr("Line"), "line", "L"},
             {ToolKind::Terrain, "terrain", tr("Terrain Brush"), "terrain", "T"},
             {ToolKind::Pin, "pin", tr("Pin Rule Cells"), "pin", "N"},
             {ToolKind::Select, "select", tr("Select Cells"), "select", "R"},
             {ToolKind::Wand, "wand", tr("Magic Wand"), "wand", "W"},
             {ToolKind::SameTile, "same", tr("Select Same Tile"), "same-tile", "Shift+W"},
             {ToolKind::Entities, "entities", tr("Select Entities"), "pointer", "S"},
             {ToolKind::Place, "place", tr("Place Prefab"), "place", "A"},
             {ToolKind::Shape, "shape", tr("Draw Shape"), "polygon", "D"},
             {ToolKind::Note, "note", tr("Add Note"), "note", "Shift+N"},
             {ToolKind::Trigger, "trigger", tr("Draw Trigger Area"), "trigger", "G"},
             {ToolKind::Ruler, "ruler", tr("Ruler"), "ruler", "M"}}) {
        const ToolKind kind = tool.kind;
        const int section = kind <= ToolKind::Pin ? 0 : kind <= ToolKind::SameTile ? 1 : 2;
        QAction* action = addLevelCommand(
            bench, {QString("tool.") + tool.id, tool.text, "Tools", section, tool.icon, {tool.key}, {}, true},
            [kind](LevelFocus& focus) { focus.toolbox().chooseTool(kind); });
        const auto check = [&bench, action, kind] {
            action->setChecked(bench.toolbox().choices().tool == kind);
        };
        QObject::connect(&bench.toolbox(), &Toolbox::changed, action, check);
        check();
    }
}

void saveStamp(Workbench& bench) {
    const Stamp stamp = bench.toolbox().choices().stamp;
    if (stamp.empty() || std::int64_t(stamp.area.width) * stamp.area.height > 128 * 128) {
        bench.notify(stamp.empty() ? tr("Right-drag on the level to pick up a stamp first.")
                                   : tr("A saved stamp can have at most 128 × 128 cells."));
        return;
    }
    const std::optional<QString> name =
        askText(&bench, tr("Save Stamp"), tr("Name"),
                toQt(unusedName(bench.project(), AssetKind::Stamp, "stamp")), [&](const QString& text) {
                    return translatedMessage(newNameFault(bench.project(), {AssetKind::Stamp, fromQt(text)}));
                });
    if (name) {
        bench.workspace().edit(tr("Save Stamp"), [&](const Project& project) {
            return project.with(fromQt(*name), SavedStamp(Props<StampProps>::of(stamp.saved())));
        });
    }
}

void addStampCommands(Workbench& bench) {
    const auto addTurn = [&](const char* id, const QString& text, const char* icon, const char* key,
                             StampTurn turn) {
        addLevelCommand(bench, {id, text, "Tools/Stamp", 3, icon, {key}}, [turn](LevelFocus& focus) {
            const Grid grid = focus.placedLayer().value_or(PlacedLayer()).grid;
            focus.toolbox().choose(
                [&](ToolChoices& choices) { choices.stamp = turned(choices.stamp, turn, grid); });
        });
    };
    addTurn("stamp.flipHorizontal", tr("Flip Stamp Horizontally"), "flip-horizontal", "X",
            StampTurn::FlipHorizontal);
    addTurn("stamp.flipVertical", tr("Flip Stamp Vertically"), "flip-vertical", "Y", StampTurn::FlipVertical);
    addTurn("stamp.turnRight", tr("Turn Stamp Right"), "rotate-right", "Z", StampTurn::Clockwise);
    addTurn("stamp.turnLeft", tr("Turn Stamp Left"), "rotate-left", "Shift+Z", StampTurn::Anticlockwise);

    QAction* random = addLevelCommand(
        bench,
        {"stamp.random", tr("Random Tiles from the Stamp"), "Tools/Stamp", 3, "dice", {"Shift+D"}, {}, true},
        [](LevelFocus& focus) {
            focus.toolbox().choose([](ToolChoices& choices) { choices.random = !choices.random; });
        });
    QObject::connect(&bench.toolbox(), &Toolbox::changed, random,
                     [&bench, random] { random->setChecked(bench.toolbox().choices().random); });
    addLevelCommand(bench, {"stamp.save", tr("Save Stamp…"), "Tools/Stamp", 3, "stamp"},
                    [&](LevelFocus&) { saveStamp(bench); });

    for (const int step : {1, -1}) {
        const Command command = step > 0
                                    ? Command{"brush.larger", tr("Larger Brush"), "Tools", 4, "", {"]"}}
                                    : Command{"brush.smaller", tr("Smaller Brush"), "Tools", 4, "", {"["}};
        addLevelCommand(bench, command, [step](LevelFocus& focus) {
            focus.toolbox().choose([step](ToolChoices& choices) {
                choices.brushSize = std::clamp(choices.brushSize + step, 1, 32);
            });
        });
    }
}

void addViewCommands(Workbench& bench) {
    const auto add = [&](const char* id, const QString& text, const char* icon, const char* key,
                         bool LevelViewOptions::*option) {
        QAction* action =
            addLevelCommand(bench, {id, text, "View", 3, icon, {key}, {}, true}, [option](LevelFocus& focus) {
                LevelViewOptions view = focus.view();
                view.*option = !(view.*option);
                focus.setView(view);
            });
        followFocus(bench, action, [&bench, action, option] {
            action->setChecked(bench.levelFocus() && bench.levelFocus()->view().*option);
        });
    };
    add("view.grid", tr("Show Grid"), "grid", "Ctrl+G", &LevelViewOptions::grid);
    add("view.collision", tr("Show Collision"), "collision", "C", &LevelViewOptions::collision);
    add("view.camera", tr("Show Screen Frame"), "camera", "", &LevelViewOptions::cameraFrame);
    add("view.parallax", tr("Preview Parallax"), "parallax", "", &LevelViewOptions::parallax);
    add("view.effects", tr("Show Light and Effects"), "light", "Shift+L", &LevelViewOptions::effects);
    add("view.fog", tr("Preview Fog of War"), "sight", "", &LevelViewOptions::fogOfWar);
    add("view.dim", tr("Dim Other Layers"), "solo", "H", &LevelViewOptions::dimOthers);
    add("view.minimap", tr("Show Minimap"), "minimap", "", &LevelViewOptions::minimap);
}

void crop(LevelFocus& focus, Rect cells, const QString& adviceIfEmpty) {
    if (cells.empty()) {
        emit focus.advised(adviceIfEmpty);
        return;
    }
    focus.selectCells({});
    focus.workspace().edit(tr("Crop Level"), [&](const Project& project) {
        return withLevel(project, focus.levelName(), [&](Level& level) { level = resized(level, cells); });
    });
}

void cropToSelection(LevelFocus& focus) {
    const PlacedLayer layer = focus.placedLayer().value_or(PlacedLayer());
    Rect cells;
    for (const Point cell : cellsOf(focus.cells())) {
        const Vec2 middle = layer.grid.cellCenter(cell) + Vec2::of(layer.offset);
        cells = cells.united(Rect::at(focus.level().props->cellAt(middle), {1, 1}));
    }
    crop(focus, cells, tr("Select the cells to keep first (%1).").arg(keyOf("tool.select", "R")));
}

void duplicateLevel(Workbench& bench, const LevelFocus& focus) {
    const std::string name = unusedName(bench.project(), AssetKind::Level, focus.levelName());
    Level copy = focus.level();
    copy.props = copy.props.with("world", {}).with("world_position", {});
    if (bench.workspace().edit(tr("Duplicate Level"),
                               [&](const Project& project) { return project.with(name, copy); })) {
        bench.open({AssetKey{AssetKind::Level, name}});
    }
}

} // namespace

void installLevel(Workbench& bench) {
    bench.addDocumentKind(AssetKind::Level,
                          [&bench](const std::string& name) { return new LevelDocument(bench, name); });
    bench.addCommand({"level.new", tr("New Level…"), "File/New", 0, "level", {"Ctrl+N"}},
                     [&] { askNewLevel(bench); });
    addLevelCommand(bench, {"level.duplicate", tr("Duplicate Level"), "Level", 0, "duplicate"},
                    [&](LevelFocus& focus) { duplicateLevel(bench, focus); });
    addLevelCommand(bench, {"level.resize", tr("Resize…"), "Level", 1, "resize"},
                    [&](LevelFocus& focus) { askResize(bench, focus); });
    addLevelCommand(bench, {"level.crop", tr("Crop to Selection"), "Level", 1, "crop"}, cropToSelection);
    addLevelCommand(bench, {"level.trim", tr("Crop to Content"), "Level", 1, "crop"}, [](LevelFocus& focus) {
        crop(focus, usedCells(focus.level()), tr("The level is empty."));
    });
    addLevelCommand(bench, {"level.replace", tr("Replace Tile…"), "Level", 1, "same-tile", {"Ctrl+Shift+R"}},
                    [&](LevelFocus& focus) { askReplaceTile(bench, focus); });
    addToolCommands(bench);
    addStampCommands(bench);
    addViewCommands(bench);
    installLayers(bench);
    bench.addPanel({.id = "palette", .title = tr("Palette"), .scope = AssetKind::Level},
                   makePalettePanel(bench));
}

} // namespace retake
