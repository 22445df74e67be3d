#pragma once

#include "runtime/render/recolorer.h"

namespace retake {

/// What decides how an entity looks, whether placed in a level or live in a game. It owns nothing.
struct EntityLook {
    Vec2 position; ///< In level pixels, before its layer's offset.
    double rotation = 0;
    Vec2 scale{1, 1};
    const SpriteComponent* sprite = nullptr;
    const TextComponent* text = nullptr;       ///< Stands on the position. Ignored when it is `onScreen`.
    std::string_view clip;                     ///< Empty for the sprite component's own.
    std::int64_t clipTicks = 0;                ///< Since the clip began.
    std::optional<std::string_view> shownText; ///< In place of the component's, with variables filled in.
    const PaletteFade* fade = nullptr;         ///< On the way to its sprite's palette.
    const ShadowComponent* shadow = nullptr;   ///< For its drop shadow.

    /// At the origin, with no drop shadow. Points into `components`.
    static EntityLook of(const Components& components);
    static EntityLook placed(const EntityProps& entity, const Components& components);
};

/// Adds entities to a draw list, looking each sprite up once.
class EntityPainter {
public:
    /// Call it again after the list is cleared. All must outlive the painting. The last two are for palettes.
    void begin(const Project& project, DrawList& list, std::int64_t tick = 0,
               const PaletteEffects* effects = nullptr);
    /// The swap of the layer that the next entities are in. Null, as after `begin`, for none.
    void setOuterSwap(const Swap* swap);
    /// Draws its drop shadow, sprite and text, at its position plus `shift`. Missing art draws nothing.
    /// Unless the ink is emissive, the sprite is lit as its component says.
    void paint(const EntityLook& look, Point shift = {}, Ink ink = {});

private:
    struct KnownSprite {
        std::uint64_t round = 0;
        std::string name;
        const Sprite* sprite = nullptr;
        int frame = -1;
        Point size;  ///< Of that frame; zero when the image lacks it.
        Point pivot; ///< Unflipped.
        Point flippedPivot;
        ArtIndex index = 0;
        bool plain = false; ///< Whether `index` has no swap, fade or flash of the entity's own.
    };

    void paintSprite(const EntityLook& look, Point anchor, Ink ink);
    void paintFrame(const EntityLook& look, const KnownSprite& known, Point anchor, Ink ink);

    const Project* project_ = nullptr;
    DrawList* list_ = nullptr;
    Recolorer recolorer_;
    const Swap* outer_ = nullptr;
    std::uint64_t round_ = 0;
    std::array<KnownSprite, 64> known_; ///< By a hash of the name.
};

/// Holds every pixel that painting it changes, before its layer's offset. Empty when it shows nothing.
Rect entityBounds(const Project& project, const EntityLook& look);

/// How far from its position an entity that is not enlarged can show, at any rotation: the reach of the
/// project's largest sprite or prefab text. It visits every sprite and prefab, so keep the result.
int spriteReach(const Project& project);

} // namespace retake
