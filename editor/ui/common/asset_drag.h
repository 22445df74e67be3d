#pragma once

namespace retake {

/// The type of the data that a dragged asset carries: its path in the project.
inline constexpr const char* assetMimeType = "application/x-retake-asset";

} // namespace retake
