#pragma once

#include <cstddef>

namespace retake {

inline constexpr int ticksPerSecond = 60;

namespace limits {

inline constexpr int cellsPerSide = 16384;
inline constexpr int cellPixels = 1024;
inline constexpr int layersPerLevel = 256;
inline constexpr int entitiesPerLevel = 50000;
inline constexpr int tilesetsPerLayer = 255;
inline constexpr int tilesPerSheetSide = 1024;
inline constexpr int imageSide = 16384;
inline constexpr int layersPerImage = 256;
inline constexpr int screenSide = 4096;
inline constexpr int actions = 32;
inline constexpr int dropShadow = 64;
inline constexpr int lightRadius = 1024;
inline constexpr int lightsInView = 256;
inline constexpr int particlesPerEmitter = 20000;
inline constexpr int particlesInView = 200000;
inline constexpr int particleSeconds = 10;
inline constexpr int particleSide = 64;
inline constexpr int sightCells = 48;
inline constexpr int yamlDepth = 64;
inline constexpr std::size_t yamlBytes = std::size_t(16) << 20;
/// How far from the origin anything may be placed, in pixels.
inline constexpr double coordinate = double(cellsPerSide) * cellPixels;

} // namespace limits
} // namespace retake
