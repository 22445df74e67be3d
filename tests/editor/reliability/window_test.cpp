#include "editor/core/asset_edits.h"
#include "editor/core/conflicts.h"
#include "editor/core/recovery.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/shell/editor.h"
#include "tests/editor/reliability/team.h"

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workbench> bench_;

    void open(const ProjectFolder& folder) {
        bench_.reset();
        bench_ = openEditor(folder.path());
        bench_->resize(1366, 768);
        bench_->show();
        QVERIFY(QTest::qWaitForWindowExposed(bench_.get()));
    }

    /// Null unless it shows.
    template <class T = QWidget>
    T* shown(const char* name) const {
        const QList<T*> found = bench_->findChildren<T*>(name);
        const auto visible = std::ranges::find_if(found, &QWidget::isVisible);
        return visible == found.end() ? nullptr : *visible;
    }

    void click(const char* button) const {
        QTRY_VERIFY(shown<QPushButton>(button) && shown<QPushButton>(button)->isEnabled());
        QTest::mouseClick(shown<QPushButton>(button), Qt::LeftButton);
    }

    QString rowsOf(const char* list) const {
        QStringList rows;
        if (auto* tree = shown<QTreeWidget>(list)) {
            for (QTreeWidgetItemIterator row(tree); *row; ++row) {
                rows << (*row)->text(0) + ": " + (*row)->text(1);
            }
        }
        return rows.join("; ");
    }

    QImage cellPicture(Point cell) const {
        auto* canvas = bench_->findChild<ZoomView*>("levelCanvas");
        const Vec2 corner = Vec2::of(cell * 16);
        return canvas
            ->grab(QRectF(canvas->toScreen(corner + Vec2{3, 3}), canvas->toScreen(corner + Vec2{13, 13}))
                       .toRect())
            .toImage();
    }

    void edit(const Edit& change) const { QVERIFY(bench_->workspace().edit("Edit", change)); }

    /// Leaves the recovery copy of these edits behind, as a crash would.
    static void crashAfter(const ProjectFolder& folder, const Edit& change) {
        {
            Workspace workspace(folder.path());
            Recovery recovery(workspace);
            workspace.edit("Edit", change);
            QVERIFY(recovery.flush());
            QProcess::execute("cp", {"-a", folder.path(".retake/recovery"), folder.path(".retake/kept")});
        }
        QVERIFY(QDir(folder.path(".retake")).rmdir("recovery") &&
                QDir(folder.path(".retake")).rename("kept", "recovery"));
    }

private slots:
    void initTestCase() { applyTheme(false); }
    void cleanup() { bench_.reset(); }

    void lostWorkIsShownAndRestoredAsOneStep() {
        const ProjectFolder folder;
        const auto files = folder.contents();
        const Edit work = [](const Project& project) {
            return withEntityField(painted(project, {3, 1}, 1), "exit", "rotation", 90)
                .without({AssetKind::Stamp, "pair"})
                .with("tools/pace", Script("return 2\n"));
        };
        crashAfter(folder, work);
        open(folder);
        QTRY_VERIFY(shown("lostWork"));
        shown<QDialog>("lostWork")->reject();

        open(folder);
        QTRY_COMPARE(
            rowsOf("differences"),
            "cave: 1 cell, 1 entity; Walls: 1 cell; door: Rotation; pair: deleted; tools/pace: +1 −1 lines");
        const Project saved = bench_->project();
        click("restore");
        QVERIFY(sameContent(bench_->project(), work(saved)) && folder.contents() == files);
        bench_->workspace().undo();
        QVERIFY(!bench_->workspace().isModified());

        open(folder);
        QCoreApplication::processEvents();
        QVERIFY(!shown("lostWork"));
    }

    void discardedWorkIsNotOfferedAgain() {
        const ProjectFolder folder;
        crashAfter(folder, [](const Project& project) { return withGravity(project, 5); });
        open(folder);
        click("discard");
        QVERIFY(!bench_->workspace().isModified());
        bench_.reset();
        QVERIFY(QDir(folder.path(".retake/recovery")).isEmpty());
    }

    void aSecondEditorIsWarnedAndLeavesTheFirstsCopyAlone() {
        const ProjectFolder folder;
        Workspace first(folder.path());
        Recovery recovery(first);
        first.edit("Edit", [](const Project& project) { return withGravity(project, 5); });
        QVERIFY(recovery.flush() && !recovery.isOpenElsewhere());
        open(folder);
        QTRY_VERIFY(shown("closeSecond"));
        QVERIFY(!shown("lostWork"));
        QCOMPARE(QDir(folder.path(".retake/recovery")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 2);
    }

    void aChangeOutsideIsOneUndoStepAndMergesWithUnsavedEdits() {
        const ProjectFolder folder;
        open(folder);
        edit([](const Project& project) { return painted(project, {1, 0}, 0); });
        const Project mine = bench_->project();
        std::ranges::for_each(mine.everySlot(), &AssetSlot::asset);
        Workspace other(folder.path());
        other.edit("Edit", [](const Project& project) {
            return withGravity(painted(project, {2, 0}, 1), 7, "hall").without({AssetKind::Stamp, "pair"});
        });
        other.save();
        QTRY_COMPARE(bench_->workspace().undoLabel(), "Reload 3 Files");
        QVERIFY(sameContent(bench_->project(), painted(other.project(), {1, 0}, 0)));
        QVERIFY(!bench_->workspace().isModified({AssetKind::Level, "hall"}) &&
                bench_->workspace().overtaken().empty());
        bench_->workspace().undo();
        QVERIFY(sameContent(bench_->project(), mine));
    }

    void disputedPlacesAreMarkedAndSettledOneByOne() {
        const ProjectFolder folder;
        open(folder);
        edit([](const Project& project) { return withGravity(painted(project, {3, 1}, 0), 5); });
        const QImage unmarked = cellPicture({3, 1});
        Workspace other(folder.path());
        other.edit("Edit", [](const Project& project) {
            return withGravity(painted(project, {3, 1}, 1), 7);
        });
        other.save();
        QTRY_COMPARE(rowsOf("conflictList"), "Walls: 1 cell at 3, 1; Level: Gravity");
        QCoreApplication::processEvents();
        const QImage marked = cellPicture({3, 1});
        const auto isStriped = [](const QImage& picture) {
            for (int x = 0; x < picture.width(); ++x) {
                if (picture.pixelColor(x, 1) == QColor(0xff5cd6)) {
                    return true;
                }
            }
            return false;
        };
        QVERIFY(isStriped(marked) && !isStriped(unmarked));
        bench_->trigger("versions.saved");
        QTRY_VERIFY(rowsOf("differences").endsWith("; Walls: 1 cell"));

        bench_->trigger("file.save");
        open(folder);
        click("keepTheirs");
        QCOMPARE(columnAt(bench_->project(), {3, 1}), 1);
        QVERIFY(!isStriped(cellPicture({3, 1})));
        click("keepMine");
        QVERIFY(!shown("conflicts") && !hasConflicts(*bench_->project().find<Level>("cave")));
        QCOMPARE(bench_->project().find<Level>("cave")->props->gravity, 5);
        bench_->workspace().undo();
        bench_->workspace().undo();
        click("allTheirs");
        QCOMPARE(bench_->project().find<Level>("cave")->props->gravity, 7);
    }

    void comparingWithTheLastCommitMarksTheCanvasAndFollowsEdits() {
        const Team team;
        open(team);
        edit([](const Project& project) { return withValue(project, {1, 3}, 0).with("new", Script("")); });
        bench_->trigger("file.save");
        bench_->trigger("versions.last_commit");
        QTRY_COMPARE(rowsOf("differences"), "cave: 1 cell; Values: 1 cell; new: added");
        const auto redness = [this](Point cell) {
            const QColor color = cellPicture(cell).pixelColor(1, 1);
            return color.red() - color.green();
        };
        QVERIFY(redness({1, 3}) > redness({2, 1}) + 30);
        edit([](const Project& project) { return withoutEntity(withValue(project, {1, 3}, 1), "exit"); });
        QTRY_COMPARE(rowsOf("differences"), "cave: 1 entity; door: deleted; new: added");
    }

    void aMissingImageShowsAPlaceholderAndIsRelinked() {
        const ProjectFolder folder;
        QVERIFY(QDir().mkpath(folder.path("images")) &&
                QFile::rename(folder.path("tilesets/stone.png"), folder.path("images/Stone.png")));
        open(folder);
        const QImage bare = cellPicture({6, 1});
        edit([](const Project& project) { return painted(project, {6, 1}, 0); });
        QVERIFY(cellPicture({6, 1}) != bare);
        bench_->showPanel("problems");
        click("relink");
        QTRY_COMPARE(rowsOf("missingList"), "tilesets/stone.png: in tilesets/stone.tileset.yaml");
        QCOMPARE(shown<QComboBox>("others")->currentText(), "images/Stone.png");
        QTest::mouseClick(shown("missingAssets")->findChild<QPushButton*>("relink"), Qt::LeftButton);
        QCOMPARE(bench_->project().find<Tileset>("stone")->props->image, "images/Stone.png");
        QTRY_COMPARE(cellPicture({6, 1}).pixelColor(1, 1), QColor(Qt::red));

        bench_->workspace().undo();
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.path("images/Stone.png"));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(10);
        click("locate");
        QVERIFY(bench_->project().find<Image>("tilesets/stone.png"));
    }

    void aDeletedAssetIsRestoredFromTheList() {
        const ProjectFolder folder;
        open(folder);
        edit([](const Project& project) { return withAssetDeleted(project, {AssetKind::Sprite, "hero"}); });
        bench_->trigger("file.save");
        open(folder);
        bench_->trigger("file.deleted");
        QVERIFY(rowsOf("deletedList").startsWith("hero: sprite, "));
        click("restore");
        QCOMPARE(bench_->project().find<Sprite>("hero")->props->clips.at(0).name, "idle");
    }

    void withAnyOneFileDamagedOrGoneTheRestOpensAndSaves() {
        for (const auto& [file, bytes] : ProjectFolder().contents()) {
            for (const bool isGone : {false, true}) {
                const ProjectFolder folder;
                const std::string damaged = bytes.substr(0, bytes.size() / 2) + "\n<<<<<<< HEAD\n\xff";
                isGone ? void(QFile::remove(folder.path(file))) : folder.write(file, damaged);
                open(folder);
                QVERIFY2(bench_->document(), qPrintable(file));
                const char* level = file.contains("cave") ? "hall" : "cave";
                edit([&](const Project& project) { return withGravity(project, 5, level); });
                bench_->trigger("file.save");
                QVERIFY2(!bench_->isWindowModified(), qPrintable(file));
                QVERIFY2(isGone ? !QFile::exists(folder.path(file)) : folder.read(file) == damaged,
                         qPrintable(file));
                bench_.reset();
            }
        }
    }
};

RETAKE_TEST(WindowTest)
#include "window_test.moc"
