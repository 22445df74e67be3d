#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/script/lua_editor.h"
#include "runtime/content/collision_components.h"
#include "tests/editor/inspector/studio.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

using namespace retake;
using test::Studio;

namespace {

void acceptDialog(QWidget& dialog) {
    static_cast<QDialog&>(dialog).accept();
}

QColor colorAt(ZoomView* view, Vec2 pixel) {
    return view->grab().toImage().pixelColor(view->toScreen(pixel).toPoint());
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aPrefabShowsItsSpriteAndItsUses() {
        Studio studio;
        studio.open(AssetKind::Prefab, "bat");
        QTRY_COMPARE(studio.widget<QListWidget>("uses")->count(), 2);
        QCOMPARE(colorAt(studio.widget<ZoomView>("preview"), {2, -4}), QColor(Qt::red));
    }

    void aNewScriptIsMadeFromItsField() {
        Studio studio;
        studio.open(AssetKind::Prefab, "bat");
        studio.click("components:add");
        Studio::chooseInMenu("Script");
        studio.answer("New script", acceptDialog);
        studio.choose("components.script.script", "New…");
        QTRY_COMPARE(studio.bat().components.script->script, std::string("script"));
        QVERIFY(studio.widget<LuaEditor>("source")->text().contains("function tick"));
    }

    void actionsGetKeysAndTakesFollowTheirNames() {
        Studio studio;
        studio.bench().trigger("file.settings");
        studio.type("title", "Bats");
        QWidget* row = studio.widget("actions.0");
        QTest::mouseClick(row->findChild<QToolButton*>("add"), Qt::LeftButton);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Up);
        QTest::mouseClick(row->findChild<QPushButton*>(), Qt::LeftButton);
        row->findChild<QLineEdit*>()->selectAll();
        QTest::keyClicks(row->findChild<QLineEdit*>(), "leap\r");
        studio.click("actions:add");
        QTest::keyClicks(studio.widget("actions.1")->findChild<QLineEdit*>(), "leap\r");

        const Project saved = studio.reopened();
        QCOMPARE(saved.settings->title, std::string("Bats"));
        QVERIFY(saved.settings->actions.at(0).controls == std::vector<std::string>{"up"});
        QCOMPARE(saved.settings->actions.at(1).name, std::string("action"));
        QCOMPARE(saved.find<Take>("hop")->props->inputs, std::string("30\n30 leap\n"));
    }

    void aTakeIsSummarisedAndPlayed() {
        Studio studio;
        int plays = 0;
        studio.bench().addCommand({"play.take", "Play Take", "Play"}, [&] { ++plays; });
        studio.open(AssetKind::Take, "hop")->findChild<QAction*>("Play Take")->trigger();
        QCOMPARE(plays, 1);
        QVERIFY(studio.widget<QLabel>("summary")->text().contains("60 ticks"));
    }

    void everyDocumentOutlivesOddAndVanishingAssets() {
        Studio studio;
        studio.workspace().edit("Add", [](const Project& old) {
            return old.with("cut.wav", Sound(std::string("RIFF....WAVEfmt \xff\xff\xff\xff\x01")))
                .with("odd.ttf", Font("no font"))
                .with("bare", SavedStamp())
                .with("bare", Sprite())
                .with("bare", Prefab())
                .with("bad", Take(Props<TakeProps>().with("inputs", "3 fly")));
        });
        for (const Ptr<AssetSlot>& slot : studio.project().everySlot()) {
            if (slot->key().kind != AssetKind::Level) {
                Document* document = studio.bench().open({slot->key()});
                QVERIFY(document);
                document->grab();
                studio.workspace().edit("Delete",
                                        [&](const Project& old) { return old.without(slot->key()); });
                QTRY_VERIFY(studio.bench().tabs().ids().isEmpty());
            }
        }
    }
};

RETAKE_TEST(DocumentsTest)
#include "documents_test.moc"
