#pragma once

#include "runtime/content/project.h"
#include "runtime/physics/physics_world.h"

#include <functional>

namespace retake::test {

inline constexpr Id groundId{1ULL << 54};

/// An endless level with one layer, painted by letter from the tileset "sheet":
///     #  solid      -  one-way    H  ladder     ^  hazard     .  decoration    =  another solid
///     /  rising slope, and the backslash its mirror image      a, b  a slope of half that, over two cells
///     S  too steep to stand on, and Z its mirror image         U  a cup        r  a one-way rising slope
struct Map {
    explicit Map(const Grid& grid = {}, LayerKind kind = LayerKind::Tiles);

    static Cell tileOf(char letter);
    /// The first letter of the first row is at `corner`. A space erases.
    void paint(Point corner, const std::vector<std::string>& rows);
    void set(Point cell, Cell content, Point offset = {});
    void setShapes(char letter, std::vector<TileShape> shapes);
    void setLayerField(const char* key, const Value& value);
    void setGravity(double gravity);
    PlacedLayer layer() const { return *level.placed(groundId); }

    Project project;
    Level level;
};

/// A map of square cells in play, with a hero a little narrower and lower than a cell.
struct Stage {
    explicit Stage(const std::vector<std::string>& rows, int side = 16, double gravity = 900);

    /// In cells, as are the positions below. They are those of the feet.
    Vec2 at(double x, double y) const { return Vec2{x, y} * side; }
    BodyHandle add(BodyKind kind, Vec2 position, Vec2 size = {1, 1}, BodyComponent material = {},
                   ColliderShape shape = ColliderShape::Box);
    /// Adds the hero or moves it, and gives it a tick to find its feet.
    void placeHero(double x, double y);
    void repaint(Point corner, const std::vector<std::string>& rows);

    MoverEvents tick(MoverInput input = {});
    void run(int ticks, MoverInput input = {});
    /// Ticks until `done`. False if that takes more than ten seconds.
    bool runUntil(MoverInput input, const std::function<bool()>& done);
    BodyState state(BodyHandle body) const { return *world->state(body); }
    Box heroBox() const { return collider.box().translated(hero.position); }

    int side;
    Map map;
    std::unique_ptr<PhysicsWorld> world;
    PlatformerComponent platformer;
    ColliderComponent collider;
    MoverState hero;
    BodyHandle heroBody;
};

} // namespace retake::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QString("%1, not %2").arg(double(actual)).arg(double(expected))))
