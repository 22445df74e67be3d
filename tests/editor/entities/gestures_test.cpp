#include "editor/tools/entities/arranging.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/handles.h"
#include "editor/tools/entities/picking.h"
#include "editor/tools/entities/prefab_edits.h"
#include "runtime/content/collision_components.h"
#include "tests/editor/entities/scene.h"
#include "tests/support/test.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QRandomGenerator>

using namespace retake;
using namespace retake::test;

namespace {

constexpr double zoom = 4;

struct Scene {
    SceneFolder folder;
    Workspace workspace{folder.path()};
    Toolbox toolbox;
    LevelFocus focus{workspace, toolbox, "cave"};
    std::unique_ptr<Tool> tool = makeEntityTool(focus);

    static Pointer at(Vec2 position, Qt::KeyboardModifiers modifiers = {}) {
        return {position, zoom, Qt::LeftButton, modifiers};
    }

    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) const {
        if (const std::unique_ptr<Drag> under = tool->press(at(from, modifiers))) {
            under->move(at((from + to) / 2, modifiers));
            under->release(at(to, modifiers));
        }
    }

    void click(Vec2 position, Qt::KeyboardModifiers modifiers = {}) const {
        drag(position, position, modifiers);
    }

    Vec2 handle(FigureHandle::Kind kind, Point side = {}) const {
        for (const FigureHandle& each : selectionHandles(focus, zoom)) {
            if (each.kind == kind && each.side == side) {
                return each.at;
            }
        }
        throw std::logic_error("no such handle");
    }

    const EntityProps& operator[](const char* name) const {
        return *focus.level().findEntity(id(name))->props;
    }
    const EntityProps& selected() const {
        return *focus.level().findEntity(*focus.entities().begin())->props;
    }
    Box bounds(const char* name) const {
        return *boundsOfEntities(focus.project(), focus.level(), {id(name)});
    }

    template <class Function, class... Arguments>
    bool edit(Function function, const EntityIds& entities, Arguments... arguments) {
        return workspace.edit("Edit", [&](const Project& project) {
            return function(project, "cave", entities, arguments...);
        });
    }

    void setLevel(const char* key, const Value& value) {
        workspace.edit("Level", [&](const Project& project) {
            return withField(project, {AssetKind::Level, "cave"}, {key}, value);
        });
    }

    void setLayer(const char* key, const Value& value) {
        workspace.edit("Layer", [&](const Project& project) {
            return withLayer(project, "cave", id("things"),
                             [&](Layer& layer) { layer.props = layer.props.with(key, value); });
        });
    }

    void choosePlacing() {
        toolbox.choose([](ToolChoices& choices) { choices.prefab = "crate"; });
        tool = makePlaceTool(focus);
    }

    void chooseShape(EntityShape shape) {
        toolbox.choose([&](ToolChoices& choices) { choices.shape = shape; });
        tool = makeShapeTool(focus);
    }

    QImage marks() const {
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        paintEntityMarks({painter, {{0, 0}, {100, 100}}, zoom, Qt::blue}, focus);
        return picture;
    }

    bool survivesSaving() {
        workspace.save();
        return sameContent(Workspace(folder.path()).project(), workspace.project());
    }
};

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlacedEntityStandsInItsCellAndIsSelected() {
        Scene scene;
        scene.choosePlacing();
        scene.setLayer("offset", Point{3, 0});
        const Project ghost = scene.tool->preview(Scene::at({37, 18}))(scene.workspace.project());
        QCOMPARE(ghost.find<Level>("cave")->entityCount(), 1U);
        scene.click({37, 18});
        QCOMPARE(scene.selected().position, (Vec2{40, 32}));
        scene.click({41.2, 25.7}, Qt::ControlModifier);
        QCOMPARE(scene.selected().position, (Vec2{38, 26}));
        QCOMPARE(entityAt(scene.focus, Scene::at({41, 22})), scene.selected().id);
        QVERIFY(scene.survivesSaving());
    }

    void placingKeepsToEveryGrid() {
        for (const char* grid : {"isometric", "staggered", "hexagonal"}) {
            Scene scene;
            scene.setLevel("grid", grid);
            scene.choosePlacing();
            const Vec2 middle = scene.focus.level().props->cellCenter({5, 3});
            scene.click(middle + Vec2{2, 1});
            QCOMPARE(scene.selected().position, middle);
            scene.tool = makeEntityTool(scene.focus);
            const Vec2 other = scene.focus.level().props->cellCenter({7, 4});
            scene.drag(middle - Vec2{0, 8}, other - Vec2{1, 9});
            QCOMPARE(scene.selected().position, other);
        }
    }

    void placingMakesALayerWhenNoneIsUsable() {
        Scene scene;
        scene.setLayer("locked", true);
        scene.choosePlacing();
        scene.drag({8, 8}, {72, 8}, Qt::ShiftModifier);
        QCOMPARE(scene.focus.level().layers.size(), 2U);
        QCOMPARE(scene.focus.level().layers.back()->entities.size(), 5U);
        QCOMPARE(scene.focus.entities().size(), 5U);
        scene.workspace.undo();
        QCOMPARE(scene.focus.level().layers.size(), 1U);
    }

    void childrenFollowADragWhichIsOneStep() {
        Scene scene;
        add(scene.focus, {crate("lift", {8, 48}), crate("spikes", {8, 32}).with("parent", id("lift"))});
        scene.drag({8, 40}, {42, 43});
        QCOMPARE(scene["lift"].position, (Vec2{40, 48}));
        QCOMPARE(scene["spikes"].position, (Vec2{40, 32}));
        scene.workspace.undo();
        QCOMPARE(scene["spikes"].position, (Vec2{8, 32}));
        QCOMPARE(scene.workspace.undoLabel(), "Add");
        QVERIFY(!scene.edit(withParent, {id("lift")}, id("spikes")));
    }

    void altDragCopiesAndEscapeTakesItBack() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16})});
        auto drag = scene.tool->press(Scene::at({8, 8}, Qt::AltModifier));
        drag->move(Scene::at({40, 8}, Qt::AltModifier));
        QCOMPARE(scene.focus.level().entityCount(), 2U);
        drag.reset();
        QCOMPARE(scene.focus.level().entityCount(), 1U);
        QCOMPARE(scene.focus.entities(), EntityIds{id("a")});
        scene.drag({8, 8}, {40, 8}, Qt::AltModifier);
        QCOMPARE(scene["a"].position, (Vec2{8, 16}));
        QCOMPARE(scene.selected().position, (Vec2{40, 16}));
    }

    void boxesAndClicksAddAndSubtract() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16}), crate("b", {40, 16}), crate("c", {72, 16})});
        scene.drag({-5, 30}, {36, 10});
        QCOMPARE(scene.focus.entities(), (EntityIds{id("a"), id("b")}));
        scene.drag({90, 30}, {70, 10}, Qt::ShiftModifier);
        scene.drag({-5, 30}, {4, 10}, Qt::ControlModifier);
        QCOMPARE(scene.focus.entities(), (EntityIds{id("b"), id("c")}));
        scene.click({40, 8}, Qt::ShiftModifier);
        QCOMPARE(scene.focus.entities(), EntityIds{id("c")});
        scene.click({200, 200});
        QVERIFY(scene.focus.entities().empty());
    }

    void artIsPickedThroughAnAreaButNotOnALockedLayer() {
        Scene scene;
        add(scene.focus, {crate("a", {40, 48}),
                          shape("zone", "box", {0, 0}).with("size", Vec2{900, 900}).with("order", 5)});
        QCOMPARE(entityAt(scene.focus, Scene::at({40, 40})), id("a"));
        QCOMPARE(entityAt(scene.focus, Scene::at({880, 880})), id("zone"));
        scene.setLayer("locked", true);
        QCOMPARE(entityAt(scene.focus, Scene::at({40, 40})), Id{});
    }

    void nudgesShareAStep() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16})});
        QVERIFY(!scene.tool->key(Qt::Key_Right, {}));
        scene.click({8, 8});
        scene.tool->key(Qt::Key_Right, {});
        scene.tool->key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(scene["a"].position, (Vec2{9, 32}));
        scene.workspace.undo();
        QCOMPARE(scene["a"].position, (Vec2{8, 16}));
    }

    void handlesResizeAndRotate() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16}), shape("b", "box", {64, 64})});
        scene.click({8, 8});
        const Vec2 corner = scene.handle(FigureHandle::Kind::Resize, {1, 1});
        scene.drag(corner, corner + Vec2{17, 31});
        QCOMPARE(scene["a"].scale, (Vec2{2, 3}));
        QCOMPARE(scene.bounds("a"), (Box{{0, 0}, {32, 48}}));
        scene.drag(scene.handle(FigureHandle::Kind::Rotate), {80, 26});
        QCOMPARE(scene["a"].rotation, 90.0);
        QCOMPARE(scene.bounds("a"), (Box{{-8, 8}, {40, 40}}));
        scene.click({72, 72});
        scene.drag({64, 64}, {47, 33});
        QCOMPARE(scene.bounds("b"), (Box{{48, 32}, {80, 80}}));
        QCOMPARE(scene["b"].scale, (Vec2{1, 1}));
        QVERIFY(scene.survivesSaving());
    }

    void aPolygonIsDrawnAndReshaped() {
        Scene scene;
        scene.chooseShape(EntityShape::Polygon);
        for (const Vec2 point : {Vec2{17, 15}, {79, 17}, {80, 81}, {16, 16}}) {
            scene.click(point);
        }
        QCOMPARE(scene.selected().points, (std::vector<Vec2>{{0, 0}, {64, 0}, {64, 64}}));
        scene.tool = makeEntityTool(scene.focus);
        scene.drag({48, 48}, {17, 79});
        scene.drag({80, 16}, {96, 16});
        QCOMPARE(scene.selected().points, (std::vector<Vec2>{{0, 0}, {80, 0}, {64, 64}, {0, 64}}));
        scene.click({80, 80});
        scene.tool->doubleClick(Scene::at({80, 80}));
        scene.click({96, 16}, Qt::AltModifier);
        QCOMPARE(scene.selected().points, (std::vector<Vec2>{{0, 0}, {80, 0}, {0, 64}}));
        QVERIFY(scene.survivesSaving());
    }

    void otherShapesAndNotesAreDrawn() {
        Scene scene;
        scene.chooseShape(EntityShape::Circle);
        scene.drag({64, 64}, {30, 50});
        QCOMPARE(scene.selected().position, (Vec2{32, 32}));
        QCOMPARE(scene.selected().size, (Vec2{32, 32}));
        scene.chooseShape(EntityShape::Path);
        scene.click({8, 16});
        scene.tool->key(Qt::Key_Return, {});
        QCOMPARE(scene.focus.level().entityCount(), 1U);
        scene.click({40, 16});
        scene.tool->key(Qt::Key_Return, {});
        QCOMPARE(scene.selected().points, (std::vector<Vec2>{{0, 0}, {32, 0}}));
        scene.tool = makeNoteTool(scene.focus);
        scene.drag({70, 70}, {95, 95});
        QVERIFY(scene.selected().components["note"].isSet());
        const QColor paper = scene.marks().pixelColor(360, 360);
        QVERIFY(paper.red() > 200 && paper.blue() < 120);
        QVERIFY(scene.survivesSaving());
    }

    void aPointFieldIsDragged() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16})});
        scene.click({8, 8});
        scene.drag(scene.handle(FigureHandle::Kind::Field), {73, 47});
        QCOMPARE(resolveValues(scene.focus.project().find<Prefab>("crate"), scene["a"])["route"],
                 Value(Vec2{72, 48}));
        QVERIFY(scene.survivesSaving());
    }

    void aReferenceIsAnArrowUntilItsTargetIsDeleted() {
        Scene scene;
        add(scene.focus, {withValue(crate("lever", {-500, 58}), "target", id("door")),
                          crate("door", {88, 58}), crate("knob", {88, 200}).with("parent", id("door"))});
        QVERIFY(scene.marks().pixelColor(100, 200).blue() > 100);
        scene.focus.selectEntities({id("door")});
        performOnEntities(scene.focus, EditAction::Delete);
        QCOMPARE(scene.focus.level().entityCount(), 1U);
        QVERIFY(scene["lever"].values.empty());
        QCOMPARE(scene.marks().pixelColor(100, 200), QColor(Qt::black));
        scene.workspace.undo();
        QCOMPARE(referencesOf(scene.focus.project(), scene["lever"]).at(0).target, id("door"));
    }

    void pastingRemapsInnerReferencesAndDropsOuterOnes() {
        Scene scene;
        add(scene.focus, {withValue(crate("lever", {8, 16}), "target", id("door")),
                          withValue(crate("door", {40, 16}), "target", id("key")).with("parent", id("lever")),
                          crate("key", {200, 16})});
        scene.focus.selectEntities({id("lever")});
        performOnEntities(scene.focus, EditAction::Copy);
        QVERIFY(clipboardHoldsEntities());
        LevelFocus hill(scene.workspace, scene.toolbox, "hill");
        hill.pointer = Vec2{100, 100};
        performOnEntities(hill, EditAction::Paste);
        QCOMPARE(hill.entities().size(), 2U);
        const EntityProps& door = *hill.level().findEntity(*hill.entities().begin())->props;
        const EntityProps& lever = *hill.level().findEntity(*hill.entities().rbegin())->props;
        QVERIFY(door.id != id("door"));
        QCOMPARE(lever.position, (Vec2{88, 112}));
        QCOMPARE(door.parent, lever.id);
        QCOMPARE(referencesOf(hill.project(), lever).at(0).target, door.id);
        QVERIFY(door.values.empty());
        QVERIFY(scene.survivesSaving());
    }

    void whatIsCutAndPastedInOneLevelKeepsItsLinks() {
        Scene scene;
        add(scene.focus, {withValue(crate("lever", {8, 16}), "target", id("door")), crate("door", {40, 16})});
        scene.workspace.edit("Add a trigger", [](const Project& project) {
            return withField(
                project, {AssetKind::Level, "cave"}, {"triggers", 0},
                Record{{"do", List{Record{{"step", "destroy"}, {"who", "entity"}, {"entity", id("door")}}}}});
        });
        const Props<LevelProps> withTrigger = scene.focus.level().props;
        scene.focus.selectEntities({id("door")});
        performOnEntities(scene.focus, EditAction::Cut);
        QVERIFY(scene["lever"].values.empty() && scene.focus.level().props != withTrigger);

        scene.focus.pointer = Vec2{100, 100};
        performOnEntities(scene.focus, EditAction::Paste);
        QCOMPARE(scene["door"].position, (Vec2{104, 112}));
        QCOMPARE(referencesOf(scene.focus.project(), scene["lever"]).at(0).target, id("door"));
        QVERIFY(scene.focus.level().props == withTrigger);
        performOnEntities(scene.focus, EditAction::Paste);
        QCOMPARE(scene.focus.level().entityCount(), 3U);
        QVERIFY(scene.survivesSaving());
    }

    void aDamagedClipboardIsRefusedWithItsLine() {
        Scene scene;
        auto* data = new QMimeData;
        data->setData("application/x-retake-entities", "entities:\n  - 7\n");
        QGuiApplication::clipboard()->setMimeData(data);
        Diagnostic refusal;
        connect(&scene.workspace, &Workspace::refused, [&](const Diagnostic& why) { refusal = why; });
        performOnEntities(scene.focus, EditAction::Paste);
        QCOMPARE(refusal.line, 2);
        QVERIFY(!scene.workspace.isModified());
    }

    void entitiesAreAlignedSpreadAndRestacked() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16}), crate("b", {12, 40}), crate("c", {108, 90})});
        const EntityIds all{id("a"), id("b"), id("c")};
        scene.edit(withEntitiesAligned, all, Axis::Vertical, 0.0);
        QCOMPARE(scene["c"].position, (Vec2{108, 16}));
        const Pointer shared = Scene::at({10, 8});
        QCOMPARE(entityAt(scene.focus, shared), id("b"));
        scene.edit(withEntitiesRestacked, {id("a")}, Restack::Forward);
        QCOMPARE(entityAt(scene.focus, shared), id("a"));
        scene.edit(withEntitiesRestacked, {id("a")}, Restack::ToBack);
        QCOMPARE(entityAt(scene.focus, shared), id("b"));
        scene.edit(withEntitiesDistributed, all, Axis::Horizontal);
        QCOMPARE(scene["b"].position, (Vec2{58, 16}));
    }

    void flippingTwiceLeavesNoTrace() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16}), shape("b", "box", {64, 32}).with("size", Vec2{32, 8})});
        const Project before = scene.workspace.project();
        const EntityIds both{id("a"), id("b")};
        scene.edit(withEntitiesFlipped, both, Axis::Horizontal);
        QCOMPARE(scene.bounds("b"), (Box{{0, 32}, {32, 40}}));
        scene.edit(withEntitiesFlipped, both, Axis::Vertical);
        QCOMPARE(scene.bounds("a"), (Box{{80, 24}, {96, 40}}));
        scene.edit(withEntitiesFlipped, both, Axis::Horizontal);
        scene.edit(withEntitiesFlipped, both, Axis::Vertical);
        QVERIFY(sameContent(before, scene.workspace.project()));
    }

    void aNewPrefabChangesNoEntity() {
        Scene scene;
        const Path opacity{"components", "sprite", "opacity"};
        add(scene.focus, {withValue(withValue(crate("a", {8, 16}), "weight", 3), "target", id("b"))
                              .withAt(opacity, 0.5)
                              .withAt({"components", "hazard"}, Record()),
                          crate("b", {40, 16})});
        QVERIFY(scene.edit(withPrefabFrom, {id("a"), id("b")}, "ghost"));
        const Ptr<Prefab> ghost = scene.focus.project().get<Prefab>("ghost");
        QVERIFY(ghost->props->components.hazard && !ghost->props->values["target"].isSet());
        QVERIFY(!hasOverrides(scene.focus.project(), scene["a"]));
        QCOMPARE(resolveValues(ghost.get(), scene["a"])["target"], Value(id("b")));
        QCOMPARE(resolveValues(ghost.get(), scene["b"])["weight"], Value(0));
        QCOMPARE(resolveComponents(ghost, scene["b"])->sprite->opacity, 1.0);
        QVERIFY(!resolveComponents(ghost, scene["b"])->hazard);
        QVERIFY(scene.survivesSaving());
        scene.edit(withOverridesReverted, {id("b")});
        QCOMPARE(resolveComponents(ghost, scene["b"])->sprite->opacity, 0.5);
    }

    void overridesAreAppliedToThePrefab() {
        Scene scene;
        const Path opacity{"components", "sprite", "opacity"};
        add(scene.focus,
            {withValue(crate("a", {8, 16}), "weight", 3).withAt(opacity, 0.5), crate("b", {40, 16})});
        scene.edit(withOverrideApplied, {id("a")}, opacity);
        QVERIFY(scene["a"].components.empty() && hasOverrides(scene.focus.project(), scene["a"]));
        scene.edit(withOverridesApplied, {id("a")});
        const Ptr<Prefab> prefab = scene.focus.project().get<Prefab>("crate");
        QVERIFY(!hasOverrides(scene.focus.project(), scene["a"]));
        QCOMPARE(resolveComponents(prefab, scene["b"])->sprite->opacity, 0.5);
        QCOMPARE(resolveValues(prefab.get(), scene["b"])["weight"], Value(3));
        QVERIFY(scene.survivesSaving());
    }

    void theIndexAgreesWithASearchOfEverything() {
        Scene scene;
        QRandomGenerator random(7);
        const auto anywhere = [&] {
            return Vec2::of({random.bounded(-900, 900), random.bounded(-900, 900)});
        };
        for (int step = 0; step < 400; ++step) {
            const std::string name = "e" + std::to_string(random.bounded(80));
            const Vec2 size{std::pow(2.0, random.bounded(11)), std::pow(2.0, random.bounded(11))};
            if (step % 7 == 6) {
                scene.workspace.undo();
            } else if (step % 5 == 4) {
                scene.edit(withoutEntities, {id(name.c_str())});
            } else {
                add(scene.focus,
                    {(step % 2 ? crate(name.c_str(), anywhere()) : shape(name.c_str(), "box", anywhere()))
                         .with("size", size)
                         .with("rotation", step % 360)});
            }
            const Box area = Box::spanning(anywhere(), anywhere());
            EntityIds expected;
            for (const Entity* entity : scene.focus.level().layers[0]->entities.all()) {
                if (Figure(scene.focus.project(), *entity).bounds().overlaps(area)) {
                    expected.insert(entity->id());
                }
            }
            const auto items = EntityIndex::of(scene.focus).itemsIn(id("things"), area);
            QCOMPARE(items.size(), expected.size());
            QVERIFY(std::all_of(items.begin(), items.end(),
                                [&](auto* item) { return expected.contains(item->entity->id()); }));
        }
    }

    void severalEntitiesResizeTogether() {
        Scene scene;
        add(scene.focus, {crate("a", {8, 16}), shape("b", "box", {48, 48})});
        scene.focus.selectEntities({id("a"), id("b")});
        const Vec2 corner = scene.handle(FigureHandle::Kind::Resize, {1, 1});
        scene.drag(corner, corner + Vec2{65, 127});
        QCOMPARE(scene.bounds("a"), (Box{{0, 0}, {32, 48}}));
        QCOMPARE(scene.bounds("b"), (Box{{96, 144}, {128, 192}}));
        QCOMPARE(scene["b"].scale, (Vec2{1, 1}));
        QVERIFY(scene.survivesSaving());
        scene.focus.workspace().undo();
        QCOMPARE(scene.bounds("a"), (Box{{0, 0}, {16, 16}}));
        QCOMPARE(scene.bounds("b"), (Box{{48, 48}, {64, 64}}));
    }

    void aNewPrefabLeavesOtherKindsOfEntityAlone() {
        Scene scene;
        add(scene.focus, {shape("a", "box", {0, 0}).with("parent", id("b")), crate("b", {40, 16})});
        QVERIFY(scene.edit(withPrefabFrom, {id("a"), id("b")}, "lift"));
        QCOMPARE(scene["b"].prefab, "lift");
        QCOMPARE(scene["a"].prefab, "");
        QVERIFY(scene.focus.project().get<Prefab>("lift")->props->components.sprite);
    }
};

RETAKE_TEST(GesturesTest)
#include "gestures_test.moc"
