#include "tests/editor/tour/tour.h"

#include "editor/core/qt_types.h"
#include "editor/core/templates.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/toast.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/shell/welcome.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QTimer>

namespace retake::test {
namespace {

class Tourist {
public:
    Tourist(Workbench& bench, const Visit& visit) : bench_(bench), visit_(visit) {}

    void seeDocuments() {
        for (const AssetKey& key : {AssetKey{AssetKind::Tileset, "highland"},
                                    {AssetKind::RuleSet, "ground"},
                                    {AssetKind::Sprite, "hero"},
                                    {AssetKind::Image, "tilesets/highland.png"},
                                    {AssetKind::Palette, "water"},
                                    {AssetKind::Prefab, "hero"},
                                    {AssetKind::Script, "beetle"},
                                    {AssetKind::Sound, "coin.wav"},
                                    {AssetKind::Take, "keep"}}) {
            bench_.open({key});
            see(toQt(infoOf(key.kind).noun).replace(' ', '-'));
            if (key.kind == AssetKind::Tileset) {
                for (const char* mode : {"tileset.collision", "tileset.animation", "tileset.terrains"}) {
                    bench_.trigger(mode);
                    see(mode);
                }
            }
            seeDialogs();
            bench_.tabs().closeAll();
        }
        for (const char* page : {"settings", "world", "screen", "plugins"}) {
            bench_.openPage(page);
            see(page);
            seeTabs(*bench_.document(), page);
            seeDialogs();
            bench_.tabs().closeAll();
        }
        see("nothing-open");
    }

    void seeLevel() {
        bench_.open({AssetKey{AssetKind::Level, "highland"}});
        see("level");
        seeTabs(*bench_.findChild<QDockWidget*>("palette"), "palette");
        seeTabs(*bench_.findChild<QDockWidget*>("inspector"), "inspector");
        selectPrefab(bench_, "keep", "lever");
        see("entity");
        seeDialogs();
        for (const QAction* menu : bench_.menuBar()->actions()) {
            seeMenu(*menu->menu(), QString("menu-%1").arg(bench_.menuBar()->actions().indexOf(menu)));
        }
        for (const auto& [command, action] : bench_.commands()) {
            if (command.id.startsWith("panel.") && action->isEnabled()) {
                action->trigger();
                see(command.id);
            }
        }
        bench_.trigger("view.reset_layout");
    }

    void seePlaytest() {
        playUntil(bench_, "highland", 400);
        see("playtest");
        seeDialogs();
        bench_.trigger("play.stop");
    }

private:
    void see(const QString& scene) { see(scene, bench_); }

    void see(const QString& scene, QWidget& window) {
        // Layouts and thumbnails follow on timers.
        QTest::qWait(60);
        visit_(scene, window);
    }

    void seeTabs(QWidget& holder, const QString& scene) {
        for (QTabWidget* tabs : holder.findChildren<QTabWidget*>()) {
            const int first = tabs->currentIndex();
            for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
                if (index != first) {
                    tabs->setCurrentIndex(index);
                    see(QString("%1-%2").arg(scene).arg(index));
                }
            }
            tabs->setCurrentIndex(first);
        }
    }

    void seeMenu(QMenu& menu, const QString& scene) {
        menu.popup(bench_.mapToGlobal(QPoint()));
        visit_(scene, menu);
        menu.close();
        for (const QAction* action : menu.actions()) {
            if (action->menu()) {
                seeMenu(*action->menu(), QString("%1-%2").arg(scene).arg(menu.actions().indexOf(action)));
            }
        }
    }

    /// Runs each command that will ask for more, unless it has been seen, and closes what it opens.
    void seeDialogs() {
        const auto commands = bench_.commands();
        for (const auto& [command, action] : commands) {
            const bool asks =
                command.text.contains("…") || (command.menu == "Help" && command.id != "help.guide");
            if (!asks || !bench_.command(command.id) || !action->isEnabled() || seen_.contains(command.id)) {
                continue;
            }
            const QString front = bench_.tabs().frontId();
            QTimer whileModal;
            whileModal.callOnTimeout([this, id = command.id] { closeDialogs(id); });
            whileModal.start(0);
            action->trigger();
            whileModal.stop();
            closeDialogs(command.id);
            bench_.tabs().raise(front);
        }
        if (LevelFocus* focus = bench_.levelFocus()) {
            focus->pickEntity({});
        }
        bench_.trigger("view.reset_layout");
        bench_.findChild<Toast*>()->hide();
    }

    void closeDialogs(const QString& command) {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window != &bench_ && window->isVisible() && window->windowType() != Qt::ToolTip) {
                const QPointer<QWidget> shown = window;
                if (seen_.insert(command).second && !qobject_cast<QFileDialog*>(window)) {
                    see(command, *window);
                }
                if (shown && shown->isVisible()) {
                    shown->close();
                }
                return;
            }
        }
    }

    Workbench& bench_;
    const Visit& visit_;
    std::set<QString> seen_;
};

} // namespace

std::unique_ptr<Workbench> showSample(const QString& folder, const QString& templateName) {
    createProject(folder, templateName);
    return showProject(folder);
}

std::unique_ptr<Workbench> showProject(const QString& folder) {
    std::unique_ptr<Workbench> bench = openEditor(folder);
    // What a window's frame leaves.
    bench->resize(1366, 740);
    bench->show();
    QTest::qWait(100);
    return bench;
}

void selectPrefab(Workbench& bench, const std::string& level, const std::string& prefab) {
    Place place{AssetKey{AssetKind::Level, level}};
    for (const Ptr<Layer>& layer : bench.project().find<Level>(level)->layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            if (!place.entity && entity->props->prefab == prefab) {
                place.layer = layer->id();
                place.entity = entity->id();
            }
        });
    }
    bench.open(place);
}

void playUntil(Workbench& bench, const QString& take, int tick) {
    bench.open({AssetKey{AssetKind::Level, bench.project().find<Take>(fromQt(take))->props->level}});
    auto* menu = bench.findChild<QMenu*>("replayMenu");
    emit menu->aboutToShow();
    for (QAction* action : menu->actions()) {
        if (action->text() == take) {
            action->trigger();
        }
    }
    auto* rewinder = bench.findChild<Rewinder*>();
    if (QTest::qWaitFor([&] { return rewinder->hasGame(); }, 60000)) {
        emit rewinder->skipRequested(tick + 60);
    }
    if (!QTest::qWaitFor([&] { return rewinder->tick() > tick; }, 60000)) {
        qFatal("the take did not play");
    }
    rewinder->seek(tick);
}

void tour(const QString& folder, const Visit& visit) {
    {
        const std::unique_ptr<Workbench> bench = showSample(folder + "/plain", "platformer");
        Tourist tourist(*bench, visit);
        tourist.seeLevel();
        bench->tabs().closeAll();
        tourist.seeDocuments();
        tourist.seePlaytest();
    }
    tourOccasions(folder, visit);
    const std::unique_ptr<Welcome> welcome(showWelcome());
    QTest::qWait(100);
    visit("welcome", *welcome);
}

} // namespace retake::test
