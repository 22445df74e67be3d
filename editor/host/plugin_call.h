#pragma once

#include "runtime/content/value.h"

#include <functional>

namespace retake {

/// What any piece of a plugin's work is started with.
struct PluginCall {
    Record options; ///< Those that are not set take their defaults.
    /// Takes the share that is done, from 0 to 1, and returns false to cancel. The work then throws a
    /// Failure.
    std::function<bool(double)> progress = [](double) { return true; };
};

} // namespace retake
