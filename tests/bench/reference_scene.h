#pragma once

#include "runtime/render/draw_list.h"
#include "runtime/render/effects/atmosphere.h"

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

    /// Half to twice its size, and turned a little more in every frame.
    static Pose spritePose(int sprite, int frame);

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

/// What is added to that frame to light it: 64 lights of radius 200, which a tenth of the cells stop, and
/// 20,000 particles. All are wholly on the screen, and all move in every frame.
class ReferenceEffects {
public:
    static constexpr int lightCount = 64;
    static constexpr int lightRadius = 200;
    static constexpr int particleCount = 20000;

    /// Makes some of the scene's tiles solid, and keeps the reference.
    explicit ReferenceEffects(ReferenceScene& scene);

    /// Valid until the next call.
    Atmosphere at(int frame);

private:
    static constexpr int emitterCount = 40;

    const ReferenceScene& scene_;
    EntityProps props_;
    std::vector<Components> components_;
    std::vector<EffectSource> sources_;
    std::array<Emission, emitterCount> emissions_;
    Ptr<Lighting> lighting_ = share(Lighting{Color{0xff303850}});
};

} // namespace retake::bench
