#pragma once

#include "editor/art/color_ramps.h"
#include "editor/art/palette_family.h"

// Edits that keep a palette, its swaps and its images in step. Each throws a Failure that says why it cannot.
// An `owner` is a palette or an indexed image. Colours change in the owner alone when it is a swap, and all
// else changes in the whole family.
namespace retake {

/// Gives an indexed image that has none a clear entry, and its palette and that one's other images too.
/// Call it before anything that uncovers pixels.
Project withClearEntry(const Project& project, const std::string& image);

/// For an image whose entries were replaced from outside, as by importing it again: if a palette lists it,
/// its pixels are matched to that palette, which takes up the colours that it lacks while it has room.
Project withImageMatchedToPalette(const Project& project, const std::string& image);

Project withColor(const Project& project, const AssetKey& owner, int entry, Color color);
/// As the last entry.
Project withColorAdded(const Project& project, const AssetKey& owner, Color color);
/// Fills the entries between the two.
Project withRamp(const Project& project, const AssetKey& owner, int first, int last, RampPath path);
/// These two pass over locked entries. No entries means all.
Project withColorsShifted(const Project& project, const AssetKey& owner, const Entries& entries,
                          ColorShift shift);
Project withBaseColors(const Project& project, const AssetKey& swap, const Entries& entries);
/// Turning it on rounds every colour that is not locked.
Project withVga(const Project& project, const AssetKey& owner, bool vga);

/// Replaces the range at that position, or adds one past the last. One without a name is given one.
/// Triggers follow a new name, unless another palette has a range of the old one.
Project withRange(const Project& project, const AssetKey& owner, std::size_t position, ColorRange range);
Project withoutRange(const Project& project, const AssetKey& owner, std::size_t position);

} // namespace retake
