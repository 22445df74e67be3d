#include "plugins/tiled/cell_numbers.h"

#include "plugins/tiled/plain_layers.h"
#include "runtime/base/phrase.h"

namespace retake::tiled {

void CellNumbers::addTilesetsOf(const Layer& layer) {
    std::array<bool, limits::tilesetsPerLayer> isUsed{};
    layer.cells.forEachCell([&](Point, Cell cell) { isUsed.at(cell.tileset()) = true; });
    for (std::size_t index = 0; index < layer.tilesets.size(); ++index) {
        const std::string& name = layer.tilesets[index];
        if (isUsed[index] && std::ranges::count(tilesets, name, &Entry::name) == 0) {
            tilesets.push_back({name, TileIds(writing_, name), nextId});
            nextId += std::max(tilesets.back().ids.end(), 1);
        }
    }
}

std::vector<std::uint32_t> CellNumbers::idsIn(const Layer& layer, Rect area) const {
    std::vector<const Entry*> entries;
    for (const std::string& name : layer.tilesets) {
        const auto found = std::ranges::find(tilesets, name, &Entry::name);
        entries.push_back(found == tilesets.end() ? nullptr : &*found);
    }
    std::vector<std::uint32_t> ids;
    ids.reserve(std::size_t(area.width) * area.height);
    bool lacksTiles = false;
    for (int y = area.y; y < area.bottom(); ++y) {
        const CellMap::Chunk* chunk = nullptr;
        for (int x = area.x; x < area.right(); ++x) {
            chunk = x == area.x || x % chunkSide == 0 ? layer.cells.chunk(chunkOf({x, y})) : chunk;
            const Cell cell = chunk ? (*chunk)[indexInChunk({x, y})] : Cell{};
            const int id = cell.empty() ? -1 : entries[cell.tileset()]->ids.of(cell.tile());
            lacksTiles = lacksTiles || (id < 0 && !cell.empty());
            ids.push_back(
                id < 0 ? 0 : std::uint32_t(entries[cell.tileset()]->firstId + id) | (cell.bits & ~tileBits));
        }
    }
    if (lacksTiles) {
        writing_.remarks.add(phrase("cells whose tile the tileset lacks are left empty"), placeOf(layer));
    }
    return ids;
}

} // namespace retake::tiled
