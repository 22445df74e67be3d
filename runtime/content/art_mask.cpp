#include "runtime/content/art_mask.h"

namespace retake {

ArtMask::ArtMask(const Art& art) : size(art.rect.size()) {
    pixels.reserve(std::size_t(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
        int x = 0;
        for (const Color color : art.image->colors({art.rect.x, art.rect.y + y, size.x, 1})) {
            const bool keyed =
                art.colorKey.alpha() != 0 && ((color.argb ^ art.colorKey.argb) & 0xffffff) == 0;
            pixels.push_back(color.alpha() != 0 && !keyed);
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
    ColliderComponent collider = *components.collider;
    const Sprite* sprite =
        collider.fitArt && components.sprite ? project.find<Sprite>(components.sprite->sprite) : nullptr;
    if (!sprite) {
        return collider;
    }
    // Not the clip that is playing: a box that grew with a frame could bury its mover.
    const Clip* clip = sprite->props->findClip("");
    Rect shown;
    Point size;
    for (const int frame : clip && !clip->frames.empty() ? clip->frames : std::vector{0}) {
        if (const Art art = frameArt(project, *sprite, frame); art.image) {
            shown = shown.united(of(art)->shown);
            size = art.rect.size();
        }
    }
    if (shown.empty()) {
        return collider;
    }
    const bool flipX = components.sprite->flipX;
    const bool flipY = components.sprite->flipY;
    const auto [x, y] = sprite->props->pivot;
    const Point pivot = Vec2{(flipX ? 1 - x : x) * size.x, (flipY ? 1 - y : y) * size.y}.rounded();
    shown.x = (flipX ? size.x - shown.right() : shown.x) - pivot.x;
    shown.y = (flipY ? size.y - shown.bottom() : shown.y) - pivot.y;

    // The bottom stays, or its art would sink into the floor.
    const Box box = Box::of(shown);
    collider.size = {std::clamp(box.size().x - 2 * collider.inset, 1.0, 4096.0),
                     std::clamp(box.size().y - collider.inset, 1.0, 4096.0)};
    collider.offset = {box.center().x, box.max.y};
    return collider;
}

} // namespace retake
