#include "runtime/content/effect_components.h"
#include "runtime/content/particles_component.h"
#include "runtime/render/draw_details.h"
#include "runtime/render/effects/placed_effects.h"
#include "runtime/render/level_renderer.h"
#include "tests/runtime/render/reference.h"
#include "tests/support/test.h"

#include <hwy/targets.h>

#include <atomic>

using namespace retake;
using namespace retake::test;

namespace {

std::atomic<std::int64_t> allocations = 0;

/// A level with every effect, at random.
struct Busy {
    Project project;
    Level level;

    explicit Busy(int seed, GridShape shape = GridShape::Square) : random_(seed) {
        TilesetProps tiles{.image = "tiles.png", .tiles = {{.tile = {0, 0}, .collision = Collision::Solid}}};
        project = project.with("tiles.png", anyImage(random_, {64, 16}, seed % 2 == 0))
                      .with("tiles", Tileset(Props<TilesetProps>::of(tiles)))
                      .with("thing.png", anyImage(random_, {18, 27}, seed % 3 == 0))
                      .with("thing", Sprite(Props<SpriteProps>::of({.image = "thing.png"})));
        LevelProps props;
        props.shape = shape;
        props.size = {40, 30};
        props.lighting = share(Lighting{Color{0xff303048}, random_.between(0, 32)});
        props.weather = share(Weather{.rain = 0.3,
                                      .snow = 0.3,
                                      .wind = random_.unit() * 600 - 300,
                                      .stopsAtSolids = seed % 2 == 0,
                                      .fog = 0.3,
                                      .lightning = 30});
        level.props = Props<LevelProps>::of(props);
        addTiles({.id = Id{1}, .collides = false}, 1);
        addTiles({.id = Id{2}, .dropShadow = {3, -2}}, 0.2);
        addEntities(seed % 2 == 0);
        addTiles({.id = Id{4}, .collides = false, .depthSort = seed % 4 == 0, .emissive = seed % 3 == 0},
                 0.1);
    }

private:
    void addTiles(const LayerProps& props, double filled) {
        Layer layer{Props<LayerProps>::of(props), {"tiles"}};
        ChunkWriter<Cell> writer({});
        for (int index = 0; index < 40 * 30; ++index) {
            writer.set({index % 40, index / 40},
                       random_.unit() < filled
                           ? Cell::ofTile(0, {random_.between(0, 3), 0}, Flips(2 * random_.between(0, 7)))
                           : Cell{});
        }
        layer.cells = std::move(writer).finish();
        level = level.withLayer(std::move(layer));
    }

    Components anyComponents(int number) {
        const auto pick = [&](int last) { return random_.between(0, last); };
        Components has;
        if (number % 4 == 0) {
            has.light = share(LightComponent{.shape = LightComponent::Shape(pick(2)),
                                             .color = anyColor(random_),
                                             .radius = 20.0 + pick(200),
                                             .direction = double(pick(360)),
                                             .spread = 1.0 + pick(359),
                                             .flicker = 0.5});
        } else if (number % 4 == 1) {
            has.sprite = share(SpriteComponent{
                .sprite = "thing", .blend = Blend(pick(4)), .lit = Lit(pick(2)), .smooth = pick(1) == 0});
            has.shadow =
                share(ShadowComponent{.drop = ShadowComponent::Drop(pick(2)), .offset = {pick(9), pick(9)}});
        } else if (number % 4 == 2) {
            has.particles = share(ParticlesComponent{.rate = 90,
                                                     .speed = 80,
                                                     .gravity = {10, 60},
                                                     .look = ParticlesComponent::Look(pick(4)),
                                                     .sprite = "thing",
                                                     .size = 9,
                                                     .blend = Blend(pick(4)),
                                                     .emissive = pick(1) == 0});
        } else if (number % 8 == 3) {
            has.water = share(WaterComponent{.reflects = WaterComponent::Reflects(number / 8 % 4)});
        } else {
            has.weather = share(Weather{.rain = 0.5, .fog = 0.5});
        }
        return has;
    }

    void addEntities(bool sorted) {
        Layer layer{Props<LayerProps>::of({.id = Id{3}, .kind = LayerKind::Entities, .depthSort = sorted})};
        for (int number = 0; number < 40; ++number) {
            EntityProps entity;
            entity.id = Id::random(random_);
            entity.position = Vec2::of({random_.between(0, 330), random_.between(0, 250)});
            entity.rotation = random_.between(0, 2) == 0 ? random_.between(0, 359) : 0;
            entity.shape =
                number % 4 == 3 || number % 8 == 5 ? EntityShape(random_.between(2, 4)) : EntityShape::None;
            entity.size = Vec2::of({random_.between(5, 90), random_.between(5, 90)});
            entity.points = {{0, 0}, entity.size, {-20, 30}};
            entity.components = Components::schema().encode(anyComponents(number));
            layer.entities = layer.entities.with({Props<EntityProps>::of(entity)});
        }
        level = level.withLayer(std::move(layer));
    }

    Random random_;
};

RenderOptions atTick(std::int64_t tick) {
    RenderOptions options;
    options.tick = tick;
    options.effects = true;
    options.backdrop = Color{0xff102030};
    return options;
}

} // namespace

// NOLINTBEGIN(misc-new-delete-overloads)
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-new-delete-overloads)

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void aPixelDoesNotDependOnTheViewThatItIsIn() {
        for (int seed = 0; seed < 12; ++seed) {
            const Busy busy(seed, GridShape(seed % 3 == 2 ? seed / 3 : 0));
            const RenderOptions options = atTick(40 + 7 * seed);
            LevelRenderer renderer;
            const Surface whole = renderer.render(busy.project, busy.level, {-20, -20, 400, 320}, options);
            Random random(seed);
            for (int round = 0; round < 6; ++round) {
                const Rect part{random.between(-20, 250), random.between(-20, 200), random.between(1, 129),
                                random.between(1, 99)};
                Surface expected(part.size());
                for (int y = 0; y < part.height; ++y) {
                    std::copy_n(whole.row(part.y + 20 + y) + part.x + 20, part.width, expected.row(y));
                }
                QCOMPARE(difference(renderer.render(busy.project, busy.level, part, options), expected), "");
            }
        }
    }

    void everyInstructionSetAndNumberOfThreadsGivesTheSamePixels() {
        for (int seed = 0; seed < 4; ++seed) {
            const Busy busy(seed);
            const Rect view{-3, 5, 501, 333};
            const Surface expected = LevelRenderer().render(busy.project, busy.level, view, atTick(50));
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const Surface actual = LevelRenderer(3).render(busy.project, busy.level, view, atTick(50));
                hwy::SetSupportedTargetsForTest(0);
                QCOMPARE(difference(actual, expected), "");
            }
        }
    }

    void aGridOfTilesDrawsWhatItsTilesWould() {
        for (int seed = 0; seed < 12; ++seed) {
            const Busy busy(seed);
            Random random(seed);
            const Rect view{random.between(-30, 300), random.between(-30, 200), random.between(1, 300),
                            random.between(1, 200)};
            DrawList grids;
            grids.fill(Rect::at({}, view.size()), {Color{0xff405060}});
            LevelPainter().paint(grids, busy.project, busy.level, view);
            Surface expected(view.size());
            referenceFill(expected, expected.rect(), {Color{0xff405060}});
            for (const DrawCommand& command : grids.commands()) {
                const auto draw = [&](const DrawCommand& tile) {
                    referenceDraw(expected, grids.arts()[tile.art], tile.area.topLeft(), tile.ink,
                                  tile.flips);
                };
                if (command.kind != DrawCommand::Kind::Fill) {
                    command.kind == DrawCommand::Kind::Tiles ? forEachTile(grids, command, draw)
                                                             : draw(command);
                }
            }
            QCOMPARE(difference(composited(grids, view.size()), expected), "");
        }
    }

    void wallsThatWereKeptFollowEveryEdit() {
        Busy busy(5);
        Random random(5);
        LevelRenderer kept;
        for (int round = 0; round < 12; ++round) {
            Layer layer = *busy.level.findLayer(Id{2});
            ChunkWriter<Cell> writer(layer.cells);
            const Point cell{random.between(6, 9), random.between(6, 9)};
            writer.set(cell, layer.cells.at(cell) == Cell::ofTile(0, {}) ? Cell{} : Cell::ofTile(0, {}));
            layer.cells = std::move(writer).finish();
            busy.level = busy.level.withLayer(std::move(layer));
            const Rect view{0, 0, 300, 260};
            QCOMPARE(difference(kept.render(busy.project, busy.level, view, atTick(0)),
                                LevelRenderer().render(busy.project, busy.level, view, atTick(0))),
                     "");
        }
    }

    void aFrameAllocatesNothingOnceItsLikeHasBeenDrawn() {
        const Busy busy(2);
        PlacedEffects effects;
        effects.follow(busy.project, busy.level);
        const Atmosphere atmosphere = effects.atmosphere({});
        const auto draw = [&](const PlacedLayer&, Rect, const DrawEntity& drawEntity) {
            for (const EffectSource& source : atmosphere.sources) {
                drawEntity(EntityLook::placed(*source.props, *source.has));
            }
        };
        Surface surface({400, 300});
        DrawList list;
        LevelPainter painter;
        Compositor compositor(2);
        std::int64_t counted = 0;
        for (int pass = 0; pass < 2; ++pass) {
            const std::int64_t before = allocations;
            for (int tick = 0; tick < 20; ++tick) {
                list.clear(surface.rect());
                painter.paint(list, busy.project, busy.level, surface.rect().translated({tick, tick / 2}),
                              {.tick = tick, .atmosphere = &atmosphere}, std::cref(draw));
                compositor.draw(list, surface);
            }
            counted = allocations - before;
            QVERIFY(pass == 1 || counted > 0);
        }
        QCOMPARE(counted, 0);
    }
};

RETAKE_TEST(FramesTest)
#include "frames_test.moc"
