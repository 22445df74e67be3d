#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/ui/entities/install.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/joint_component.h"
#include "tests/editor/level/level_rig.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

const Id lamp = *Id::parse("lamp");
const Id cart = *Id::parse("cart");

/// Two 32-pixel squares, whose middles are at (48, 96) and (144, 96).
struct JointRig : LevelRig {
    JointRig() {
        installEntities(bench());
        const auto square = [&](Id id, Vec2 position) {
            return LooseEntity{Props<EntityProps>()
                                   .with("id", id)
                                   .with("position", position)
                                   .withAt({"components", "collider", "size"}, Vec2{32, 32}),
                               *Id::parse("things")};
        };
        workspace().edit("Add", [&](const Project& project) {
            return withEntitiesAdded(project, "cave", {square(lamp, {48, 112}), square(cart, {144, 112})});
        });
    }

    QPoint onScreen(Vec2 pixel) const { return canvas().toScreen(pixel).toPoint(); }
    void clickAt(Vec2 pixel) const { QTest::mouseClick(&canvas(), Qt::LeftButton, {}, onScreen(pixel)); }

    void dragBetween(Vec2 from, Vec2 to) const {
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, onScreen(from));
        QTest::mouseMove(&canvas(), onScreen(to));
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, onScreen(to));
    }

    void add(const QString& kind, Vec2 first, Vec2 second) const {
        bench().trigger("entity.joint." + kind);
        clickAt(first);
        QTest::mouseMove(&canvas(), onScreen(second));
        canvas().repaint();
        clickAt(second);
    }

    const EntityProps& selected() const { return *level().findEntity(*focus().entities().begin())->props; }
    Ptr<Components> componentsOf(Id id) const {
        return resolveComponents(nullptr, *level().findEntity(id)->props);
    }
    JointComponent joint() const { return *componentsOf(selected().id)->joint; }
};

} // namespace

class JointsTest : public QObject {
    Q_OBJECT

private slots:
    void twoClicksTieARopeWhoseEndsCanBeDragged() {
        JointRig rig;
        rig.add("rope", {50, 83}, {47, 17});
        QCOMPARE(rig.level().entityCount(), 3U);
        QCOMPARE(rig.joint().kind, JointKind::Rope);
        QVERIFY(rig.joint().body == lamp && !rig.joint().to);
        QCOMPARE(rig.joint().anchor, Vec2(0, -32));
        QCOMPARE(rig.selected().position, Vec2(48, 16));
        QVERIFY(rig.componentsOf(lamp)->body);
        const QImage shown = rig.canvas().grab().toImage();
        const auto brightness = [&](Vec2 pixel) {
            return qGray(shown.pixel(rig.onScreen(pixel) * shown.devicePixelRatio()));
        };
        QVERIFY(brightness({48, 56}) > brightness({56, 56}) + 30);

        rig.dragBetween({48, 80}, {62, 82});
        QCOMPARE(rig.joint().anchor, Vec2(16, -32));
        rig.dragBetween({48, 16}, {89, 25});
        QCOMPARE(rig.selected().position, Vec2(88, 24));
        for (int step = 0; step < 3; ++step) {
            rig.workspace().undo();
        }
        QCOMPARE(rig.level().entityCount(), 2U);
        QVERIFY(!rig.componentsOf(lamp)->body);
    }

    void aHingeJoinsTwoAndIsDeletedWithEither() {
        for (const Id deleted : {lamp, cart}) {
            JointRig rig;
            rig.add("hinge", {48, 96}, {142, 97});
            QVERIFY(rig.joint().body == lamp && rig.joint().to == cart);
            QCOMPARE(rig.selected().position, Vec2(144, 96));
            QVERIFY(rig.componentsOf(lamp)->body->turns);
            rig.focus().selectEntities({deleted});
            performOnEntities(rig.focus(), EditAction::Delete);
            QCOMPARE(rig.level().entityCount(), 1U);
        }
    }

    void aSliderRunsToTheSecondClick() {
        JointRig rig;
        rig.add("slider", {40, 90}, {48, 32});
        QCOMPARE(rig.selected().position, Vec2(48, 96));
        QCOMPARE(rig.selected().rotation, -90.0);
        QCOMPARE(rig.joint().upper, 64.0);
        rig.dragBetween({48, 32}, {96, 96});
        QCOMPARE(rig.selected().rotation, 0.0);
        QCOMPARE(rig.joint().upper, 48.0);
    }

    void aMissOrEscapeAddsNothing() {
        JointRig rig;
        rig.bench().trigger("entity.joint.spring");
        rig.clickAt({100, 20});
        QVERIFY(rig.focus().entityPicker());
        rig.clickAt({48, 96});
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.focus().entityPicker());
        QCOMPARE(rig.level().entityCount(), 2U);
        QVERIFY(!rig.componentsOf(lamp)->body);
    }
};

RETAKE_TEST(JointsTest)
#include "joints_test.moc"
