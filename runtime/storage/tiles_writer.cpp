#include "runtime/base/text.h"
#include "runtime/storage/tiles_file.h"

#include <utility>

namespace retake {
namespace {

class LayerWriter {
public:
    LayerWriter(const Layer& layer, const std::string& file, std::string& out)
        : layer_(layer), file_(file), out_(out), holdsValues_(layer.props->kind == LayerKind::Values) {}

    template <class T>
    void write(const ChunkMap<T>& map) {
        if (!map.empty()) {
            put("layer " + layer_.id().text() + '\n');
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
    [[noreturn]] void fail(const std::string& fault) const {
        throw Failure(file_, 0, "the layer " + inQuotes(layer_.props->name) + " has " + fault);
    }

    const std::string& tilesetOf(Cell cell) const {
        if (std::size_t(cell.tileset()) >= layer_.tilesets.size()) {
            fail("a tile of no tileset");
        }
        const std::string& name = layer_.tilesets[cell.tileset()];
        if (name.find_first_of("\"\n") != std::string::npos) {
            fail("a tileset whose name holds a quote or a line end");
        }
        return name;
    }

    void flush() { out_.append(buffer_.data(), std::exchange(used_, 0)); }

    void put(char letter) {
        if (used_ == buffer_.size()) {
            flush();
        }
        buffer_[used_++] = letter;
    }

    void put(std::string_view text) {
        for (const char letter : text) {
            put(letter);
        }
    }

    void number(int value) {
        if (value < 0 || value > 99 || used_ + 2 > buffer_.size()) {
            put(std::to_string(value));
            return;
        }
        // With no branch on its length, which the processor could not guess.
        const std::size_t last = used_ + std::size_t(value > 9);
        buffer_[used_] = char('0' + value / 10);
        buffer_[last] = char('0' + value % 10);
        used_ = last + 1;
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
            put(' ');
            if (cells[column] == T{}) {
                put('.');
            } else {
                writeCell(cells[column]);
            }
        }
        put('\n');
    }

    void writeCell(Cell cell) {
        if (holdsValues_) {
            if (cell.bits > highestCellValue) {
                fail("a value above " + std::to_string(highestCellValue));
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

    const Layer& layer_;
    const std::string& file_;
    std::string& out_;
    bool holdsValues_;
    std::optional<int> tileset_;
    /// Appending to a string letter by letter would take most of the time.
    std::array<char, 4096> buffer_{};
    std::size_t used_ = 0;
};

} // namespace

std::string writeTiles(const Level& level, const std::string& file) {
    // By id, so that reordering the layers leaves this file alone.
    std::vector<Ptr<Layer>> layers = level.layers;
    std::sort(layers.begin(), layers.end(), [](auto& a, auto& b) { return a->id() < b->id(); });
    std::string out;
    for (const Ptr<Layer>& layer : layers) {
        if (layer->props->kind == LayerKind::Rules) {
            LayerWriter(*layer, file, out).write(layer->stacks);
        } else if (holdsCells(layer->props->kind)) {
            LayerWriter(*layer, file, out).write(layer->cells);
        }
    }
    out += "end\n";
    return out;
}

} // namespace retake
