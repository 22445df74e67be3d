#include "editor/core/edits.h"
#include "editor/formats/play_setup.h"
#include "runtime/content/collision_components.h"

#include <set>

namespace retake {
namespace {

using Kind = MapFeature::Kind;
/// By tileset.
using TileSets = std::map<std::string, std::set<Point>>;

void addUsedTiles(const Layer& layer, TileSets& used) {
    // A set alone would be too slow for millions of cells.
    std::vector<std::vector<bool>> seen(layer.tilesets.size());
    layer.cells.forEachCell([&](Point, Cell cell) {
        std::vector<bool>& tiles = seen[cell.tileset()];
        const std::size_t index = Cell::ofTile(-1, cell.tile()).bits;
        if (index >= tiles.size()) {
            tiles.resize(index + 1);
        }
        if (!tiles[index]) {
            tiles[index] = true;
            used[layer.tilesets[cell.tileset()]].insert(cell.tile());
        }
    });
}

std::vector<const Layer*> layersOf(const Project& project, const std::vector<std::string>& levels,
                                   LayerKind kind) {
    std::vector<const Layer*> layers;
    for (const std::string& level : levels) {
        for (const Ptr<Layer>& layer : require<Level>(project, level).layers) {
            if (layer->props->kind == kind) {
                layers.push_back(layer.get());
            }
        }
    }
    return layers;
}

/// By the layers' name.
std::map<std::string, TileSets> usedTiles(const Project& project, const std::vector<std::string>& levels) {
    std::map<std::string, TileSets> used;
    for (const Layer* layer : layersOf(project, levels, LayerKind::Tiles)) {
        addUsedTiles(*layer, used[layer->props->name]);
    }
    return used;
}

TileSets tilesOfTerrain(const Project& project, const MapFeature& terrain) {
    TileSets tiles;
    for (const TerrainTile& tile :
         require<Tileset>(project, terrain.owner).props->terrainSets.at(terrain.terrainSet).tiles) {
        if (std::ranges::count(tile.marks, terrain.number) > 0) {
            tiles[terrain.owner].insert(tile.tile);
        }
    }
    return tiles;
}

/// None unless all have the same.
Collision commonCollision(const Project& project, const TileSets& tiles) {
    std::set<Collision> kinds;
    for (const auto& [name, used] : tiles) {
        const auto* tileset = project.find<Tileset>(name);
        for (const Point tile : used) {
            const TileProps* entry = tileset ? tileset->find(tile) : nullptr;
            kinds.insert(entry ? entry->collision : Collision::None);
        }
    }
    return kinds.size() == 1 ? *kinds.begin() : Collision::None;
}

Value textOf(Collision collision) {
    return collision == Collision::None ? Value() : collisionNames().at(std::size_t(collision));
}

Project withTileCollision(Project project, const TileSets& tiles, Collision collision) {
    for (const auto& [name, used] : tiles) {
        const auto& tileset = require<Tileset>(project, name);
        List entries = tileset.props.record()["tiles"].list();
        for (const Point tile : used) {
            if (const int index = tileset.indexOf(tile); index >= 0) {
                entries[index] = entries[index].record().with("collision", textOf(collision));
            } else if (collision != Collision::None) {
                entries.emplace_back(Record{{"collision", textOf(collision)}, {"tile", tile}});
            }
        }
        project = withField(project, {AssetKind::Tileset, name}, {"tiles"}, entries);
    }
    return project;
}

bool isPlainShape(const EntityProps& entity) {
    return (entity.shape == EntityShape::Box || entity.shape == EntityShape::Circle) &&
           entity.prefab.empty() && !entity.components["sprite"].isSet() &&
           !entity.components["text"].isSet();
}

Collision collisionOf(const EntityProps& shape) {
    const Ptr<Components> has = resolveComponents(nullptr, shape);
    const ColliderComponent& collider = orDefaults(has->collider);
    if (has->hazard) {
        return Collision::Hazard;
    }
    return !collider.solid ? Collision::None : collider.oneWay ? Collision::OneWay : Collision::Solid;
}

void setShapes(Layer& layer, Collision collision) {
    const double longest = ColliderComponent::schema().find("size")->max;
    for (const EntitySet before = layer.entities; const Entity* entity : before.all()) {
        const EntityProps& props = *entity->props;
        if (!isPlainShape(props)) {
            continue;
        }
        const Vec2 size{std::clamp(props.size.x, 1.0, longest), std::clamp(props.size.y, 1.0, longest)};
        const Record collider = ColliderComponent::schema().encode(
            {.shape = props.shape == EntityShape::Box ? ColliderShape::Box : ColliderShape::Circle,
             .size = size,
             .offset = {size.x / 2, size.y},
             .solid = collision != Collision::Hazard,
             .oneWay = collision == Collision::OneWay});
        const Record components =
            props.components.with("collider", collision == Collision::None ? Value() : collider)
                .with("hazard", collision == Collision::Hazard ? Record() : Value());
        layer.entities = layer.entities.with({entity->props.with("components", components), entity->line});
    }
}

void setValue(Layer& layer, const MapFeature& value) {
    const std::vector<LegendEntry>& legend = layer.props->legend;
    const auto found = std::ranges::find(legend, value.number, &LegendEntry::value);
    if (found != legend.end()) {
        layer.props =
            layer.props.withAt({"legend", int(found - legend.begin()), "collision"}, textOf(value.wanted));
    }
}

bool overlap(const TileSets& a, const TileSets& b) {
    return std::ranges::any_of(a, [&](const auto& entry) {
        return b.contains(entry.first) && std::ranges::any_of(entry.second, [&](Point tile) {
                   return b.at(entry.first).contains(tile);
               });
    });
}

/// Changes the layers that the obstacle is part of.
Project withLayersOf(Project project, const std::vector<std::string>& levels, const MapFeature& obstacle,
                     const std::function<void(Layer&)>& change) {
    const LayerKind kind = obstacle.kind == Kind::Value   ? LayerKind::Values
                           : obstacle.kind == Kind::Tiles ? LayerKind::Tiles
                                                          : LayerKind::Entities;
    for (const Project before = project; const std::string& level : levels) {
        for (const Layer* layer : layersOf(before, {level}, kind)) {
            if (layer->props->name == obstacle.owner) {
                project = withLayer(project, level, layer->id(), [&](Layer& next) {
                    if (obstacle.wanted != Collision::None && kind != LayerKind::Entities) {
                        next.props = next.props.with("collides", {});
                    }
                    change(next);
                });
            }
        }
    }
    return project;
}

void addTerrains(const Project& project, const std::string& name, std::vector<MapFeature>& found) {
    const auto* tileset = project.find<Tileset>(name);
    for (int set = 0; tileset && set < std::ssize(tileset->props->terrainSets); ++set) {
        int number = 0;
        for (const Terrain& terrain : tileset->props->terrainSets[set].terrains) {
            MapFeature& obstacle = found.emplace_back(
                MapFeature{Kind::Terrain, name, terrain.name, ++number, set, terrain.color});
            obstacle.now = commonCollision(project, tilesOfTerrain(project, obstacle));
        }
    }
}

} // namespace

std::vector<MapFeature> findObstacles(const Project& project, const std::vector<std::string>& levels) {
    std::vector<MapFeature> found;
    std::set<std::tuple<Kind, std::string, int>> seen;
    const auto add = [&](const MapFeature& obstacle) {
        if (seen.insert({obstacle.kind, obstacle.owner, obstacle.number}).second) {
            found.push_back(obstacle);
        }
    };
    for (const Layer* layer : layersOf(project, levels, LayerKind::Values)) {
        for (const LegendEntry& entry : layer->props->legend) {
            add({Kind::Value, layer->props->name, entry.name, entry.value, 0, entry.color,
                 layer->props->collides ? entry.collision : Collision::None});
        }
    }
    const std::map<std::string, TileSets> used = usedTiles(project, levels);
    for (const auto& [layer, tiles] : used) {
        for (const auto& [tileset, points] : tiles) {
            if (seen.insert({Kind::Terrain, tileset, 0}).second) {
                addTerrains(project, tileset, found);
            }
        }
    }
    for (const Layer* layer : layersOf(project, levels, LayerKind::Tiles)) {
        if (const TileSets& tiles = used.at(layer->props->name); !tiles.empty()) {
            add({.kind = Kind::Tiles,
                 .owner = layer->props->name,
                 .now = layer->props->collides ? commonCollision(project, tiles) : Collision::None});
        }
    }
    for (const Layer* layer : layersOf(project, levels, LayerKind::Entities)) {
        const std::vector<const Entity*> all = layer->entities.all();
        const auto shape =
            std::ranges::find_if(all, [](const Entity* entity) { return isPlainShape(*entity->props); });
        if (shape != all.end()) {
            add({.kind = Kind::Shapes, .owner = layer->props->name, .now = collisionOf(*(*shape)->props)});
        }
    }
    for (MapFeature& obstacle : found) {
        obstacle.wanted = obstacle.now;
    }
    return found;
}

Project withObstacles(Project project, const std::vector<std::string>& levels,
                      const std::vector<MapFeature>& obstacles) {
    std::map<std::string, TileSets> used = usedTiles(project, levels);
    std::vector<MapFeature> changed;
    std::ranges::copy_if(obstacles, std::back_inserter(changed),
                         [](const MapFeature& each) { return each.wanted != each.now; });
    // A tile that two of them share collides if either does.
    std::ranges::stable_partition(changed,
                                  [](const MapFeature& each) { return each.wanted == Collision::None; });
    for (const MapFeature& obstacle : changed) {
        if (obstacle.kind == Kind::Terrain) {
            project = withTileCollision(project, tilesOfTerrain(project, obstacle), obstacle.wanted);
        } else if (obstacle.kind == Kind::Value) {
            project =
                withLayersOf(project, levels, obstacle, [&](Layer& layer) { setValue(layer, obstacle); });
        } else if (obstacle.kind == Kind::Shapes) {
            project = withLayersOf(project, levels, obstacle,
                                   [&](Layer& layer) { setShapes(layer, obstacle.wanted); });
        } else {
            project = withLayersOf(withTileCollision(project, used[obstacle.owner], obstacle.wanted), levels,
                                   obstacle, [](Layer&) {});
        }
    }
    // Collision belongs to a tile, so a layer of decoration that shares tiles with a solid one must opt out.
    for (const MapFeature& layers : obstacles) {
        const auto spillsOver = [&](const MapFeature& other) {
            return other.kind == Kind::Tiles && other.wanted != Collision::None &&
                   overlap(used[other.owner], used[layers.owner]);
        };
        if (layers.kind == Kind::Tiles && layers.wanted == Collision::None &&
            std::ranges::any_of(obstacles, spillsOver)) {
            project = withLayersOf(project, levels, layers,
                                   [](Layer& layer) { layer.props = layer.props.with("collides", false); });
        }
    }
    return project;
}

} // namespace retake
