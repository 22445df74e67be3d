#pragma once

#include "plugins/tiled/element.h"

#include <functional>

// The global tile ids of a layer, as CSV or as base64 that may be compressed.
namespace retake::tiled {

/// Hands `take` the `count` ids that `holder` has, a few thousand at a time, so that nothing is unpacked past
/// that. `data` says how they are encoded; it is `holder` itself, or the parent of that chunk. Throws a
/// Failure when there are more or fewer, or they are damaged.
void decodeCells(const Element& data, const Element& holder, std::int64_t count,
                 const std::function<void(std::span<const std::uint32_t>)>& take);

/// One row a line.
std::string cellsAsCsv(std::span<const std::uint32_t> ids, int width);
std::string cellsAsZlib(std::span<const std::uint32_t> ids);

} // namespace retake::tiled
