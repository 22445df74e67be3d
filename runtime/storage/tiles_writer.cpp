#include "runtime/storage/tiles_file.h"

#include <charconv>

namespace retake {
namespace {

class LayerWriter {
public:
    LayerWriter(const Layer& layer, std::string& out)
        : layer_(layer), out_(out), holdsValues_(layer.props->kind == LayerKind::Values) {}

    template <class T>
    void write(const ChunkMap<T>& map) {
        if (!map.empty()) {
            out_ += "layer " + layer_.id().text() + '\n';
        }
        map.forEachChunk([&](Point at, const auto& chunk) {
            out_ += "chunk ";
            pair(at);
            out_ += '\n';
            for (int row = 0; row < chunkSide; ++row) {
                writeRow(row, chunk.data() + row * chunkSide);
            }
        });
    }

private:
    void number(int value) {
        std::array<char, 12> digits{};
        out_.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    }

    void pair(Point point) {
        number(point.x);
        out_ += ',';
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
        tileset_ = -1;
        number(row);
        out_ += ':';
        for (int column = 0; column < count; ++column) {
            out_ += ' ';
            if (cells[column] == T{}) {
                out_ += '.';
            } else {
                writeCell(cells[column]);
            }
        }
        out_ += '\n';
    }

    void writeCell(Cell cell) {
        if (holdsValues_) {
            number(int(cell.bits));
            return;
        }
        if (cell.tileset() != tileset_) {
            tileset_ = cell.tileset();
            out_ += '"' + layer_.tilesets.at(tileset_) + '"';
        }
        pair(cell.tile());
        for (int bit = 0; cell.flips() != 0 && bit < 4; ++bit) {
            if (cell.flips() & (flip::horizontal >> bit)) {
                out_ += "hvdt"[bit];
            }
        }
    }

    void writeCell(const TileStack& stack) {
        out_ += stack.pinned ? "!" : "";
        for (const StackedTile& tile : stack.tiles) {
            out_ += &tile == stack.tiles.data() ? "" : "+";
            writeCell(tile.cell);
            if (tile.offsetX != 0 || tile.offsetY != 0) {
                out_ += '@';
                pair({tile.offsetX, tile.offsetY});
            }
            if (tile.opacity != 255) {
                out_ += '%';
                number(tile.opacity);
            }
        }
    }

    const Layer& layer_;
    std::string& out_;
    bool holdsValues_;
    int tileset_ = -1;
};

} // namespace

std::string writeTiles(const Level& level) {
    // By id, so that reordering the layers leaves this file alone.
    std::vector<Ptr<Layer>> layers = level.layers;
    std::sort(layers.begin(), layers.end(), [](auto& a, auto& b) { return a->id() < b->id(); });
    std::string out;
    for (const Ptr<Layer>& layer : layers) {
        if (layer->props->kind == LayerKind::Rules) {
            LayerWriter(*layer, out).write(layer->stacks);
        } else if (holdsCells(layer->props->kind)) {
            LayerWriter(*layer, out).write(layer->cells);
        }
    }
    out += "end\n";
    return out;
}

} // namespace retake
