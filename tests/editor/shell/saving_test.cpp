#include "editor/core/folder_watcher.h"
#include "editor/core/trash.h"
#include "editor/ui/common/document_tabs.h"
#include "tests/editor/shell/shell_rig.h"
#include "tests/support/test.h"

#include <QMessageBox>

using namespace retake;
using namespace retake::test;

class SavingTest : public ShellRig {
    Q_OBJECT

private slots:
    void undoRedoAndSaveShowInTheMenuAndTitle() {
        setGravity(5);
        QVERIFY(bench_->isWindowModified());
        QCOMPARE(bench_->command("edit.undo")->text(), "Undo Set Gravity");
        press("Ctrl+Z");
        QVERIFY(!bench_->isWindowModified() && !bench_->command("edit.undo")->isEnabled());
        press("Ctrl+Shift+Z");
        press("Ctrl+S");
        QVERIFY(!bench_->isWindowModified());
        QCOMPARE(savedGravity(), 5);
    }

    void closingAsksBeforeChangesAreLost() {
        setGravity(5);
        answerWith(QMessageBox::Cancel);
        QVERIFY(!bench_->close());
        answerWith(QMessageBox::Discard);
        QVERIFY(bench_->close());
        QCOMPARE(savedGravity(), 900);

        open();
        setGravity(6);
        answerWith(QMessageBox::Save);
        QVERIFY(bench_->close());
        QCOMPARE(savedGravity(), 6);
    }

    void aFailedSaveSaysWhyAndKeepsTheWindowOpen() {
        setGravity(5);
        folder_->block("levels/cave.level.yaml");
        answerWith(QMessageBox::Save);
        QVERIFY(!bench_->close());
        QVERIFY(bench_->isWindowModified() && dock("problems")->isVisible());
        QVERIFY(tree("problemList")->topLevelItem(0)->text(0).startsWith("Cannot be saved: "));

        QDir().rmdir(folder_->path("levels/cave.level.yaml"));
        press("Ctrl+S");
        QCOMPARE(savedGravity(), 5);
        QTRY_COMPARE(problemCount(), "No problems");
    }

    void savingAsksAboutAFileThatCouldNotBeMerged() {
        const QString file = "scripts/tools/pace.lua";
        const auto inEditor = [this] { return bench_->project().find<Script>("tools/pace")->bytes; };
        bench_->workspace().edit(
            "Type", [](const Project& project) { return project.with("tools/pace", Script("return 5")); });
        folder_->write(file, "return 7");
        answerWith(QMessageBox::Cancel);
        bench_->trigger("file.save");
        QCOMPARE(folder_->read(file), "return 7");
        QVERIFY(bench_->isWindowModified());

        answerWith(QMessageBox::Discard);
        bench_->trigger("file.save");
        QCOMPARE(folder_->read(file), "return 7");
        QCOMPARE(inEditor(), "return 7");
        bench_->workspace().undo();
        QCOMPARE(inEditor(), "return 5");

        folder_->write(file, "return 88");
        answerWith(QMessageBox::Save);
        bench_->trigger("file.save");
        QCOMPARE(folder_->read(file), "return 5");
        QCOMPARE(folder_->read(toQt(deletedAssets(bench_->workspace()).at(0).path)), "return 88");
    }

    void onlyAnOutsideChangeThatWouldBeLostIsAConflict() {
        Workspace& workspace = bench_->workspace();
        FolderWatcher watcher(workspace);
        const auto conflicts = [&] {
            watcher.catchUp();
            return workspace.overtaken();
        };
        const std::string level = "levels/cave.level.yaml";
        setGravity(5);
        folder_->replace(toQt(level), "size:", "# The same content.\nsize:");
        folder_->write("levels/hall.level.yaml", "size: [10, 4]\n");
        QVERIFY(conflicts().empty());

        workspace.save();
        folder_->replace(toQt(level), "size:", "<<<<<<< HEAD\nsize:");
        QVERIFY(conflicts().empty());
        workspace.undo();
        QCOMPARE(conflicts(), std::vector{level});
    }

    void theSettingsFollowTheirFile() {
        folder_->replace("project.yaml", "title: Test", "title: Pulled");
        QTRY_VERIFY(bench_->windowTitle().startsWith("Pulled"));
        QVERIFY(!bench_->isWindowModified());
        bench_->workspace().undo();
        QCOMPARE(bench_->project().settings->title, "Test");
        bench_->workspace().redo();
        QVERIFY(!bench_->isWindowModified());

        folder_->replace("project.yaml", "format: 1", "format: 99");
        QTRY_COMPARE(problemCount(), "1 error");
        QCOMPARE(tree("problemList")->topLevelItem(0)->text(1), "project.yaml:1");
        bench_->workspace().edit("Title", [](Project project) {
            project.settings = project.settings.with("title", "Mine");
            return project;
        });
        answerWith(QMessageBox::Cancel);
        bench_->trigger("file.save");
        QVERIFY(folder_->read("project.yaml").starts_with("format: 99"));
        answerWith(QMessageBox::Save);
        bench_->trigger("file.save");
        QCOMPARE(Workspace(folder_->path()).project().settings->title, "Mine");
        QTRY_COMPARE(problemCount(), "No problems");
    }

    void aTabComesBackWhenItsDamagedFileIsMended() {
        const std::string whole = folder_->read("levels/cave.tiles");
        folder_->write("levels/cave.tiles", whole.substr(0, 20));
        QTRY_VERIFY(!bench_->document());
        folder_->write("levels/cave.tiles", whole);
        QTRY_COMPARE(bench_->tabs().frontId(), "levels/cave.level.yaml");
    }
};

RETAKE_TEST(SavingTest)
#include "saving_test.moc"
