#include "editor/ui/palette/install.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/palette/dialogs.h"
#include "editor/ui/palette/entry_commands.h"
#include "editor/ui/palette/new_swap.h"
#include "editor/ui/palette/palette_document.h"

#include <QAction>

namespace retake {
namespace {

void askForNewPalette(Workbench& workbench) {
    const auto fault = [&](const QString& name) {
        return translatedMessage(newNameFault(workbench.project(), {AssetKind::Palette, fromQt(name)}));
    };
    const auto name = askText(&workbench, tr("New Palette"), tr("Name"),
                              toQt(unusedName(workbench.project(), AssetKind::Palette, "palette")), fault);
    const Palette palette(Props<PaletteProps>::of({.colors = starterColors()}));
    if (name && workbench.workspace().edit(tr("New palette"), [&](const Project& old) {
            return old.with(fromQt(*name), palette);
        })) {
        workbench.open({AssetKey{AssetKind::Palette, fromQt(*name)}});
    }
}

void enableFor(Workbench& workbench, QAction* action, const std::vector<AssetKind>& kinds) {
    const auto follow = [&workbench, action, kinds] {
        const std::optional<AssetKind> front = workbench.tabs().frontKind();
        action->setEnabled(front && std::ranges::count(kinds, *front) > 0);
    };
    QObject::connect(&workbench, &Workbench::documentChanged, action, follow);
    follow();
}

std::string requireImageInFront(const Workbench& workbench) {
    std::string image = imageInFront(workbench);
    if (image.empty()) {
        throw Failure("", 0, fromQt(tr("there is no image here to convert")));
    }
    return image;
}

} // namespace

void installPalettes(Workbench& workbench) {
    workbench.addDocumentKind(AssetKind::Palette, [&workbench](const std::string& name) {
        return makePaletteDocument(workbench, name);
    });
    workbench.addCommand({"palette.new", tr("New Palette…"), "File/New", 0, "palette"},
                         [&workbench] { askForNewPalette(workbench); });

    const auto add = [&workbench](const Command& command, const std::vector<AssetKind>& kinds,
                                  const std::function<void()>& run) {
        enableFor(workbench, workbench.addCommand(command, run), kinds);
    };
    add({"image.indexed", tr("Convert to Indexed…"), "Art", 7},
        {AssetKind::Image, AssetKind::Sprite, AssetKind::Tileset},
        [&workbench] { askToConvertToIndexed(workbench, requireImageInFront(workbench)); });
    add({"image.true_color", tr("Convert to True Colour…"), "Art", 7},
        {AssetKind::Image, AssetKind::Sprite, AssetKind::Tileset},
        [&workbench] { askToConvertToTrueColor(workbench, requireImageInFront(workbench)); });
    add({"palette.swap", tr("New Palette Swap…"), "Art", 7, "swap"},
        {AssetKind::Image, AssetKind::Sprite, AssetKind::Tileset, AssetKind::Palette, AssetKind::Prefab,
         AssetKind::Level},
        [&workbench] { askForNewSwap(workbench); });

    workbench.addCommand({"palette.extract", tr("Extract Palette…"), "Art/Palette", 7, "palette"},
                         [&workbench] { askToExtractPalette(workbench, imageInFront(workbench)); });
    workbench.addCommand(
        {"palette.export", tr("Export Palette…"), "Art/Palette", 7, "export", {}, AssetKind::Palette},
        [&workbench] { askToExportPalette(workbench, workbench.tabs().frontKey()->name); });
    for (const EntryCommand& entry : entryCommands()) {
        add({"palette." + entry.id, entry.text, "Art/Palette", 8 + entry.section, entry.icon},
            {AssetKind::Image, AssetKind::Sprite, AssetKind::Palette}, [&workbench, &entry] {
                if (auto* swatches = workbench.document()->findChild<PaletteSwatches*>()) {
                    runEntryCommand(entry.id, *swatches);
                }
            });
    }
}

} // namespace retake
