#include "runtime/render/glyph_raster.h"

#include "runtime/base/phrase.h"

#include <span>

namespace {

/// Holds what stb_truetype allocates, so that nothing leaks when one of its checks throws.
using Allocations = std::vector<std::vector<std::max_align_t>>;

void* allocate(std::size_t bytes, void* allocations) {
    return static_cast<Allocations*>(allocations)->emplace_back(bytes / sizeof(std::max_align_t) + 1).data();
}

void require(bool holds) {
    if (!holds) {
        throw retake::Failure("", 0, retake::phrase("a letter of this font is damaged"));
    }
}

} // namespace

#pragma GCC diagnostic ignored "-Wunused-function"
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_malloc(bytes, allocations) allocate(bytes, allocations)
#define STBTT_free(memory, allocations) (void(memory), void(allocations))
#define STBTT_assert(condition) require(condition)
#include <stb/stb_truetype.h>

namespace retake {
namespace {

std::vector<stbtt_vertex> trueTypeVertices(const FontFile& font, int glyph) {
    constexpr unsigned char kinds[] = {STBTT_vmove, STBTT_vline, STBTT_vcurve};
    std::vector<stbtt_vertex> vertices;
    for (const auto& [kind, to, control] : font.outline(glyph)) {
        stbtt_setvertex(&vertices.emplace_back(), kinds[int(kind)], to.x, to.y, control.x, control.y);
    }
    return vertices;
}

/// stb_truetype checks its reads of this table, but its own set-up tells it that the table is 512 MB long.
std::vector<stbtt_vertex> compactVertices(std::string_view table, int glyph, Allocations& allocations) {
    constexpr int charStringsKey = 17;
    constexpr int fontDictsKey = 0x100 | 36;
    constexpr int fontSelectKey = 0x100 | 37;
    stbtt_fontinfo info{};
    info.userdata = &allocations;
    stbtt__buf reader = info.cff = stbtt__new_buf(table.data(), table.size());
    const auto indexAt = [&](stbtt_uint32 offset) {
        stbtt__buf_seek(&reader, int(offset));
        return stbtt__cff_get_index(&reader);
    };
    stbtt__buf_skip(&reader, 2);
    indexAt(stbtt__buf_get8(&reader)); // Names.
    stbtt__buf top = stbtt__cff_index_get(stbtt__cff_get_index(&reader), 0);
    stbtt__cff_get_index(&reader); // Strings.
    info.gsubrs = stbtt__cff_get_index(&reader);
    info.subrs = stbtt__get_subrs(reader, top);
    const auto entry = [&](int key) {
        stbtt_uint32 value = 0;
        stbtt__dict_get_ints(&top, key, 1, &value);
        return value;
    };
    info.charstrings = indexAt(entry(charStringsKey));
    if (const stbtt_uint32 select = entry(fontSelectKey); select != 0 && select < table.size()) {
        info.fontdicts = indexAt(entry(fontDictsKey));
        info.fdselect = stbtt__buf_range(&reader, int(select), int(table.size() - select));
    }
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt__GetGlyphShapeT2(&info, glyph, &vertices);
    return {vertices, vertices + count};
}

/// Around every point and control point, with y down.
Box boundsOf(std::span<const stbtt_vertex> vertices) {
    const auto dot = [](int x, int y) { return Box{Vec2::of({x, -y}), Vec2::of({x, -y})}; };
    Box box = dot(vertices[0].x, vertices[0].y);
    for (const stbtt_vertex& vertex : vertices) {
        box = box.united(dot(vertex.x, vertex.y));
        box = vertex.type >= STBTT_vcurve ? box.united(dot(vertex.cx, vertex.cy)) : box;
        box = vertex.type == STBTT_vcubic ? box.united(dot(vertex.cx1, vertex.cy1)) : box;
    }
    return box;
}

} // namespace

Coverage rasterise(const FontFile& font, int glyph, int pixelsPerEm) {
    constexpr float flatness = 0.2F;
    Allocations allocations;
    std::vector<stbtt_vertex> vertices = font.compactOutlines().empty()
                                             ? trueTypeVertices(font, glyph)
                                             : compactVertices(font.compactOutlines(), glyph, allocations);
    if (vertices.empty()) {
        return {};
    }
    const float scale = float(pixelsPerEm) / float(font.unitsPerEm());
    const Box box = boundsOf(vertices);
    Coverage coverage{Box{box.min * scale, box.max * scale}.covering().grown(1)};
    const Rect area = coverage.area;
    require(vertices[0].type == STBTT_vmove && Rect{}.grown(4 * pixelsPerEm).intersected(area) == area);
    coverage.pixels.resize(std::size_t(area.width) * area.height);
    stbtt__bitmap bitmap{area.width, area.height, area.width, coverage.pixels.data()};
    stbtt_Rasterize(&bitmap, flatness, vertices.data(), int(vertices.size()), scale, scale, 0, 0, area.x,
                    area.y, 1, &allocations);
    return coverage;
}

} // namespace retake
