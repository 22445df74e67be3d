#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Clockwise on screen. Exact for right angles.
Vec2 rotated(Vec2 vector, double degrees);
double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);
inline bool hasPoints(EntityShape shape) {
    return shape == EntityShape::Polygon || shape == EntityShape::Path;
}

/// The room that an entity takes up on the canvas. "Local" is relative to its position, before it is scaled
/// and turned.
struct Figure {
    enum class Hit { Miss, Inside, Direct };

    Props<EntityProps> props;
    Vec2 origin;            ///< Its position, with its layer's shift.
    Box body;               ///< Local: around its shape, or else its art, its collider or its marker.
    std::optional<Box> art; ///< Local: around its sprite and text.
    Ptr<NoteComponent> note;

    Figure(const Project& project, const Entity& entity, Vec2 layerShift = {});

    bool hasOutline() const { return props->shape > EntityShape::Point; }
    /// Whether it is a sheet of paper that shows its note, rather than a thing with a note attached.
    bool isPaper() const { return note && !art && props->shape == EntityShape::Box; }

    Vec2 toLevel(Vec2 local) const;
    Vec2 toLocal(Vec2 level) const;
    /// In level pixels, clockwise from the top left.
    std::vector<Vec2> corners(Box local) const;
    /// In level pixels: its shape, or else the corners of its body.
    std::vector<Vec2> outline() const;
    Box bounds() const;

    /// Art, markers, notes and lines within `reach` are hit directly; the rest of an area is only inside.
    Hit hit(Vec2 level, double reach) const;
    bool touches(Box area) const;
};

/// Whether it is a point that is there to be a joint.
inline bool isJoint(const EntityProps& entity) {
    return entity.shape == EntityShape::Point && entity.prefab.empty() && entity.components["joint"].isSet();
}

/// The component of an entity that is there to be an effect, or null.
const char* effectKeyOf(const EntityProps& entity);

/// The name that people see: its own, or its prefab's, or what it is.
std::string entityLabel(const EntityProps& entity);

} // namespace retake
