#include "editor/formats/artwork.h"

#include <numeric>

namespace retake {

Image blankImage(Point size, const std::vector<Color>& palette, Texel fill) {
    return (palette.empty() ? Image() : Image::indexed({}, {}, palette)).blank(size, fill);
}

Clip timedClip(std::string name, std::vector<int> frames, const std::vector<int>& durations, ClipMode mode) {
    constexpr int longest = 600000;
    const auto durationOf = [&](int frame) { return std::clamp(durations[frame], 1, longest); };
    Clip clip{std::move(name), std::move(frames), 0, mode};
    clip.duration = durationOf(clip.frames.front());
    if (std::ranges::any_of(clip.frames, [&](int frame) { return durationOf(frame) != clip.duration; })) {
        std::ranges::transform(clip.frames, std::back_inserter(clip.durations), durationOf);
    }
    return clip;
}

Clip wholeClip(const std::vector<int>& durations, ClipMode mode) {
    std::vector<int> frames(durations.size());
    std::iota(frames.begin(), frames.end(), 0);
    return timedClip("main", std::move(frames), durations, mode);
}

} // namespace retake
