#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/panel_tabs.h"
#include "editor/ui/shell/parts.h"
#include "editor/ui/shell/preferences.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QStyle>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

#include "editor/core/main_level.h"
#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

/// Raise it when panels are added or renamed, and older arrangements are dropped.
constexpr int layoutVersion = 5;
/// A property of the workbench: for each arrangement, the heights that the panels on the right last had.
constexpr const char* panelHeights = "panelHeights";

QList<QDockWidget*> docksOf(const Workbench& workbench) {
    return workbench.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
}

QString viewStateFile(const Workbench& workbench) {
    return workbench.workspace().folder() + "/.retake/view.ini";
}

/// It shares the menus' row, which leaves the height to the canvas.
void addMainToolBar(Workbench& workbench) {
    QToolBar* bar = makeToolBar();
    bar->setObjectName("mainToolBar");
    const QList<QStringList> groups{{"file.save", "edit.undo", "edit.redo"},
                                    {"world.open", "screen.open"},
                                    {"play.start", "play.here", "play.pause", "play.step", "play.restart",
                                     "play.stop", "play.record", "takes.keep"},
                                    {"prover.ask"},
                                    {"file.export"}};
    for (const QStringList& group : groups) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        for (const QString& id : group) {
            if (QAction* action = workbench.command(id)) {
                bar->addAction(action);
            }
        }
    }
    for (const auto& [id, text] : {std::pair("world.open", tr("World")),
                                   {"screen.open", tr("Screen")},
                                   {"play.start", tr("Play")},
                                   {"prover.ask", tr("Can This Be Finished?")},
                                   {"file.export", tr("Export")}}) {
        if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(workbench.command(id)))) {
            button->defaultAction()->setIconText(text);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    workbench.menuBar()->setNativeMenuBar(false);
    workbench.menuBar()->setCornerWidget(bar);
}

/// The panels that are for one kind of document, each with whether the one in front is of that kind.
std::vector<std::pair<QDockWidget*, bool>> scopedPanels(const Workbench& workbench) {
    std::vector<std::pair<QDockWidget*, bool>> panels;
    for (const auto& [command, action] : workbench.commands()) {
        if (command.scope && command.id.startsWith("panel.")) {
            panels.emplace_back(workbench.findChild<QDockWidget*>(command.id.section('.', 1)),
                                action->isEnabled());
        }
    }
    return panels;
}

/// Whether such a panel shows depends on the document in front, not on Qt's stored state.
void showScopedPanels(Workbench& workbench, const QStringList& closed = {}) {
    for (const auto& [dock, applies] : scopedPanels(workbench)) {
        dock->setProperty("closed", closed.contains(dock->objectName()));
        dock->setVisible(applies && !closed.contains(dock->objectName()));
    }
}

QStringList closedScopedPanels(const Workbench& workbench) {
    QStringList closed;
    for (const auto& [dock, applies] : scopedPanels(workbench)) {
        if (applies ? dock->isHidden() : dock->property("closed").toBool()) {
            closed << dock->objectName();
        }
    }
    return closed;
}

/// `lengths` are by panel id.
void resizePanels(Workbench& workbench, Qt::Orientation way, const QVariantMap& lengths) {
    QList<QDockWidget*> docks;
    QList<int> wanted;
    for (QDockWidget* dock : docksOf(workbench)) {
        if (const int length = lengths[dock->objectName()].toInt(); length > 0 && !dock->isHidden()) {
            docks << dock;
            wanted << length;
        }
    }
    workbench.resizeDocks(docks, wanted, way);
}

QVariantMap rightHeights(const Workbench& workbench) {
    QVariantMap heights;
    for (QDockWidget* dock : docksOf(workbench)) {
        if (workbench.dockWidgetArea(dock) == Qt::RightDockWidgetArea) {
            heights[dock->objectName()] = dock->height();
        }
    }
    return heights;
}

/// Names the heights that suit the panels of the document in front. Empty when it has none of its own.
QString arrangementOf(const Workbench& workbench) {
    const std::optional<AssetKind> front = workbench.tabs().frontKind();
    return inScope(AssetKind::Level, front) ? "level" : inScope(AssetKind::Image, front) ? "art" : "";
}

QVariantMap withHeightsNoted(const Workbench& workbench, const QString& arrangement) {
    QVariantMap all = workbench.property(panelHeights).toMap();
    all[arrangement] = rightHeights(workbench);
    return all;
}

/// The inspector gets what is left. Its own height was noted when the next document's panels had squeezed it.
void restoreHeights(Workbench& workbench, const QVariantMap& noted) {
    const int gap = workbench.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, &workbench);
    QVariantMap heights;
    int left = workbench.statusBar()->y() - workbench.centralWidget()->y();
    for (const auto& [dock, applies] : scopedPanels(workbench)) {
        if (!dock->isHidden() && noted.contains(dock->objectName())) {
            heights[dock->objectName()] = noted[dock->objectName()];
            left -= noted[dock->objectName()].toInt() + gap;
        }
    }
    heights["inspector"] = left;
    resizePanels(workbench, Qt::Vertical, heights);
}

/// The inspector takes the room of a document's panels while they are away, and must give it back.
void keepPanelHeights(Workbench& workbench) {
    const auto follow = [&workbench, before = arrangementOf(workbench)]() mutable {
        const QString now = arrangementOf(workbench);
        if (now != before && workbench.isVisible()) {
            workbench.setProperty(panelHeights, withHeightsNoted(workbench, before));
        }
        if (std::exchange(before, now) != now && !now.isEmpty()) {
            restoreHeights(workbench, workbench.property(panelHeights).toMap()[now].toMap());
        }
    };
    QObject::connect(&workbench, &Workbench::documentChanged, &workbench, follow);
}

void setDefaultSizes(Workbench& workbench) {
    const int height = workbench.height() - 60;
    const QVariantMap heights{
        {"level", QVariantMap{{"layers", height * 28 / 100},
                              {"palette", height * 34 / 100},
                              {"inspector", height * 38 / 100}}},
        {"art", QVariantMap{{"in_level", height * 33 / 100}, {"inspector", height * 67 / 100}}}};
    workbench.setProperty(panelHeights, heights);
    resizePanels(workbench, Qt::Horizontal, {{"assets", 220}, {"inspector", 290}});
    resizePanels(workbench, Qt::Vertical, heights[arrangementOf(workbench)].toMap());
    if (auto* problems = workbench.findChild<QDockWidget*>("problems")) {
        workbench.resizeDocks({problems}, {150}, Qt::Vertical);
    }
}

QList<QDockWidget*> bottomDocks(const Workbench& workbench) {
    QList<QDockWidget*> docks = docksOf(workbench);
    docks.removeIf(
        [&](QDockWidget* dock) { return workbench.dockWidgetArea(dock) != Qt::BottomDockWidgetArea; });
    return docks;
}

void toggleBottomDocks(const Workbench& workbench) {
    const QList<QDockWidget*> docks = bottomDocks(workbench);
    const bool wereHidden =
        std::all_of(docks.begin(), docks.end(), [](auto* dock) { return dock->isHidden(); });
    for (QDockWidget* dock : docks) {
        dock->setVisible(wereHidden);
    }
}

void stepTab(DocumentTabs& tabs, int step) {
    if (const QStringList ids = tabs.ids(); !ids.isEmpty()) {
        tabs.raise(ids[floorMod(int(ids.indexOf(tabs.frontId())) + step, int(ids.size()))]);
    }
}

void addViewCommands(Workbench& workbench) {
    workbench.addCommand({"view.next_tab", tr("Next Tab"), "View", 7, "", {"Ctrl+Tab", "Ctrl+PgDown"}},
                         [&workbench] { stepTab(workbench.tabs(), 1); });
    workbench.addCommand(
        {"view.previous_tab", tr("Previous Tab"), "View", 7, "", {"Ctrl+Shift+Tab", "Ctrl+PgUp"}},
        [&workbench] { stepTab(workbench.tabs(), -1); });
    workbench.addCommand({"view.bottom_panels", tr("Show or Hide Bottom Panels"), "View", 8, "", {"Ctrl+J"}},
                         [&workbench] { toggleBottomDocks(workbench); });
    workbench.addCommand({"view.reset_layout", tr("Reset Layout"), "View", 8, "revert"},
                         [&workbench, initial = workbench.saveState()] {
                             workbench.restoreState(initial);
                             showScopedPanels(workbench);
                             setDefaultSizes(workbench);
                         });
    QAction* light = workbench.addCommand({.id = "view.light_theme",
                                           .text = tr("Light Theme"),
                                           .menu = "View",
                                           .section = 9,
                                           .checkable = true},
                                          [] {
                                              setPrefersLightTheme(!isLightTheme());
                                              applyTheme(!isLightTheme());
                                          });
    light->setChecked(isLightTheme());
}

/// The tabs that were open last time, or else the main level.
void openTabs(Workbench& workbench) {
    const Project& project = workbench.project();
    const QSettings state(viewStateFile(workbench), QSettings::IniFormat);
    for (const QString& id : state.value("tabs").toStringList()) {
        if (const std::optional<AssetKey> key = AssetKey::ofPath(fromQt(id)); !key) {
            workbench.openPage(id);
        } else if (const Ptr<AssetSlot> slot = project.slot(*key); slot && slot->asset()) {
            workbench.open({key});
        }
    }
    workbench.tabs().raise(state.value("front").toString());

    std::vector<std::string> levels = project.names(AssetKind::Level);
    levels.insert(levels.begin(), mainLevelName(project));
    for (const std::string& name : levels) {
        if (!workbench.document() && project.find<Level>(name)) {
            workbench.open({AssetKey{AssetKind::Level, name}});
        }
    }
}

/// A tab closes when its file is damaged, as by a merge. This says why, and brings it back once that is
/// mended.
void reopenMendedTabs(Workbench& workbench) {
    const auto follow = [&workbench, lost = std::set<AssetKey>()](const Change& change) mutable {
        if (change.cause != Change::Cause::Disk) {
            return;
        }
        for (const AssetChange& asset : change.diff.assets) {
            const AssetKey& key = asset.key;
            if (asset.after && workbench.tabs().find(toQt(key.path())) && !asset.after->asset()) {
                lost.insert(key);
                workbench.notify(change.after.whyMissing(key));
            } else if (asset.after && lost.contains(key) && asset.after->asset()) {
                lost.erase(key);
                // Panels take the change up first.
                QTimer::singleShot(0, &workbench, [&workbench, key] {
                    const QString front = workbench.tabs().frontId();
                    workbench.open({key});
                    workbench.tabs().raise(front);
                });
            }
        }
    };
    QObject::connect(&workbench.workspace(), &Workspace::changed, &workbench, follow);
}

} // namespace

void installLayout(Workbench& workbench) {
    addMainToolBar(workbench);
    for (QDockWidget* dock : bottomDocks(workbench)) {
        dock->hide();
    }
    addViewCommands(workbench);

    const QSettings settings;
    if (!workbench.restoreGeometry(settings.value("window/geometry").toByteArray())) {
        workbench.resize(QSize(1600, 960).boundedTo(workbench.screen()->availableSize()));
    }
    openTabs(workbench);
    reopenMendedTabs(workbench);
    const bool restored =
        workbench.restoreState(settings.value("window/panels").toByteArray(), layoutVersion);
    showScopedPanels(workbench, settings.value("window/closed").toStringList());
    installPanelTabs(workbench);
    workbench.setProperty(panelHeights, settings.value("window/heights"));
    keepPanelHeights(workbench);
    if (!restored) {
        setDefaultSizes(workbench);
    }
}

void rememberLayout(const Workbench& workbench) {
    QSettings settings;
    settings.setValue("window/geometry", workbench.saveGeometry());
    settings.setValue("window/panels", workbench.saveState(layoutVersion));
    settings.setValue("window/closed", closedScopedPanels(workbench));
    settings.setValue("window/heights", withHeightsNoted(workbench, arrangementOf(workbench)));
    QSettings state(viewStateFile(workbench), QSettings::IniFormat);
    state.setValue("tabs", workbench.tabs().ids());
    state.setValue("front", workbench.tabs().frontId());
}

} // namespace retake
