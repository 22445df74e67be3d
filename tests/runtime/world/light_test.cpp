#include "runtime/render/level_renderer.h"
#include "tests/runtime/world/parts_scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// One screen of 160 x 96, white wherever it is fully lit and black where it is not.
GameScene darkRoom(const Map& map = Map(6, std::string(10, ' ')), const std::string& more = "") {
    return GameScene(map, "background: \"#ffffff\", lighting: {ambient: \"#000000\"}" + more);
}

void addLight(GameScene& scene, const std::string& id, Point at, const std::string& fields) {
    scene.place("id: " + id + ", position: [" + std::to_string(at.x) + ", " + std::to_string(at.y) +
                "], components: {light: {" + fields + "}}");
}

const std::string flood = "color: \"#ffffff\", radius: 1000, strength: 4";

int brightness(GameScene& scene, Point pixel) {
    return scene.shownAt(pixel).green();
}

} // namespace

class LightTest : public QObject {
    Q_OBJECT

private slots:
    void theAmbientColourMultipliesAllButEmissiveArt() {
        GameScene scene(flatMap(), "lighting: {ambient: \"#804020\"}");
        scene.place("id: a, prefab: block, position: [80, 80]");
        scene.place("id: b, prefab: block, position: [112, 80], components: {sprite: {lit: emissive}}");
        const Color ambient{0xff804020};
        QCOMPARE(scene.shownAt({20, 120}), paints::rock * ambient);
        QCOMPARE(scene.shownAt({80, 72}), paints::block * ambient);
        QCOMPARE(scene.shownAt({112, 72}), paints::block);
    }

    void aLightDiesAwayToItsRadius() {
        GameScene scene = darkRoom();
        addLight(scene, "a", {81, 49}, "color: \"#ff8000\", radius: 40, falloff: 0");
        QCOMPARE(scene.shownAt({81, 49}), Color{0xffff8000});
        // (1 - (d / r)²)², at half the radius.
        QVERIFY(std::abs(scene.shownAt({101, 49}).red() - 255 * 9 / 16) <= 1);
        QCOMPARE(scene.shownAt({121, 49}), Color{0xff000000});
        addLight(scene, "a", {81, 49}, "color: \"#ff8000\", radius: 40, falloff: 1");
        QVERIFY(std::abs(scene.shownAt({101, 49}).red() - 255 * 729 / 4096) <= 1);
    }

    void lightsCombineAsOneLessTheProductOfWhatEachLacks() {
        GameScene scene = darkRoom();
        const std::string half = "color: \"#808080\", radius: 1000, strength: 4";
        for (const auto& [id, expected] : {std::pair("a", 128), {"b", 192}, {"c", 224}, {"d", 239}}) {
            addLight(scene, id, {80, 48}, half);
            QVERIFY2(std::abs(brightness(scene, {70, 40}) - expected) <= 1, id);
        }
    }

    void aConePointsWhereItsEntityDoes() {
        GameScene scene = darkRoom();
        addLight(scene, "a", {80, 48}, flood + ", shape: cone, spread: 60");
        QCOMPARE(brightness(scene, {130, 60}), 255);
        QCOMPARE(brightness(scene, {100, 80}), 0);
        QCOMPARE(brightness(scene, {30, 48}), 0);
        scene.world().setFacing(scene.entity("a"), -1);
        QCOMPARE(brightness(scene, {30, 48}), 255);
        scene.world().setRotation(scene.entity("a"), 90);
        QCOMPARE(brightness(scene, {80, 10}), 255);
        scene.world().setField(scene.entity("a"), "light", "spread", 300);
        QCOMPARE(brightness(scene, {30, 48}), 255);
        QCOMPARE(brightness(scene, {80, 90}), 0);
    }

    void aWallCastsASoftShadowEveryWayAndItsFaceStaysLit() {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            Map map(6, std::string(10, ' '));
            map[2 + way.y][4 + way.x] = '#';
            GameScene scene = darkRoom(map);
            const Point wall = Point{72, 40} + way * 16;
            const Point side{way.y, way.x};
            addLight(scene, "a", wall - way * 40, flood);
            QCOMPARE(brightness(scene, wall - way * 12), 255);
            QVERIFY(brightness(scene, wall - way * 6) > paints::rock.green() * 9 / 10);
            QCOMPARE(brightness(scene, wall + way * 16), 0);
            QVERIFY(brightness(scene, wall + way * 16 + side * 30) > 240);
            const int edge = brightness(scene, wall + way * 16 + side * 14);
            QVERIFY2(edge > 30 && edge < 225, qPrintable(QString::number(edge)));

            addLight(scene, "a", wall - way * 40, flood + ", shadows: false");
            QCOMPARE(brightness(scene, wall + way * 16), 255);
        }
    }

    void diggingLetsLightThrough() {
        GameScene scene = darkRoom(Map(6, "     #    "));
        addLight(scene, "a", {30, 40}, flood);
        QCOMPARE(brightness(scene, {120, 40}), 0);
        scene.world().setTile("tiles", {5, 2}, std::nullopt);
        QVERIFY(brightness(scene, {120, 40}) > 240);
    }

    void aTorchOnAWallLightsTheRoomAndNotWhatIsBehind() {
        Map map(6, std::string(10, ' '));
        map[1] = map[2] = std::string(10, '#');
        GameScene scene = darkRoom(map);
        addLight(scene, "a", {80, 40}, flood);
        QCOMPARE(brightness(scene, {80, 80}), 255);
        QCOMPARE(brightness(scene, {80, 8}), 0);
    }

    void aMarkedEntityCastsAShadow() {
        GameScene scene = darkRoom();
        addLight(scene, "a", {20, 48}, flood);
        scene.place("id: b, prefab: block, position: [70, 56]");
        QCOMPARE(brightness(scene, {100, 48}), 255);
        scene.place("id: b, prefab: block, position: [70, 56], components: {shadow: {}}");
        QCOMPARE(brightness(scene, {100, 48}), 0);
        scene.world().setVisible(scene.entity("b"), false);
        QCOMPARE(brightness(scene, {100, 48}), 255);
    }

    void aTallSpriteTakesTheLightAtItsFeetEvenOffTheScreen() {
        GameScene scene = darkRoom();
        addLight(scene, "a", {80, 130}, "color: \"#ffffff\", radius: 20, strength: 4");
        scene.place("id: b, prefab: block, position: [80, 130], scale: [1, 6]");
        QCOMPARE(scene.shownAt({80, 40}), paints::block);
        scene.world().setField(scene.entity("b"), "sprite", "lit", "per_pixel");
        QCOMPARE(scene.shownAt({80, 40}), Color{0xff000000});
    }

    void flickerFollowsFromTheTick() {
        const auto shownAfter = [](const std::string& inputs) {
            GameScene scene = darkRoom();
            addLight(scene, "a", {80, 48}, "flicker: 1");
            scene.play(inputs);
            return brightness(scene, {100, 48});
        };
        QCOMPARE(shownAfter("30"), shownAfter("10\n20"));
        QVERIFY(std::set({shownAfter("10"), shownAfter("20"), shownAfter("30")}).size() > 1);
    }

    void dropShadowsAndBlendModesShow() {
        GameScene scene(Map(6, std::string(10, ' ')), "background: \"#8080c0\"");
        scene.place("id: a, prefab: block, position: [40, 40], components: {shadow: {drop: shape, offset: "
                    "[20, 0], opacity: 0.5}}");
        scene.place("id: b, prefab: block, position: [100, 40], components: {shadow: {drop: blob, opacity: "
                    "1}, sprite: {blend: multiply}}");
        QCOMPARE(scene.shownAt({40, 32}), paints::block);
        QCOMPARE(scene.shownAt({60, 32}), Color{0xff404060});
        QCOMPARE(scene.shownAt({100, 41}), Color{0xff000000});
        QCOMPARE(scene.shownAt({100, 28}), Color{0xff808000});
    }

    void theEditorShowsWhatAGameDoesWhereNothingHasMoved() {
        GameScene scene =
            darkRoom({"          ", "    #     ", "          ", "       ## ", "          ", "          "},
                     ", weather: {rain: 0.5, snow: 0.2, fog: 0.4, wind: 40, lightning: 30}");
        addLight(scene, "a", {41, 30}, "flicker: 0.7, radius: 140");
        scene.place("id: b, prefab: block, position: [100, 40], components: {shadow: {drop: blob}, "
                    "particles: {burst: 9, burst_on: timer, interval: 0.3}}");
        scene.place("id: c, shape: box, position: [20, 60], size: [120, 30], components: {water: {}}");
        LevelRenderer renderer;
        RenderOptions options;
        options.effects = true;
        options.backdrop = Color::white();
        for (; options.tick < 200; options.tick += 25, scene.play("25")) {
            QCOMPARE(renderer
                         .render(scene.project(), *scene.project().find<Level>("main"), scene.game().view(),
                                 options)
                         .hash(),
                     scene.frame().hash());
        }
    }

    void tooManyLightsAreCappedWithAWarning() {
        GameScene scene = darkRoom();
        for (int number = 0; number <= limits::lightsInView; ++number) {
            addLight(scene, "l" + std::to_string(number), {80, 48}, "radius: 1024");
        }
        scene.frame();
        scene.play("1");
        QVERIFY2(scene.problems.find("more than 256 lights") != std::string::npos, scene.problems.c_str());
        QVERIFY_THROWS_EXCEPTION(Failure, scene.world().setField(scene.entity("l0"), "light", "radius", 1e6));
    }
};

RETAKE_TEST(LightTest)
#include "light_test.moc"
