#pragma once

#include "editor/formats/aseprite/blend.h"
#include "runtime/content/image.h"

#include <map>

// An .aseprite file as it is, following Aseprite's docs/ase-file-specs.md.
namespace retake::aseprite {

enum class Depth { Indexed = 1, Grey = 2, Rgba = 4 }; ///< The bytes of a pixel.

struct Layer {
    std::string name;
    int parent = -1;
    bool isGroup = false;
    bool isBackground = false;
    bool isReference = false;
    bool visible = true;
    bool locked = false;
    int opacity = 255;
    Blend blend = Blend::Normal;
    std::int64_t tileset = -1;
};

/// What a cel shows: pixels, or on a tilemap layer tiles of four bytes each.
struct Raster {
    Point size;
    std::string bytes;
    bool isTiles = false;
    std::uint32_t idMask = 0;
    std::uint32_t flipXMask = 0;
    std::uint32_t flipYMask = 0;
    std::uint32_t flipDiagonalMask = 0;
};

struct Cel {
    Point position;
    int opacity = 255;
    int zIndex = 0;
    Ptr<Raster> raster; ///< Linked cels share it.
};

struct Frame {
    int duration = 100;
    std::map<int, Cel> cels; ///< By layer.
    std::vector<Color> palette;
};

struct Tileset {
    Point tileSize;
    std::int64_t count = 0;
    std::string pixels; ///< The tiles, one below another.
};

struct Tag {
    std::string name;
    int first = 0;
    int last = 0;
    bool reversed = false;
    bool pingPong = false;
    int repeats = 0; ///< Zero for endless.
};

struct SliceKey {
    Rect area;                  ///< Empty where the slice is hidden.
    std::optional<Point> pivot; ///< From the area's corner.
};

struct Slice {
    std::string name;
    std::map<std::int64_t, SliceKey> keys; ///< By the frame from which each holds.
};

struct Document {
    Point size;
    Depth depth = Depth::Rgba;
    int clearIndex = 0;
    /// Each group is drawn by itself first, and so has an opacity and a blend mode.
    bool composesGroups = false;
    std::vector<Layer> layers; ///< Bottom first, with a group before its members.
    std::vector<Frame> frames; ///< At least one.
    std::map<std::int64_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// Throws a Failure that names no file. Every layer, frame and tileset that the result refers to exists.
Document readDocument(std::string_view bytes);

} // namespace retake::aseprite
