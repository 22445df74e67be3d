#pragma once

#include "runtime/base/geometry.h"
#include "runtime/base/persistent_map.h"
#include "runtime/content/limits.h"

#include <map>
#include <optional>
#include <vector>

namespace retake {

/// How a tile is mirrored. The diagonal flip comes first, then horizontal, then vertical. On a hexagonal grid
/// the diagonal bit turns the tile 60 degrees clockwise instead, and `turn120` 120 more, after the mirroring.
using Flips = std::uint8_t;
namespace flip {
inline constexpr Flips horizontal = 8;
inline constexpr Flips vertical = 4;
inline constexpr Flips diagonal = 2;
inline constexpr Flips turn120 = 1;
} // namespace flip

/// What a layer holds at one place; all zero is empty. In a value layer `bits` is the value. Elsewhere it
/// packs flips, the number of one of the layer's tilesets, and a tile's column and row, which outlast a
/// resized sheet.
struct Cell {
    std::uint32_t bits = 0;

    static constexpr Cell ofTile(int tileset, Point tile, Flips flips = 0) {
        return {std::uint32_t(flips) << 28 | std::uint32_t((tileset + 1) << 20 | tile.y << 10 | tile.x)};
    }

    constexpr bool empty() const { return bits == 0; }
    /// Position in the layer's `tilesets`.
    constexpr int tileset() const { return int(bits >> 20 & 255) - 1; }
    constexpr Point tile() const { return {int(bits & 1023), int(bits >> 10 & 1023)}; }
    constexpr Flips flips() const { return Flips(bits >> 28); }

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// One of the tiles that a rule layer piles on a cell.
struct StackedTile {
    Cell cell;
    std::int16_t offsetX = 0;
    std::int16_t offsetY = 0;
    std::uint8_t opacity = 255;

    friend constexpr bool operator==(StackedTile, StackedTile) = default;
};

struct TileStack {
    std::vector<StackedTile> tiles; ///< Bottom first.
    bool pinned = false;            ///< Set by hand; rules leave it alone.

    friend bool operator==(const TileStack&, const TileStack&) = default;
};

inline constexpr int chunkSide = 32;
/// The cells that can be addressed at all.
inline constexpr Rect cellSpace{-limits::cellsPerSide, -limits::cellsPerSide, 2 * limits::cellsPerSide,
                                2 * limits::cellsPerSide};

constexpr Point chunkOf(Point cell) {
    return {floorDiv(cell.x, chunkSide), floorDiv(cell.y, chunkSide)};
}

constexpr Rect cellsOfChunk(Point chunk) {
    return Rect::at(chunk * chunkSide, {chunkSide, chunkSide});
}

/// The chunks that hold any of `cells`.
constexpr Rect chunksOf(Rect cells) {
    return cells.empty()
               ? Rect{}
               : Rect::spanning(chunkOf(cells.topLeft()), chunkOf({cells.right() - 1, cells.bottom() - 1}));
}

constexpr int indexInChunk(Point cell) {
    return floorMod(cell.y, chunkSide) * chunkSide + floorMod(cell.x, chunkSide);
}

/// An immutable, sparse plane of `T`, in chunks of 32 x 32. Empty chunks are not stored.
template <class T>
class ChunkMap {
public:
    using Chunk = std::array<T, std::size_t(chunkSide) * chunkSide>;

    bool empty() const { return chunks_.empty(); }
    bool sharesAllWith(const ChunkMap& other) const { return chunks_.sharesAllWith(other.chunks_); }

    /// Null when the chunk is empty.
    const Chunk* chunk(Point at) const {
        return chunksOf(cellSpace).contains(at) ? chunks_.find(keyOf(at)) : nullptr;
    }

    const T& at(Point cell) const {
        static const T none{};
        const Chunk* found = chunk(chunkOf(cell));
        return found ? (*found)[indexInChunk(cell)] : none;
    }

    /// `at` lies in `cellSpace`.
    [[nodiscard]] ChunkMap withChunk(Point at, Ptr<Chunk> content) const {
        const auto isEmpty = [](const T& cell) { return cell == T{}; };
        const bool keep = content && !std::all_of(content->begin(), content->end(), isEmpty);
        ChunkMap next;
        next.chunks_ = chunks_.with(keyOf(at), keep ? std::move(content) : nullptr);
        return next;
    }

    /// Calls `visit(Point chunk, const Chunk&)`, row by row.
    template <class Visit>
    void forEachChunk(Visit&& visit) const {
        chunks_.forEach([&](auto key, const Ptr<Chunk>& content) { visit(pointOf(key), *content); });
    }

    /// Calls `visit(Point cell, const T&)` for each cell that is not empty.
    template <class Visit>
    void forEachCell(Visit&& visit) const {
        forEachChunk([&](Point at, const Chunk& content) {
            for (int index = 0; index < chunkSide * chunkSide; ++index) {
                if (content[index] != T{}) {
                    visit(at * chunkSide + Point{index % chunkSide, index / chunkSide}, content[index]);
                }
            }
        });
    }

    /// The cells of the stored chunks.
    Rect chunkBounds() const {
        Rect bounds;
        forEachChunk([&](Point at, const Chunk&) { bounds = bounds.united(cellsOfChunk(at)); });
        return bounds;
    }

    /// Calls `visit(Point chunk, const Chunk* before, const Chunk* after)` for each chunk that is not shared.
    template <class Visit>
    static void forEachDifference(const ChunkMap& before, const ChunkMap& after, Visit&& visit) {
        Chunks::forEachDifference(
            before.chunks_, after.chunks_,
            [&](auto key, const auto& old, const auto& now) { visit(pointOf(key), old.get(), now.get()); });
    }

private:
    using Chunks = PersistentMap<Chunk, 20>;
    static constexpr int bias = limits::cellsPerSide / chunkSide;

    static std::uint64_t keyOf(Point at) {
        return std::uint64_t(at.y + bias) << 10 | std::uint64_t(at.x + bias);
    }
    static Point pointOf(std::uint64_t key) { return {int(key & 1023) - bias, int(key >> 10) - bias}; }

    Chunks chunks_;
};

/// Makes the next ChunkMap from many changes, copying each touched chunk once.
template <class T>
class ChunkWriter {
public:
    explicit ChunkWriter(ChunkMap<T> base) : base_(std::move(base)) {}

    const T& at(Point cell) {
        select(chunkOf(cell));
        static const T none{};
        return readable_ ? (*readable_)[indexInChunk(cell)] : none;
    }

    /// Ignores cells outside `cellSpace`.
    void set(Point cell, T content) {
        if (!cellSpace.contains(cell) || at(cell) == content) {
            return;
        }
        if (!writable_) {
            auto copy = readable_ ? std::make_shared<Chunk>(*readable_) : std::make_shared<Chunk>();
            readable_ = writable_ = (copies_[selected_] = std::move(copy)).get();
        }
        (*writable_)[indexInChunk(cell)] = std::move(content);
    }

    /// Shares everything with the base when nothing changed.
    [[nodiscard]] ChunkMap<T> finish() && {
        Ptr<Chunk> previous;
        for (auto& [at, copy] : copies_) {
            if (const Chunk* old = base_.chunk(at); !old || *old != *copy) {
                // A filled area is one chunk many times over.
                previous = previous && *previous == *copy ? previous : std::move(copy);
                base_ = base_.withChunk(at, previous);
            }
        }
        return std::move(base_);
    }

private:
    using Chunk = typename ChunkMap<T>::Chunk;

    void select(Point chunk) {
        if (chunk != selected_) {
            selected_ = chunk;
            const auto copy = copies_.find(chunk);
            writable_ = copy == copies_.end() ? nullptr : copy->second.get();
            readable_ = writable_ ? writable_ : base_.chunk(chunk);
        }
    }

    ChunkMap<T> base_;
    std::map<Point, std::shared_ptr<Chunk>> copies_;
    Point selected_{1 << 30, 1 << 30};
    const Chunk* readable_ = nullptr;
    Chunk* writable_ = nullptr;
};

using CellMap = ChunkMap<Cell>;
using StackMap = ChunkMap<TileStack>;
/// What the other side of a merge has in each cell that both changed. A tile or a value is a stack of one.
using DisputeMap = ChunkMap<std::optional<TileStack>>;

} // namespace retake
