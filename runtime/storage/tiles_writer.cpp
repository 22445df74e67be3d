#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/cell_slots.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/tiles_file.h"

#include <charconv>
#include <cstring>
#include <span>
#include <utility>

namespace retake {
namespace {

class LayerWriter {
public:
    LayerWriter(const Layer& layer, const std::string& file, std::string& out)
        : layer_(layer), file_(file), out_(out), holdsValues_(layer.props->kind == LayerKind::Values) {}

    template <class T>
    void write(const char* heading, const ChunkMap<T>& map) {
        if (!map.empty()) {
            put(heading + layer_.id().text() + '\n');
        }
        map.forEachChunk([&](Point at, const auto& chunk) {
            put("chunk ");
            pair(at);
            put('\n');
            for (int row = 0; row < chunkSide; ++row) {
                writeRow(row, chunk.data() + row * chunkSide);
            }
        });
        flush();
    }

private:
    struct KnownCell {
        Cell cell;
        std::uint32_t length = 0;
        std::array<char, 8> word{}; ///< With the space before it.
    };

    [[noreturn]] void fail(const std::string& fault) const {
        throw Failure(file_, 0, phrase("the layer %1 has %2", inQuotes(layer_.props->name), fault));
    }

    const std::string& tilesetOf(Cell cell) const {
        if (std::size_t(cell.tileset()) >= layer_.tilesets.size()) {
            fail(phrase("a tile of no tileset"));
        }
        const std::string& name = layer_.tilesets[cell.tileset()];
        if (std::ranges::any_of(name, [](char letter) { return letter == '"' || letter == '\n'; })) {
            fail(phrase("a tileset whose name holds a quote or a line end"));
        }
        return name;
    }

    void flush() { out_.append(buffer_.data(), std::exchange(used_, 0)); }

    void makeRoom(std::size_t letters) {
        if (used_ + letters > buffer_.size()) {
            flush();
        }
    }

    void put(char letter) {
        makeRoom(1);
        buffer_[used_++] = letter;
    }

    void put(std::string_view text) {
        for (const char letter : text) {
            put(letter);
        }
    }

    void number(int value) {
        makeRoom(12);
        used_ = std::to_chars(&buffer_[used_], buffer_.data() + buffer_.size(), value).ptr - buffer_.data();
    }

    void pair(Point point) {
        number(point.x);
        put(',');
        number(point.y);
    }

    // Each row names its own tilesets, so that a painted cell changes no other line.
    template <class T>
    void writeRow(int row, const T* cells) {
        int count = chunkSide;
        while (count > 0 && cells[count - 1] == T{}) {
            --count;
        }
        if (count == 0) {
            return;
        }
        tileset_.reset();
        number(row);
        put(':');
        for (int column = 0; column < count; ++column) {
            if constexpr (std::is_same_v<T, Cell>) {
                column += writeKnown(std::span(cells + column, count - column));
            }
            if (column < count) {
                writeWord(cells[column]);
            }
        }
        put('\n');
    }

    template <class T>
    void writeWord(const T& content) {
        // So that a short word lies in the buffer whole.
        makeRoom(64);
        const std::size_t start = used_;
        const std::optional<int> tileset = tileset_;
        put(' ');
        content == T{} ? put('.') : writeCell(content);
        if constexpr (std::is_same_v<T, Cell>) {
            if (KnownCell known{content, std::uint32_t(used_ - start)};
                tileset == tileset_ && known.length <= known.word.size()) {
                std::memcpy(known.word.data(), &buffer_[start], known.length);
                known_[slotOf(content)] = known;
            }
        }
    }

    /// Copies the words of leading cells that have been written before, with no branch on their form, which
    /// the processor could not guess. Gives how many.
    int writeKnown(std::span<const Cell> cells) {
        makeRoom(cells.size() * sizeof(KnownCell::word));
        const int tileset = tileset_.value_or(-1);
        char* at = buffer_.data() + used_;
        std::size_t count = 0;
        for (; count < cells.size(); ++count) {
            const Cell cell = cells[count];
            const KnownCell& known = known_[slotOf(cell)];
            if (known.cell != cell || known.length == 0 ||
                std::min<unsigned>(cell.bits, cell.tileset() ^ tileset) != 0) {
                break;
            }
            std::memcpy(at, known.word.data(), known.word.size());
            at += known.length;
        }
        used_ = at - buffer_.data();
        return int(count);
    }

    void writeCell(Cell cell) {
        if (holdsValues_) {
            if (cell.bits > highestCellValue) {
                fail(phrase("a value above %1", highestCellValue));
            }
            number(int(cell.bits));
            return;
        }
        if (cell.tileset() != tileset_) {
            tileset_ = cell.tileset();
            put('"');
            put(tilesetOf(cell));
            put('"');
        }
        pair(cell.tile());
        for (int bit = 0; cell.flips() != 0 && bit < 4; ++bit) {
            if (cell.flips() & (flip::horizontal >> bit)) {
                put("hvdt"[bit]);
            }
        }
    }

    void writeCell(const TileStack& stack) {
        put(stack.pinned ? "!" : "");
        for (const StackedTile& tile : stack.tiles) {
            put(&tile == stack.tiles.data() ? "" : "+");
            writeCell(tile.cell);
            if (tile.offsetX != 0 || tile.offsetY != 0) {
                put('@');
                pair({tile.offsetX, tile.offsetY});
            }
            if (tile.opacity != 255) {
                put('%');
                number(tile.opacity);
            }
        }
    }

    void writeCell(const std::optional<TileStack>& theirs) {
        if (*theirs == TileStack()) {
            put('-');
        } else {
            writeCell(*theirs);
        }
    }

    const Layer& layer_;
    const std::string& file_;
    std::string& out_;
    bool holdsValues_;
    std::optional<int> tileset_;
    /// Appending to a string letter by letter would take most of the time.
    std::array<char, 4096> buffer_{};
    std::size_t used_ = 0;
    std::vector<KnownCell> known_ = std::vector<KnownCell>(cellSlots);
};

} // namespace

std::string writeTiles(const Level& level, const std::string& file) {
    // By id, so that reordering the layers leaves this file alone.
    std::vector<Ptr<Layer>> layers = level.layers;
    std::sort(layers.begin(), layers.end(), [](auto& a, auto& b) { return a->id() < b->id(); });
    std::string out;
    // Enough for most, since growing would copy it again and again.
    std::size_t chunks = 0;
    for (const Ptr<Layer>& layer : layers) {
        layer->cells.forEachChunk([&](Point, const auto&) { ++chunks; });
    }
    reserveQuickly(out, chunks * sizeof(CellMap::Chunk));
    for (const Ptr<Layer>& layer : layers) {
        if (layer->props->kind == LayerKind::Rules) {
            LayerWriter(*layer, file, out).write("layer ", layer->stacks);
        } else if (holdsCells(layer->props->kind)) {
            LayerWriter(*layer, file, out).write("layer ", layer->cells);
        }
        if (!layer->disputed.empty()) {
            LayerWriter(*layer, file, out).write("conflict ", layer->disputed);
        }
    }
    out += "end\n";
    return out;
}

} // namespace retake
