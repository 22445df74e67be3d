#include "editor/core/templates.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/shell/editor.h"
#include "tests/support/test.h"

#include "editor/core/level_edits.h"
#include "editor/core/level_merge.h"
#include "editor/core/main_level.h"
#include <QDesktopServices>
#include <QFileDialog>
#include <QPointer>
#include <QTemporaryDir>
#include <QTimer>
#include <QWindow>

namespace retake::test {
namespace {

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// As if two people had made the first level, one cell apart.
void leaveConflictsIn(const QString& folder) {
    Workspace workspace(folder);
    workspace.edit("Merge", [](const Project& project) {
        const std::string name = mainLevelName(project);
        const Level& level = *project.find<Level>(name);
        return project.with(
            name, mergeLevels(emptiedLevel(level), level, resized(level, Rect::at({1, 0}, level.props->size)))
                      .level);
    });
    workspace.save();
}

/// Clicks, drags, types and runs commands at random, in whichever window, dialog or menu is in front.
class Visitor : public QObject {
public:
    Visitor(Workbench& bench, int seed, int steps)
        : bench_(bench), random_(seed), stepsLeft_(steps), isArtist_(seed % 2 == 0) {
        // These leave the project, or write outside it, as changing a key does.
        const QStringList harmless{"file.save", "file.settings", "file.deleted", "file.relink"};
        for (const auto& [command, action] : bench.commands()) {
            if ((command.menu == "File" && !harmless.contains(command.id)) ||
                command.id == "versions.git_setup" || command.id == "edit.shortcuts") {
                action->blockSignals(true);
            }
        }
    }

    void visit() {
        scheduleStep();
        loop_.exec();
    }

private:
    int below(qsizetype count) { return random_.between(0, int(count) - 1); }

    /// The next step is scheduled first, since this one may stay inside a dialog's own event loop.
    void scheduleStep() {
        QTimer::singleShot(2, this, [this] {
            QWidget* above = QApplication::activePopupWidget();
            above = above ? above : QApplication::activeModalWidget();
            if (stepsLeft_ <= 0 && !above && depth_ == 0) {
                loop_.quit();
                return;
            }
            scheduleStep();
            if (above && (stepsLeft_ <= 0 || qobject_cast<QFileDialog*>(above) || below(10) == 0)) {
                above->close();
            } else if (above || depth_ == 0) {
                --stepsLeft_;
                ++depth_;
                step(above ? *above : bench_);
                --depth_;
            }
        });
    }

    void step(QWidget& front) {
        const int choice = below(100);
        if (&front == &bench_ && choice < 20) {
            auto commands = bench_.commands();
            if (isArtist_ && below(3) > 0) {
                std::erase_if(commands, [](const auto& each) {
                    return !each.first.menu.startsWith("Art") && !each.first.menu.startsWith("Edit");
                });
            }
            bench_.trigger(commands[below(std::ssize(commands))].first.id);
        } else if (&front == &bench_ && choice < 24) {
            const std::vector<Ptr<AssetSlot>> assets = bench_.project().everySlot();
            constexpr std::array art{AssetKind::Sprite, AssetKind::Image, AssetKind::Palette};
            const AssetKind favourite = isArtist_ ? art[below(art.size())] : AssetKind::Level;
            const std::vector<std::string> names = bench_.project().names(favourite);
            if (!names.empty() && below(isArtist_ ? 8 : 2) > 0) {
                bench_.open({AssetKey{favourite, names[below(std::ssize(names))]}});
            } else if (!assets.empty()) {
                bench_.open({assets[below(std::ssize(assets))]->key()});
            }
        } else if (choice < 38) {
            type(front);
        } else {
            point(front);
        }
    }

    void type(QWidget& front) {
        static constexpr std::array keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete,   Qt::Key_Tab,
                                         Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Right,    Qt::Key_0,
                                         Qt::Key_3,      Qt::Key_Minus,  Qt::Key_A,        Qt::Key_S,
                                         Qt::Key_F2,     Qt::Key_Space,  Qt::Key_Backspace};
        QTest::keyClick(front.windowHandle(), keys[below(keys.size())]);
    }

    void point(QWidget& front) {
        QList<QWidget*> targets = front.findChildren<QWidget*>();
        targets.removeIf([&](const QWidget* widget) {
            return !widget->isVisible() || widget->window() != &front || widget->visibleRegion().isEmpty() ||
                   widget->objectName().startsWith("qt_dockwidget");
        });
        const bool onDocument = &front == &bench_ && bench_.document() && below(2) == 0;
        QWidget* target = onDocument        ? bench_.document()
                          : targets.empty() ? &front
                                            : targets[below(targets.size())];
        const QRect area(target->mapTo(&front, QPoint()), target->size().expandedTo({1, 1}));
        const auto somewhere = [&] {
            return area.topLeft() + QPoint(below(area.width()), below(area.height()));
        };

        static constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier,    Qt::NoModifier,
                                              Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier,
                                              Qt::AltModifier};
        const Qt::KeyboardModifier held = modifiers[below(modifiers.size())];
        const Qt::MouseButton button = below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPointer<QWindow> window = front.windowHandle();
        QPoint at = somewhere();
        QTest::mouseMove(window, at);
        // Events are handled meanwhile, and one may have closed a menu or a dialog.
        if (!window) {
            return;
        }
        if (below(12) == 0) {
            QTest::mouseDClick(window, button, held, at);
            return;
        }
        QTest::mousePress(window, button, held, at);
        for (int moves = below(2) * 3; moves > 0 && window; --moves) {
            QTest::mouseMove(window, at = somewhere());
        }
        if (window) {
            QTest::mouseRelease(window, button, held, at);
        }
    }

    Workbench& bench_;
    Random random_;
    int stepsLeft_;
    bool isArtist_;
    int depth_ = 0;
    QEventLoop loop_;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

public slots:
    void ignoreUrl(const QUrl&) {}

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "ignoreUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void whateverIsDoneSavesAndUndoes_data() {
        QTest::addColumn<int>("seed");
        const int first = setting("RETAKE_FIRST_SEED", 1);
        for (int seed = first; seed < first + setting("RETAKE_RANDOM_RUNS", 2); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void whateverIsDoneSavesAndUndoes() {
        QFETCH(int, seed);
        const QTemporaryDir home;
        const QString folder = home.filePath("game");
        createProject(folder, seed % 3 == 0 ? "empty" : seed % 5 == 0 ? "dungeon" : "platformer");
        if (seed % 7 == 4) {
            leaveConflictsIn(folder);
        }
        const std::unique_ptr<Workbench> bench = openEditor(folder);
        Workspace& workspace = bench->workspace();
        const Project start = workspace.project();
        bench->resize(1366, 768);
        bench->show();
        QVERIFY(QTest::qWaitForWindowActive(bench.get()));
        Visitor(*bench, seed, 1500).visit();

        QVERIFY(!workspace.undoLabel().isEmpty() || !workspace.redoLabel().isEmpty());
        workspace.save();
        QVERIFY(sameContent(Workspace(folder).project(), workspace.project()));
        while (!workspace.undoLabel().isEmpty()) {
            workspace.undo();
        }
        QVERIFY(sameContent(start, workspace.project()));
    }
};

RETAKE_TEST(RandomUseTest)

} // namespace retake::test

#include "random_use_test.moc"
