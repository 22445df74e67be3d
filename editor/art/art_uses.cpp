#include "editor/art/art_uses.h"

#include "runtime/render/entity_painter.h"

#include <unordered_map>

namespace retake {
namespace {

void addEntities(const Project& project, const PlacedLayer& placed, const std::string& image,
                 std::vector<ArtUse>& uses) {
    for (const Entity* entity : placed.layer->entities.all()) {
        const Ptr<Components> has =
            resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props);
        const Sprite* sprite = has->sprite ? project.find<Sprite>(has->sprite->sprite) : nullptr;
        if (sprite && sprite->props->image == image) {
            const Rect bounds = entityBounds(project, EntityLook::placed(*entity->props, *has));
            uses.push_back(
                {Box::of(bounds.translated(placed.offset)).center(), placed.layer->id(), entity->id()});
        }
    }
}

void addTiles(const Project& project, const PlacedLayer& placed, const std::string& image, Rect area,
              std::vector<ArtUse>& uses) {
    const Layer& layer = *placed.layer;
    std::unordered_map<std::uint32_t, bool> known;
    const auto shows = [&](Cell cell) {
        const auto [entry, isNew] = known.try_emplace(cell.bits, false);
        if (isNew && !cell.empty() && cell.tileset() < std::ssize(layer.tilesets)) {
            const auto* tileset = project.find<Tileset>(layer.tilesets[cell.tileset()]);
            const Art art = tileset ? tileArt(project, *tileset, cell.tile()) : Art{};
            entry->second = art.imageName == image && (area.empty() || art.rect.intersects(area));
        }
        return entry->second;
    };
    const auto addFirst = [&](Point chunk, const auto& cells, const auto& wanted) {
        if (const auto index = int(std::ranges::find_if(cells, wanted) - cells.begin());
            index < std::ssize(cells)) {
            const Point cell = chunk * chunkSide + Point{index % chunkSide, index / chunkSide};
            uses.push_back({placed.grid.cellCenter(cell) + Vec2::of(placed.offset), layer.id(), {}});
        }
    };
    layer.cells.forEachChunk([&](Point chunk, const auto& cells) { addFirst(chunk, cells, shows); });
    layer.stacks.forEachChunk([&](Point chunk, const auto& stacks) {
        addFirst(chunk, stacks, [&](const TileStack& stack) {
            return std::ranges::any_of(stack.tiles, shows, &StackedTile::cell);
        });
    });
}

} // namespace

std::vector<ArtUse> usesInLevel(const Project& project, const Level& level, const std::string& image,
                                Rect area) {
    std::vector<ArtUse> uses;
    const auto* pixels = project.find<Image>(image);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const LayerProps& props = *placed.layer->props;
        if (!placed.visible || !pixels) {
            continue;
        }
        if (props.kind == LayerKind::Entities) {
            addEntities(project, placed, image, uses);
        } else if (props.kind == LayerKind::Tiles || props.kind == LayerKind::Rules) {
            addTiles(project, placed, image, area, uses);
        } else if (props.kind == LayerKind::Image && props.image == image) {
            uses.push_back({Box::of(pixels->rect().translated(placed.offset)).center(), props.id, {}});
        }
    }
    return uses;
}

} // namespace retake
