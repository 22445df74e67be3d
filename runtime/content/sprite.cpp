#include "runtime/content/sprite.h"

namespace retake {
namespace {

constexpr int mostFrames = 1000000;

std::int64_t millisecondsAt(std::int64_t ticks) {
    return std::max<std::int64_t>(ticks, 0) * 1000 / ticksPerSecond;
}

/// A clip's steps in the order that they play, for one turn of its loop. It has at least one.
class Turn {
public:
    explicit Turn(const Clip& clip)
        : clip_(clip), last_(std::ssize(clip.frames) - 1), loops_(clip.mode != ClipMode::Once) {
        size_ = clip.mode == ClipMode::PingPong && last_ > 0 ? 2 * last_ : last_ + 1;
    }

    std::int64_t size() const { return size_; }

    std::size_t step(std::int64_t place) const {
        place %= size_;
        return clip_.mode == ClipMode::Reverse ? last_ - place : last_ - std::abs(place - last_);
    }

    /// How many steps have ended by then.
    std::int64_t placeAt(std::int64_t milliseconds) const {
        std::int64_t place = 0;
        if (clip_.durations.empty()) {
            place = milliseconds / std::max(clip_.duration, 1);
        } else {
            std::int64_t whole = 0;
            for (std::int64_t each = 0; each < size_; ++each) {
                whole += clip_.durationOf(step(each));
            }
            place = milliseconds / whole * size_;
            for (std::int64_t left = milliseconds % whole; (left -= clip_.durationOf(step(place))) >= 0;) {
                ++place;
            }
        }
        return loops_ ? place : std::min(place, last_);
    }

private:
    const Clip& clip_;
    std::int64_t last_;
    bool loops_;
    std::int64_t size_;
};

} // namespace

int Clip::durationOf(std::size_t step) const {
    return std::max(step < durations.size() && durations[step] > 0 ? durations[step] : duration, 1);
}

std::size_t Clip::stepAt(std::int64_t ticks) const {
    if (frames.size() < 2) {
        return 0;
    }
    const Turn turn(*this);
    return turn.step(turn.placeAt(millisecondsAt(ticks)));
}

std::vector<std::size_t> Clip::stepsBegun(std::int64_t ticks) const {
    std::vector<std::size_t> steps;
    if (frames.empty() || ticks < 0) {
        return steps;
    }
    const Turn turn(*this);
    const std::int64_t last = turn.placeAt(millisecondsAt(ticks));
    const std::int64_t first = ticks == 0 ? 0 : turn.placeAt(millisecondsAt(ticks - 1)) + 1;
    for (std::int64_t place = first; place <= last; ++place) {
        if (std::ranges::count(steps, turn.step(place)) == 0) {
            steps.push_back(turn.step(place));
        }
    }
    return steps;
}

std::int64_t Clip::length() const {
    std::int64_t milliseconds = 0;
    for (std::size_t step = 0; step < frames.size(); ++step) {
        milliseconds += durationOf(step);
    }
    return (milliseconds * ticksPerSecond + 999) / 1000;
}

const Binding<Clip>& Clip::schema() {
    using T = Clip;
    static const auto binding = Binding<T>("a clip")
                                    .add("name", &T::name, "What components and scripts call it.")
                                    .add("frames", &T::frames, "Frame numbers, counted from 0, row by row.",
                                         {.min = 0, .max = mostFrames})
                                    .add("duration", &T::duration, "How long each frame shows.",
                                         {.unit = "ms", .min = 1, .max = 600000})
                                    .add("durations", &T::durations,
                                         "A time for each of its frames. 0 stands for the clip's duration.",
                                         {.unit = "ms", .min = 0, .max = 600000, .hidden = true})
                                    .add("mode", &T::mode, "How it goes through its frames.",
                                         {.choices = {"forward", "reverse", "ping_pong", "once"}});
    return binding;
}

const Binding<HitBox>& HitBox::schema() {
    using T = HitBox;
    static const auto binding =
        Binding<T>("a hit box")
            .add("name", &T::name, "Boxes of one name in several frames are one box that moves.",
                 {.word = true})
            .add("position", &T::position, "Its top left corner, from the frame's.",
                 {.unit = "px", .min = -limits::imageSide, .max = limits::imageSide})
            .add("size", &T::size, "Width and height.", {.unit = "px", .min = 1, .max = limits::imageSide});
    return binding;
}

const Binding<AttachmentPoint>& AttachmentPoint::schema() {
    using T = AttachmentPoint;
    static const auto binding =
        Binding<T>("a point")
            .add("name", &T::name, "Points of one name in several frames are one point that moves.",
                 {.word = true})
            .add("position", &T::position, "From the frame's top left corner.",
                 {.unit = "px", .min = -limits::imageSide, .max = limits::imageSide});
    return binding;
}

const Binding<FrameMarks>& FrameMarks::schema() {
    using T = FrameMarks;
    static const auto binding =
        Binding<T>("a frame's marks")
            .add("frame", &T::frame, "Its number, counted from 0.", {.min = 0, .max = mostFrames})
            .add("pivot", &T::pivot, "In place of the sprite's, from the frame's top left corner.",
                 {.unit = "px", .min = -limits::imageSide, .max = limits::imageSide})
            .add("boxes", &T::boxes, "Named areas that colliders and damage can follow.")
            .add("points", &T::points, "Named places where other things attach or appear.")
            .add("events", &T::events, "Triggers and scripts hear these when a clip reaches the frame.",
                 {.word = true});
    return binding;
}

const Clip* SpriteProps::findClip(std::string_view name) const {
    const auto found = std::find_if(clips.begin(), clips.end(),
                                    [&](const Clip& clip) { return name.empty() || clip.name == name; });
    return found == clips.end() ? nullptr : &*found;
}

const FrameMarks* SpriteProps::marksOf(int frame) const {
    const auto found = std::ranges::find(marks, frame, &FrameMarks::frame);
    return found == marks.end() ? nullptr : &*found;
}

Vec2 SpriteProps::pivotOf(int frame, Point size) const {
    const FrameMarks* own = marksOf(frame);
    return own && own->pivot ? Vec2::of(*own->pivot) : Vec2{pivot.x * size.x, pivot.y * size.y};
}

Point SpriteProps::frameSizeIn(Point imageSize) const {
    return {frameSize.x > 0 ? frameSize.x : imageSize.x, frameSize.y > 0 ? frameSize.y : imageSize.y};
}

int SpriteProps::framesIn(Point imageSize) const {
    const Point size = frameSizeIn(imageSize);
    const int fitting = size.x > 0 && size.y > 0 ? (imageSize.x / size.x) * (imageSize.y / size.y) : 0;
    return frameCount > 0 ? std::min(frameCount, fitting) : fitting;
}

Rect SpriteProps::frameRect(int frame, Point imageSize) const {
    if (frame < 0 || frame >= framesIn(imageSize)) {
        return {};
    }
    const Point size = frameSizeIn(imageSize);
    const int columns = imageSize.x / size.x;
    return Rect::at({frame % columns * size.x, frame / columns * size.y}, size);
}

const Binding<SpriteProps>& SpriteProps::schema() {
    using T = SpriteProps;
    static const auto binding =
        Binding<T>("a sprite")
            .add("image", &T::image, "The sheet that holds its frames.", {.asset = AssetKind::Image})
            .add("frame_size", &T::frameSize, "Width and height of a frame. Zero means the whole image.",
                 {.unit = "px", .min = 0, .max = limits::imageSide})
            .add("frame_count", &T::frameCount, "How many frames the sheet holds. Zero means all that fit.",
                 {.min = 0, .max = mostFrames})
            .add("pivot", &T::pivot,
                 "The part of a frame at the entity's position: 0, 0 is top left; 1, 1 bottom right.",
                 {.min = -4, .max = 4})
            .add("color_key", &T::colorKey, "A colour of the art that is drawn as clear.")
            .add("clips", &T::clips, "Named animations.")
            .add("marks", &T::marks, "Pivots, hit boxes, points and events, frame by frame.",
                 {.hidden = true});
    return binding;
}

} // namespace retake
