#include "editor/core/checks.h"
#include "editor/core/names.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/triggers/trigger_marks.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/trigger/install.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/screen_components.h"
#include "runtime/content/trigger_words.h"
#include "runtime/world/world_state.h"
#include "tests/editor/playtest/studio.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

const QString firstTrigger = "components.triggers.list.0.";

struct TriggerStudio : Studio {
    explicit TriggerStudio(const Project& project) : Studio(project) {
        installTriggers(*bench);
        bench->trigger("trigger.edit");
        emit bench->documentChanged();
    }

    LevelFocus& focus() const { return *bench->levelFocus(); }
    ZoomView* canvas() const { return bench->document()->findChild<ZoomView*>(); }
    QPoint at(Vec2 pixel) const { return canvas()->toScreen(pixel).toPoint(); }

    template <class T = QToolButton>
    T* widget(const QString& name) const {
        T* found = nullptr;
        const auto appears = [&] {
            for (T* each : bench->findChildren<T*>(name)) {
                found = each->isVisible() ? each : found;
            }
            return found != nullptr;
        };
        if (!QTest::qWaitFor(appears)) {
            throw std::runtime_error("no widget " + name.toStdString());
        }
        return found;
    }

    /// Clicks a chip, and then each entry in turn of the menus that open.
    void pick(const QString& name, const QStringList& entries) const {
        QTest::mouseClick(widget(name), Qt::LeftButton);
        for (const QString& text : entries) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY2(menu, qPrintable(text));
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find(actions, text, &QAction::text);
            QVERIFY2(found != actions.end(), qPrintable(text));
            menu->setActiveAction(*found);
            if (QApplication::activePopupWidget() == menu) {
                QTest::keyClick(menu, Qt::Key_Return);
            }
        }
    }

    /// Those of the selected entity, as sentences.
    QString rows() const {
        QStringList sentences;
        const Entity* entity = focus().level().findEntity(*focus().entities().begin());
        for (const Value& trigger : triggersIn(entity->props->components)) {
            forEachRow(trigger, [&](const Schema& row, const Value& value) {
                sentences << toQt(rowWords(&focus().level(), row, value.record()));
            });
        }
        return sentences.join("; ");
    }
};

Project withDoor() {
    GameScene scene;
    scene.place("id: door, name: R&D door, prefab: block, position: [200, 112], components: {collider: "
                "{solid: true}}");
    return scene.project();
}

/// The hero's frames have marks, and blocks are red from a palette that cycles to green and has a blue swap.
GameScene withArt() {
    GameScene scene;
    scene.add(AssetKind::Sprite, "hero",
              R"({image: images/hero.png, frame_size: [8, 16], clips: [{name: idle, frames: [0]}],
        marks: [{frame: 0, boxes: [{name: body}], points: [{name: hand}], events: [step]}]})");
    scene.add(AssetKind::Sprite, "block",
              "{image: images/block.png, marks: [{boxes: [{name: lid}], events: [creak]}]}");
    scene.add(AssetKind::Palette, "day", R"({colors: ['#ff0000', '#00ff00'], images: [images/block.png],
        ranges: [{name: lights, last: 1, cycle: forward}]})");
    scene.add(AssetKind::Palette, "night", R"({base: day, colors: ['#0000ff', '#0000ff']})");
    scene.edit(
        scene.project().with("images/block.png", Image::indexed({16, 16}, std::vector<std::uint8_t>(256),
                                                                {Color{0xffff0000}, Color{0xff00ff00}})));
    scene.place("id: lamp, prefab: block, position: [200, 64]");
    return scene;
}

QString problemsOf(const Project& project) {
    QStringList messages;
    for (const Problem& problem : checkProject(project)) {
        messages << toQt(problem.diagnostic.message);
    }
    return messages.join('\n');
}

} // namespace

class TriggerEditingTest : public QObject {
    Q_OBJECT

private slots:
    void anAreaThatOpensADoorIsMadeWithTheMouse() {
        const TriggerStudio studio(withDoor());
        const Project start = studio.bench->project();
        studio.type(Qt::Key_G);
        QTest::mousePress(studio.canvas(), Qt::LeftButton, {}, studio.at({80, 80}));
        QTest::mouseMove(studio.canvas(), studio.at({112, 112}));
        QTest::mouseRelease(studio.canvas(), Qt::LeftButton, {}, studio.at({112, 112}));
        studio.pick(firstTrigger + "do:add", {"Entities", "Destroy"});
        studio.pick(firstTrigger + "do.0.who", {"Pick on the Canvas…"});
        QTest::mouseClick(studio.canvas(), Qt::LeftButton, {}, studio.at({200, 104}));
        studio.pick(firstTrigger + "if:add", {"An action is held"});
        studio.pick(firstTrigger + "if.0.action", {"right"});
        QCOMPARE(studio.rows(), "the player enters; right is held; destroy R&D door");
        QCOMPARE(studio.widget(firstTrigger + "do.0.who")->text(), "R&&D door");
        const std::vector<TriggerArrow> arrows = triggerArrows(studio.focus(), triggerOwners(studio.focus()));
        QCOMPARE(arrows.size(), std::size_t(1));
        QCOMPARE(arrows[0].verb + ' ' + toQt(arrows[0].to.text()), "destroy door");

        studio.bench->workspace().save();
        QVERIFY(triggersIn(Workspace(studio.folder("project"))
                               .project()
                               .find<Level>("main")
                               ->findEntity(arrows[0].from)
                               ->props->components) ==
                triggersIn(studio.focus().level().findEntity(arrows[0].from)->props->components));

        studio.bench->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(studio.bench.get()));
        studio.type(Qt::Key_F5);
        studio.hold(Qt::Key_Right);
        auto* log = studio.bench->findChild<QTreeWidget*>("triggerLog");
        QVERIFY(studio.await([&] { return log->topLevelItemCount() > 0; }));
        QCOMPARE(log->topLevelItem(0)->text(1), "the box: When the player enters");
        QCOMPARE(log->topLevelItem(0)->text(3), "Fired: its conditions are met");
        studio.type(Qt::Key_F5, Qt::ShiftModifier);
        for (int step = 0; step < 5; ++step) {
            studio.bench->workspace().undo();
        }
        QVERIFY(diff(start, studio.bench->project()).empty());
    }

    void rowsOfferTheEventsOfTheSpriteAndTheRangesOfThePalette() {
        const TriggerStudio studio(withArt().project());
        studio.focus().selectEntities({*Id::parse("hero")});
        studio.pick("triggers:add", {"A frame event comes"});
        QCOMPARE(studio.widget(firstTrigger + "when.frame_event")->text(), "which event?");
        studio.pick(firstTrigger + "when.frame_event", {"step"});
        studio.pick(firstTrigger + "do:add", {"Palettes", "Stop cycling"});
        studio.pick(firstTrigger + "do:add", {"Palettes", "Swap or fade a layer"});
        studio.pick(firstTrigger + "do.1.layer", {"things"});
        QCOMPARE(problemsOf(studio.bench->project()), "");
        studio.pick(firstTrigger + "do.1.palette", {"night"});
        studio.pick(firstTrigger + "do.0.range", {"lights"});
        QCOMPARE(studio.rows(), "this reaches the frame event step; in day stop cycling lights; recolour the "
                                "layer things with night fading for 0 s");

        Game game(studio.bench->project(), {});
        game.step({});
        QCOMPARE(game.world().state().palettes.swaps.begin()->second.palette, "night");
    }

    void fieldsOfferTheMarksOfTheirOwnSprite() {
        const TriggerStudio studio(withArt().project());
        Form form(*studio.bench, FormSource::ofAsset({AssetKind::Prefab, "hero"}));
        form.show();
        const auto find = [&](const char* key) {
            return form.findChild<QWidget*>(QString("components.collider.") + key);
        };
        QTRY_VERIFY(find("size") && find("size")->isVisible());
        QTest::mouseClick(find("hit_box:pick"), Qt::LeftButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().size(), 1);
        menu->setActiveAction(menu->actions()[0]);
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(studio.bench->project().find<Prefab>("hero")->props->components.collider->hitBox, "body");
        QTRY_VERIFY(!find("size")->isVisible());
    }

    void brokenNamesOfMarksAndRangesAreProblems() {
        GameScene scene = withArt();
        scene.place(
            R"(id: gun, parent: hero, components: {sprite: {sprite: hero, attach_to: foot, palette: night}, damage: {hit_box: lid},
            triggers: {list: [{when: {event: frame_event, who: this, frame_event: creak}, do: [{step: start_cycle, palette: night, range: sea}]}]}})");
        const QString problems = problemsOf(scene.project());
        for (const char* expected :
             {R"(its parent has no point "foot" in sprite "hero"; it has "hand")",
              R"(no hit box "lid" in sprite "hero"; it has "body")", R"("night" recolours nothing here)",
              R"(no frame event "creak"; its sprite has "step")",
              R"(no range "sea"; the palette "night" has "lights")"}) {
            QVERIFY2(problems.contains(expected), qPrintable(problems));
        }
    }

    void theCanvasCyclesAndItAndThumbnailsFollowSwaps() {
        GameScene scene = withArt();
        const TriggerStudio studio(scene.project());
        const auto shown = [&] { return studio.canvas()->grab().toImage().pixelColor(studio.at({200, 56})); };
        QTRY_COMPARE(shown(), QColor(Qt::green));
        QTRY_COMPARE(shown(), QColor(Qt::red));
        scene.add(AssetKind::Palette, "day",
                  R"({colors: ['#ff0000', '#00ff00'], images: [images/block.png]})");
        scene.add(AssetKind::Prefab, "block", "components: {sprite: {sprite: block, palette: night}}");
        const auto take = [&](const AssetKey& key) {
            studio.bench->workspace().edit(
                "Edit", [&](const Project& project) { return project.withSlot(scene.project().slot(key)); });
        };
        take({AssetKind::Palette, "day"});
        take({AssetKind::Prefab, "block"});
        QCOMPARE(shown(), QColor(Qt::blue));
        scene.add(AssetKind::Palette, "night", R"({base: day, colors: ['#ffffff']})");
        take({AssetKind::Palette, "night"});
        QCOMPARE(shown(), QColor(Qt::white));
        QCOMPARE(pictureOf(studio.bench->project(), {AssetKind::Prefab, "block"}).pixelColor(8, 8),
                 QColor(Qt::white));
    }

    void changingARowsKindDropsWhatItNoLongerReads() {
        const TriggerStudio studio(withDoor());
        studio.focus().selectEntities({*Id::parse("hero")});
        studio.pick("triggers:add", {"The level starts"});
        studio.pick(firstTrigger + "do:add", {"Entities", "Hide"});
        studio.pick(firstTrigger + "do.0.who", {"R&&D door"});
        studio.pick(firstTrigger + "do.0:kind", {"Entities", "Set a field"});
        studio.pick(firstTrigger + "do.0.field", {"Collider", "Solid"});
        QCOMPARE(studio.rows(), "the level starts; for R&D door set collider.solid to false");
        studio.pick(firstTrigger + "do.0:kind", {"Game", "Wait"});
        const Record& hero = studio.focus().level().findEntity(*Id::parse("hero"))->props.record();
        QVERIFY(valueAt(hero, {"components", "triggers", "list", 0, "do", 0}) ==
                Value(Record{{"step", "wait"}}));
        QTest::mouseClick(studio.widget(firstTrigger + "do.0:remove"), Qt::LeftButton);
        QCOMPARE(studio.rows(), "the level starts");
    }

    void aSignGetsItsActionItsWordsAndAnswers() {
        const TriggerStudio studio(withDoor());
        studio.focus().selectEntities({*Id::parse("door")});
        studio.pick("triggers:add", {"Ready-Made", "Talking Sign"});
        QCOMPARE(studio.bench->project().settings->actions.back().name, std::string("interact"));
        auto* words = studio.widget<QLineEdit>(firstTrigger + "do.0.text");
        words->selectAll();
        QTest::keyClicks(words, "Rest?");
        QTest::mouseClick(studio.widget(firstTrigger + "do.0.answers:add"), Qt::LeftButton);
        studio.pick(firstTrigger + "do.0.answers.0.do:add", {"Game", "Set a checkpoint"});
        QCOMPARE(studio.rows(),
                 R"(the player is near and presses interact; "" says "Rest?"; set a checkpoint at this)");
        QCOMPARE(problemsOf(studio.bench->project()), "");
    }

    void theLevelHasTriggersOfItsOwn() {
        const TriggerStudio studio(withDoor());
        studio.pick("triggers:add", {"A timer runs out"});
        studio.pick("triggers.0.do:add", {"Entities", "Destroy"});
        QCOMPARE(studio.widget("triggers.0.do.0.who")->text(), "which entity?");
        QVERIFY(studio.widget("triggers.0.do.0.who")->property("faulty").toBool());
        studio.pick("triggers.0.do.0.who", {"R&&D door"});
        QCOMPARE(problemsOf(studio.bench->project()), "");
        QCOMPARE(problemsOf(withoutEntities(studio.bench->project(), "main", {*Id::parse("door")})),
                 R"(trigger, "Destroy": no entity is chosen)");
    }

    void renamingAVariableOrAnActionRewritesItsUses() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "coin", "components: {pickup: {}, text: {text: 'Has {score}'}}");
        scene.add(AssetKind::Prefab, "gem", "components: {pickup: {variable: gems}}");
        scene.place("id: gem, prefab: gem, components: {pickup: {amount: 2}}");
        scene.place("id: a, components: {triggers: {list: [{when: {event: interact}, do: [{step: add, "
                    "variable: score}]}, {when: {event: start}}]}}");
        const Project renamed = withUsesRenamed(withUsesRenamed(scene.project(), "variable", "score", "gold"),
                                                "action", "interact", "use");
        const Components& coin = renamed.find<Prefab>("coin")->props->components;
        QCOMPARE(coin.pickup->variable + ' ' + coin.text->text, std::string("gold Has {gold}"));
        const Level& level = *renamed.find<Level>("main");
        QVERIFY(level.findEntity(*Id::parse("gem"))->props->components["pickup"] ==
                Value(Record{{"amount", 2}}));
        const List& triggers = triggersIn(level.findEntity(*Id::parse("a"))->props->components);
        const Trigger first = Trigger::schema().decode(triggers[0].record());
        QCOMPARE(first.event.action + ' ' + first.steps[0].variable, std::string("use gold"));
        QCOMPARE(triggers[1].record()["when"].record().size(), std::size_t(1));
    }

    void everyKindOfRowCanBeShownAndPlayed() {
        GameScene scene;
        std::string triggers;
        for (const RowKind& kind : kindsOf(TriggerEvent::schema())) {
            triggers += std::string("{when: {event: ") + kind.key + "}}, ";
        }
        for (const RowKind& kind : kindsOf(TriggerTest::schema())) {
            triggers += std::string("{when: {event: start}, if: [{test: ") + kind.key + "}]}, ";
        }
        for (const RowKind& kind : kindsOf(TriggerStep::schema())) {
            triggers += std::string("{when: {event: start}, do: [{step: ") + kind.key + "}]}, ";
        }
        scene.place("id: all, prefab: block, position: [40, 112], components: {triggers: {list: [" +
                    triggers + "]}}");
        const TriggerStudio studio(scene.project());
        studio.focus().selectEntities({*Id::parse("all")});
        int opened = 0;
        for (QToolButton* chip : studio.bench->findChildren<QToolButton*>()) {
            if (chip->property("chip") == "value" && chip->isVisible()) {
                chip->click();
                auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
                QVERIFY2(menu && !menu->isEmpty() && !chip->text().isEmpty(), qPrintable(chip->objectName()));
                menu->close();
                ++opened;
            }
        }
        QVERIFY(opened > 100);
        scene.play("200");
        QVERIFY(scene.problems.find("no sound") != std::string::npos);
    }

    void brokenReferencesAreProblems_data() {
        QTest::addColumn<QString>("trigger");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* trigger, const char* message) {
            QTest::newRow(message) << trigger << message;
        };
        row("when: {event: action, action: fly}", R"(no action "fly"; the project has "down")");
        row("when: {who: tagged, tag: bat}", R"(no tag "bat")");
        row("do: [{step: hide, who: entity, entity: ghost}]", R"(names the entity "ghost")");
        row("do: [{step: spawn, spawns: bat}]", R"(no prefab "bat")");
        row("do: [{step: animate, clip: fly}]", R"(no clip "fly"; its sprite has "idle")");
        row("do: [{step: set_field, field: body.bounce}]", R"(no field "body.bounce")");
        row("do: [{step: clear_tiles, layer: sky}]", R"(no layer "sky")");
        row("do: [{step: set_values, layer: tiles}]", R"(cannot change the layer "tiles")");
        row("do: [{step: go_to, level: main, entrance: attic}]", R"(no entrance "attic")");
        row("do: [{step: call, script: gate, function: shut}]",
            R"(no function "shut"; the script has "open")");
        row("do: [{step: say, answers: [{do: [{step: add}]}]}]", "no variable is chosen");
    }

    void brokenReferencesAreProblems() {
        QFETCH(QString, trigger);
        QFETCH(QString, message);
        GameScene scene;
        scene.add(AssetKind::Script, "gate",
                  "\xef\xbb\xbf"
                  "function open()\r\nend\r\n");
        scene.place("id: a, prefab: hero, components: {triggers: {list: [{" + fromQt(trigger) + "}]}}");
        QVERIFY2(problemsOf(scene.project()).contains(message), qPrintable(problemsOf(scene.project())));
    }
};

RETAKE_TEST(TriggerEditingTest)
#include "triggers_test.moc"
