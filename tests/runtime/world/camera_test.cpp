#include "runtime/world/first_view.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

GameScene withCamera(const std::string& fields) {
    GameScene scene;
    scene.place("id: hero, prefab: hero, position: [240, 112], components: {camera: {" + fields + "}}");
    return scene;
}

int screenX(GameScene& scene) {
    return scene.position().rounded().x - scene.game().view().x;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void staysInsideTheLevelAndKeepsTheHeroInView() {
        GameScene scene;
        for (int tick = 0; tick < 300; ++tick) {
            scene.play(tick % 50 < 20 ? "1 right jump" : "1 right");
            const Rect view = scene.game().view();
            QCOMPARE(Rect(0, 0, 480, 128).united(view), Rect(0, 0, 480, 128));
            QVERIFY(view.contains(scene.position().rounded() - Point{0, 8}));
        }
        QCOMPARE(scene.game().view().right(), 480);
    }

    void restsWhileTheHeroIsInTheDeadZone() {
        GameScene scene = withCamera("dead_zone: [60, 48]");
        const Rect before = scene.game().view();
        scene.play("12 right\n30");
        QVERIFY(scene.position().x > 250);
        QCOMPARE(scene.game().view(), before);
        scene.play("30 right");
        QVERIFY(scene.game().view().x > before.x);
    }

    void looksAheadInTheDirectionOfTravel() {
        GameScene scene = withCamera("dead_zone: [0, 0], look_ahead: 30");
        scene.play("40 right\n90");
        QVERIFY(std::abs(screenX(scene) - 50) <= 1);
        scene.play("60 left\n90");
        QVERIFY(std::abs(screenX(scene) - 110) <= 1);
    }

    void aRunningHeroDoesNotShakeOnTheScreen() {
        GameScene scene;
        scene.play("120 right");
        const int place = screenX(scene);
        for (int tick = 0; tick < 50; ++tick) {
            scene.play("1 right");
            QCOMPARE(screenX(scene), place);
        }
    }

    void centresALevelSmallerThanTheScreen() {
        GameScene scene({" @", "####"});
        scene.play("30 right");
        QCOMPARE(scene.game().view(), Rect(-48, -32, 160, 96));
    }

    void theCanvasFrameIsWhatTheGameFirstShows() {
        const GameScene scene = withCamera("offset: [10, -30]");
        const Level& level = *scene.project().find<Level>("main");
        for (const std::optional<Vec2> start : {std::optional<Vec2>(), std::optional(Vec2{300, 60})}) {
            QCOMPARE(firstView(scene.project(), level, start),
                     Game(scene.project(), {.position = start}).view());
        }
    }
};

RETAKE_TEST(CameraTest)
#include "camera_test.moc"
