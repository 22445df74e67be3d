#pragma once

#include "runtime/content/level_effects.h"
#include "runtime/render/effects/chance.h"

namespace retake {

struct Strike {
    int age = -1; ///< In ticks; negative when there is none.
    std::uint32_t seed = 0;

    /// At most one in any second, so that it never strobes. A level's own weather has the seed 0.
    static Strike at(const Weather& weather, std::uint32_t seed, std::int64_t tick) {
        constexpr int turnTicks = 2 * ticksPerSecond;
        std::uint64_t bits = chanceBits(seed + 1, tick / turnTicks);
        if (takeBits(bits, 10) * 30 >= weather.lightning * 1024) {
            return {};
        }
        return {int(tick % turnTicks) - 20 - takeBits(bits, 6) * 50 / 64, std::uint32_t(bits)};
    }

    /// From 0 to 255: a flash, and a weaker one that dies away.
    int brightness() const {
        constexpr int over = 30;
        return age < 0 || age >= over ? 0
               : age < 8              ? 255 - 24 * age
                                      : 200 * (over - age) * (over - age) / (22 * 22);
    }
};

} // namespace retake
