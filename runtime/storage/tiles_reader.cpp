#include "runtime/base/text.h"
#include "runtime/storage/tiles_file.h"

#include <charconv>
#include <set>

namespace retake {
namespace {

class TilesReader {
public:
    TilesReader(std::string file, std::vector<Layer>& layers) : file_(std::move(file)), layers_(layers) {}

    void read(std::string_view text) {
        const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
        bool ended = false;
        while (!text.empty()) {
            const std::size_t length = std::min(text.find(lineEnd), text.size());
            rest_ = text.substr(0, length);
            text.remove_prefix(std::min(length + 1, text.size()));
            ++line_;
            if (atEnd() || rest_[0] == '#') {
                continue;
            }
            if (ended) {
                fail("there is more after the closing line \"end\"");
            }
            // Half a line would be blamed for its syntax.
            if (text.empty() && words(rest_).front() != "end") {
                break;
            }
            if (rest_[0] >= '0' && rest_[0] <= '9') {
                readRow();
            } else {
                ended = readHeading();
            }
        }
        if (!ended) {
            fail("the closing line \"end\" is missing, so the file may be cut off");
        }
    }

private:
    [[noreturn]] void fail(std::string message) const { throw Failure(file_, line_, std::move(message)); }

    [[noreturn]] void expected(const std::string& what) const {
        fail("expected " + what + (rest_.empty() ? " before the end of the line" : " at " + inQuotes(rest_)));
    }

    static bool isBlank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; }

    bool atEnd() {
        while (!rest_.empty() && isBlank(rest_[0])) {
            rest_.remove_prefix(1);
        }
        return rest_.empty();
    }

    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// Most have one digit or two. Those are read with no branch on which, as the processor could not guess
    /// it.
    [[gnu::always_inline]] int number(const char* what, int low, int high) {
        if (rest_.size() > 2) {
            const auto digit = [&](int index) { return unsigned(rest_[index] - '0'); };
            const auto isLong = unsigned(digit(1) <= 9);
            const int value = int(digit(0) + isLong * (digit(0) * 9 + digit(1)));
            if (digit(0) <= 9 && digit(1 + int(isLong)) > 9 && value >= low && value <= high) {
                rest_.remove_prefix(1 + isLong);
                return value;
            }
        }
        return anyNumber(what, low, high);
    }

    int anyNumber(const char* what, int low, int high) {
        int value = 0;
        const auto [stop, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc() || value < low || value > high) {
            expected(std::string(what) + " from " + std::to_string(low) + " to " + std::to_string(high));
        }
        rest_.remove_prefix(stop - rest_.data());
        return value;
    }

    Point pair(const char* what, int low, int high) {
        const int x = number(what, low, high);
        if (!take(',')) {
            expected("a comma");
        }
        return {x, number(what, low, high)};
    }

    /// True for the closing line.
    bool readHeading() {
        closeChunk();
        const std::vector<std::string_view> parts = words(rest_);
        if (parts.size() == 2 && parts[0] == "layer") {
            openLayer(parts[1]);
        } else if (parts.size() == 2 && parts[0] == "chunk" && layer_) {
            rest_ = parts[1];
            constexpr Rect space = chunksOf(cellSpace);
            chunk_ = pair("a chunk's number", space.x, space.right() - 1);
            if (!atEnd()) {
                expected("the end of the line");
            }
            if (!seenChunks_.insert({layer_->id(), *chunk_}).second) {
                fail("this chunk of the layer appears twice");
            }
            seenRows_ = 0;
        } else if (parts.size() == 1 && parts[0] == "end") {
            return true;
        } else if (rest_.starts_with("<<<<<<<")) {
            fail("an unresolved merge conflict starts here");
        } else {
            expected(layer_ ? R"("layer ID", "chunk X,Y", a row or "end")" : R"("layer ID" or "end")");
        }
        return false;
    }

    void openLayer(std::string_view id) {
        const auto found = std::find_if(layers_.begin(), layers_.end(), [&](const Layer& layer) {
            return layer.id().text() == id && holdsCells(layer.props->kind);
        });
        if (found == layers_.end()) {
            fail("the level has no tile, value or rule layer " + inQuotes(id) +
                 "; put the layer back, or remove its lines here");
        }
        layer_ = &*found;
    }

    void closeChunk() {
        if (cells_) {
            layer_->cells = layer_->cells.withChunk(*chunk_, std::move(cells_));
        }
        if (stacks_) {
            layer_->stacks = layer_->stacks.withChunk(*chunk_, std::move(stacks_));
        }
        cells_ = nullptr;
        stacks_ = nullptr;
        chunk_.reset();
    }

    void readRow() {
        if (!chunk_) {
            fail("a row must follow a line \"chunk X,Y\"");
        }
        const int row = number("a row's number", 0, chunkSide - 1);
        if (!take(':')) {
            expected("a colon");
        }
        if (seenRows_ >> row & 1) {
            fail("this row of the chunk appears twice");
        }
        seenRows_ |= 1U << row;
        tileset_ = -1;
        for (int column = 0; !atEnd(); ++column) {
            if (column == chunkSide) {
                fail("a row has at most " + std::to_string(chunkSide) + " cells");
            }
            if (!take('.')) {
                readCell(row * chunkSide + column);
            }
            if (!rest_.empty() && !isBlank(rest_[0])) {
                expected("a space");
            }
        }
    }

    void readCell(int index) {
        const LayerKind kind = layer_->props->kind;
        if (kind == LayerKind::Rules) {
            stacks_ = stacks_ ? std::move(stacks_) : std::make_shared<StackMap::Chunk>();
            readStack((*stacks_)[index]);
            return;
        }
        cells_ = cells_ ? std::move(cells_) : std::make_shared<CellMap::Chunk>();
        (*cells_)[index] =
            kind == LayerKind::Values ? Cell{std::uint32_t(number("a value", 0, highestCellValue))} : tile();
    }

    void readStack(TileStack& stack) {
        stack.pinned = take('!');
        if (stack.pinned && (rest_.empty() || isBlank(rest_[0]))) {
            return;
        }
        do {
            StackedTile& stacked = stack.tiles.emplace_back(StackedTile{tile()});
            if (take('@')) {
                const Point offset = pair("an offset", -32768, 32767);
                stacked.offsetX = std::int16_t(offset.x);
                stacked.offsetY = std::int16_t(offset.y);
            }
            if (take('%')) {
                stacked.opacity = std::uint8_t(number("an opacity", 0, 255));
            }
        } while (take('+'));
    }

    void readTilesetName() {
        const std::size_t length = rest_.find('"');
        if (length == std::string_view::npos) {
            expected("a tileset's name with a closing quote");
        }
        try {
            tileset_ = layer_->useTileset(std::string(rest_.substr(0, length)));
        } catch (const Failure& failure) {
            fail(failure.diagnostic.message);
        }
        rest_.remove_prefix(length + 1);
        atEnd();
    }

    Cell tile() {
        if (take('"')) {
            readTilesetName();
        }
        if (tileset_ < 0) {
            expected("a tileset's name in quotes");
        }
        const Point place = pair("a tile's column or row", 0, limits::tilesPerSheetSide - 1);
        Flips flips = take('h') ? flip::horizontal : 0;
        flips |= take('v') ? flip::vertical : 0;
        flips |= take('d') ? flip::diagonal : 0;
        flips |= take('t') ? flip::turn120 : 0;
        return Cell::ofTile(tileset_, place, flips);
    }

    std::string file_;
    std::vector<Layer>& layers_;
    int line_ = 0;
    std::string_view rest_;
    Layer* layer_ = nullptr;
    std::optional<Point> chunk_;
    std::shared_ptr<CellMap::Chunk> cells_;
    std::shared_ptr<StackMap::Chunk> stacks_;
    std::set<std::pair<Id, Point>> seenChunks_;
    std::uint32_t seenRows_ = 0;
    int tileset_ = -1;
};

} // namespace

bool holdsCells(LayerKind kind) {
    return kind == LayerKind::Tiles || kind == LayerKind::Values || kind == LayerKind::Rules;
}

void readTiles(std::string_view text, const std::string& file, std::vector<Layer>& layers) {
    TilesReader(file, layers).read(withoutByteOrderMark(text));
}

} // namespace retake
