#include "runtime/content/level.h"

#include "runtime/content/level_effects.h"
#include "runtime/content/triggers.h"

namespace retake {
namespace {

constexpr Rect endlessCells{-limits::cellsPerSide / 2, -limits::cellsPerSide / 2, limits::cellsPerSide,
                            limits::cellsPerSide};

PlacedLayer placeInside(const PlacedLayer& group, const Layer& layer, const LevelProps& level) {
    const LayerProps& own = *layer.props;
    PlacedLayer placed = group;
    placed.layer = &layer;
    placed.depth = group.layer ? group.depth + 1 : 0;
    placed.grid = level;
    placed.grid.cellSize = {own.cellSize.x > 0 ? own.cellSize.x : level.cellSize.x,
                            own.cellSize.y > 0 ? own.cellSize.y : level.cellSize.y};
    const auto across = [](int count, int levelCell, int layerCell) {
        return std::min((count * levelCell + layerCell - 1) / layerCell, limits::cellsPerSide);
    };
    placed.cells = level.endless ? endlessCells
                                 : Rect{0, 0, across(level.size.x, level.cellSize.x, placed.grid.cellSize.x),
                                        across(level.size.y, level.cellSize.y, placed.grid.cellSize.y)};
    placed.visible = group.visible && own.visible;
    placed.locked = group.locked || own.locked;
    placed.offset = group.offset + own.offset;
    placed.parallax = {group.parallax.x * own.parallax.x, group.parallax.y * own.parallax.y};
    placed.opacity = group.opacity * own.opacity;
    placed.tint = group.tint * own.tint;
    placed.blend = own.blend == Blend::Normal ? group.blend : own.blend;
    placed.emissive = group.emissive || own.emissive;
    placed.palette = own.palette.empty() ? group.palette : own.palette;
    return placed;
}

void placeChildren(const Level& level, const PlacedLayer& group, std::vector<PlacedLayer>& placed) {
    for (const Ptr<Layer>& layer : level.layers) {
        if (layer->props->group == (group.layer ? group.layer->id() : Id{})) {
            const PlacedLayer child = placeInside(group, *layer, *level.props);
            placed.push_back(child);
            // Of groups that share an id only the first holds anything, or one could be inside itself.
            if (layer->props->kind == LayerKind::Group && layer->id() &&
                level.findLayer(layer->id()) == layer.get()) {
                placeChildren(level, child, placed);
            }
        }
    }
}

} // namespace

const Binding<LevelProps>& LevelProps::schema() {
    using T = LevelProps;
    const std::vector<std::string> staggered{"staggered", "hexagonal"};
    static const auto binding = withCustomFields(
        Binding<T>("a level")
            .add("grid", &T::shape, "The shape of its cells.",
                 {.choices = {"square", "isometric", "staggered", "hexagonal"}})
            .add("cell_size", &T::cellSize, "Width and height of a cell.",
                 {.unit = "px", .min = 1, .max = limits::cellPixels})
            .add("stagger_axis", &T::staggerAxis, "y shifts every other row, x every other column.",
                 {.choices = {"x", "y"}, .when = "grid", .is = staggered})
            .add("stagger_index", &T::staggerIndex, "Which rows or columns are shifted.",
                 {.choices = {"odd", "even"}, .when = "grid", .is = staggered})
            .add("hex_side", &T::hexSide, "Length of the two sides that run along the stagger axis.",
                 {.unit = "px", .min = 0, .max = limits::cellPixels, .when = "grid", .is = {"hexagonal"}})
            .add("endless", &T::endless, "Has no edges, and grows wherever you paint.")
            .add("size", &T::size, "Columns and rows.",
                 {.unit = "cells", .min = 1, .max = limits::cellsPerSide, .when = "endless", .is = {"false"}})
            .add("render_order", &T::renderOrder, "The order in which a square grid's cells are drawn.",
                 {.choices = {"right_down", "right_up", "left_down", "left_up"}, .hidden = true})
            .add("background", &T::background, "The colour behind every layer.")
            .add("palette", &T::palette, "A swap: other colours for the art in it.",
                 {.asset = AssetKind::Palette})
            .add("music", &T::music, "Plays in a loop. It carries on into a level that has the same.",
                 {.asset = AssetKind::Sound})
            .add("world", &T::world, "Levels of one world that touch lead into each other. Empty for none.",
                 {.hidden = true})
            .add("world_position", &T::worldPosition, "Where its origin lies in that world.",
                 {.unit = "px", .hidden = true})
            .add("triggers", &T::triggers, "Those that belong to no entity.", {.hidden = true})
            .add("gravity", &T::gravity, "Pulls platformers and bodies down.",
                 {.unit = "px/s²", .min = 0, .max = 20000})
            .add("lighting", &T::lighting, "How dark it is where no light reaches.")
            .add("weather", &T::weather, "Rain, snow, fog and lightning over the whole level.")
            .add("fog_of_war", &T::fogOfWar, "Hides what the players have not seen.")
            .add("transition", &T::transition, "How the level comes into view.")
            .add("conflicts", &T::conflicts, "Fields that a merge could not settle.", {.hidden = true}));
    return binding;
}

const Layer* Level::findLayer(Id id) const {
    const auto found =
        std::find_if(layers.begin(), layers.end(), [&](auto& layer) { return layer->id() == id; });
    return found == layers.end() ? nullptr : found->get();
}

const Layer* Level::layerOfEntity(Id entity) const {
    const auto found =
        std::find_if(layers.begin(), layers.end(), [&](auto& layer) { return layer->entities.find(entity); });
    return found == layers.end() ? nullptr : found->get();
}

const Entity* Level::findEntity(Id id) const {
    const Layer* layer = layerOfEntity(id);
    return layer ? layer->entities.find(id) : nullptr;
}

std::size_t Level::entityCount() const {
    std::size_t count = 0;
    for (const Ptr<Layer>& layer : layers) {
        count += layer->entities.size();
    }
    return count;
}

Level Level::withLayer(Layer layer) const {
    Level next = *this;
    const auto found = std::find_if(next.layers.begin(), next.layers.end(),
                                    [&](auto& old) { return old->id() == layer.id(); });
    (found == next.layers.end() ? next.layers.emplace_back() : *found) = share(std::move(layer));
    return next;
}

std::vector<PlacedLayer> Level::placedLayers() const {
    std::vector<PlacedLayer> all;
    placeLayers(all);
    return all;
}

void Level::placeLayers(std::vector<PlacedLayer>& placed) const {
    placed.clear();
    placed.reserve(layers.size());
    placeChildren(*this, {}, placed);
}

std::optional<PlacedLayer> Level::placed(Id layer) const {
    for (const PlacedLayer& candidate : placedLayers()) {
        if (candidate.layer->id() == layer) {
            return candidate;
        }
    }
    return std::nullopt;
}

Rect Level::bounds() const {
    if (!props->endless) {
        return props->pixelsOf(Rect::at({}, props->size));
    }
    Rect pixels;
    for (const PlacedLayer& each : placedLayers()) {
        const Rect cells = each.layer->cells.chunkBounds().united(each.layer->stacks.chunkBounds());
        pixels = pixels.united(each.grid.pixelsOf(cells).translated(each.offset));
        each.layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            pixels = pixels.united(Rect::at(entity->props->position.floored() + each.offset, {1, 1}));
        });
    }
    return pixels.empty() ? props->pixelsOf(cellsOfChunk({})) : pixels;
}

} // namespace retake
