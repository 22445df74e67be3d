#include "runtime/render/cell_numbers.h"

#include <span>

namespace retake {

const NumberedCells* CellNumberer::number(const Layer& layer, Rect block) {
    if (byLayer_.size() > std::size_t(limits::layersPerLevel)) {
        byLayer_.clear();
    }
    NumberedCells& known = byLayer_[layer.id()];
    if (known.block != block || !known.map.sharesAllWith(layer.cells)) {
        known.map = layer.cells;
        known.block = block;
        if (!fill(known)) {
            known.numbers.clear();
        }
    }
    return known.numbers.empty() ? nullptr : &known;
}

bool CellNumberer::fill(NumberedCells& numbered) {
    const Rect block = numbered.block;
    numbered.kinds.clear();
    numbered.numbers.assign(std::size_t(block.width) * block.height, 0);
    slots_.fill({});
    slots_[0].number = 0;
    const Rect chunks = chunksOf(block);
    for (int index = 0; index < chunks.width * chunks.height; ++index) {
        const Point at = chunks.topLeft() + Point{index % chunks.width, index / chunks.width};
        const CellMap::Chunk* chunk = numbered.map.chunk(at);
        const Rect part = chunk ? cellsOfChunk(at).intersected(block) : Rect{};
        for (int y = part.y; y < part.bottom(); ++y) {
            int* out = &numbered.numbers[(y - block.y) * block.width + part.x - block.x];
            for (const Cell cell : std::span(&(*chunk)[indexInChunk({part.x, y})], part.width)) {
                std::size_t place = (cell.bits * 0x9e3779b1U) >> 20;
                while (slots_[place].cell != cell) {
                    if (slots_[place].number >= 0) {
                        place = (place + 1) % slots_.size();
                    } else if (numbered.kinds.size() < NumberedCells::mostKinds) {
                        numbered.kinds.push_back(cell);
                        slots_[place] = {cell, int(numbered.kinds.size())};
                    } else {
                        return false;
                    }
                }
                *out++ = slots_[place].number;
            }
        }
    }
    return true;
}

} // namespace retake
