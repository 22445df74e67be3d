#pragma once

#include "runtime/content/collision_components.h"
#include "runtime/content/project.h"

#include <map>

namespace retake {

/// Which pixels of a frame show at all.
struct ArtMask {
    explicit ArtMask(const Art& art);

    /// From the frame's top left corner. False outside it.
    bool shows(Point pixel) const {
        return Rect::at({}, size).contains(pixel) && pixels[std::size_t(pixel.y) * size.x + pixel.x];
    }

    Point size;
    Rect shown; ///< Around those that show.
    std::vector<bool> pixels;
};

/// Works each mask out once.
class ArtMasks {
public:
    /// `art.image` is not null.
    Ptr<ArtMask> of(const Art& art);

    /// The entity's collider, with the size and offset that `hit_box` or `fit_art` gives it at rest. It has a
    /// collider.
    ColliderComponent fittedCollider(const Project& project, const Components& components);

private:
    using Key = std::tuple<const Image*, Point, Point, std::uint32_t>;
    struct Known {
        std::weak_ptr<const Image> image; ///< Another image may come to have its address.
        Ptr<ArtMask> mask;
    };

    std::map<Key, Known> known_; ///< Only searched, so its order is harmless.
};

} // namespace retake
