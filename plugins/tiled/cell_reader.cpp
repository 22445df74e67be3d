#include "plugins/tiled/cell_reader.h"

#include "plugins/tiled/cell_data.h"
#include "runtime/base/phrase.h"

namespace retake::tiled {
namespace {

constexpr Rect endlessCells{-limits::cellsPerSide / 2, -limits::cellsPerSide / 2, limits::cellsPerSide,
                            limits::cellsPerSide};

class CellReader {
public:
    CellReader(Reading& reading, const TileNumbering& numbering, const LevelProps& level, Layer& layer)
        : reading_(reading),
          numbering_(numbering),
          layer_(layer),
          isEndless_(level.endless),
          inside_(level.endless ? endlessCells : Rect::at({}, level.size)) {}

    void read(const Element& data, const Element& holder, Rect area) {
        const std::int64_t count = std::int64_t(area.width) * area.height;
        Point at = area.topLeft();
        decodeCells(data, holder, count, [&](std::span<const std::uint32_t> ids) {
            reading_.advance(double(holder.content.size() * ids.size()) /
                             double(std::max<std::int64_t>(count, 1)));
            for (const std::uint32_t id : ids) {
                if ((id & tileBits) != 0) {
                    place(holder, at, id);
                }
                if (++at.x == area.right()) {
                    at = {area.x, at.y + 1};
                    // Finishing shares equal chunks, so a huge filled layer never takes its full memory.
                    if (at.y % chunkSide == 0) {
                        writer_ = ChunkWriter(std::move(writer_).finish());
                    }
                }
            }
        });
    }

    void finish(const Element& element) {
        layer_.cells = std::move(writer_).finish();
        if (outside_ > 0) {
            reading_.remark(element, outside_ == 1
                                         ? phrase("a cell outside the map is left out")
                                         : phrase("%1 cells outside the map are left out", outside_));
        }
        if (unknown_ > 0) {
            reading_.remark(
                element,
                unknown_ == 1
                    ? phrase("a cell shows the tile %1, which no tileset has, and is left empty", unknownId_)
                    : phrase("%1 cells show tiles that no tileset has, such as %2, and are left empty",
                             unknown_, unknownId_));
        }
    }

private:
    struct Known {
        std::uint32_t id = 0;
        Cell cell;
    };

    void place(const Element& holder, Point at, std::uint32_t flippedId) {
        const std::uint32_t id = flippedId & tileBits;
        Known& known = known_[id % known_.size()];
        if (known.id != id) {
            known = {id, lookUp(holder, id)};
        }
        if (known.cell.empty()) {
            ++unknown_;
            unknownId_ = id;
        } else if (inside_.contains(at)) {
            writer_.set(at, {known.cell.bits | (flippedId & ~tileBits)});
        } else if (isEndless_) {
            holder.fail(
                phrase("the cell %1, %2 is past the limit of an endless level, which runs from %3 to %4",
                       at.x, at.y, inside_.x, inside_.right() - 1));
        } else {
            ++outside_;
        }
    }

    Cell lookUp(const Element& holder, std::uint32_t id) {
        const std::optional<TileNumbering::Tile> tile = numbering_.find(id);
        try {
            return tile ? Cell::ofTile(layer_.useTileset(tile->tileset->name), tile->address) : Cell{};
        } catch (const Failure& failure) {
            holder.fail(failure.diagnostic.message);
        }
    }

    Reading& reading_;
    const TileNumbering& numbering_;
    Layer& layer_;
    bool isEndless_;
    Rect inside_;
    ChunkWriter<Cell> writer_{CellMap()};
    std::array<Known, 8192> known_{};
    std::int64_t outside_ = 0;
    std::int64_t unknown_ = 0;
    std::uint32_t unknownId_ = 0;
};

Rect areaOf(const Element& element, Point usualSize) {
    const auto side = [&](const char* key, int usual) {
        return int(element.wholeNumber(key, usual, 0, limits::cellsPerSide));
    };
    return {element.integer("x"), element.integer("y"), side("width", usualSize.x),
            side("height", usualSize.y)};
}

} // namespace

void readCells(Reading& reading, const TileNumbering& numbering, const LevelProps& level,
               const Element& element, Layer& layer) {
    const Element* data = element.child("data");
    if (!data) {
        element.fail(phrase("the tile layer has no \"data\""));
    }
    CellReader reader(reading, numbering, level, layer);
    const std::vector<const Element*> chunks = data->all("chunk");
    for (const Element* chunk : chunks) {
        reader.read(*data, *chunk, areaOf(*chunk, {-1, -1}));
    }
    if (chunks.empty() && level.endless && data->content.find_first_not_of(" \t\r\n") == std::string::npos) {
        passOver(*data);
    } else if (chunks.empty()) {
        reader.read(*data, *data, areaOf(element, level.size));
    }
    reader.finish(element);
}

} // namespace retake::tiled
