#include "runtime/content/art_mask.h"

#include "runtime/content/color_key.h"
#include "runtime/content/shown_frame.h"

namespace retake {

ArtMask::ArtMask(const Art& art) : size(art.rect.size()) {
    pixels.reserve(std::size_t(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
        int x = 0;
        for (const Color color : art.image->colors({art.rect.x, art.rect.y + y, size.x, 1})) {
            pixels.push_back(isShown(color, art.colorKey));
            if (pixels.back()) {
                shown = shown.united({x, y, 1, 1});
            }
            ++x;
        }
    }
}

Ptr<ArtMask> ArtMasks::of(const Art& art) {
    const Key key{art.image.get(), art.rect.topLeft(), art.rect.size(), art.colorKey.argb};
    if (const auto found = known_.find(key); found != known_.end() && !found->second.image.expired()) {
        return found->second.mask;
    }
    std::erase_if(known_, [](const auto& entry) { return entry.second.image.expired(); });
    return (known_[key] = {art.image, share(ArtMask(art))}).mask;
}

ColliderComponent ArtMasks::fittedCollider(const Project& project, const Components& components) {
    const ColliderComponent& collider = *components.collider;
    if (!collider.hitBox.empty()) {
        const std::optional<Box> box = steadyHitBox(project, components);
        return box ? colliderAround(collider, *box) : collider;
    }
    const Sprite* sprite =
        collider.fitArt && components.sprite ? project.find<Sprite>(components.sprite->sprite) : nullptr;
    if (!sprite) {
        return collider;
    }
    // Not the clip that is playing: a box that grew with a frame could bury its mover.
    const Clip* clip = sprite->props->findClip("");
    Rect shown;
    for (const int frame : clip && !clip->frames.empty() ? clip->frames : std::vector{0}) {
        if (const Art art = frameArt(project, *sprite, frame); art.image) {
            const ShownFrame placing{&*sprite->props, frame, art.rect.size(), components.sprite->flipX,
                                     components.sprite->flipY};
            shown = shown.united(placing.placed(of(art)->shown).covering());
        }
    }
    if (shown.empty()) {
        return collider;
    }
    // The bottom stays, or its art would sink into the floor.
    const Box box = Box::of(shown);
    return colliderAround(
        collider, {box.min + Vec2{collider.inset, collider.inset}, box.max - Vec2{collider.inset, 0}});
}

} // namespace retake
