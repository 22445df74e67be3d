#pragma once

#include "editor/tools/entities/handles.h"
#include "editor/tools/entities/picking.h"
#include "runtime/content/joint_component.h"

// Joints on the canvas. Each is a point entity with a joint component.
namespace retake {

/// A joint as it lies, in level pixels.
struct JointFigure {
    JointComponent joint;
    Vec2 point;               ///< Its entity's position: a hinge's pin, or the fixed end of a rope or spring.
    Vec2 axis{1, 0};          ///< Of a slider.
    Vec2 onBody;              ///< The other end of a rope or spring; else the middle of the body.
    std::optional<Vec2> onTo; ///< The middle of what it is fixed to.
    std::optional<Figure> body;

    /// Nothing when the entity has no joint.
    static std::optional<JointFigure> of(const Project& project, const std::vector<ShownLayer>& layers,
                                         const Figure& holder);
    void paint(const Overlay& overlay, const QColor& color) const;
};

/// Where a click puts an anchor: on the middle, a corner or the middle of a side of an entity that it is
/// near, or else on a half cell or a pixel.
Vec2 anchorAt(const LevelFocus& focus, const Pointer& pointer);

/// Asks for two clicks on the canvas, on the body and where it is fixed, and then adds the joint.
void beginJoint(LevelFocus& focus, JointKind kind);

void addJointHandles(const JointFigure& figure, Id entity, std::vector<FigureHandle>& handles);
/// The entity with one of those handles moved to a point of the level.
Props<EntityProps> withJointHandleAt(const Figure& holder, const JointFigure& figure, int handle, Vec2 at);

} // namespace retake
