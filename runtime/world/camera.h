#pragma once

#include "runtime/content/level.h"

namespace retake {

/// What a camera may show.
struct Stage {
    Point screen;
    std::optional<Rect> bounds; ///< None for an endless level.

    static Stage of(const Level& level, Point screen);
};

/// Decides the view from where an entity has been.
class Camera {
public:
    /// Shows `target` at once.
    void cutTo(Vec2 target, const CameraComponent& settings, const Stage& stage);
    /// Follows it for one tick.
    void follow(Vec2 target, const CameraComponent& settings, const Stage& stage);
    /// With nothing to follow: a bounded level's top left corner, or the middle of an endless one.
    void showLevel(const Level& level, Point screen);

    /// Blends from what is shown now into whatever it goes on to show.
    void slide(int ticks);
    /// Jumps about by up to `strength` pixels, less and less.
    void shake(double strength, int ticks);
    /// Takes the slide and the shake one tick on.
    void advance();
    /// Ends both.
    void settle();

    Rect view() const { return view_.translated(slid_ + shaken_); }
    void addTo(Hasher& hasher) const;

private:
    Vec2 wantedCorner(const CameraComponent& settings, const Stage& stage) const;

    Vec2 focus_;      ///< The middle of the dead zone.
    double look_ = 0; ///< How far ahead it looks now; negative to the left.
    Vec2 corner_;     ///< The view's, before rounding.
    Rect view_;

    struct Countdown {
        int left = 0;
        int length = 1;

        double share() const { return double(left) / length; }
    };

    Countdown slide_;
    Point slideFrom_;
    Point slid_;
    Countdown shake_;
    double strength_ = 0;
    Point shaken_;
};

} // namespace retake
