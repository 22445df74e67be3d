#pragma once

#include "editor/art/sprite_edits.h"

// Edits of what frames have besides pixels. Each throws a Failure that says why it cannot.
namespace retake {

/// One of a frame's marks. Its kind and name tell it from the others.
struct FrameMark {
    enum class Kind { Box, Point, Event, Pivot };

    Kind kind = Kind::Box;
    std::string name; ///< Empty for a pivot.
    Rect area;        ///< Only a box has a size, and an event has no place.

    bool isSame(const FrameMark& other) const { return kind == other.kind && name == other.name; }
    friend bool operator==(const FrameMark&, const FrameMark&) = default;
};

/// The frame's own pivot, its boxes, its points and its events.
std::vector<FrameMark> marksIn(const SpriteProps& sprite, int frame);
std::optional<FrameMark> findMark(const SpriteProps& sprite, int frame, const FrameMark& like);
/// For a new mark: the name that the nearest other frame has and this one lacks, or else a new one.
std::string nextMarkName(const SpriteProps& sprite, int frame, FrameMark::Kind kind);
/// Why a mark cannot have this name, or empty.
std::string markNameFault(const std::string& name);

/// Adds it to each of the frames, or moves the one that is there.
Project withMark(const Project& project, const std::string& sprite, const Frames& frames,
                 const FrameMark& mark);
Project withoutMark(const Project& project, const std::string& sprite, const Frames& frames,
                    const FrameMark& mark);
/// In those of the frames that have it. When no frame keeps the old name, components and trigger rows follow.
Project withMarkRenamed(const Project& project, const std::string& sprite, const Frames& frames,
                        const FrameMark& mark, const std::string& name);
/// The pivot of the frames that have none of their own, in pixels.
Project withSpritePivot(const Project& project, const std::string& sprite, Vec2 position);

} // namespace retake
