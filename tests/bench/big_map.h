#pragma once

#include <QTemporaryDir>

namespace retake::bench {

/// Writes map.tmx and its sheet: 2048 x 2048 cells in four layers of random tiles, one full and three 30%
/// filled.
void writeBigMap(const QTemporaryDir& folder, bool isCsv);

} // namespace retake::bench
