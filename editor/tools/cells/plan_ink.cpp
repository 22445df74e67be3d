#include "editor/tools/cells/plan_ink.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

using Kind = OutcomeInk::Kind;

bool sameName(const std::string& first, const std::string& second) {
    return toQt(first).compare(toQt(second), Qt::CaseInsensitive) == 0;
}

bool hasValue(const Layer& layer, int value) {
    return std::ranges::count(layer.props->legend, value, &LegendEntry::value) > 0;
}

bool marksCorners(const Project& project, const Grid& grid, const TerrainBrush& brush) {
    const std::vector<TerrainSet>& sets = require<Tileset>(project, brush.tileset).props->terrainSets;
    return !grid.isStaggered() && brush.set < std::ssize(sets) && sets[brush.set].kind == TerrainKind::Corner;
}

/// One corner stands for each cell, as whole cells would swell and close every narrow gap.
std::vector<CellCorner> cornersOf(const Cells& cells, Rect area) {
    std::vector<CellCorner> corners;
    for (const Point cell : cells) {
        const bool right = cell.x == area.right() - 1;
        const bool bottom = cell.y == area.bottom() - 1;
        for (int index = 0; const bool owned : {true, right, right && bottom, bottom}) {
            if (owned) {
                corners.push_back({cell, index});
            }
            ++index;
        }
    }
    return corners;
}

} // namespace

Project withPlan(const Project& project, const CellEasel& easel, Rect area,
                 const std::vector<std::uint8_t>& plan, const std::map<int, OutcomeInk>& inks) {
    const auto& level = require<Level>(project, easel.level);
    Layer layer = requireLayer(level, easel.layer);
    PlacedLayer placed = *level.placed(easel.layer);
    if (placed.locked) {
        throw Failure("", 0, fromQt(tr("the layer %1 is locked").arg(toQt(inQuotes(layer.props->name)))));
    }
    placed.layer = &layer;
    ChunkWriter<Cell> writer(layer.cells);
    std::map<int, Cells> painted;
    Cells allPainted;
    bool leavesGaps = false;
    for (int index = 0; index < std::ssize(plan); ++index) {
        const Point cell = area.topLeft() + Point{index % area.width, index / area.width};
        const auto ink = inks.find(plan[index]);
        if (ink == inks.end() || ink->second.kind == Kind::Keep || !placed.cells.contains(cell) ||
            (!easel.mask.empty() && easel.mask.at(cell).empty())) {
            continue;
        }
        leavesGaps = leavesGaps || ink->second.kind == Kind::Empty;
        writer.set(cell, {ink->second.kind == Kind::Value ? std::uint32_t(ink->second.value.value) : 0});
        if (ink->second.kind == Kind::Terrain) {
            painted[ink->first].push_back(cell);
            allPainted.push_back(cell);
        }
    }
    layer.cells = std::move(writer).finish();

    for (const auto& [number, ink] : inks) {
        if (ink.kind == Kind::Value && !hasValue(layer, ink.value.value)) {
            layer.props =
                layer.props.withAt({"legend", int(layer.props->legend.size())},
                                   LegendEntry::schema().encode(ink.value).with("value", ink.value.value));
        }
    }
    for (const auto& [number, cells] : painted) {
        const TerrainBrush& brush = inks.at(number).terrain;
        // The first terrain goes under the others, as a set need not have tiles that border on nothing.
        if (number == painted.begin()->first && !leavesGaps) {
            layer = paintTerrain(project, placed, brush, allPainted).layer;
        } else if (marksCorners(project, placed.grid, brush)) {
            layer = paintTerrainCorners(project, placed, brush, cornersOf(cells, area)).layer;
        } else {
            layer = paintTerrain(project, placed, brush, cells).layer;
        }
    }
    return project.with(easel.level, level.withLayer(std::move(layer)));
}

std::vector<std::pair<std::string, OutcomeInk>> inksFor(const Project& project, const Layer& layer,
                                                        const LegendEntry& outcome, int position) {
    std::vector<std::pair<std::string, OutcomeInk>> inks{{fromQt(tr("Leave as it is")), {Kind::Keep}},
                                                         {fromQt(tr("Empty")), {Kind::Empty}}};
    if (layer.props->kind == LayerKind::Values) {
        for (const LegendEntry& entry : layer.props->legend) {
            inks.push_back(
                {entry.name.empty() ? std::to_string(entry.value) : entry.name, {Kind::Value, entry}});
        }
        // Each outcome has a free number of its own.
        LegendEntry fresh = outcome;
        fresh.value = 0;
        for (int skip = position > 0 ? position : highestCellValue / 2; skip > 0;) {
            skip -= hasValue(layer, ++fresh.value) ? 0 : 1;
        }
        if (fresh.value <= highestCellValue) {
            inks.push_back({fromQt(tr("A new value")), {Kind::Value, fresh}});
        }
        return inks;
    }
    for (const std::string& name : project.names(AssetKind::Tileset)) {
        const Tileset* tileset = project.find<Tileset>(name);
        for (int set = 0; tileset && set < std::ssize(tileset->props->terrainSets); ++set) {
            for (int number = 0; const Terrain& terrain : tileset->props->terrainSets[set].terrains) {
                inks.push_back({terrain.name + " (" + name + ")",
                                {Kind::Terrain, {0, terrain.name, terrain.color}, {name, set, ++number}}});
            }
        }
    }
    return inks;
}

std::size_t likeliestInk(const std::vector<std::pair<std::string, OutcomeInk>>& inks, const Layer& layer,
                         const LegendEntry& wanted) {
    const auto merit = [&](const std::pair<std::string, OutcomeInk>& choice) {
        const OutcomeInk& ink = choice.second;
        if (ink.kind == Kind::Terrain) {
            const bool isUsed = std::ranges::count(layer.tilesets, ink.terrain.tileset) > 0;
            return (isUsed ? 8 : 0) + (sameName(ink.value.name, wanted.name)     ? 4
                                       : ink.terrain.terrain == wanted.value + 1 ? 3
                                                                                 : 2);
        }
        if (ink.kind != Kind::Value) {
            return ink.kind == Kind::Keep ? 0 : wanted.value == 0 ? 3 : 1;
        }
        const bool blocksAlike =
            wanted.collision != Collision::None && wanted.collision == ink.value.collision;
        // Rules often draw a layer's first value, whatever it collides as.
        const bool isMain = wanted.value == 1 && ink.value.value == 1;
        return !hasValue(layer, ink.value.value)       ? 2
               : sameName(ink.value.name, wanted.name) ? 5
               : blocksAlike                           ? 4
               : isMain                                ? 3
                                                       : 0;
    };
    const auto best = std::ranges::max_element(inks, {}, merit);
    // A set with fewer terrains than there are outcomes leaves the first one empty.
    const bool lacksGround = wanted.value == 0 && best->second.kind == Kind::Terrain &&
                             std::ranges::count_if(inks, [&](const auto& other) {
                                 return other.second.terrain.tileset == best->second.terrain.tileset &&
                                        other.second.terrain.set == best->second.terrain.set;
                             }) == 1;
    return lacksGround ? 1 : std::size_t(best - inks.begin());
}

} // namespace retake
