#include "editor/ui/playtest/recordings.h"
#include "editor/ui/takes/install.h"
#include "editor/ui/takes/take_runner.h"
#include "tests/editor/playtest/studio.h"
#include "tests/editor/takes/course.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

using State = TakeRunner::State;

struct Desk : Studio {
    explicit Desk(const Project& project) : Studio(project) {
        installTakes(*bench);
        bench->showPanel("takes");
        runner = bench->findChild<TakeRunner*>();
        list = bench->findChild<QTreeWidget*>("takeList");
        runner->runAll();
    }

    [[nodiscard]] bool settle() const {
        return await([&] { return !runner->isBusy(); });
    }
    QString row(int index) const {
        return list->topLevelItem(index)->text(0) + '|' + list->topLevelItem(index)->text(1) + '|' +
               list->topLevelItem(index)->text(2);
    }
    QString statusText() const { return bench->findChild<QToolButton*>("takeStatus")->text(); }
    QPoint middleOf(int index) const { return list->visualItemRect(list->topLevelItem(index)).center(); }
    void click(int index) const { QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, middleOf(index)); }
    const Take& take(const char* name) const { return *bench->project().find<Take>(name); }

    /// Takes the course's level, and leaves the takes as they are.
    void follow(const Course& course) const {
        bench->workspace().edit("Edit", [&](const Project& project) {
            return project.withSlot(course.project().slot(AssetKind::Level, "main"));
        });
    }

    /// Runs a command, and gives its dialog to `answer` once it can be answered.
    void answering(const char* command, const std::function<void(QWidget&)>& answer) const {
        QTimer watch;
        watch.callOnTimeout([&] {
            QWidget* dialog = QApplication::activeModalWidget();
            const auto* confirm = dialog ? dialog->findChild<QPushButton*>("confirm") : nullptr;
            if (dialog && (!confirm || confirm->isEnabled())) {
                watch.stop();
                answer(*dialog);
                dialog->close();
            }
        });
        watch.start(1);
        bench->trigger(command);
    }

    TakeRunner* runner = nullptr;
    QTreeWidget* list = nullptr;
};

void tick(const QWidget& dialog, const char* name) {
    auto* box = dialog.findChild<QCheckBox*>(name);
    QTest::mouseClick(box, Qt::LeftButton, {}, {6, box->height() / 2});
}

void confirm(const QWidget& dialog) {
    QTest::mouseClick(dialog.findChild<QPushButton*>("confirm"), Qt::LeftButton);
}

} // namespace

class TakesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aRunIsKeptAsATestInOneStepAndOutlastsTheWindow() {
        const Desk desk(Course().project());
        desk.type(Qt::Key_F5);
        desk.hold(Qt::Key_Right);
        QVERIFY(desk.await([&] { return desk.status().won; }));
        desk.answering("takes.keep", [](QWidget& dialog) {
            QVERIFY(dialog.findChild<QCheckBox*>("goal")->isChecked());
            QCOMPARE(dialog.findChild<QLabel*>("warning")->text(), "");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "to the flag");
            tick(dialog, "inTime");
            dialog.findChild<QTreeWidget*>("variables")->topLevelItem(0)->setCheckState(0, Qt::Checked);
            confirm(dialog);
        });
        QVERIFY(desk.settle());
        QVERIFY2(desk.row(0).startsWith("to the flag|Passes|Reaches the goal at tick"),
                 qPrintable(desk.row(0)));
        QVERIFY(desk.row(0).endsWith("no deaths, score is 1"));

        Workspace& workspace = desk.bench->workspace();
        workspace.undo();
        QCOMPARE(desk.list->topLevelItemCount(), 0);
        workspace.redo();
        workspace.save();
        const Project reopened = Workspace(workspace.folder()).project();
        QVERIFY(reopened.find<Take>("to the flag")->props == desk.take("to the flag").props);
        const TakeCheck check = *checkTake(reopened, "to the flag");
        QVERIFY(check.problems.empty() && !check.differsAt);
        QCOMPARE(desk.take("to the flag").props->expect->byTick, check.outcome->trace.goals.at(0));
    }

    void theDialogSaysWhenTheReplayIsNotWhatWasPlayed() {
        Course course;
        const Desk desk(course.project());
        desk.type(Qt::Key_F5);
        desk.hold(Qt::Key_Right);
        QVERIFY(desk.await([&] { return desk.status().won; }));
        course.paint(Course::bridge + Point{0, -1}, '#');
        desk.follow(course);
        QString warning;
        desk.answering("takes.keep", [&](QWidget& dialog) {
            warning = dialog.findChild<QLabel*>("warning")->text();
            QVERIFY(!dialog.findChild<QCheckBox*>("goal")->isChecked());
        });
        QVERIFY2(warning.contains("you reached the goal"), qPrintable(warning));
        QCOMPARE(desk.list->topLevelItemCount(), 0);
    }

    void anEditRerunsTheTakesItConcernsAndARedOneOpensWhereItDiffers() {
        Course course;
        course.addLevel("other", flatMap());
        course.keep("elsewhere", "no_deaths: true", "other");
        course.keep("walk", "goal: true");
        const Desk desk(course.project());
        QVERIFY(desk.settle());
        QCOMPARE(desk.statusText(), "2 takes pass");

        course.paint(Course::bridge, ' ');
        course.paint(Course::bridge + Point{1, 0}, ' ');
        desk.follow(course);
        QCOMPARE(desk.runner->entries().at("elsewhere").state, State::Passed);
        QCOMPARE(desk.runner->entries().at("walk").state, State::Waiting);
        QVERIFY(desk.settle());
        QVERIFY2(desk.row(1).startsWith("walk|Fails|Does not reach the goal"), qPrintable(desk.row(1)));
        QCOMPARE(desk.statusText(), "1 take fails");

        desk.click(1);
        QTest::mouseDClick(desk.list->viewport(), Qt::LeftButton, {}, desk.middleOf(1));
        const std::int64_t differsAt = *course.check().differsAt;
        QVERIFY(desk.await([&] { return Recordings::of(*desk.bench).shownTick() == differsAt; }));

        desk.bench->workspace().undo();
        QVERIFY(desk.settle());
        QCOMPARE(desk.statusText(), "2 takes pass");
    }

    void aLostGoalIsAcceptedOnlyAfterAQuestion() {
        Course course;
        course.keep("walk", "goal: true, variables: {score: 1}");
        course.placeCoin(3);
        const Desk desk(course.project());
        QVERIFY(desk.settle());
        desk.click(0);
        desk.bench->trigger("takes.accept");
        QVERIFY(desk.settle());
        QVERIFY2(desk.row(0).endsWith("score is 3"), qPrintable(desk.row(0)));

        course.remove("flag");
        desk.follow(course);
        QVERIFY(desk.settle());
        QString asked;
        desk.answering("takes.accept", [&](QWidget& box) { asked = static_cast<QMessageBox&>(box).text(); });
        QVERIFY(asked.contains("misses a goal"));
        QVERIFY(desk.take("walk").props->expect->goal);
    }

    void editingARedTakeKeepsTheRunThatItIsHeldAgainst() {
        Course course;
        course.keep("walk", "goal: true");
        course.remove("flag");
        const Desk desk(course.project());
        const std::string trace = desk.take("walk").props->trace;
        desk.click(0);
        desk.answering("takes.expect", [](QWidget& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("verdict")->text().startsWith("It fails"));
            tick(dialog, "noDeaths");
            confirm(dialog);
        });
        QVERIFY(desk.take("walk").props->expect->noDeaths);
        QCOMPARE(desk.take("walk").props->trace, trace);
    }

    void aDamagedTakeIsRedAndCanBeDeletedWhileTheOthersRun() {
        Course course;
        course.keep("walk", "goal: true");
        const Desk desk(course.project());
        writeFiles(*desk.bench->workspace().files(), {{"takes/torn.take.yaml", "level: main\ninputs: [\n"}});
        desk.bench->workspace().reload({{AssetKind::Take, "torn"}});
        QVERIFY(desk.settle());
        QVERIFY2(desk.row(0).startsWith("torn|Fails|") && desk.row(0).contains("takes/torn.take.yaml:"),
                 qPrintable(desk.row(0)));
        desk.click(0);
        for (const char* command : {"takes.difference", "takes.watch", "takes.expect", "takes.delete"}) {
            desk.bench->trigger(command);
        }
        QCOMPARE(desk.statusText(), "1 take passes");

        desk.click(0);
        desk.answering("takes.rename", [](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "stroll");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        QVERIFY(desk.row(0).startsWith("stroll|"));
        desk.bench->trigger("takes.stop");
        QCOMPARE(desk.row(0), "stroll|Not run|");
    }
};

RETAKE_TEST(TakesPanelTest)
#include "panel_test.moc"
