#include "editor/core/edits.h"
#include "editor/core/templates.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/shell/editor.h"

#include "runtime/storage/disk.h"
#include "tests/support/test.h"

#include "editor/core/wording.h"
#include "editor/ui/playtest/rewinder.h"
#include <QDialog>
#include <QDirIterator>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

using namespace retake;

class HelpTest : public QObject {
    Q_OBJECT

    QTemporaryDir root_;
    std::unique_ptr<Workbench> bench_;

    void open() {
        bench_.reset();
        bench_ = openEditor(root_.filePath("game"));
        bench_->resize(1366, 768);
        bench_->show();
        activate();
    }

    void activate() {
        bench_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(bench_.get()));
    }

    QString advice() const {
        const auto* label = bench_->findChild<QLabel*>("guideAdvice");
        return label->isVisible() ? label->text() : QString();
    }

private slots:
    void initTestCase() { createProject(root_.filePath("game"), "empty"); }
    void init() {
        QSettings().clear();
        open();
    }
    void cleanup() { bench_.reset(); }

    void theGuideFollowsWhatIsDoneAndStaysAwayOnceClosed() {
        QVERIFY(advice().startsWith("Pick a tile"));
        bench_->toolbox().choose([](ToolChoices& choices) {
            choices.stamp = Stamp::ofTiles("blocks", {1, 0, 1, 1});
        });
        auto* canvas = bench_->findChild<ZoomView*>("levelCanvas");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->toScreen({100, 200}).toPoint());
        QVERIFY(advice().contains("Prefabs"));
        const double fitted = canvas->zoom();
        bench_->workspace().edit("Place", [](const Project& project) {
            return withLayer(project, "level-1", *Id::parse("entities"), [](Layer& layer) {
                for (const char* prefab : {"hero", "goal"}) {
                    layer.entities = layer.entities.with(
                        {Props<EntityProps>({{"id", freshId()},
                                             {"prefab", prefab},
                                             {"position", Point{prefab[0] == 'h' ? 104 : 300, 192}}})});
                }
            });
        });
        QVERIFY(advice().contains("(F5)"));
        bench_->trigger("play.start");
        QTRY_VERIFY(advice().contains("rewind"));
        QTRY_VERIFY(bench_->findChild<Rewinder*>()->tick() > 2);
        bench_->trigger("play.rewind");
        QTRY_VERIFY(advice().contains("bends"));
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->toScreen({200, 200}).toPoint());
        QVERIFY(advice().contains("Export"));
        // The level has its room back after the game, even if the hero was followed to its edge.
        canvas->ensureVisible(Box::around({8, 8}, canvas->viewport().size() / 2));
        bench_->trigger("play.stop");
        QTRY_COMPARE(canvas->zoom(), fitted);
        QTest::mouseClick(bench_->findChild<QToolButton*>("closeGuide"), Qt::LeftButton);
        open();
        QCOMPARE(advice(), "");
        bench_->trigger("help.guide");
        QVERIFY(advice().startsWith("Pick a tile"));
    }

    void aNewKeyIsTakenFromItsOwnerAndRemembered() {
        bench_->trigger("edit.shortcuts");
        auto* dialog = bench_->findChild<QDialog*>("shortcuts");
        QTest::keyClicks(dialog->findChild<QLineEdit*>("shortcutSearch"), "bottom panels");
        QTest::keyClick(dialog->findChild<QKeySequenceEdit*>(), Qt::Key_F5);
        QTRY_VERIFY(dialog->findChild<QLabel*>("shortcutNote")->text().startsWith("Taken from: Play"));
        open();
        QTest::keyClick(bench_->windowHandle(), Qt::Key_F5);
        QVERIFY(bench_->findChild<QWidget*>("problems")->isVisible());
        QCOMPARE(bench_->command("view.bottom_panels")->toolTip(), "Show or Hide Bottom Panels (F5)");
        QVERIFY(bench_->command("play.start")->shortcuts().isEmpty());
        QCOMPARE(keyOf("view.bottom_panels", "Ctrl+J"), "F5");
        QCOMPARE(keyOf("play.start", "F5"), "no key");

        bench_->trigger("edit.shortcuts");
        QTest::mouseClick(bench_->findChild<QPushButton*>("resetKeys"), Qt::LeftButton);
        QCOMPARE(bench_->command("play.start")->shortcut(), QKeySequence("F5"));
        QVERIFY(!QSettings().childGroups().contains("keys"));
    }

    void hintsKnowTheUsualKeys() {
        int hints = 0;
        for (QDirIterator files(RETAKE_SOURCE_DIR "/editor", {"*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString source = QString::fromStdString(readFile(files.next().toStdString()));
            for (const auto& hint :
                 QRegularExpression(R"re(keyOf\("(.+?)",\s+"(.+?)"\))re").globalMatch(source)) {
                const QAction* command = bench_->command(hint.captured(1));
                QVERIFY2(command && command->shortcut() == QKeySequence(hint.captured(2)),
                         qPrintable(hint.captured()));
                ++hints;
            }
        }
        QVERIFY(hints > 20);
    }

    void f1OpensThePageOfWhatIsInFront() {
        const auto pageShown = [this] {
            activate();
            QTest::keyClick(bench_->windowHandle(), Qt::Key_F1);
            auto* manual = bench_->findChild<QDialog*>("manual");
            manual->close();
            QCoreApplication::processEvents();
            return manual->findChild<QTextBrowser*>()->toPlainText().section('\n', 0, 0);
        };
        bench_->open({AssetKey{AssetKind::Sprite, "hero"}})->setFocus();
        QCOMPARE(pageShown(), "Sprites");
        bench_->findChild<QTreeWidget*>("assetList")->setFocus();
        QCOMPARE(pageShown(), "The editor's window");
    }

    void theManualsLinksLeadSomewhere() {
        const QDir docs(RETAKE_SOURCE_DIR "/docs");
        const auto textOf = [&](const QString& page) {
            return QString::fromStdString(readFile(docs.filePath(page).toStdString()));
        };

        for (const QString& page : docs.entryList({"*.md"}) + QStringList{"../README.md"}) {
            const QString text = textOf(page);
            for (const auto& link : QRegularExpression(R"(\]\(([\w./-]*)#?([\w-]*)\))").globalMatch(text)) {
                const QString target =
                    link.captured(1).isEmpty() ? page : QFileInfo(page).path() + '/' + link.captured(1);
                const QRegularExpression heading("^#+ " + link.captured(2).replace('-', "\\W+") + "\\W*$",
                                                 QRegularExpression::MultilineOption |
                                                     QRegularExpression::CaseInsensitiveOption);
                QVERIFY2(docs.exists(target) &&
                             (link.captured(2).isEmpty() || textOf(target).remove('`').contains(heading)),
                         qPrintable(page + link.captured()));
            }
        }
    }
};

RETAKE_TEST(HelpTest)
#include "help_test.moc"
