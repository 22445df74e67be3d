#pragma once

#include "editor/host/catalog.h"
#include "editor/host/plugin_call.h"
#include "runtime/content/grid.h"

namespace retake {

/// For each cell, row by row, a position in the `outcomes` of one of `pluginOffers(PluginRole::Generator)`.
/// Throws a Failure that says why there are none. Safe on any thread.
std::vector<std::uint8_t> runGenerator(const PluginOffer& generator, const Grid& grid, Rect area,
                                       std::uint64_t seed, const PluginCall& call = {});

} // namespace retake
