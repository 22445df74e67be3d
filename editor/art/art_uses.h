#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Where a level shows a part of an image.
struct ArtUse {
    Vec2 position; ///< Its middle, in level pixels.
    Id layer;
    Id entity; ///< None for a tile or an image layer.
};

/// The entities, tiles and image layers that show `area` of the image, or any of it when that is empty. An
/// entity counts whichever frame it shows. Of the tiles, it gives one for each chunk of a layer.
std::vector<ArtUse> usesInLevel(const Project& project, const Level& level, const std::string& image,
                                Rect area);

} // namespace retake
