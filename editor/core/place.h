#pragma once

#include "runtime/base/id.h"
#include "runtime/content/asset_kind.h"

namespace retake {

/// Somewhere in a project that the editor can show.
struct Place {
    std::optional<AssetKey> asset; ///< Nothing for the project's settings.
    Id layer;
    Id entity;
    int line = 0; ///< In the asset's file, or 0.

    std::string file() const { return asset ? asset->path() : "project.yaml"; }

    friend bool operator==(const Place&, const Place&) = default;
};

} // namespace retake
