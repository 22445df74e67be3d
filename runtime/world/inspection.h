#pragma once

#include "runtime/world/world.h"

// What an editor shows of a running game. None of it changes anything that the game can see.
namespace retake {

/// Which marks are wanted.
struct Overlays {
    bool colliders = false;
    bool triggers = false;
    bool paths = false;
    Handle picked; ///< May be none.

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

/// A shape to draw over the game, in the pixels of its screen.
struct WorldMark {
    enum class Kind {
        Solid,
        OneWay,
        Ladder,
        Hazard,
        Pixels,
        Blocker,
        Sensor,
        Trigger,
        Path,
        Picked,
        Damage,
        Point
    };
    enum class Form { Polygon, Line, Circle }; ///< A circle has two corners of the square around it.

    Kind kind = Kind::Solid;
    Form form = Form::Polygon;
    std::vector<Vec2> points;
    std::string label;
};

/// Those that reach the screen, from back to front.
std::vector<WorldMark> marksOf(const World& world, const Overlays& wanted);

/// Those whose art, collider or shape is at a pixel of the screen, smallest first.
std::vector<Handle> entitiesAt(const World& world, Vec2 pixel);
/// In the order of making.
std::vector<Handle> allEntities(const World& world);
/// Its name, else its prefab's, else its id.
std::string liveLabel(const World& world, Handle entity);

/// One live entity at one moment.
struct EntityReport {
    Handle handle;
    Id id;
    std::string label;
    std::string level; ///< The one that placed it; empty when the game made it.
    std::string prefab;
    Schema declared; ///< Of its own fields.
    /// "position", "velocity", "rotation", "scale" and "visible"; a record under the key of each of its
    /// components; and its own fields under "values".
    Record fields;
};

/// Nothing once it is gone.
std::optional<EntityReport> reportOn(const World& world, Handle entity);
/// Sets one of a report's `fields`. Throws as World's calls do.
void tune(World& world, Handle entity, const Path& path, const Value& value);

} // namespace retake
