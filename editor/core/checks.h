#pragma once

#include "editor/core/place.h"
#include "runtime/content/project.h"

namespace retake {

struct Problem {
    Diagnostic diagnostic;
    Place place;
    std::optional<AssetKey> missing; ///< The asset that the place names, when the project lacks it.

    /// Placed by its file and line alone.
    static Problem of(const Diagnostic& diagnostic);

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

/// What is wrong with one asset as it is now, by line. Loads it, and what it names. Safe on any thread.
Problems checkAsset(const Project& project, const AssetKey& key);

/// The same for the settings and every asset. `onOpening` is what `readProject` reported. The result is
/// incomplete once `cancelled` is true.
Problems checkProject(const Project& project, const Diagnostics& onOpening = {},
                      const std::function<bool()>& cancelled = {});

} // namespace retake
