#pragma once

#include "editor/art/reshape.h"
#include "runtime/content/project.h"

// Edits of a sprite's frames. Each lays the sheet out again, with its layers, and renumbers the clips and
// marks of every sprite that cuts the image in the same way. If the image serves anything else, or has pixels
// outside the frames, it is left alone and the sprite gets a sheet of its own. Each throws a Failure that
// says why it cannot.
namespace retake {

inline constexpr int mostEditedFrames = 4096;
inline constexpr const char* firstClipName = "idle";

/// Frame numbers.
using Frames = std::vector<int>;
Frames frameRun(int first, int count);
/// None when the sprite or its image is missing.
int frameCountOf(const Project& project, const std::string& sprite);

bool showsAnything(const Image& image, Rect area, Color key);

/// A name that no image has yet.
std::string sheetNameFor(const Project& project, const std::string& sprite);
/// The copy is painted with the same palette.
Project withImageCopied(const Project& project, const std::string& image, const std::string& copy);

/// With a clear sheet, and one clip of all its frames. `palette` is empty for true colour.
Project withBlankSprite(const Project& project, const std::string& name, Point frameSize, int count,
                        const std::string& palette = "");

/// The new frames follow the last of `frames`, in the sheet and in the clips that show it. A sprite without
/// clips gets one of all its frames.
Project withFramesDuplicated(const Project& project, const std::string& sprite, Frames frames);
/// The same for a clear frame, which has the pivot, boxes and points of the one before it.
Project withBlankFrame(const Project& project, const std::string& sprite, int after);
/// A clip that is left without frames goes too.
Project withFramesDeleted(const Project& project, const std::string& sprite, Frames frames);

// A clip of neighbouring frames in rising order is a stretch of the timeline: it plays in the new order, and
// frames can be moved into and out of it. Any other clip plays as it did.

/// `before` is a frame's number before the move, or the number of frames for the end.
Project withFramesMoved(const Project& project, const std::string& sprite, Frames frames, int before);
Project withFramesReversed(const Project& project, const std::string& sprite, Frames frames);

/// Pivots, boxes and points stay where they are on the art.
Project withFramesReshaped(const Project& project, const std::string& sprite, const Reshape& reshape);

} // namespace retake
