#pragma once

#include "runtime/content/asset.h"

namespace retake {

enum class ClipMode { Forward, Reverse, PingPong, Once };

struct Clip {
    std::string name;
    std::vector<int> frames;
    int duration = 100;
    ClipMode mode = ClipMode::Forward;
    std::vector<int> durations; ///< Of each of `frames`. One that is missing or 0 is `duration`.

    /// In milliseconds. A step is a position in `frames`.
    int durationOf(std::size_t step) const;
    /// The step shown `ticks` after the clip began.
    std::size_t stepAt(std::int64_t ticks) const;
    /// Every step that begins in that tick, in order, those too short to be shown included. A step is
    /// listed once.
    std::vector<std::size_t> stepsBegun(std::int64_t ticks) const;
    int frameAt(std::int64_t ticks) const { return frames.empty() ? 0 : frames[stepAt(ticks)]; }
    /// Ticks for one pass over its frames.
    std::int64_t length() const;
    static const Binding<Clip>& schema();
};

// Positions in a frame are in pixels from its top left corner.

struct HitBox {
    std::string name = "body";
    Point position;
    Point size{8, 8};

    static const Binding<HitBox>& schema();
};

struct AttachmentPoint {
    std::string name = "hand";
    Point position;

    static const Binding<AttachmentPoint>& schema();
};

/// What one frame has besides its pixels.
struct FrameMarks {
    int frame = 0;
    std::optional<Point> pivot; ///< In place of the sprite's.
    std::vector<HitBox> boxes;
    std::vector<AttachmentPoint> points;
    std::vector<std::string> events;

    static const Binding<FrameMarks>& schema();
};

struct SpriteProps {
    std::string image;
    Point frameSize;
    int frameCount = 0; ///< Zero for all that fit.
    Vec2 pivot{0.5, 1};
    Color colorKey; ///< Clear for none.
    std::vector<Clip> clips;
    std::vector<FrameMarks> marks;

    /// The first clip for an empty name. Null when there is none.
    const Clip* findClip(std::string_view name) const;
    /// Null when the frame has none.
    const FrameMarks* marksOf(int frame) const;
    /// The frame's own pivot or else the sprite's, for a frame of that size. It may lie between pixels.
    Vec2 pivotOf(int frame, Point size) const;

    Point frameSizeIn(Point imageSize) const;
    int framesIn(Point imageSize) const;
    /// Frames are numbered from 0, row by row. Empty when the image has no such frame.
    Rect frameRect(int frame, Point imageSize) const;
    static const Binding<SpriteProps>& schema();
};

using Sprite = RecordAsset<AssetKind::Sprite, SpriteProps>;

} // namespace retake
