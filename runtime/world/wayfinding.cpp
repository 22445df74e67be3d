#include "runtime/world/wayfinding.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/world/start.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

Rect cellsOf(const LevelProps& level) {
    return level.endless ? cellSpace : Rect::at({}, level.size);
}

} // namespace

bool isInLevel(const WorldState& world, Point cell) {
    return cellsOf(*world.level->placed()->props).contains(cell);
}

LevelMap::LevelMap(WorldState& world, const CellCosts& costs, const LiveEntity* walker)
    : world_(world), costs_(costs), walker_(walker), level_(world.level->current()) {
    syncTiles(world);
    grid_ = *level_->props;
    cells_ = cellsOf(*level_->props);
    if (costs.layer.empty()) {
        return;
    }
    const PlacedLayer& placed = world.level->layer(costs.layer);
    const LayerKind kind = placed.layer->props->kind;
    if (kind != LayerKind::Tiles && kind != LayerKind::Rules && kind != LayerKind::Values) {
        throw Failure("", 0,
                      phrase("the layer %1 has no cells; costs come from a tile, rule or value layer",
                             inQuotes(costs.layer)));
    }
    if (costs.table && kind != LayerKind::Values) {
        throw Failure("", 0,
                      phrase("a table of costs needs a value layer, and %1 is none", inQuotes(costs.layer)));
    }
    layer_ = level_->findLayer(placed.layer->id());
    grid_ = placed.grid;
    offset_ = Vec2::of(placed.offset);
    cells_ = placed.cells;
}

Point LevelMap::cellAt(Vec2 position) const {
    const Point cell = grid_.cellAt(withinLimit(position, limits::coordinate) - offset_);
    return {std::clamp(cell.x, cellSpace.x, cellSpace.right() - 1),
            std::clamp(cell.y, cellSpace.y, cellSpace.bottom() - 1)};
}

void LevelMap::requireRoom(Vec2 size, Vec2 shift) {
    room_ = Box::around(shift, size);
}

double LevelMap::costOfTile(Cell cell) {
    if (cell.empty() || cell.tileset() < 0 || cell.tileset() >= std::ssize(layer_->tilesets)) {
        return 1;
    }
    const auto [known, isNew] = tileCosts_.try_emplace({cell.tileset(), cell.tile()}, 1);
    const Tileset* tileset = isNew ? world_.project.find<Tileset>(layer_->tilesets[cell.tileset()]) : nullptr;
    if (const TileProps* tile = tileset ? tileset->find(cell.tile()) : nullptr) {
        const double cost = parseNumber(tile->values[costs_.field].text()).value_or(1);
        known->second = cost < 0 ? 0 : std::max(cost, 1.0);
    }
    return known->second;
}

double LevelMap::costOf(Point cell) {
    if (!cells_.contains(cell)) {
        return 0;
    }
    const BodyHandle self = walker_ ? walker_->body : BodyHandle{};
    const std::uint16_t layers = walker_ ? walker_->filter.meets : CollisionFilter::everything;
    const Vec2 middle = middleOf(cell);
    if (room_ ? world_.physics->isSolid(room_->translated(middle), self, layers)
              : world_.physics->isSolid(middle, self, layers)) {
        return 0;
    }
    if (!layer_) {
        return 1;
    }
    if (layer_->props->kind == LayerKind::Rules) {
        const std::vector<StackedTile>& tiles = layer_->stacks.at(cell).tiles;
        return tiles.empty() ? 1 : costOfTile(tiles.back().cell);
    }
    const Cell content = layer_->cells.at(cell);
    if (layer_->props->kind == LayerKind::Tiles) {
        return costOfTile(content);
    }
    if (!costs_.table) {
        return std::max(content.bits, 1U);
    }
    const auto found = costs_.table->find(int(content.bits));
    return found == costs_.table->end() ? 1 : found->second;
}

NavigationMap LevelMap::navigation(bool diagonals) {
    return {grid_, diagonals, [this](Point cell) { return costOf(cell); }};
}

} // namespace retake
