#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace retake {

class Footage;

/// The ticks from one to another, both included.
struct TickRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    friend bool operator==(TickRange, TickRange) = default;
};

/// An endless GIF of every second tick, enlarged `scale` times. `progress` is told the percent that is done
/// when that changes. Nothing if `stop` cut it short. Throws a Failure if a picture is not there.
std::optional<std::string> gifOf(const Footage& footage, TickRange ticks, int scale,
                                 const std::stop_token& stop = {},
                                 const std::function<void(int)>& progress = {});

} // namespace retake
