#pragma once

#include "tests/support/scenes.h"

namespace retake::test {

/// A floor at y = 112 with a gap from x = 96 to 224, too wide for the hero, who starts at x = 40.
inline Map gapMap() {
    Map map = flatMap();
    map.back().replace(6, 8, 8, ' ');
    return map;
}

/// A solid of 48 x 8 pixels that stands on `place`, which is written as in "168, 120".
inline void placeSlab(GameScene& scene, const std::string& place) {
    scene.place("id: slab, prefab: block, position: [" + place +
                "], components: {collider: {size: [48, 8], solid: true}}");
}

/// Runs to the edge and jumps, to come down at about x = 165.
inline constexpr const char* leap = "32 right\n38 right jump\n60\n";

inline Take takeOf(const std::string& inputs, const std::string& level = "main") {
    return Take(Props<TakeProps>::of({.level = level, .inputs = inputs}));
}

} // namespace retake::test
