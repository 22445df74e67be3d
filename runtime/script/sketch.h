#pragma once

#include "runtime/content/project.h"

namespace retake {
class DrawList;
struct WorldState;
} // namespace retake

namespace retake::script {

/// One thing that a script has drawn.
struct Mark {
    enum class Kind { Line, Box, Circle, Text, Sprite };

    Kind kind = Kind::Line;
    Vec2 from;
    Vec2 to; ///< Of a line or box.
    double radius = 0;
    std::string text; ///< Or the sprite's name.

    Color color = Color::white();
    bool onScreen = false;
    bool filled = false;
    int width = 1;
    double scale = 1;
    double rotation = 0;
    bool flipX = false;
    bool flipY = false;
    std::string clip;
    std::int64_t clipTicks = 0;
    std::string palette;
    Color flash;
    Color outline;
    int align = 0; ///< Left, middle or right.

    /// About how many pixels of a screen of that size it changes.
    std::int64_t pixels(const Project& project, Point screen) const;
};

/// What scripts drew during a tick, kept so that drawing a frame runs no Lua.
struct Sketch {
    std::vector<Mark> marks;

    /// Those in the level come first, and have its palette swap.
    void draw(DrawList& list, WorldState& world) const;
};

} // namespace retake::script
