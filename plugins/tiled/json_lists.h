#pragma once

#include <array>
#include <string_view>

namespace retake::tiled {

/// A list of JSON, and the elements that TMX has for it.
struct JsonList {
    std::string_view key;
    std::string_view element;
    std::string_view wrapper; ///< Empty when they lie directly in their owner.
};

inline constexpr std::array<JsonList, 17> jsonLists{{
    {"layers", "layer"},
    {"tilesets", "tileset"},
    {"tiles", "tile"},
    {"objects", "object"},
    {"chunks", "chunk", "data"},
    {"properties", "property", "properties"},
    {"animation", "frame", "animation"},
    {"wangsets", "wangset", "wangsets"},
    {"colors", "wangcolor"},
    {"wangtiles", "wangtile"},
    {"cornercolors", "wangcornercolor"},
    {"edgecolors", "wangedgecolor"},
    {"terrains", "terrain", "terraintypes"},
    {"maps", "map"},
    {"patterns", "pattern"},
    {"propertyTypes", "propertytype"},
    {"members", "property", "properties"},
}};

/// The keys of JSON that TMX has as attributes of an image.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> jsonImageKeys{
    {{"image", "source"}, {"imagewidth", "width"}, {"imageheight", "height"}, {"transparentcolor", "trans"}}};

} // namespace retake::tiled
