#pragma once

#include "runtime/content/project.h"

#include <set>

// Where the levels of a world lie, and the edits that move them. Positions are in the world's pixels.
namespace retake {

using LevelNames = std::set<std::string>;

struct WorldLevel {
    std::string name;
    Point position; ///< Of its origin, which need not be a corner of `area`.
    Rect area;
    Point cellSize;
    bool endless = false; ///< It has no edges to walk off, so it leads nowhere.

    static WorldLevel of(std::string name, const Level& level);
    [[nodiscard]] WorldLevel movedBy(Point shift) const;
};

/// Two levels that meet.
struct Meeting {
    std::string one;
    std::string other;
    /// What they share. Along a passage it has no width or no height.
    Rect common;

    bool isPassage() const { return common.empty(); }
};

/// Sorted. Like `levelsOfWorld` it loads every level, and leaves out those that are damaged.
std::vector<std::string> worldNames(const Project& project);
/// Sorted by name. The world with no name holds the levels that are in none.
std::vector<WorldLevel> levelsOfWorld(const Project& project, const std::string& world);
/// Each pair of levels that shares a stretch of edge or overlaps, as the game finds neighbours.
std::vector<Meeting> meetingsOf(const std::vector<WorldLevel>& levels);

/// How far to move `level` for a drag of `wanted`: to a whole cell, or to line up with an edge of one of
/// `others` that is within `reach`.
Point snappedShift(const WorldLevel& level, Vec2 wanted, const std::vector<WorldLevel>& others, double reach);
/// How far to move `level` so that it touches the side of `area` that `side` points to.
Point shiftBeside(const WorldLevel& level, Rect area, Point side);

/// An empty `world` takes the level out of its own.
Project withPlacement(const Project& project, const std::string& level, const std::string& world,
                      Point position = {});
/// An empty `to` takes all its levels out.
Project withWorldRenamed(const Project& project, const std::string& from, const std::string& to);

} // namespace retake
