#include "runtime/content/sprite.h"

namespace retake {

int Clip::frameAt(std::int64_t ticks) const {
    const auto count = std::ssize(frames);
    if (count < 2) {
        return count == 0 ? 0 : frames[0];
    }
    const std::int64_t step = std::max<std::int64_t>(ticks, 0) * 1000 / ticksPerSecond / duration;
    switch (mode) {
    case ClipMode::Forward:
        return frames[step % count];
    case ClipMode::Reverse:
        return frames[count - 1 - step % count];
    case ClipMode::PingPong:
        return frames[count - 1 - std::abs(step % (2 * count - 2) - (count - 1))];
    case ClipMode::Once:
        break;
    }
    return frames[std::min<std::int64_t>(step, count - 1)];
}

std::int64_t Clip::length() const {
    return (std::int64_t(frames.size()) * duration * ticksPerSecond + 999) / 1000;
}

const Binding<Clip>& Clip::schema() {
    using T = Clip;
    static const auto binding = Binding<T>("a clip")
                                    .add("name", &T::name, "What components and scripts call it.")
                                    .add("frames", &T::frames, "Frame numbers, counted from 0, row by row.",
                                         {.min = 0, .max = 1000000})
                                    .add("duration", &T::duration, "How long each frame shows.",
                                         {.unit = "ms", .min = 1, .max = 600000})
                                    .add("mode", &T::mode, "How it goes through its frames.",
                                         {.choices = {"forward", "reverse", "ping_pong", "once"}});
    return binding;
}

const Clip* SpriteProps::findClip(std::string_view name) const {
    const auto found = std::find_if(clips.begin(), clips.end(),
                                    [&](const Clip& clip) { return name.empty() || clip.name == name; });
    return found == clips.end() ? nullptr : &*found;
}

Rect SpriteProps::frameRect(int frame, Point imageSize) const {
    const Point size{frameSize.x > 0 ? frameSize.x : imageSize.x,
                     frameSize.y > 0 ? frameSize.y : imageSize.y};
    if (size.x <= 0 || size.y <= 0 || size.x > imageSize.x) {
        return {};
    }
    const int columns = imageSize.x / size.x;
    if (frame < 0 || frame / columns >= imageSize.y / size.y) {
        return {};
    }
    return Rect::at({frame % columns * size.x, frame / columns * size.y}, size);
}

const Binding<SpriteProps>& SpriteProps::schema() {
    using T = SpriteProps;
    static const auto binding =
        Binding<T>("a sprite")
            .add("image", &T::image, "The sheet that holds its frames.", {.asset = AssetKind::Image})
            .add("frame_size", &T::frameSize, "Width and height of a frame. Zero means the whole image.",
                 {.unit = "px", .min = 0, .max = limits::imageSide})
            .add("pivot", &T::pivot,
                 "The part of a frame at the entity's position: 0, 0 is top left; 1, 1 bottom right.",
                 {.min = -4, .max = 4})
            .add("color_key", &T::colorKey, "A colour of the art that is drawn as clear.")
            .add("clips", &T::clips, "Named animations.");
    return binding;
}

const Binding<PaletteProps>& PaletteProps::schema() {
    using T = PaletteProps;
    static const auto binding = Binding<T>("a palette").add("colors", &T::colors, "Its colours, in order.");
    return binding;
}

} // namespace retake
