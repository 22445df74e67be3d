#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/storage/tiles_file.h"

#include <bit>
#include <charconv>
#include <cstring>
#include <set>
#include <span>

namespace retake {
namespace {

LayerKind kindOfCells(std::string_view lines) {
    return lines.find_first_of("+@%!") != std::string_view::npos ? LayerKind::Rules
           : lines.find('"') != std::string_view::npos           ? LayerKind::Tiles
                                                                 : LayerKind::Values;
}

/// The short words that have been parsed, with their cells. Looking a word up takes no branch that depends on
/// its form, which the processor could not guess.
class KnownWords {
public:
    /// In place of a tileset's number.
    static constexpr int ofValues = -2;

    void learn(std::string_view text, int tileset, Cell cell) {
        if (text.size() < sizeof(Word) && !text.starts_with('"')) {
            Word word = 0;
            std::memcpy(&word, text.data(), text.size());
            entries_[slotOf(word)] = {word, tileset, cell};
        }
    }

    /// Takes known words, each after one space, off the front of a line's `rest`. Gives how many. It may look
    /// as far as `end`.
    int read(std::string_view& rest, const char* end, int tileset, std::span<Cell> cells) const {
        constexpr Word ones = 0x0101010101010101;
        const char* at = rest.data();
        std::size_t count = 0;
        for (; count < cells.size() && end - at > std::ptrdiff_t(sizeof(Word)) && *at == ' '; ++count) {
            Word word = 0;
            std::memcpy(&word, at + 1, sizeof word);
            // The top bit of each space and control character, a line's end among them. Only the first is
            // sure to be right.
            const Word stops = (word - ones * '!') & ~word & ones << 7;
            word &= (stops ^ (stops - 1)) >> 8;
            const Entry& entry = entries_[slotOf(word)];
            if (entry.word != word || entry.tileset != tileset || stops == 0) {
                break;
            }
            cells[count] = entry.cell;
            at += 1 + std::countr_zero(stops) / 8;
        }
        rest.remove_prefix(at - rest.data());
        return int(count);
    }

private:
    using Word = std::uint64_t;
    static_assert(std::endian::native == std::endian::little, "a word's first letter is its lowest byte");

    struct Entry {
        Word word = 0;
        int tileset = ofValues - 1;
        Cell cell;
    };

    static std::size_t slotOf(Word word) { return word * 0x9e3779b97f4a7c15 >> 52; }

    std::vector<Entry> entries_ = std::vector<Entry>(4096);
};

class TilesReader {
public:
    TilesReader(std::string file, std::vector<Layer>& layers) : file_(std::move(file)), layers_(layers) {}

    Diagnostics read(std::string_view text) && {
        const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
        end_ = text.data() + text.size();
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
                fail(phrase("there is more after the closing line \"end\""));
            }
            // Half a line would be blamed for its syntax.
            if (text.empty() && words(rest_).front() != "end") {
                break;
            }
            if (rest_[0] >= '0' && rest_[0] <= '9') {
                readRow();
            } else {
                ended = readHeading(text);
            }
        }
        if (!ended) {
            fail(phrase("the closing line \"end\" is missing, so the file may be cut off"));
        }
        return std::move(problems_);
    }

private:
    [[noreturn]] void fail(std::string message) const { throw Failure(file_, line_, std::move(message)); }

    [[noreturn]] void expected(const std::string& what) const {
        fail(rest_.empty() ? phrase("expected %1 before the end of the line", what)
                           : phrase("expected %1 at %2", what, inQuotes(rest_)));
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

    int number(const char* what, int low, int high) {
        int value = 0;
        const auto [stop, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc() || value < low || value > high) {
            expected(phrase("%1 from %2 to %3", what, low, high));
        }
        rest_.remove_prefix(stop - rest_.data());
        return value;
    }

    Point pair(const char* what, int low, int high) {
        const int x = number(what, low, high);
        if (!take(',')) {
            expected(phrase("a comma"));
        }
        return {x, number(what, low, high)};
    }

    /// True for the closing line.
    bool readHeading(std::string_view following) {
        closeChunk();
        const std::vector<std::string_view> parts = words(rest_);
        if (parts.size() == 2 && (parts[0] == "layer" || parts[0] == "conflict")) {
            inConflict_ = parts[0] == "conflict";
            openLayer(parts[1], following);
        } else if (parts.size() == 2 && parts[0] == "chunk" && layer_) {
            rest_ = parts[1];
            constexpr Rect space = chunksOf(cellSpace);
            chunk_ = pair(phrase("a chunk's number"), space.x, space.right() - 1);
            if (!atEnd()) {
                expected(phrase("the end of the line"));
            }
            if (!seenChunks_.insert({layer_->id(), inConflict_, *chunk_}).second) {
                fail(phrase("this chunk of the layer appears twice"));
            }
            seenRows_ = 0;
        } else if (parts.size() == 1 && parts[0] == "end") {
            return true;
        } else if (rest_.starts_with("<<<<<<<")) {
            fail(phrase("an unresolved merge conflict starts here"));
        } else {
            expected(layer_ ? phrase(R"("layer ID", "chunk X,Y", a row or "end")")
                            : phrase(R"("layer ID" or "end")"));
        }
        return false;
    }

    void openLayer(std::string_view name, std::string_view following) {
        const std::optional<Id> id = Id::parse(name);
        const auto found = std::ranges::find(layers_, id.value_or(Id()), &Layer::id);
        const std::string missing = phrase("the level has no tile, value or rule layer %1", inQuotes(name));
        if (id && found != layers_.end() && holdsCells(found->props->kind)) {
            layer_ = &*found;
        } else if (id && found == layers_.end() && layers_.size() < limits::layersPerLevel) {
            LayerProps props;
            props.id = *id;
            props.name = "Recovered " + id->text();
            props.kind = kindOfCells(following.substr(0, following.find("layer ")));
            layer_ = &layers_.emplace_back(Layer{Props<LayerProps>::of(props)});
            problems_.push_back(
                {file_, line_,
                 phrase("%1, so its cells are in %2; rename that layer to keep it, or delete it", missing,
                        inQuotes(props.name))});
        } else {
            fail(phrase("%1; put the layer back, or remove its lines here", missing));
        }
    }

    void closeChunk() {
        if (cells_) {
            layer_->cells = layer_->cells.withChunk(*chunk_, std::move(cells_));
        }
        if (stacks_) {
            layer_->stacks = layer_->stacks.withChunk(*chunk_, std::move(stacks_));
        }
        if (disputed_) {
            layer_->disputed = layer_->disputed.withChunk(*chunk_, std::move(disputed_));
        }
        cells_ = nullptr;
        stacks_ = nullptr;
        disputed_ = nullptr;
        chunk_.reset();
    }

    void readRow() {
        if (!chunk_) {
            fail(phrase("a row must follow a line \"chunk X,Y\""));
        }
        const int row = number(phrase("a row's number"), 0, chunkSide - 1);
        if (!take(':')) {
            expected(phrase("a colon"));
        }
        if (seenRows_ >> row & 1) {
            fail(phrase("this row of the chunk appears twice"));
        }
        seenRows_ |= 1U << row;
        tileset_ = layer_->props->kind == LayerKind::Values ? KnownWords::ofValues : -1;
        const bool isPlain = !inConflict_ && layer_->props->kind != LayerKind::Rules;
        if (isPlain && !cells_) {
            cells_ = std::make_shared<CellMap::Chunk>();
        }
        for (int column = 0; !atEnd(); ++column) {
            if (column == chunkSide) {
                fail(phrase("a row has at most %1 cells", chunkSide));
            }
            const int index = row * chunkSide + column;
            const std::string_view word = rest_;
            if (!take('.')) {
                readCell(index);
            }
            if (!rest_.empty() && !isBlank(rest_[0])) {
                expected(phrase("a space"));
            }
            if (isPlain) {
                known_.learn(word.substr(0, word.size() - rest_.size()), tileset_, (*cells_)[index]);
                column += known_.read(rest_, end_, tileset_,
                                      std::span(*cells_).subspan(index + 1, chunkSide - column - 1));
            }
        }
    }

    void readCell(int index) {
        const LayerKind kind = layer_->props->kind;
        if (inConflict_) {
            disputed_ = disputed_ ? std::move(disputed_) : std::make_shared<DisputeMap::Chunk>();
            readTheirs((*disputed_)[index].emplace(), kind);
        } else if (kind == LayerKind::Rules) {
            stacks_ = stacks_ ? std::move(stacks_) : std::make_shared<StackMap::Chunk>();
            readStack((*stacks_)[index]);
        } else {
            (*cells_)[index] = cellOf(kind);
        }
    }

    Cell cellOf(LayerKind kind) {
        return kind == LayerKind::Values ? Cell{std::uint32_t(number(phrase("a value"), 0, highestCellValue))}
                                         : tile();
    }

    void readTheirs(TileStack& stack, LayerKind kind) {
        if (take('-')) {
            return;
        }
        if (kind == LayerKind::Rules) {
            readStack(stack);
        } else {
            stack.tiles.push_back({cellOf(kind)});
        }
    }

    void readStack(TileStack& stack) {
        stack.pinned = take('!');
        if (stack.pinned && (rest_.empty() || isBlank(rest_[0]))) {
            return;
        }
        do {
            StackedTile& stacked = stack.tiles.emplace_back(StackedTile{tile()});
            if (take('@')) {
                const Point offset = pair(phrase("an offset"), -32768, 32767);
                stacked.offsetX = std::int16_t(offset.x);
                stacked.offsetY = std::int16_t(offset.y);
            }
            if (take('%')) {
                stacked.opacity = std::uint8_t(number(phrase("an opacity"), 0, 255));
            }
        } while (take('+'));
    }

    void readTilesetName() {
        const std::size_t length = rest_.find('"');
        if (length == std::string_view::npos) {
            expected(phrase("a tileset's name with a closing quote"));
        }
        try {
            const std::string_view name = rest_.substr(0, length);
            const auto used = std::ranges::find(layer_->tilesets, name);
            tileset_ = used == layer_->tilesets.end() ? layer_->useTileset(std::string(name))
                                                      : int(used - layer_->tilesets.begin());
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
            expected(phrase("a tileset's name in quotes"));
        }
        const Point place = pair(phrase("a tile's column or row"), 0, limits::tilesPerSheetSide - 1);
        Flips flips = take('h') ? flip::horizontal : 0;
        flips |= take('v') ? flip::vertical : 0;
        flips |= take('d') ? flip::diagonal : 0;
        flips |= take('t') ? flip::turn120 : 0;
        return Cell::ofTile(tileset_, place, flips);
    }

    std::string file_;
    std::vector<Layer>& layers_;
    Diagnostics problems_;
    int line_ = 0;
    std::string_view rest_;
    const char* end_ = nullptr; ///< Of the whole text.
    Layer* layer_ = nullptr;
    std::optional<Point> chunk_;
    std::shared_ptr<CellMap::Chunk> cells_;
    std::shared_ptr<StackMap::Chunk> stacks_;
    std::shared_ptr<DisputeMap::Chunk> disputed_;
    bool inConflict_ = false;
    std::set<std::tuple<Id, bool, Point>> seenChunks_;
    std::uint32_t seenRows_ = 0;
    int tileset_ = -1;
    KnownWords known_;
};

} // namespace

bool holdsCells(LayerKind kind) {
    return kind == LayerKind::Tiles || kind == LayerKind::Values || kind == LayerKind::Rules;
}

void readTiles(std::string_view text, const std::string& file, std::vector<Layer>& layers,
               Diagnostics& problems) {
    std::ranges::move(TilesReader(file, layers).read(withoutByteOrderMark(text)),
                      std::back_inserter(problems));
}

} // namespace retake
