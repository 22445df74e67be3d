#pragma once

#include "runtime/content/project.h"

// A palette lists the indexed images that are painted with it. Each of those keeps a copy of its colours, so
// that the PNG is right on its own. A swap is a palette with a base: entry by entry, other colours for the
// same images.
namespace retake {

inline constexpr int mostPaletteColors = 256;

enum class CycleMode { Off, Forward, Backward, PingPong };

/// Neighbouring entries that belong together.
struct ColorRange {
    std::string name;
    int first = 0;
    int last = 0;
    bool locked = false;
    CycleMode cycle = CycleMode::Off;
    double speed = 8;

    bool contains(int entry) const { return entry >= first && entry <= last; }
    static const Binding<ColorRange>& schema();
};

struct PaletteProps {
    std::vector<Color> colors;
    std::vector<ColorRange> ranges; ///< A swap has its base's.
    bool vga = false;
    std::string base;
    std::vector<std::string> images; ///< A swap has its base's.

    static const Binding<PaletteProps>& schema();
};

using Palette = RecordAsset<AssetKind::Palette, PaletteProps>;

/// The first palette by name that lists the image, or empty. It loads every palette.
std::string paletteOfImage(const Project& project, std::string_view image);

/// The entry whose colour shows in place of `entry` once the range has cycled by `steps`.
int cycledEntry(const ColorRange& range, int entry, std::int64_t steps);
/// `colors` as they show at that tick, with every range cycling at its own speed.
std::vector<Color> cycled(std::vector<Color> colors, const std::vector<ColorRange>& ranges,
                          std::int64_t tick);

} // namespace retake
