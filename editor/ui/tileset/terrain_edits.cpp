#include "editor/ui/tileset/terrain_edits.h"

#include "editor/core/edits.h"
#include "editor/ui/tileset/tile_edits.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

/// The share of a layout's marks that the art must bear out. Chance alone gives about half.
constexpr double leastAgreement = 0.8;
/// Three tiles by three are nearly always a box, so it is enough that the art does not speak against one.
constexpr double leastBoxAgreement = 0.5;

Project withRecordAt(const Project& project, const std::string& tileset, int index, const Value& set) {
    Record record =
        withValueAt(require<Tileset>(project, tileset).props.record(), {"terrain_sets", index}, set);
    if (record["terrain_sets"].list().empty()) {
        record.set("terrain_sets", {});
    }
    return project.with(tileset, Tileset(Props<TilesetProps>(std::move(record))));
}

/// Only the marks that the art gives the tiles of `marking`, in a set of that kind.
TerrainSet guessed(TerrainKind kind, const Project& project, const Tileset& tileset, const Marking& marking) {
    TerrainSet set = withGuessedMarks({.kind = kind}, project, tileset, marking.grid,
                                      {blockAround(marking.tiles), marking.terrain, marking.background});
    const std::set<Point> wanted(marking.tiles.begin(), marking.tiles.end());
    std::erase_if(set.tiles, [&](const TerrainTile& entry) { return !wanted.contains(entry.tile); });
    return set;
}

double agreement(const TerrainSet& laidOut, const TerrainSet& art) {
    int agreeing = 0;
    const std::vector<int> marks = outerMarks(art.kind, Grid{});
    for (const TerrainTile& entry : laidOut.tiles) {
        const Marks seen = marksOf(art, entry.tile);
        for (const int mark : marks) {
            agreeing += seen[mark] == marksOf(entry)[mark] ? 1 : 0;
        }
    }
    return agreeing / double(laidOut.tiles.size() * marks.size());
}

/// Among `tileCount` tiles. Having no marks is a combination too: that of the background between corners.
std::size_t combinationCount(const TerrainSet& set, std::size_t tileCount) {
    std::set<Marks> distinct;
    if (set.tiles.size() < tileCount) {
        distinct.insert(Marks{});
    }
    for (const TerrainTile& entry : set.tiles) {
        distinct.insert(marksOf(entry));
    }
    return distinct.size();
}

/// `guesses` holds the art's marks for each kind that the set may have.
MarkedSet detected(const std::vector<TerrainSet>& guesses, const Marking& marking) {
    // The kind that tells the most tiles apart is the one that they were drawn for.
    MarkedSet best{*std::max_element(guesses.begin(), guesses.end(), [&](const auto& a, const auto& b) {
        return combinationCount(a, marking.tiles.size()) < combinationCount(b, marking.tiles.size());
    })};
    const Rect block = blockAround(marking.tiles);
    if (marking.method == Marking::Method::Art || marking.grid.shape == GridShape::Hexagonal) {
        return best;
    }
    double bestAgreement = block.size() == Point{3, 3} ? leastBoxAgreement : leastAgreement;
    for (const TerrainSet& art : guesses) {
        for (const TerrainLayout& layout : terrainLayouts()) {
            // A box goes in a mixed set if it may, so that inner corners can be added later.
            if (layout.size == block.size() && layout.kind.value_or(guesses.back().kind) == art.kind) {
                TerrainSet laidOut = withLayout({.kind = art.kind}, layout, block.topLeft(), marking.terrain,
                                                marking.background);
                if (const double share = agreement(laidOut, art); share > bestAgreement) {
                    bestAgreement = share;
                    best = {std::move(laidOut), &layout};
                }
            }
        }
    }
    return best;
}

MarkedSet fromLayout(TerrainKind kind, const Project& project, const Tileset& tileset,
                     const Marking& marking) {
    const TerrainLayout& layout = *marking.layout;
    const Rect block = Rect::at(blockAround(marking.tiles).topLeft(), layout.size);
    if (block.intersected(tileArea(project, tileset)) != block) {
        throw Failure(
            "", 0,
            fromQt(tr("that layout takes %1 columns and %2 rows; select the top left tile of its block")
                       .arg(QString::number(block.width), QString::number(block.height))));
    }
    return {withLayout({.kind = kind}, layout, block.topLeft(), marking.terrain, marking.background),
            &layout};
}

} // namespace

Project withTerrainSet(const Project& project, const std::string& tileset, int index, const TerrainSet& set) {
    const auto& old = require<Tileset>(project, tileset);
    const bool isNew = index >= int(old.props->terrainSets.size());
    const Binding<TerrainSet>& schema = TerrainSet::schema();
    const Record before = isNew ? Record() : schema.encode(old.props->terrainSets[index]);
    const Record after = schema.encode(set);
    if (!isNew && before == after) {
        return project;
    }
    Record record = valueAt(old.props.record(), {"terrain_sets", index}).record();
    for (const Field& field : schema.fields) {
        if (before[field.key] != after[field.key]) {
            record.set(field.key, after[field.key]);
        }
    }
    return withRecordAt(project, tileset, index, record);
}

Project withoutTerrainSet(const Project& project, const std::string& tileset, int index) {
    return withRecordAt(project, tileset, index, {});
}

TerrainSet freshTerrainSet(const Tileset& tileset, TerrainKind kind) {
    const std::vector<TerrainSet>& sets = tileset.props->terrainSets;
    TerrainSet set{.kind = kind};
    const auto isNamesake = [&](const TerrainSet& other) { return other.name == set.name; };
    for (int number = 1; set.name.empty() || std::any_of(sets.begin(), sets.end(), isNamesake); ++number) {
        set.name = fromQt(tr("Set %1").arg(QString::number(number)));
    }
    return withFreshTerrain(std::move(set), tileset);
}

TerrainSet withFreshTerrain(TerrainSet set, const Tileset& tileset) {
    if (set.terrains.size() >= highestTerrain) {
        throw Failure("", 0,
                      fromQt(tr("a set holds at most %1 terrains").arg(QString::number(highestTerrain))));
    }
    std::set<std::string> names;
    for (const Terrain& terrain : set.terrains) {
        names.insert(terrain.name);
    }
    for (const TerrainSet& other : tileset.props->terrainSets) {
        for (const Terrain& terrain : other.terrains) {
            names.insert(terrain.name);
        }
    }
    // Colours that art seldom has, so that marks stand out on grass and rock.
    constexpr std::array<Color, 6> colors{
        {{0xff3fb8ff}, {0xffff5fb0}, {0xffffd23f}, {0xff5fe8b0}, {0xffb088ff}, {0xffff6050}}};
    Terrain terrain{.color = colors[names.size() % colors.size()]};
    for (int number = 1; terrain.name.empty() || names.contains(terrain.name); ++number) {
        terrain.name = fromQt(tr("Terrain %1").arg(QString::number(number)));
    }
    set.terrains.push_back(std::move(terrain));
    return set;
}

TerrainSet withoutTerrain(TerrainSet set, int terrain) {
    set.terrains.erase(set.terrains.begin() + terrain - 1);
    for (TerrainTile& entry : set.tiles) {
        for (int& mark : entry.marks) {
            mark = mark == terrain ? 0 : mark - (mark > terrain ? 1 : 0);
        }
    }
    std::erase_if(set.tiles, [](const TerrainTile& entry) { return marksOf(entry) == Marks{}; });
    return set;
}

MarkedSet withMarking(TerrainSet set, const Project& project, const Tileset& tileset,
                      const Marking& marking) {
    if (marking.tiles.empty()) {
        throw Failure("", 0, fromQt(tr("first drag over the tiles that make up the terrain")));
    }
    const bool byLayout = marking.method == Marking::Method::Layout;
    const Rect around = blockAround(marking.tiles);
    const Rect block = byLayout ? Rect::at(around.topLeft(), marking.layout->size) : around;
    const bool anyKind = std::all_of(set.tiles.begin(), set.tiles.end(),
                                     [&](const TerrainTile& entry) { return block.contains(entry.tile); });

    MarkedSet found;
    if (byLayout) {
        found = fromLayout(set.kind, project, tileset, marking);
    } else {
        std::vector<TerrainSet> guesses;
        for (const TerrainKind kind : {TerrainKind::Edge, TerrainKind::Corner, TerrainKind::Mixed}) {
            if (kind == set.kind || (anyKind && marking.method == Marking::Method::Detect)) {
                guesses.push_back(guessed(kind, project, tileset, marking));
            }
        }
        found = detected(guesses, marking);
    }
    if (found.set.tiles.empty()) {
        throw Failure("", 0, fromQt(tr("those tiles are empty; select some that have art")));
    }
    if (found.set.kind != set.kind && !anyKind) {
        throw Failure(
            "", 0, fromQt(tr("that layout is for another kind of set; make a new terrain with it instead")));
    }

    set.kind = found.set.kind;
    for (const TerrainTile& entry : found.set.tiles) {
        if (tileset.props->kind == TilesetKind::Sheet || tileset.find(entry.tile)) {
            set = withMarks(std::move(set), entry.tile, marksOf(entry));
        }
    }
    return {std::move(set), found.layout};
}

} // namespace retake
