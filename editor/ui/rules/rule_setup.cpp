#include "editor/ui/rules/rule_setup.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/rules/rule_pictures.h"
#include "runtime/tiling/starter_rules.h"

namespace retake {
namespace {

using Kind = RuleRecipe::Kind;

/// As much of a block as guessing looks at.
constexpr Point largestBlock{64, 64};

bool isBlank(const Project& project, const Tileset& tileset, Point tile) {
    const Art art = tileArt(project, tileset, tile);
    return !art.image || std::ranges::all_of(art.image->colors(art.rect), [&](Color color) {
        return color.alpha() == 0 || color == art.colorKey;
    });
}

RuleGroup fillGroup(const Project& project, const Tileset& tileset, Rect block, int value) {
    RuleGroup group = fillRules(value, block);
    Rule& rule = group.rules.front();
    std::erase_if(rule.tiles,
                  [&](const RuleOutput& output) { return isBlank(project, tileset, output.tile); });
    return rule.tiles.empty() ? RuleGroup() : group;
}

RuleGroup guessedGroup(TerrainKind kind, const Project& project, const Tileset& tileset, Rect block,
                       const Grid& grid, int value) {
    TilesetProps marked = *tileset.props;
    marked.terrainSets = {withGuessedMarks({.kind = kind}, project, tileset, grid, {.block = block})};
    return terrainRules(value, Tileset(Props<TilesetProps>::of(marked)), 0, 1, grid);
}

/// The position of the lowest top-level layer that is or holds an entity layer, or the end.
std::size_t belowEntities(const Level& level) {
    const Layer* topLevel = nullptr;
    for (const PlacedLayer& placed : level.placedLayers()) {
        topLevel = placed.depth == 0 ? placed.layer : topLevel;
        if (placed.layer->props->kind == LayerKind::Entities) {
            return std::ranges::find(level.layers, topLevel, &Ptr<Layer>::get) - level.layers.begin();
        }
    }
    return level.layers.size();
}

void addLayer(Level& level, LayerProps props) {
    const std::string wanted = props.name;
    const auto isTaken = [&](const Ptr<Layer>& layer) { return layer->props->name == props.name; };
    for (int number = 2; std::ranges::any_of(level.layers, isTaken); ++number) {
        props.name = wanted + ' ' + std::to_string(number);
    }
    level.layers.insert(level.layers.begin() + std::ptrdiff_t(belowEntities(level)),
                        share(Layer{Props<LayerProps>::of(props)}));
}

} // namespace

std::vector<RuleRecipe> recipesFor(const Tileset& tileset) {
    std::vector<RuleRecipe> recipes;
    const std::vector<TerrainSet>& sets = tileset.props->terrainSets;
    for (int set = 0; set < std::ssize(sets); ++set) {
        for (int terrain = 1; terrain <= std::ssize(sets[set].terrains); ++terrain) {
            const std::string& name = sets[set].terrains[terrain - 1].name;
            recipes.push_back({.kind = Kind::Terrain,
                               .title = tr("Terrain: %1%2")
                                            .arg(toQt(name.empty() ? std::to_string(terrain) : name),
                                                 toQt(sets.size() > 1 ? " (" + sets[set].name + ")" : "")),
                               .advice = tr("The tileset already says which tile goes where."),
                               .set = set,
                               .terrain = terrain});
        }
    }
    const QString anyOrder = tr("Drag over all the tiles of one material. Their order does not matter.");
    recipes.push_back({.title = tr("Ground or walls, sorted by their art"), .advice = anyOrder});
    recipes.push_back({.title = tr("Paths or pipes, sorted by their art"),
                       .advice = anyOrder,
                       .guessed = TerrainKind::Edge});
    recipes.push_back({.title = tr("Corner tiles, sorted by their art"),
                       .advice = anyOrder,
                       .guessed = TerrainKind::Corner});
    recipes.push_back({.kind = Kind::Fill,
                       .title = tr("A plain fill, picked at random"),
                       .advice = tr("Click a tile, or drag over several.")});
    for (const TerrainLayout& layout : terrainLayouts()) {
        recipes.push_back({.kind = Kind::Layout,
                           .title = tr("Layout: %1").arg(translated(layout.name)),
                           .advice = tr("Click the top left tile of the layout."),
                           .layout = std::string(layout.key)});
    }
    return recipes;
}

Rect blockFor(const RuleRecipe& recipe, Rect picked, Rect tiles) {
    if (recipe.kind == Kind::Terrain || picked.empty()) {
        return {};
    }
    if (recipe.kind != Kind::Layout) {
        return picked.intersected(Rect::at(picked.topLeft(), largestBlock)).intersected(tiles);
    }
    const Point size = findTerrainLayout(recipe.layout)->size;
    const Point corner{std::min(picked.x, tiles.width - size.x), std::min(picked.y, tiles.height - size.y)};
    return tiles.contains(corner) ? Rect::at(corner, size) : Rect();
}

RuleGroup groupFrom(const RuleRecipe& recipe, const Project& project, const Tileset& tileset, Rect block,
                    const Grid& grid, int value) {
    if (recipe.kind == Kind::Terrain) {
        return terrainRules(value, tileset, recipe.set, recipe.terrain, grid);
    }
    if (block.empty()) {
        return {};
    }
    if (recipe.kind == Kind::Layout) {
        return layoutRules(value, *findTerrainLayout(recipe.layout), block.topLeft(), grid);
    }
    return recipe.kind == Kind::Fill || block.size() == Point{1, 1}
               ? fillGroup(project, tileset, block, value)
               : guessedGroup(recipe.guessed, project, tileset, block, grid, value);
}

Grid ruleGrid(const Level& level, Id source, const Tileset& tileset) {
    if (const std::optional<PlacedLayer> placed = level.placed(source)) {
        return placed->grid;
    }
    Grid grid = *level.props;
    if (grid.shape == GridShape::Square && tileset.props->kind == TilesetKind::Sheet) {
        const Point tile = tileset.props->tileSize;
        grid.cellSize = {std::min(tile.x, limits::cellPixels), std::min(tile.y, limits::cellPixels)};
    }
    return grid;
}

Project withRuleLayer(const Project& project, const RuleLayerSetup& setup) {
    const auto& tileset = require<Tileset>(project, require<RuleSet>(project, setup.ruleSet).props->tileset);
    const std::string name = labelOf(setup.ruleSet.substr(setup.ruleSet.rfind('/') + 1));
    return withLevel(project, setup.level, [&](Level& level) {
        const Point cellSize = ruleGrid(level, setup.source, tileset).cellSize;
        const Point ownSize = cellSize == level.props->cellSize ? Point() : cellSize;
        if (!level.findLayer(setup.source)) {
            const bool taken = std::ranges::any_of(
                level.layers, [&](const Ptr<Layer>& layer) { return layer->props->name == name; });
            addLayer(level, {.id = setup.source,
                             .name = taken ? fromQt(tr("%1 values").arg(toQt(name))) : name,
                             .kind = LayerKind::Values,
                             .cellSize = ownSize});
        }
        Layer source = requireLayer(level, setup.source);
        const std::vector<LegendEntry> legend = source.props->legend;
        const auto known = std::ranges::find(legend, setup.value, &LegendEntry::value);
        // Where the values collide, the tiles are only their picture, and so is any decoration added later.
        const bool tilesCollide = known != legend.end() && known->collision == Collision::None;
        if (known == legend.end()) {
            LegendEntry entry = unnamedValue(setup.value);
            entry.name = name;
            entry.collision = Collision::Solid;
            List entries = source.props.record()["legend"].list();
            entries.emplace_back(LegendEntry::schema().encode(entry));
            source.props = Props<LayerProps>(source.props.record().with("legend", std::move(entries)));
            level = level.withLayer(std::move(source));
        }
        const PlacedLayer placed = level.placed(setup.source).value_or(PlacedLayer());
        addLayer(level, {.id = freshId(),
                         .name = fromQt(tr("%1 tiles").arg(toQt(name))),
                         .kind = LayerKind::Rules,
                         .collides = tilesCollide,
                         .cellSize = ownSize,
                         .offset = placed.offset,
                         .parallax = placed.parallax,
                         .source = setup.source,
                         .rules = setup.ruleSet});
    });
}

} // namespace retake
