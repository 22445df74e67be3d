#pragma once

#include "editor/prover/reach.h"
#include "editor/tools/overlay.h"

namespace retake {

/// They lie over a level's art, so they are the same in both themes.
namespace inks {
inline constexpr QColor reached{0x5c, 0xf0, 0xd8};
inline constexpr QColor noWayBack{0xff, 0x45, 0x5c};
inline constexpr QColor lostPickup{0xff, 0x6b, 0xe6};
inline constexpr QColor trying{0xff, 0xf5, 0x4f};
inline constexpr QColor found{0x6b, 0xff, 0x7a};
} // namespace inks

/// Squares of a survey, joined up for drawing. In level pixels.
struct Shading {
    std::vector<Box> rows;
    /// Its outline, as boxes with no width or no height.
    std::vector<Box> edges;
};

struct ReachMarks {
    Shading reached;
    Shading noWayBack;
    std::vector<Box> lostPickups;
    bool complete = false;
};

ReachMarks marksOf(const Reach& reach);
/// Darkens what is not reached of an area, so that the rest stands out on any art.
void paintVeil(const Overlay& overlay, const ReachMarks& marks, Box area);
void paintReach(const Overlay& overlay, const ReachMarks& marks);

/// The line is broken where the hero was moved at once, as by a teleport or a death.
void paintRoute(const Overlay& overlay, std::span<const Vec2> route, const QColor& color);
/// A ring round a place, with words below it, clear of the jumps that lead there.
void paintSpot(const Overlay& overlay, Vec2 place, const QColor& color, const QString& words);

} // namespace retake
