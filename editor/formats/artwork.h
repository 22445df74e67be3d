#pragma once

#include "runtime/content/image.h"
#include "runtime/content/sprite.h"

// The readers of picture files. Each throws a Failure, without the file's name, when the file is cut off,
// damaged or past a limit.
namespace retake {

inline constexpr int mostImportedFrames = 10000;

struct Artwork {
    Image image;                       ///< Of an animation, the sheet of its frames.
    std::optional<SpriteProps> sprite; ///< With no image named.
    std::vector<Color> palette;        ///< Empty unless it is worth an asset of its own.
    std::vector<std::string> remarks;  ///< What the user should know of how it was read.
};

Artwork readPng(std::string_view bytes);
Artwork readBmp(std::string_view bytes);
Artwork readJpeg(std::string_view bytes);
Artwork readGif(std::string_view bytes);
Artwork readPcx(std::string_view bytes);
Artwork readAseprite(std::string_view bytes);

/// Indexed unless `palette` is empty.
Image blankImage(Point size, const std::vector<Color>& palette, Texel fill = 0);
/// Of at least one frame. `durations` has the milliseconds of every frame of the sheet.
Clip timedClip(std::string name, std::vector<int> frames, const std::vector<int>& durations, ClipMode mode);
/// Every frame in turn.
Clip wholeClip(const std::vector<int>& durations, ClipMode mode);

} // namespace retake
