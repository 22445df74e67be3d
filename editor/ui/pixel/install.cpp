#include "editor/ui/pixel/install.h"

#include "editor/art/layers.h"
#include "editor/core/png_notes.h"
#include "editor/core/qt_types.h"
#include "editor/tools/pixels/layer_edits.h"
#include "editor/tools/pixels/selection_edits.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/palette/color_bar.h"
#include "editor/ui/pixel/image_dialogs.h"
#include "editor/ui/pixel/image_document.h"
#include "editor/ui/pixel/pixel_canvas.h"
#include "editor/ui/pixel/pixel_commands.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QPointer>

namespace retake {
namespace {

/// A command for the pixel editor in front.
void add(Workbench& bench, Command command, const std::function<void(PixelEditor&)>& run) {
    command.scope = AssetKind::Image;
    command.keys.removeAll("");
    bench.addCommand(command, [&bench, run] {
        if (PixelEditor* editor = PixelEditor::inFront(bench)) {
            run(*editor);
        }
    });
}

void addToolCommands(Workbench& bench) {
    for (const PixelToolCommand& tool : pixelToolCommands) {
        add(bench, {tool.id, tr(tool.text), "Art/Tools", 0, tool.icon, {tool.key}, {}, true},
            [&tool](PixelEditor& editor) {
                const bool isShape =
                    tool.kind == PixelToolKind::Rectangle || tool.kind == PixelToolKind::Ellipse;
                if (isShape && editor.focus().choices().tool == tool.kind && !editor.canvas().markTool()) {
                    editor.focus().choose([](PixelChoices& choices) { choices.filled = !choices.filled; });
                }
                editor.chooseTool(tool.id);
            });
    }
    for (const int step : {1, -1}) {
        add(bench,
            step > 0 ? Command{"pixel.larger", tr("Larger Brush"), "Art/Brush", 0, "", {"+", "="}}
                     : Command{"pixel.smaller", tr("Smaller Brush"), "Art/Brush", 0, "", {"-"}},
            [step](PixelEditor& editor) {
                editor.focus().choose([step](PixelChoices& choices) { choices.size += step; });
            });
    }
    for (const PixelSwitchCommand& option : pixelSwitchCommands) {
        add(bench, {option.id, tr(option.text), option.menu, 1, option.icon, {option.key}, {}, true},
            [choice = option.choice](PixelEditor& editor) {
                editor.focus().choose(
                    [choice](PixelChoices& choices) { choices.*choice = !(choices.*choice); });
            });
    }
    add(bench, {"pixel.swapColors", tr("Swap First and Second Colour"), "Art/Brush", 2, "", {"X"}},
        [](PixelEditor& editor) { editor.colorBar().swapColors(); });
    add(bench, {"pixel.previousColor", tr("Previous Colour"), "Art/Brush", 2, "", {"[", "9"}},
        [](PixelEditor& editor) { editor.colorBar().step(-1); });
    add(bench, {"pixel.nextColor", tr("Next Colour"), "Art/Brush", 2, "", {"]", "0"}},
        [](PixelEditor& editor) { editor.colorBar().step(1); });
}

void addTileCommands(Workbench& bench) {
    const auto addForTiles = [&bench](Command command, const std::function<void(ImageDocument&)>& run) {
        command.scope = AssetKind::Image;
        const auto front = [&bench] { return dynamic_cast<ImageDocument*>(bench.document()); };
        QAction* action = bench.addCommand(command, [front, run] { run(*front()); });
        // A sprite's document is in the scope too, but has its own frames.
        QObject::connect(&bench, &Workbench::documentChanged, action,
                         [action, front] { action->setEnabled(front() && front()->hasTiles()); });
    };
    addForTiles({"pixel.oneTile", tr("Paint One Tile"), "Art/View", 2, "pixel-tile", {"T"}, {}, true},
                [](ImageDocument& document) { document.toggleTile(); });
    addForTiles({"pixel.previousTile", tr("Previous Tile\t,"), "Art/View", 2},
                [](ImageDocument& document) { document.stepTile(-1); });
    addForTiles({"pixel.nextTile", tr("Next Tile\t."), "Art/View", 2},
                [](ImageDocument& document) { document.stepTile(1); });
}

void addSelectionCommands(Workbench& bench) {
    const auto addEdit = [&bench](const char* id, const QString& text, int section, const char* icon,
                                  const char* key, void (*run)(PixelFocus&)) {
        add(bench, {QString("pixel.") + id, text, "Art/Selection", section, icon, {key}},
            [run](PixelEditor& editor) { run(editor.focus()); });
    };
    addEdit("invert", tr("Invert Selection"), 2, "select", "Ctrl+Shift+I", invertSelection);
    addEdit("flipHorizontal", tr("Flip Pixels Horizontally"), 3, "flip-horizontal", "Shift+H",
            [](PixelFocus& focus) { flipSelection(focus, true); });
    addEdit("flipVertical", tr("Flip Pixels Vertically"), 3, "flip-vertical", "Shift+V",
            [](PixelFocus& focus) { flipSelection(focus, false); });
    addEdit("turnLeft", tr("Turn Pixels Left"), 3, "rotate-left", "Shift+Z",
            [](PixelFocus& focus) { turnSelection(focus, false); });
    addEdit("turnRight", tr("Turn Pixels Right"), 3, "rotate-right", "Z",
            [](PixelFocus& focus) { turnSelection(focus, true); });
    addEdit("fillSelection", tr("Fill with First Colour"), 4, "fill", "F", fillSelection);
    addEdit("replaceColor", tr("Replace Second Colour with First"), 4, "pixel-replace", "Shift+R",
            replaceColor);
    addEdit("copyMerged", tr("Copy All Layers"), 4, "copy", "",
            [](PixelFocus& focus) { copyPixels(focus, true); });
}

void addImageCommands(Workbench& bench) {
    // The editor is looked up again after a dialog, as a damaged file may have closed its tab meanwhile.
    const auto apply = [&bench](const QString& label, const std::optional<Reshape>& reshape) {
        if (PixelEditor* editor = PixelEditor::inFront(bench); editor && reshape) {
            editor->reshape(label, *reshape);
        }
    };
    add(bench, {"pixel.canvasSize", tr("Canvas Size…"), "Art/Image", 2, "resize", {"C"}},
        [&bench, apply](PixelEditor& editor) {
            apply(tr("Canvas Size"), askCanvasSize(&bench, editor.pictureSize(), editor.canvas().hasGrid()));
        });
    add(bench, {"pixel.scale", tr("Scale Picture…"), "Art/Image", 2, "expand", {"Ctrl+Alt+I"}},
        [&bench, apply](PixelEditor& editor) {
            apply(tr("Scale Picture"), askScale(&bench, editor.pictureSize()));
        });
    add(bench, {"pixel.crop", tr("Crop to Selection"), "Art/Image", 2, "crop"},
        &PixelEditor::cropToSelection);
    add(bench, {"pixel.trim", tr("Trim"), "Art/Image", 2, "crop"}, &PixelEditor::trim);
    const auto addTurn = [&bench](const char* id, const QString& text, const char* icon, Reshape::Kind kind) {
        add(bench, {QString("pixel.picture.") + id, text, "Art/Image", 3, icon},
            [text, kind](PixelEditor& editor) { editor.reshape(text, {kind}); });
    };
    addTurn("flipHorizontal", tr("Flip Picture Horizontally"), "flip-horizontal",
            Reshape::Kind::FlipHorizontal);
    addTurn("flipVertical", tr("Flip Picture Vertically"), "flip-vertical", Reshape::Kind::FlipVertical);
    addTurn("turnLeft", tr("Turn Picture Left"), "rotate-left", Reshape::Kind::TurnLeft);
    addTurn("turnRight", tr("Turn Picture Right"), "rotate-right", Reshape::Kind::TurnRight);
}

void addLayerCommands(Workbench& bench) {
    const auto addEdit = [&bench](const char* id, const QString& text, int section, const char* icon,
                                  const char* key, const std::function<void(PixelFocus&)>& run) {
        add(bench, {QString("pixel.layer.") + id, text, "Art/Layers", section, icon, {key}},
            [run](PixelEditor& editor) { run(editor.focus()); });
    };
    addEdit("add", tr("New Layer"), 2, "add", "Shift+N",
            [](PixelFocus& focus) { addImageLayer(focus, false); });
    addEdit("duplicate", tr("Duplicate Layer"), 2, "duplicate", "",
            [](PixelFocus& focus) { addImageLayer(focus, true); });
    addEdit("rename", tr("Rename Layer…"), 2, "rename", "Shift+P", [&bench](PixelFocus& focus) {
        const QString old = toQt(layersOf(*focus.easel().image)[focus.easel().layer].name);
        const QPointer<PixelFocus> stillOpen(&focus);
        if (const auto name = askText(&bench, tr("Rename Layer"), tr("Name"), old);
            name && stillOpen && focus.easel().image) {
            editImageLayer(focus, tr("Rename Layer"), focus.easel().layer,
                           [&](ImageLayer& layer) { layer.name = fromQt(name->left(80)); });
        }
    });
    addEdit("delete", tr("Delete Layer"), 2, "trash", "", deleteImageLayer);
    addEdit("raise", tr("Raise Layer"), 3, "arrow-up", "Ctrl+Shift+Up",
            [](PixelFocus& focus) { moveImageLayer(focus, int(focus.easel().layer) + 1); });
    addEdit("lower", tr("Lower Layer"), 3, "arrow-down", "Ctrl+Shift+Down",
            [](PixelFocus& focus) { moveImageLayer(focus, int(focus.easel().layer) - 1); });
    addEdit("merge", tr("Merge Down"), 3, "pixel-merge", "", mergeImageLayerDown);
    addEdit("flatten", tr("Flatten Layers"), 3, "", "", flattenImageLayers);
    addEdit("visible", tr("Show or Hide Layer"), 4, "eye", "Shift+X", [](PixelFocus& focus) {
        editImageLayer(focus, tr("Show or Hide Layer"), focus.easel().layer,
                       [](ImageLayer& layer) { layer.visible = !layer.visible; });
    });
    addEdit("lock", tr("Lock or Unlock Layer"), 4, "lock", "Ctrl+L", [](PixelFocus& focus) {
        editImageLayer(focus, tr("Lock or Unlock Layer"), focus.easel().layer,
                       [](ImageLayer& layer) { layer.locked = !layer.locked; });
    });
}

/// Most programs drop the layers when they save a PNG. Those that the editor still has go back in.
void rescueLayers(Workbench& workbench) {
    const auto rescue = [&workbench](const Change& change) {
        for (const AssetChange& asset : change.diff.assets) {
            const std::string& name = asset.key.name;
            const bool wasReplaced = change.cause == Change::Cause::Disk &&
                                     asset.key.kind == AssetKind::Image && asset.before &&
                                     asset.before->isLoaded();
            const Image* before = wasReplaced ? change.before.find<Image>(name) : nullptr;
            const Image* now =
                before && !before->layers().empty() ? workbench.project().find<Image>(name) : nullptr;
            const auto keep = [&](const Project& project) {
                return project.with(name, overOldLayers(*now, before->layers()));
            };
            if (now && now->layers().empty() && workbench.workspace().edit(tr("Keep Layers"), keep)) {
                workbench.notify(
                    tr("%1 was saved without its layers. They are kept, hidden under the new picture.")
                        .arg(toQt(name)));
            }
        }
    };
    QObject::connect(&workbench.workspace(), &Workspace::changed, &workbench, rescue, Qt::QueuedConnection);
}

} // namespace

void installPixels(Workbench& workbench) {
    workbench.addDocumentKind(AssetKind::Image, [&workbench](const std::string& name) {
        return new ImageDocument(workbench, name);
    });
    workbench.addCommand({"image.new", tr("New Image…"), "File/New", 0, "image"},
                         [&workbench] { askNewImage(workbench); });
    addToolCommands(workbench);
    addTileCommands(workbench);
    addSelectionCommands(workbench);
    addImageCommands(workbench);
    addLayerCommands(workbench);
    rescueLayers(workbench);
}

} // namespace retake
