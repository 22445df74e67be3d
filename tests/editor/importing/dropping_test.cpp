#include "editor/core/edits.h"
#include "editor/formats/gif_writer.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/shell/editor.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

#include <QDialog>
#include <QDropEvent>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

struct Outcome {
    int status;
    QString out;
    QString errors;
};

Outcome retakeImport(const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/retake", QStringList{"import"} + arguments);
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class DroppingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ProjectFolder> folder_;
    std::unique_ptr<QTemporaryDir> art_;
    std::unique_ptr<Workbench> bench_;

    /// Each colour gives another size, so that a change shows within one millisecond too.
    QString picture(const QString& name, Qt::GlobalColor color) const {
        QImage image(32, 16 + color, QImage::Format_RGB32);
        image.fill(color);
        image.save(art_->filePath(name));
        return art_->filePath(name);
    }

    QString animation(const QString& name, std::size_t length = std::string::npos) const {
        const Color white = Color::white();
        const TimedPicture frame{Image::trueColor({1, 1}, {&white, 1})};
        writeFile(fromQt(art_->filePath(name)), encodeGif({frame, frame}).substr(0, length));
        return art_->filePath(name);
    }

    void openEditorWindow() {
        bench_ = openEditor(folder_->path());
        bench_->show();
        QVERIFY(QTest::qWaitForWindowExposed(bench_.get()));
    }

    /// Through the window, which finds the widget as it does for a real drag.
    void drop(QWidget* onto, const QStringList& files) const {
        QList<QUrl> urls;
        for (const QString& file : files) {
            urls << QUrl::fromLocalFile(file);
        }
        QMimeData data;
        data.setUrls(urls);
        const QPoint at = onto->mapTo(bench_.get(), onto->rect().center());
        const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter(at, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDragMoveEvent move(at, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent release(at, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        for (QDropEvent* event : std::initializer_list<QDropEvent*>{&enter, &move, &release}) {
            QCoreApplication::sendEvent(bench_->windowHandle(), event);
            QVERIFY(event->isAccepted());
            QCOMPARE(event->dropAction(), Qt::CopyAction);
        }
    }

    QPushButton* button(const char* name) const {
        const QList<QPushButton*> all = bench_->findChildren<QPushButton*>(name);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    QString notice() const { return bench_->findChild<QLabel*>("toast")->text(); }
    bool listsProblem(const QString& file) const {
        return !bench_->findChild<QTreeWidget*>("problemList")
                    ->findItems(file, Qt::MatchExactly, 1)
                    .isEmpty();
    }
    Color corner() const { return require<Image>(bench_->project(), "images/sheet.png").pixel({}); }

private slots:
    void init() {
        folder_ = std::make_unique<ProjectFolder>();
        art_ = std::make_unique<QTemporaryDir>();
    }

    void cleanup() { bench_.reset(); }

    void filesDroppedAnywhereAreImportedAndOpened() {
        openEditorWindow();
        bench_->open({AssetKey{AssetKind::Level, "cave"}});
        drop(bench_->document(), {animation("a.gif")});
        QTRY_COMPARE(bench_->tabs().frontId(), QString("sprites/a.sprite.yaml"));
        QCOMPARE(notice(), QString("Imported a.gif."));
        bench_->open({AssetKey{AssetKind::Script, "walk"}});
        drop(bench_->document(), {animation("b.gif")});
        QTRY_COMPARE(bench_->tabs().frontId(), QString("sprites/b.sprite.yaml"));
        bench_->open({AssetKey{AssetKind::Tileset, "stone"}});
        drop(bench_->document(), {animation("c.gif"), animation("d.gif")});
        QTRY_COMPARE(bench_->workspace().undoLabel(), QString("Import 2 Files"));
        drop(bench_->findChild<QWidget*>("assetList"), {animation("e.gif")});
        QTRY_COMPARE(bench_->workspace().undoLabel(), QString("Import e.gif"));
        QVERIFY(!bench_->workspace().isModified({AssetKind::Script, "walk"}));
    }

    void aRefusalGoesToANoticeAndProblems() {
        openEditorWindow();
        drop(bench_.get(), {animation("cut.gif", 30)});
        QTRY_VERIFY(listsProblem("cut.gif"));
        QVERIFY(notice().startsWith("cut.gif: the file is cut off"));
        QVERIFY(!bench_->workspace().isModified());
        drop(bench_.get(), {animation("whole.gif")});
        QTRY_VERIFY(!listsProblem("cut.gif"));
    }

    void aSheetIsOneClickFromATilesetOrASprite() {
        openEditorWindow();
        for (const char* choice : {"offerTileset", "offerSprite"}) {
            drop(bench_.get(), {picture("sheet.bmp", Qt::red)});
            QTRY_VERIFY(button(choice));
            bool answered = false;
            QTimer answer;
            connect(&answer, &QTimer::timeout, [&] {
                if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                    answer.stop();
                    dialog->accept();
                    answered = true;
                }
            });
            answer.start(10);
            QTest::mouseClick(button(choice), Qt::LeftButton);
            QTRY_VERIFY(answered);
            QVERIFY(!button(choice));
        }
        QCOMPARE(require<Tileset>(bench_->project(), "sheet").props->image, std::string("images/sheet.png"));
        QVERIFY(bench_->project().find<Sprite>("sheet"));
    }

    void anAnimationChosenForANewSpriteKeepsItsClip() {
        openEditorWindow();
        const auto answer = [this](const std::function<void(QWidget&)>& fill) {
            QTimer::singleShot(0, this, [fill] { fill(*QApplication::activeModalWidget()); });
        };
        answer([&](QWidget& dialog) {
            dialog.findChild<QTabBar*>("ways")->setCurrentIndex(1);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "ball");
            answer([this](QWidget& chooser) {
                chooser.findChild<QLineEdit*>("fileNameEdit")->setText(animation("a.gif"));
                static_cast<QDialog&>(chooser).accept();
            });
            dialog.findChild<QAbstractButton*>("browse")->click();
        });
        bench_->trigger("sprite.new");
        QCOMPARE(require<Sprite>(bench_->project(), "ball").props->clips.at(0).frames.size(), std::size_t(2));
    }

    void theUserChoosesBetweenPaintAndAChangedSource() {
        openEditorWindow();
        drop(bench_.get(), {picture("sheet.bmp", Qt::red)});
        QTRY_VERIFY(bench_->workspace().isModified());
        picture("sheet.bmp", Qt::green);
        QTRY_COMPARE(corner(), Color::of(0, 255, 0));
        QVERIFY(notice().startsWith("Imported sheet.bmp again"));

        bench_->workspace().edit("Paint", [](const Project& project) {
            const auto& image = require<Image>(project, "images/sheet.png");
            return project.with("images/sheet.png", image.blank(image.size(), Color::white().argb));
        });
        picture("sheet.bmp", Qt::blue);
        QTRY_VERIFY(button("keepEdits"));
        QVERIFY(listsProblem("sheet.bmp"));
        QTest::mouseClick(button("keepEdits"), Qt::LeftButton);
        QTRY_VERIFY(!listsProblem("sheet.bmp"));
        QCOMPARE(corner(), Color::white());
        picture("sheet.bmp", Qt::red);
        QTRY_VERIFY(button("replaceEdits"));
        QTest::mouseClick(button("replaceEdits"), Qt::LeftButton);
        QTRY_COMPARE(corner(), Color::of(255, 0, 0));
    }

    void theCommandMakesAProjectUnlessTheFileIsRefused() {
        const QString project = art_->filePath("new game");
        const Outcome refused = retakeImport({animation("cut.gif", 30), "--into", project});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.startsWith(art_->filePath("cut.gif") + ":1: error: is cut off"));
        QVERIFY(!QFileInfo::exists(project));
        QCOMPARE(retakeImport({animation("a.gif")}).status, 2);
        QVERIFY(retakeImport({"--help"}).out.contains("--into PROJECT"));

        QCOMPARE(retakeImport({animation("a.gif"), "--into", project}).out,
                 QString("added sprites/a.sprite.yaml\nadded sprites/a.png\n"));
        const Outcome again =
            retakeImport({animation("a.gif"), "--into", project + "/project.yaml", "--json"});
        const QJsonDocument result = QJsonDocument::fromJson(again.out.toUtf8());
        QVERIFY(result["ok"].toBool());
        QCOMPARE(result["assets"][1]["state"].toString(), QString("unchanged"));
        QCOMPARE(require<Sprite>(Workspace(project).project(), "a").props->frameCount, 2);
    }

    void theCommandUpdatesInPlaceButNotOverPaint() {
        const auto import = [this](Qt::GlobalColor color, const QStringList& more = {}) {
            return retakeImport(QStringList{picture("a.bmp", color), "--into", folder_->path()} + more);
        };
        QCOMPARE(import(Qt::red, {"--sprite"}).out,
                 QString("added sprites/a.sprite.yaml\nadded sprites/a.png\n"));
        QCOMPARE(import(Qt::green).out, QString("updated sprites/a.png\n"));
        folder_->write("sprites/a.png", folder_->read("sprites/hero.png"));
        const auto painted = folder_->contents();
        QCOMPARE(import(Qt::red).status, 1);
        QCOMPARE(folder_->contents(), painted);
        QCOMPARE(import(Qt::red, {"--force"}).status, 0);
        QCOMPARE(QImage(folder_->path("sprites/a.png")).pixel(0, 0), qRgb(255, 0, 0));
    }
};

RETAKE_TEST(DroppingTest)
#include "dropping_test.moc"
