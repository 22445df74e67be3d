#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/effects.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/inspector/form.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/particles_component.h"
#include "tests/editor/level/level_rig.h"
#include "tests/support/test.h"

#include <QAbstractButton>

using namespace retake;
using namespace retake::test;

namespace {

void dragOn(QWidget* widget, QPoint from, QPoint to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

struct EffectRig : LevelRig {
    EffectRig() { installEntities(bench()); }

    QPoint onScreen(Vec2 pixel) const { return canvas().toScreen(pixel).toPoint(); }
    void dragBetween(Vec2 from, Vec2 to) const { dragOn(&canvas(), onScreen(from), onScreen(to)); }

    void add(const QString& effect, Vec2 pixel) const {
        bench().trigger("entity.effect." + effect);
        QTest::mouseMove(&canvas(), onScreen(pixel));
        canvas().repaint();
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, onScreen(pixel));
    }

    const EntityProps& selected() const { return *level().findEntity(*focus().entities().begin())->props; }
    Components has() const { return *resolveComponents(nullptr, selected()); }
};

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void everyEffectIsPlacedByAClickAndUndoneInOneStep() {
        EffectRig rig;
        for (const EffectRecipe& recipe : effectRecipes()) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edit replaces the original.
            const Level before = rig.level();
            rig.add(recipe.id, {100, 80});
            QCOMPARE(rig.level().entityCount(), 1U);
            QVERIFY(rig.selected().components == recipe.components);
            QVERIFY(Figure(rig.focus().project(), *rig.level().findEntity(rig.selected().id))
                        .bounds()
                        .contains({100, 80}));
            QCOMPARE(orDefaults(rig.level().props->lighting).isDark(), bool(rig.has().light));
            rig.workspace().undo();
            QVERIFY(rig.level().props == before.props && rig.level().layers == before.layers);
        }
    }

    void aConeIsAimedAndWidenedByItsHandles() {
        EffectRig rig;
        rig.add("cone", {40, 16});
        rig.dragBetween({40, 144}, {140, 16});
        QCOMPARE(rig.has().light->radius, 100);
        QCOMPARE(rig.has().light->direction, 0);
        rig.dragBetween(Vec2{40, 16} + rotated({70, 0}, 35), {90, 66});
        QVERIFY(std::abs(rig.has().light->spread - 90) <= 1);
        rig.workspace().undo();
        QCOMPARE(rig.has().light->spread, 70);
        QCOMPARE(rig.has().light->radius, 100);
    }

    void anEmitterIsAimedByItsArrow() {
        EffectRig rig;
        rig.add("smoke", {100, 80});
        rig.dragBetween({100, 55}, {48, 80});
        QCOMPARE(std::abs(rig.has().particles->direction), 180);
        QVERIFY(std::abs(rig.has().particles->speed - 80) <= 1);
    }

    void aPaintedWallThrowsItsShadowAcrossTheCanvas() {
        EffectRig rig;
        rig.edit([](Level& level) {
            level.props = level.props.with("background", Color::white())
                              .withAt({"lighting", "ambient"}, Color{0xff000000});
        });
        rig.workspace().edit("Solid", [](const Project& project) {
            return withField(project, {AssetKind::Tileset, "sheet"}, {"tiles"},
                             List{Record{{"tile", Point{}}, {"collision", "solid"}}});
        });
        const Id tiles = rig.focus().layer();
        rig.add("light", {24, 72});
        rig.focus().selectEntities({});
        rig.focus().setLayer(tiles);
        QVERIFY(rig.shownAt({5, 4}).red() > 30);
        rig.bench().trigger("tool.brush");
        rig.pick({0, 0, 1, 1});
        rig.click({3, 4});
        QCOMPARE(rig.shownAt({5, 4}), Color{0xff000000});
        rig.bench().trigger("view.effects");
        QCOMPARE(rig.shownAt({5, 4}), Color::white());
    }

    void theCanvasMovesOnlyWhileThereIsAnEffectThatDoes() {
        EffectRig rig;
        rig.add("fire", {100, 80});
        const QImage first = rig.canvas().grab().toImage();
        QTRY_VERIFY(rig.canvas().grab().toImage() != first);
        rig.bench().trigger("view.effects");
        const QImage still = rig.canvas().grab().toImage();
        QTest::qWait(120);
        QCOMPARE(rig.canvas().grab().toImage(), still);
    }

    void presetsCurvesAndColoursAreEditedWithTheMouse() {
        EffectRig rig;
        rig.add("smoke", {100, 80});
        const std::unique_ptr<QWidget> inspector(makeEntityInspector(rig.bench(), rig.focus()));
        inspector->resize(300, 1400);
        inspector->show();
        QVERIFY(QTest::qWaitForWindowExposed(inspector.get()));
        const auto part = [&](const char* name) {
            return inspector->findChild<QWidget*>(QString("components.particles") + name);
        };
        QTRY_VERIFY(part(":waterfall") && part(".size_curve")->width() > 200);
        QTest::mouseClick(part(":waterfall"), Qt::LeftButton);
        for (const Field& field : ParticlesComponent::schema().fields) {
            QVERIFY2(rig.selected().components["particles"].record()[field.key] ==
                         ParticlesComponent::schema().encode(particlePresets().back().particles)[field.key],
                     field.key.c_str());
        }

        QWidget* speed = part(".speed_curve");
        const QPoint middle(speed->width() / 2, speed->height() / 2);
        dragOn(speed, middle, {middle.x(), 500});
        QCOMPARE(rig.has().particles->speedCurve, (std::vector<Vec2>{{0, 1}, {0.5, 0}, {1, 1}}));
        QCoreApplication::processEvents();
        QTest::mouseClick(speed, Qt::RightButton, {}, {6, 6});
        QCOMPARE(rig.has().particles->speedCurve, (std::vector<Vec2>{{0.5, 0}, {1, 1}}));
        rig.workspace().undo();
        rig.workspace().undo();
        QCOMPARE(rig.has().particles->speedCurve, ParticlesComponent().speedCurve);

        QWidget* strip = part(".colors");
        const Color between = gradientAt(rig.has().particles->colors, 0.25);
        QTest::mouseClick(strip, Qt::LeftButton, {}, {6 + (strip->width() - 12) / 4, 15});
        QCOMPARE(rig.has().particles->colors.at(1).color, between);
        QTRY_VERIFY(part(".colors.1.color"));
        QTest::keyClick(part(".colors.1.color"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(part(".colors.1.color"), "ff0000");
        QCOMPARE(rig.has().particles->colors.at(1).color, Color{0xffff0000});
    }
};

RETAKE_TEST(EffectsTest)
#include "effects_test.moc"
