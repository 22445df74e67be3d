#include "plugins/tiled/terrain_reader.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QStringList>

namespace retake::tiled {
namespace {

constexpr int markCount = 8;

/// An empty place gives `blank`.
std::vector<int> numbersIn(const Element& element, const char* key, int count, int blank) {
    std::vector<int> numbers;
    bool isValid = true;
    for (const QString& part : toQt(element.text(key)).split(',')) {
        bool isNumber = true;
        numbers.push_back(part.isEmpty() ? blank : part.toShort(&isNumber));
        isValid = isValid && isNumber;
    }
    if (!isValid || std::ssize(numbers) != count) {
        element.fail(phrase("%1 must be %2 numbers with commas between, not %3", inQuotes(key), count,
                            inQuotes(element.text(key))));
    }
    return numbers;
}

std::vector<int> wangMarks(const Element& tile) {
    const QString text = toQt(tile.text("wangid"));
    bool isPacked = false;
    const std::uint32_t packed = text.toUInt(&isPacked, 0);
    if (!isPacked) {
        return numbersIn(tile, "wangid", markCount, 0);
    }
    std::vector<int> marks(markCount);
    for (int index = 0; index < markCount; ++index) {
        marks[index] = int(packed >> 4 * index & 15);
    }
    return marks;
}

void addTile(Reading& reading, const SourceTileset& tileset, const Element& place, int id,
             std::vector<int> marks, TerrainSet& set) {
    if (std::ranges::any_of(marks, [&](int mark) { return mark < 0 || mark > std::ssize(set.terrains); })) {
        place.fail(
            phrase("the tile is marked with a terrain that the set %1 does not have", inQuotes(set.name)));
    }
    if (const std::optional<Point> tile = tileset.address(id)) {
        set.tiles.push_back({*tile, std::move(marks)});
    } else {
        reading.remark(place, phrase("terrain marks on a tile that the tileset lacks are left out"));
    }
}

TerrainKind kindOf(const TerrainSet& set) {
    std::array<bool, 2> isMarked{};
    for (const TerrainTile& tile : set.tiles) {
        for (int index = 0; index < markCount; ++index) {
            isMarked[index % 2] = isMarked[index % 2] || tile.marks[index] != 0;
        }
    }
    return !isMarked[0] ? TerrainKind::Corner : isMarked[1] ? TerrainKind::Mixed : TerrainKind::Edge;
}

TerrainSet readWangSet(Reading& reading, const SourceTileset& tileset, const Element& element) {
    TerrainSet set{element.text("name")};
    for (const char* kind : {"wangcolor", "wangedgecolor", "wangcornercolor"}) {
        for (const Element* color : element.all(kind)) {
            set.terrains.push_back({color->text("name"), color->color("color", Terrain().color)});
            if (color->number("probability", 1) != 1) {
                reading.remark(*color,
                               phrase("a terrain's probability is not carried over; those of tiles are"));
            }
        }
    }
    // The old form numbers the colours of corners apart from those of edges.
    const int cornerShift = int(element.all("wangedgecolor").size());
    for (const Element* tile : element.all("wangtile")) {
        std::vector<int> marks = wangMarks(*tile);
        for (int corner = 1; corner < markCount; corner += 2) {
            marks[corner] += marks[corner] == 0 ? 0 : cornerShift;
        }
        if (tile->flag("hflip") || tile->flag("vflip") || tile->flag("dflip")) {
            passOver(*tile);
            reading.remark(*tile, phrase("the terrain brush does not use flipped tiles"));
        } else {
            addTile(reading, tileset, *tile, tile->integer("tileid"), std::move(marks), set);
        }
    }
    set.kind = TerrainKind(element.choice("type", terrainKinds, int(kindOf(set))));
    return set;
}

TerrainSet readTerrainTypes(Reading& reading, const SourceTileset& tileset) {
    TerrainSet set{"Terrains", TerrainKind::Corner};
    for (const Element* terrain : tileset.element->all("terraintypes", "terrain")) {
        constexpr int hueStep = 137;
        const int hue = int(set.terrains.size() * hueStep % 360);
        set.terrains.push_back({terrain->text("name"), fromQt(QColor::fromHsv(hue, 180, 230))});
    }
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile->has("terrain")) {
            // Top left, top right, bottom left and bottom right, counted from 0.
            const std::vector<int> at = numbersIn(*tile, "terrain", 4, -1);
            addTile(reading, tileset, *tile, id, {0, at[1] + 1, 0, at[3] + 1, 0, at[2] + 1, 0, at[0] + 1},
                    set);
        }
    }
    return set;
}

} // namespace

std::vector<TerrainSet> readTerrainSets(Reading& reading, const SourceTileset& tileset) {
    std::vector<TerrainSet> sets;
    if (TerrainSet old = readTerrainTypes(reading, tileset); !old.terrains.empty()) {
        sets.push_back(std::move(old));
    }
    for (const Element* set : tileset.element->all("wangsets", "wangset")) {
        sets.push_back(readWangSet(reading, tileset, *set));
    }
    return sets;
}

} // namespace retake::tiled
