#include "runtime/world/cell_hasher.h"

namespace retake {
namespace {

/// Counts a tileset by its name, as saving may change its number.
class ContentHasher {
public:
    explicit ContentHasher(const std::vector<std::string>& tilesets) {
        for (const std::string& name : tilesets) {
            names_.push_back(Hasher().add(name).value());
        }
    }

    /// What the chunks that differ add to a sum over all cells.
    template <class T>
    std::uint64_t change(const ChunkMap<T>& before, const ChunkMap<T>& after) const {
        std::uint64_t sum = 0;
        ChunkMap<T>::forEachDifference(before, after, [&](Point at, const auto* old, const auto* now) {
            sum += (now ? ofChunk(at, *now) : 0) - (old ? ofChunk(at, *old) : 0);
        });
        return sum;
    }

private:
    std::uint64_t of(Cell cell) const {
        const auto tileset = static_cast<std::size_t>(cell.tileset());
        return tileset < names_.size() ? names_[tileset] + Cell::ofTile(0, cell.tile(), cell.flips()).bits
                                       : cell.bits;
    }

    std::uint64_t of(const TileStack& stack) const {
        Hasher hasher;
        for (const StackedTile& tile : stack.tiles) {
            hasher.add(of(tile.cell)).add(tile.offsetX).add(tile.offsetY);
        }
        return hasher.value();
    }

    std::uint64_t ofChunk(Point at, const auto& chunk) const {
        std::uint64_t place = Hasher().add(at.x).add(at.y).value();
        std::uint64_t sum = 0;
        for (const auto& content : chunk) {
            const std::uint64_t bits = of(content);
            sum += bits == 0 ? 0 : mixBits(mixBits(place) + bits);
            ++place;
        }
        return sum;
    }

    std::vector<std::uint64_t> names_;
};

} // namespace

std::uint64_t CellHasher::hash(const Level& level) {
    std::erase_if(layers_, [&](const auto& entry) { return !level.findLayer(entry.first); });
    Hasher hasher;
    for (const Ptr<Layer>& layer : level.layers) {
        Summed& summed = layers_[layer->id()];
        if (summed.tilesets != layer->tilesets) {
            summed = {layer->tilesets};
        }
        const ContentHasher content(layer->tilesets);
        summed.sum +=
            content.change(summed.cells, layer->cells) + content.change(summed.stacks, layer->stacks);
        summed.cells = layer->cells;
        summed.stacks = layer->stacks;
        if (summed.sum != 0) {
            hasher.add(layer->id().bits).add(summed.sum);
        }
    }
    return hasher.value();
}

} // namespace retake
