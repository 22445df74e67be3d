#include "editor/tools/entities/picking.h"

#include "editor/core/wording.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/entity_tools.h"
#include "runtime/render/level_painter.h"

namespace retake {
namespace {

constexpr double lineReach = 4; // Screen points.

Vec2 shiftOf(const LevelFocus& focus, const PlacedLayer& layer) {
    if (!focus.view().parallax) {
        return Vec2::of(layer.offset);
    }
    const Vec2 screen = Vec2::of(focus.project().settings->screenSize);
    const Point camera = (focus.viewport.center() - screen / 2).rounded();
    // Pointers and overlays have the active layer's parallax worked in already.
    const std::optional<PlacedLayer> active = focus.placedLayer();
    return Vec2::of(layerShift(layer, camera) -
                    (active ? layerShift(*active, camera) - active->offset : Point{}));
}

} // namespace

std::vector<ShownLayer> shownEntityLayers(const LevelFocus& focus) {
    std::vector<ShownLayer> shown;
    for (const PlacedLayer& placed : focus.level().placedLayers()) {
        if (placed.layer->props->kind == LayerKind::Entities && focus.shows(placed)) {
            shown.push_back({placed, shiftOf(focus, placed)});
        }
    }
    return shown;
}

std::optional<Figure> findFigure(const Project& project, const std::vector<ShownLayer>& layers, Id entity) {
    for (const ShownLayer& shown : layers) {
        if (const Entity* found = shown.layer->entities.find(entity)) {
            return Figure(project, *found, shown.shift);
        }
    }
    return std::nullopt;
}

std::vector<Id> entitiesAt(const LevelFocus& focus, const Pointer& pointer) {
    // Higher ranks first: minus the size of an area that is not hit directly, layer, depth, order, id.
    using Rank = std::tuple<double, int, double, int, Id>;
    std::vector<Rank> hits;
    const EntityIndex& index = EntityIndex::of(focus);
    const double reach = lineReach / pointer.zoom;
    int height = 0;
    for (const ShownLayer& shown : shownEntityLayers(focus)) {
        ++height;
        if (shown.locked) {
            continue;
        }
        const Vec2 point = pointer.position - shown.shift;
        for (const EntityIndex::Item* item :
             index.itemsIn(shown.layer->id(), Box{point, point}.grown(reach))) {
            const Figure::Hit hit = Figure(focus.project(), *item->entity).hit(point, reach);
            if (hit != Figure::Hit::Miss) {
                const EntityProps& props = *item->entity->props;
                // The sign of a light or an emitter is drawn over all art.
                const bool isSign = props.shape == EntityShape::Point && effectKeyOf(props);
                hits.emplace_back(isSign                       ? 1
                                  : hit == Figure::Hit::Direct ? 0
                                                               : -1 - item->bounds.size().length(),
                                  height, shown.layer->props->depthSort ? props.position.y : 0, props.order,
                                  props.id);
            }
        }
    }
    std::sort(hits.rbegin(), hits.rend());
    std::vector<Id> found(hits.size());
    std::transform(hits.begin(), hits.end(), found.begin(),
                   [](const Rank& hit) { return std::get<Id>(hit); });
    return found;
}

Id entityAt(const LevelFocus& focus, const Pointer& pointer) {
    const std::vector<Id> found = entitiesAt(focus, pointer);
    return found.empty() ? Id{} : found.front();
}

std::set<Id> entitiesIn(const LevelFocus& focus, Box area) {
    std::set<Id> found;
    const EntityIndex& index = EntityIndex::of(focus);
    for (const ShownLayer& shown : shownEntityLayers(focus)) {
        if (shown.locked) {
            continue;
        }
        const Box own = area.translated(-shown.shift);
        for (const EntityIndex::Item* item : index.itemsIn(shown.layer->id(), own)) {
            if (own.united(item->bounds) == own || Figure(focus.project(), *item->entity).touches(own)) {
                found.insert(item->entity->id());
            }
        }
    }
    return found;
}

std::set<Id> editableEntities(const LevelFocus& focus) {
    std::set<Id> editable = focus.entities();
    for (const PlacedLayer& placed : focus.level().placedLayers()) {
        if (placed.locked) {
            std::erase_if(editable,
                          [&](Id entity) { return placed.layer->entities.find(entity) != nullptr; });
        }
    }
    return editable;
}

std::optional<Box> boundsOfEntities(const Project& project, const Level& level,
                                    const std::set<Id>& entities) {
    std::optional<Box> all;
    for (const PlacedLayer& placed : level.placedLayers()) {
        for (const Id id : entities) {
            if (const Entity* entity = placed.layer->entities.find(id)) {
                const Box bounds = Figure(project, *entity, Vec2::of(placed.offset)).bounds();
                all = bounds.united(all.value_or(bounds));
            }
        }
    }
    return all;
}

std::optional<ShownLayer> layerForNewEntities(const LevelFocus& focus) {
    std::optional<ShownLayer> topmost;
    for (const ShownLayer& shown : shownEntityLayers(focus)) {
        if (!shown.locked) {
            topmost = shown;
            if (shown.layer->id() == focus.layer()) {
                break;
            }
        }
    }
    return topmost;
}

Snapper::Snapper(const LevelFocus& focus, const Pointer& pointer, Id entity)
    : grid(*focus.level().props), on(focus.choices().snap != pointer.holds(Qt::ControlModifier)) {
    const Layer* own = entity ? focus.level().layerOfEntity(entity) : nullptr;
    const std::optional<PlacedLayer> layer =
        own ? focus.level().placed(own->id()) : std::optional<PlacedLayer>(layerForNewEntities(focus));
    if (layer) {
        grid = layer->grid;
        shift = shiftOf(focus, *layer);
    }
}

Vec2 Snapper::feetIn(Vec2 point) const {
    if (!on) {
        return Vec2::of(point.rounded());
    }
    const Box cell = Box::of(grid.cellRect(grid.cellAt(point - shift)));
    const Vec2 feet{cell.center().x, grid.shape == GridShape::Square ? cell.max.y : cell.center().y};
    return Vec2::of(feet.floored()) + shift;
}

Vec2 Snapper::nearestFeet(Vec2 point) const {
    return feetIn(on && grid.shape == GridShape::Square ? point - Vec2{0, grid.cellSize.y / 2.0} : point);
}

Vec2 Snapper::nearestCorner(Vec2 point) const {
    if (!on) {
        return Vec2::of(point.rounded());
    }
    const Vec2 own = point - shift;
    const std::vector<Vec2> corners = grid.cellOutline(grid.cellAt(own));
    return shift + *std::min_element(corners.begin(), corners.end(),
                                     [&](Vec2 a, Vec2 b) { return (a - own).length() < (b - own).length(); });
}

Vec2 Snapper::nearestFor(EntityShape shape, Vec2 point) const {
    const bool isArea = shape > EntityShape::Point && shape != EntityShape::Path;
    return isArea ? nearestCorner(point) : nearestFeet(point);
}

} // namespace retake
