#pragma once

#include "runtime/content/palette.h"

#include <map>
#include <set>

namespace retake {

using Entries = std::set<int>;
/// Pixels for each entry.
using UseCounts = std::vector<std::int64_t>;

/// A base palette, its swaps and its images, taken out of a project to be changed together. An indexed image
/// that has no palette is a family by itself.
struct PaletteFamily {
    std::string base; ///< Empty for an image by itself.
    std::string swap; ///< The one that was asked for, if that is a swap.
    PaletteProps props;
    /// Each is as long as the base.
    std::map<std::string, std::vector<Color>> swaps;
    /// Only those that are in step with the base. Edits leave the others alone, and the checks report them.
    std::map<std::string, Image> images;

    /// `owner` is a palette or an indexed image. Throws a Failure when it is neither.
    static PaletteFamily of(const Project& project, const AssetKey& owner);
    /// Gives the images the base's colours. An image by itself gets a palette once it has ranges or VGA
    /// precision to keep.
    Project writtenTo(const Project& project) const;

    /// Those of the member that was asked for.
    const std::vector<Color>& colors() const { return swap.empty() ? props.colors : swaps.at(swap); }
    int size() const { return int(props.colors.size()); }
    /// Null when the entry is free.
    const ColorRange* lockOn(int entry) const;
    bool isInRange(int entry) const;
    bool cycles(int entry) const;
    /// Throws a Failure for an entry that is locked or is not there.
    void requireFree(const Entries& entries) const;

    /// In the member that was asked for. Where a swap had the base's colour, it still has. Swaps
    /// have the base's alpha, as the game draws them.
    void setColor(int entry, Color color);
    /// To every member. Throws a Failure when there is no room.
    int append(Color color);
    /// In a full palette, it takes the place of an entry that nothing uses, or throws a Failure.
    void addClearEntry();
    UseCounts useCounts() const;
    /// For an image by itself. Throws a Failure if a palette lists it, with other colours.
    std::string newPaletteName(const Project& project) const;
};

/// The palette itself, unless it is a swap of a palette that can have swaps.
std::string baseOf(const Project& project, const std::string& palette);
/// Sorted. It loads every palette.
std::vector<std::string> swapsOf(const Project& project, const std::string& base);
bool isInStep(const Image& image, const PaletteProps& palette);

/// Hidden layers count too.
UseCounts useCountsOf(const Image& image);
/// With `places[index]` for each index in the image and its layers. Those past its end stay.
Image remapped(const Image& image, const std::vector<int>& places, const std::vector<Color>& palette);

} // namespace retake
