#include "editor/core/edits.h"
#include "editor/ui/inspector/form.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/screen_components.h"
#include "tests/editor/inspector/studio.h"

#include <QApplication>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>

using namespace retake;
using test::Studio;

namespace {

/// With every field of the sprite "hero".
void showSpriteForm(const Studio& studio) {
    auto* form = new Form(studio.bench(), FormSource::ofAsset({AssetKind::Sprite, "hero"}));
    studio.bench().addPanel({"fields", "Fields", Qt::LeftDockWidgetArea}, scrolling({form}));
    QTest::qWait(0);
}

/// A page with a form for some of the cave's entities.
struct EntityPage {
    EntityPage(Studio& studio, const std::vector<std::string>& names) {
        const auto entityOf = [](const Project& project, const std::string& name) {
            return *project.find<Level>("cave")->findEntity(*Id::parse(name));
        };
        FormSource source;
        source.schema = &EntityProps::schema();
        source.read = [=, this](const Project& project) {
            ++reads;
            const Prefab& bat = *project.find<Prefab>("bat");
            std::vector<FormSubject> subjects;
            subjects.reserve(names.size());
            for (const std::string& name : names) {
                subjects.push_back(
                    {entityOf(project, name).props.record(), bat.props.record(), bat.props->fields});
            }
            return subjects;
        };
        source.write = [=](const Project& project, const RecordChange& change) {
            return withLayer(project, "cave", *Id::parse("things"), [&](Layer& layer) {
                for (std::size_t index = 0; index < names.size(); ++index) {
                    const Record own = entityOf(project, names[index]).props.record();
                    layer.entities = layer.entities.with({Props<EntityProps>(change(index, own))});
                }
            });
        };
        source.apply = [this](const Project& project, const Path& path) {
            applied = path;
            return project;
        };
        source.focus = focus = new LevelFocus(studio.workspace(), studio.bench().toolbox(), "cave");
        studio.bench().addPage("entities", "Entities", "prefab", [] { return new Document; });
        Document* page = studio.bench().openPage("entities");
        focus->setParent(page);
        form = new Form(studio.bench(), source);
        QWidget* area = scrolling({form});
        area->setParent(page);
        area->resize(290, 700);
        area->show();
    }

    LevelFocus* focus;
    Form* form;
    int reads = 0;
    Path applied;
};

void turnWheel(QWidget* widget) {
    QWheelEvent event({5, 5}, widget->mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(widget, &event);
}

} // namespace

class FormTest : public QObject {
    Q_OBJECT

private slots:
    void typingIsOneStepAndKeepsTheFocus() {
        Studio studio;
        studio.open(AssetKind::Prefab, "bat");
        auto* input = studio.widget<QLineEdit>("components.body.density");
        studio.type("components.body.density", "12.50");
        QCOMPARE(studio.bat().components.body->density, 12.5);
        QCOMPARE(input->text(), "12.50");
        QVERIFY(input->hasFocus());
        studio.workspace().undo();
        QVERIFY(studio.workspace().undoLabel().isEmpty());
        QTRY_COMPARE(input->text(), "2");
    }

    void numbersKeepToTheirLimits() {
        Studio studio;
        studio.open(AssetKind::Prefab, "bat");
        studio.type("components.body.density", "5000\r");
        QCOMPARE(studio.bat().components.body->density, 100.0);
        studio.type("components.body.density", "nonsense\r");
        QCOMPARE(studio.widget<QLineEdit>("components.body.density")->text(), "100");
    }

    void scrubbingIsOneStepAndEscapeCancels() {
        Studio studio;
        const EntityPage page(studio, {"a"});
        QWidget* label = studio.widget("order:label");
        for (const bool cancels : {true, false}) {
            QTest::mousePress(label, Qt::LeftButton, {}, {5, 5});
            QTest::mouseMove(label, {15, 5});
            QTest::mouseMove(label, {45, 5});
            QCOMPARE(studio.entity("a").order, 20);
            if (cancels) {
                QTest::keyClick(label, Qt::Key_Escape);
            }
            QTest::mouseRelease(label, Qt::LeftButton, {}, {45, 5});
            QCOMPARE(studio.entity("a").order, cancels ? 0 : 20);
        }
        studio.workspace().undo();
        QVERIFY(!studio.workspace().isModified());
    }

    void theWheelNeedsTheFocus() {
        Studio studio;
        const EntityPage page(studio, {"a"});
        turnWheel(studio.widget("order"));
        turnWheel(studio.widget("prefab"));
        QVERIFY(!studio.workspace().isModified());
        studio.widget("order")->setFocus();
        turnWheel(studio.widget("order"));
        QCOMPARE(studio.entity("a").order, 1);
    }

    void editingMixedXLeavesEachY() {
        Studio studio;
        const EntityPage page(studio, {"a", "b"});
        QCOMPARE(studio.widget<QLineEdit>("position.x")->placeholderText(), "Mixed");
        studio.type("position.x", "7");
        QVERIFY(studio.entity("a").position == (Vec2{7, 10}));
        QVERIFY(studio.entity("b").position == (Vec2{7, 20}));
        QVERIFY(studio.widget<QLineEdit>("position.y")->text().isEmpty());
    }

    void overridesAreMarkedRevertedAndApplied() {
        Studio studio;
        const EntityPage page(studio, {"a"});
        QCOMPARE(studio.widget<QLineEdit>("components.body.density")->text(), "2");
        QVERIFY(!studio.visible("components.body.density:revert"));
        studio.type("components.body.density", "5\r");
        studio.rightClick("components.body.density:label");
        Studio::chooseInMenu("Apply to all that inherit it");
        QVERIFY(page.applied == (Path{"components", "body", "density"}));
        studio.click("components.body.density:revert");
        QVERIFY(sameContent(studio.project(), studio.workspace().saved()));
    }

    void componentsComeAndGo() {
        Studio studio;
        const EntityPage page(studio, {"a"});
        studio.click("components.body:more");
        Studio::chooseInMenu("Remove component");
        QVERIFY(studio.entity("a").without == std::vector<std::string>{"body"});
        QVERIFY(!studio.visible("components.body.density"));
        for (const char* component : {"Body", "Text"}) {
            studio.click("components:add");
            Studio::chooseInMenu(component);
        }
        QVERIFY(studio.entity("a").without.empty());
        QVERIFY(studio.entity("a").components == (Record{{"text", Record{}}}));

        QVERIFY(!studio.visible("components.text.screen_position"));
        studio.click("components.text.on_screen");
        studio.type("components.text.screen_position.x", "30");
        studio.type("components.text.text", "Hi");
        studio.choose("components.text.align", "Right");
        const Ptr<Components> components = resolveComponents(nullptr, studio.entity("a"));
        QCOMPARE(components->text->screenPosition.x, 30);
        QCOMPARE(components->text->text, std::string("Hi"));
        QVERIFY(components->text->align == TextAlign::Right);
        QVERIFY(sameContent(studio.reopened(), studio.project()));
    }

    void clipsAndColoursAreChosen() {
        Studio studio;
        studio.open(AssetKind::Prefab, "bat");
        studio.choose("components.sprite.clip", "run");
        studio.type("components.sprite.tint", "#ff000080");
        QCOMPARE(studio.bat().components.sprite->clip, std::string("run"));
        QCOMPARE(studio.bat().components.sprite->tint.argb, 0x80ff0000U);

        QTest::mouseClick(
            studio.widget("components.sprite.tint")->parentWidget()->findChild<QAbstractButton*>(),
            Qt::LeftButton);
        auto* dialog = studio.bench().findChild<QColorDialog*>();
        dialog->setCurrentColor(Qt::blue);
        QCOMPARE(studio.bat().components.sprite->tint.argb, 0xff0000ffU);
        dialog->reject();
        QCOMPARE(studio.bat().components.sprite->tint.argb, 0x80ff0000U);
    }

    void listsGrowShrinkAndReorder() {
        Studio studio;
        showSpriteForm(studio);
        studio.click("clips:add");
        studio.type("clips.2.frames", "3-1, 0");
        studio.click("clips.2:up");
        studio.click("clips.0:remove");
        const std::vector<Clip> clips = studio.reopened().find<Sprite>("hero")->props->clips;
        QCOMPARE(clips.size(), 2U);
        QCOMPARE(clips[0].name, std::string("clip_1"));
        QVERIFY(clips[0].frames == (std::vector{3, 2, 1, 0}));
        QCOMPARE(clips[1].name, std::string("run"));
    }

    void importingSetsTheFieldInOneStep() {
        Studio studio;
        QImage art(8, 8, QImage::Format_ARGB32);
        art.fill(Qt::cyan);
        art.save(studio.elsewhere.filePath("art.png"));
        showSpriteForm(studio);
        studio.answerWithFile("Import", studio.elsewhere.filePath("art.png"));
        studio.choose("image", "Import…");
        QTRY_COMPARE(studio.project().find<Sprite>("hero")->props->image, std::string("images/art.png"));
        studio.workspace().undo();
        QVERIFY(!studio.workspace().isModified());
    }

    void anEntityIsPickedOnTheCanvas() {
        Studio studio;
        const EntityPage page(studio, {"a"});
        studio.click("values.prey:pick");
        page.focus->entityPicker()(*Id::parse("b"));
        QCOMPARE(studio.entity("a").values["prey"].text(), std::string("b"));
        QCOMPARE(studio.widget<QLineEdit>("values.prey")->text(), "bat b");
    }

    void renamingAFieldTakesItsOverridesAlong() {
        Studio studio;
        const EntityPage page(studio, {"a"});
        studio.type("values.health", "9\r");
        studio.open(AssetKind::Prefab, "bat");
        studio.rightClick("values.health:label");
        Studio::chooseInMenu("Edit field…");
        studio.choose("type", "Number");
        studio.type("key", "prey\r");
        QCOMPARE(studio.bat().fields[0].key, std::string("health"));
        studio.type("key", "hit points\r");
        QVERIFY(resolveValues(studio.project().find<Prefab>("bat"), studio.entity("a"))["hit_points"] ==
                Value(9.0));
        QCOMPARE(studio.widget<QLineEdit>("values.hit_points")->text(), "3");
        QVERIFY(sameContent(studio.reopened(), studio.project()));

        studio.rightClick("values.hit_points:label");
        Studio::chooseInMenu("Remove field");
        QVERIFY(studio.entity("a").values.empty());
        QVERIFY(studio.bat().values.empty());
    }

    void aListOfChoicesIsDeclared() {
        Studio studio;
        studio.open(AssetKind::Prefab, "bat");
        studio.click("fields:add");
        studio.choose("type", "Choice");
        studio.type("choices", "red, green");
        QTest::keyClick(studio.widget("list"), Qt::Key_Space);
        studio.type("key", "keys\r");
        studio.click("values.keys:add");
        studio.click("values.keys:add");
        studio.choose("values.keys.1", "Green");
        QVERIFY(customValues(studio.bat().fields, studio.bat().values)["keys"] ==
                Value(List{"red", "green"}));
        QVERIFY(sameContent(studio.reopened(), studio.project()));
    }

    void refreshesAreCoalescedAndWaitWhileHidden() {
        Studio studio;
        EntityPage page(studio, {"a"});
        const auto setDensity = [&](int density) {
            studio.workspace().edit("Set", [&](const Project& old) {
                return withField(old, {AssetKind::Prefab, "bat"}, {"components", "body", "density"}, density);
            });
        };
        auto* input = studio.widget<QLineEdit>("components.body.density");
        page.reads = 0;
        for (int density = 1; density <= 50; ++density) {
            setDensity(density);
        }
        QTRY_COMPARE(input->text(), "50");
        QCOMPARE(page.reads, 1);

        page.form->hide();
        setDensity(7);
        page.form->refresh();
        QCOMPARE(page.reads, 1);
        page.form->show();
        QCOMPARE(input->text(), "7");
    }
};

RETAKE_TEST(FormTest)
#include "form_test.moc"
