#include "editor/ui/importing/install.h"

#include "editor/core/edits.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/importing/file_drops.h"
#include "editor/ui/importing/import_desk.h"
#include "editor/ui/importing/level_export.h"
#include "editor/ui/importing/play_setup_dialog.h"
#include "editor/ui/importing/plugins_page.h"
#include "editor/ui/tileset/new_tileset_dialog.h"

#include "editor/core/wording.h"
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace retake {
namespace {

QStringList askForFiles(Workbench& workbench) {
    constexpr const char* folderKey = "import/folder";
    QStringList files = QFileDialog::getOpenFileNames(
        &workbench, tr("Import"), QSettings().value(folderKey).toString(), importFilter());
    if (!files.isEmpty()) {
        QSettings().setValue(folderKey, QFileInfo(files.front()).path());
    }
    return files;
}

/// Of the image or the sprite in front.
std::string frontImage(const Workbench& workbench) {
    const AssetKey key = *workbench.tabs().frontKey();
    return key.kind == AssetKind::Sprite ? require<Sprite>(workbench.project(), key.name).props->image
                                         : key.name;
}

} // namespace

void installImporting(Workbench& workbench) {
    auto* desk = new ImportDesk(workbench);
    workbench.addCommand({"asset.import", tr("Import…"), "File", 3, "import", {"Ctrl+Shift+O"}},
                         [&workbench, desk] { desk->import(askForFiles(workbench)); });
    workbench.addCommand({.id = "image.tileset",
                          .text = tr("Make a Tileset of This Image…"),
                          .menu = "Tools/Tileset",
                          .section = 10,
                          .icon = "tileset",
                          .scope = AssetKind::Image},
                         [&workbench] { openNewTilesetDialog(workbench, frontImage(workbench)); });
    workbench.addCommand({"level.export", tr("Export Level As…"), "File", 4, "export", {}, AssetKind::Level},
                         [&workbench] { exportLevelAs(workbench); });
    workbench.addCommand({"level.playable", tr("Make Playable…"), "Level", 1, "play", {}, AssetKind::Level},
                         [&workbench] { openPlaySetup(workbench, {workbench.tabs().frontKey()->name}); });
    workbench.addPage("plugins", tr("Plugins"), "plugin", makePluginsPage);
    workbench.addCommand({"plugins.open", tr("Plugins"), "Tools", 20, "plugin"},
                         [&workbench] { workbench.openPage("plugins"); });
    acceptFileDrops(workbench, [&workbench, desk](const QStringList& files) {
        QAction* importTakes = workbench.command("trail.import");
        if (importTakes && files.filter(QRegularExpression(R"(\.take.*\.yaml$)")) == files) {
            importTakes->setData(files);
            importTakes->trigger();
        } else {
            desk->import(files);
        }
    });
}

} // namespace retake
