#pragma once

#include "runtime/content/project.h"

namespace retake::bench {

/// One opaque layer of 16-pixel tiles, three layers that are 30% filled with tiles of which a third of the
/// pixels are clear, and 10,000 round 32 x 32 sprites at 75% opacity. The camera and the sprites move every
/// frame.
class ReferenceScene {
public:
    static constexpr Point screen{1920, 1080};
    static constexpr int tileSide = 16;
    static constexpr int spriteSide = 32;
    static constexpr int spriteCount = 10000;

    ReferenceScene();

    /// Makes its art indexed, with one palette of 256 colours. If it cycles, every colour moves in every
    /// frame.
    void indexArt(bool cycles);

    Rect view(int frame) const;
    /// The top left corner of a sprite on the screen. Every sprite is wholly in view.
    Point spriteCorner(int sprite, int frame) const;

    Project project;
    Level level; ///< The four tile layers, then an entity layer for the sprites.
    SpriteComponent ball{.sprite = "ball", .opacity = 0.75};

private:
    struct Motion {
        Point start;
        Point step;
    };

    std::vector<Motion> motions_;
};

} // namespace retake::bench
