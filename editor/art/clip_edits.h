#pragma once

#include "editor/art/sprite_edits.h"

// Edits of a sprite's clips, which are named by their position. Each throws a Failure that says why it
// cannot.
namespace retake {

struct ClipStep {
    int frame = 0;
    int duration = 0; ///< 0 for the clip's.
};

using ClipSteps = std::vector<ClipStep>;

ClipSteps stepsOf(const Clip& clip);
/// Steps for `frames`, which keep the durations that they have among `known`.
ClipSteps stepsFor(const Frames& frames, const ClipSteps& known);
/// A clip's record with other steps.
Record withSteps(const Record& clip, const ClipSteps& steps);
/// So that a file does not hold empty lists.
Value listOrUnset(List list);
/// Whether its frames are neighbours in rising order.
bool isStretch(const Clip& clip);

/// The clip in which the frame's duration is shown and set: `preferred` if it has the frame, or else the
/// first that has. -1 for none.
int clipShowing(const SpriteProps& sprite, int frame, int preferred);
/// In that clip, or else 0.
int frameDuration(const SpriteProps& sprite, int frame, int preferred);

/// Why a clip cannot be given this name, or empty.
std::string clipNameFault(const SpriteProps& sprite, const std::string& name);

/// It comes last, and its frames keep their durations. While the sprite has only the clip that it began with,
/// that one keeps the other frames.
Project withClipAdded(const Project& project, const std::string& sprite, const std::string& name,
                      const Frames& frames);
/// Components that name it go back to the sprite's first clip.
Project withClipDeleted(const Project& project, const std::string& sprite, int clip);
/// With the components and trigger rows that name it.
Project withClipRenamed(const Project& project, const std::string& sprite, int clip, const std::string& name);
/// The first is the one that plays unless something names another.
Project withClipFirst(const Project& project, const std::string& sprite, int clip);
Project withClipFrames(const Project& project, const std::string& sprite, int clip, const Frames& frames);
/// In each frame's `clipShowing`.
Project withFrameDurations(const Project& project, const std::string& sprite, int preferred,
                           const Frames& frames, int milliseconds);

/// Such as "0-3, 2, 1".
std::string framesText(const Frames& frames);
Frames parseFrames(const std::string& text, int count);

} // namespace retake
