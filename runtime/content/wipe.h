#pragma once

#include <string>
#include <vector>

namespace retake {

/// How a colour comes to cover the screen, and leaves it again.
enum class Wipe { Fade, Iris, Left, Right, Up, Down, Diamonds, Blinds };

inline std::vector<std::string> wipeNames() {
    return {"fade", "iris", "left", "right", "up", "down", "diamonds", "blinds"};
}

} // namespace retake
