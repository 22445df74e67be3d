#pragma once

#include "runtime/render/compositing/kernels.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/surface.h"

namespace retake {

/// A band of a 1080p frame stays in a core's cache while everything is drawn onto it.
inline constexpr int bandHeight = 32;
/// Larger art is prepared in pieces, so that only what is in view takes time and memory.
inline constexpr int pieceSide = 256;

/// Art that is ready to read.
struct PixelSource {
    const Pixel* pixels = nullptr; ///< The rows, or with `indices` the 256 entries of the palette.
    const std::uint8_t* indices = nullptr;
    Point size;
    Rect showing; ///< Without the clear rows at the top and bottom.
    Cover cover = Cover::Soft;
    Color flash;
    Point period; ///< Its size before shrinking.

    Pixel at(int x, int y) const {
        const std::size_t position = std::size_t(y) * size.x + x;
        return pixels[indices ? indices[position] : position];
    }
};

/// A command, or a piece of one, that is clipped and has its art ready.
struct Job {
    Rect area;
    Point corner; ///< Where the art's top left pixel lands, or for other kinds the command's.
    Ink ink;
    DrawCommand::Kind kind = DrawCommand::Kind::Fill;
    std::uint8_t layers = 0; ///< Of tiles.
    bool isPlain = false;    ///< Whether the kernel for rows of tiles can draw them.
    std::uint32_t source = 0;
    std::uint32_t extra = 0; ///< Where the plan has its mapping, or its first grid.
    const DrawCommand* detailed = nullptr;
};

/// A layer of a Tiles job.
struct GridLayer {
    const int* cells;
    std::uint32_t sources; ///< Where the plan has those of its kinds.
    std::uint32_t tiles;   ///< Likewise.
};

/// What is to be drawn on each band of a picture.
struct Plan {
    const DrawList* list = nullptr;
    Rect clip;
    int top = 0; ///< Of the first band, which may begin above the clip, so that bands cut no tiles.
    int shrink = 0;
    std::vector<Job> jobs;
    std::vector<PixelSource> sources;
    std::vector<Mapping> mappings;
    std::vector<TilePixels> tiles;
    std::vector<GridLayer> grids;
    std::int64_t pixels = 0;           ///< That the jobs cover.
    std::vector<std::uint32_t> banded; ///< The jobs of each band in turn.
    std::vector<std::uint32_t> bandEnds;
    std::vector<std::uint32_t> covering; ///< Jobs as wide as the clip, which may hide all before them.

    int bandOf(int y) const { return int(unsigned(y - top) / bandHeight); }
    int bands() const { return bandOf(clip.bottom() - 1) + 1; }
};

} // namespace retake
