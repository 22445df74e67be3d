#include "editor/ui/shell/editor.h"

#include "editor/ui/assets/install.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/debug/install.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/export/install.h"
#include "editor/ui/generate/install.h"
#include "editor/ui/importing/install.h"
#include "editor/ui/level/install.h"
#include "editor/ui/palette/install.h"
#include "editor/ui/pixel/install.h"
#include "editor/ui/pixel/level_preview.h"
#include "editor/ui/playtest/install.h"
#include "editor/ui/prover/install.h"
#include "editor/ui/rescue/install.h"
#include "editor/ui/rules/install.h"
#include "editor/ui/script/install.h"
#include "editor/ui/shell/parts.h"
#include "editor/ui/shell/preferences.h"
#include "editor/ui/shell/welcome.h"
#include "editor/ui/sprite/install.h"
#include "editor/ui/takes/install.h"
#include "editor/ui/tileset/install.h"
#include "editor/ui/trail/install.h"
#include "editor/ui/trigger/install.h"
#include "editor/ui/versions/install.h"
#include "editor/ui/world/install.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QScreen>

namespace retake {

std::unique_ptr<Workbench> openEditor(const QString& project) {
    auto workbench = std::make_unique<Workbench>(std::make_unique<Workspace>(project));
    installProjectCommands(*workbench);
    installEditCommands(*workbench);
    installAssetBrowser(*workbench);
    installProblems(*workbench);
    installPickers(*workbench);

    installAssets(*workbench);
    installPalettes(*workbench);
    installPixels(*workbench);
    installSprites(*workbench);
    installImporting(*workbench);
    installScripts(*workbench);
    installTileset(*workbench);
    installRules(*workbench);
    installEntities(*workbench);
    installLevel(*workbench);
    installGenerate(*workbench);
    installLevelPreview(*workbench);
    installWorld(*workbench);
    installPlaytest(*workbench);
    installTrail(*workbench);
    installTakes(*workbench);
    installProver(*workbench);
    installTriggers(*workbench);
    installExport(*workbench);
    installVersions(*workbench);
    installRescue(*workbench);

    workbench->addPanel({.id = "inspector", .title = tr("Inspector")}, workbench->tabs().inspectors());
    installDebug(*workbench);
    installEditorScripts(*workbench);
    installManual(*workbench);
    installGuide(*workbench);
    installHelp(*workbench);
    installLayout(*workbench);
    installShortcuts(*workbench);
    return workbench;
}

void showEditor(const QString& project) {
    Workbench* workbench = openEditor(project).release();
    noteRecentProject(workbench->workspace().folder());
    workbench->setAttribute(Qt::WA_DeleteOnClose);
    // Its frame needs room too, and has no size until it is shown.
    const QSize room = workbench->screen()->availableSize() - QSize(16, 48);
    if (workbench->width() >= room.width() || workbench->height() >= room.height()) {
        // The size that it goes back to must fit as well.
        workbench->resize(workbench->size().boundedTo(room));
        workbench->setWindowState(Qt::WindowMaximized);
    }
    workbench->show();
}

std::optional<Diagnostic> startEditor(const QString& project) {
    installTranslations();
    applyTheme(prefersLightTheme());
    QApplication::setWindowIcon(icon("retake", theme().accent).pixmap(128, 128));
    if (project.isEmpty()) {
        showWelcome();
        return std::nullopt;
    }
    try {
        showEditor(project);
        return std::nullopt;
    } catch (const Failure& failure) {
        showWelcome()->showFault(failure.diagnostic);
        return failure.diagnostic;
    }
}

} // namespace retake
