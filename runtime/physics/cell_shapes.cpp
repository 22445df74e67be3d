#include "runtime/physics/cell_shapes.h"

#include "runtime/physics/tile_form.h"

namespace retake {

using namespace physics;

namespace {

void addShape(Collision kind, std::vector<Vec2> points, Vec2 shift, std::vector<CellShape>& shapes) {
    if (kind != Collision::None && points.size() >= 3) {
        for (Vec2& point : points) {
            point += shift;
        }
        shapes.push_back({kind, std::move(points)});
    }
}

void addTile(const Project& project, const PlacedLayer& layer, Point cell, const StackedTile& tile,
             std::vector<CellShape>& shapes) {
    const std::vector<std::string>& names = layer.layer->tilesets;
    const auto number = std::size_t(tile.cell.tileset());
    const Tileset* tileset = number < names.size() ? project.find<Tileset>(names[number]) : nullptr;
    const TileProps* entry = tileset ? tileset->find(tile.cell.tile()) : nullptr;
    if (!entry || !isNearItsCell(layer.grid, tile)) {
        return;
    }
    const TileForm form = TileForm::of(project, *tileset, *entry);
    const Vec2 shift = Vec2::of(layer.offset + Point{tile.offsetX, tile.offsetY});
    if (form.polygons.empty()) {
        addShape(form.kind, layer.grid.cellOutline(cell), shift, shapes);
    }
    for (std::vector<Vec2>& polygon : form.placed(layer.grid.shape, tile.cell.flips())) {
        addShape(form.kind, std::move(polygon), shift + footOf(layer.grid, cell), shapes);
    }
}

} // namespace

bool collides(const Layer& layer) {
    const LayerKind kind = layer.props->kind;
    return layer.props->collides &&
           (kind == LayerKind::Tiles || kind == LayerKind::Values || kind == LayerKind::Rules);
}

std::vector<CellShape> cellShapes(const Project& project, const PlacedLayer& layer, Point cell) {
    std::vector<CellShape> shapes;
    const Layer& content = *layer.layer;
    if (!collides(content) || !layer.cells.contains(cell)) {
        return shapes;
    }
    if (content.props->kind == LayerKind::Values) {
        addShape(collisionOfValue(*content.props, content.cells.at(cell).bits), layer.grid.cellOutline(cell),
                 Vec2::of(layer.offset), shapes);
    } else if (content.props->kind == LayerKind::Tiles) {
        addTile(project, layer, cell, {content.cells.at(cell)}, shapes);
    } else {
        for (const StackedTile& tile : content.stacks.at(cell).tiles) {
            addTile(project, layer, cell, tile, shapes);
        }
    }
    return shapes;
}

} // namespace retake
