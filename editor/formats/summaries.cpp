#include "editor/formats/summaries.h"

#include "editor/art/layers.h"
#include "editor/core/memory_files.h"
#include "runtime/base/hash.h"
#include "runtime/base/text.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/level_file.h"

namespace retake {
namespace {

constexpr const char* cellsKey = "cells";

/// Of what shows, so that sorting a palette or hiding a layer is not taken for paint.
std::string paintHash(const Image& image) {
    Hasher hasher;
    hasher.add(image.size().x);
    for (const ImageLayer& layer : layersOf(image)) {
        hasher.add(layer.opacity);
        for (int y = 0; y < image.size().y; ++y) {
            for (const Color color : layer.pixels->colors({0, y, image.size().x, 1})) {
                hasher.add(color.alpha() == 0 ? 0 : color.argb);
            }
        }
    }
    return hexText(hasher.value());
}

/// The same whatever numbers the layer has given to its tilesets.
Unparsed cellsHash(const Layer& layer) {
    std::array<std::uint64_t, limits::tilesetsPerLayer + 1> tilesets{};
    for (std::size_t index = 0; index < layer.tilesets.size(); ++index) {
        tilesets.at(index + 1) = Hasher().add(layer.tilesets[index]).value();
    }
    const auto numberOf = [&](Cell cell) {
        return tilesets[cell.tileset() + 1] + Cell::ofTile(-1, cell.tile(), cell.flips()).bits;
    };
    Hasher hasher;
    layer.cells.forEachChunk([&](Point at, const CellMap::Chunk& chunk) {
        std::uint64_t sum = 0;
        for (std::uint64_t index = 0; index < chunk.size(); ++index) {
            sum += mixBits(numberOf(chunk[index]) + (index << 32));
        }
        hasher.add(at.x).add(at.y).add(sum);
    });
    layer.stacks.forEachCell([&](Point at, const TileStack& stack) {
        if (stack.pinned) {
            hasher.add(at.x).add(at.y);
            for (const StackedTile& tile : stack.tiles) {
                hasher.add(numberOf(tile.cell)).add(tile.offsetX).add(tile.offsetY).add(tile.opacity);
            }
        }
    });
    return {'x' + hexText(hasher.value())};
}

/// Each layer has the hash in place of its cells.
Level hollowed(Level level) {
    for (Ptr<Layer>& layer : level.layers) {
        const Record fields = layer->props.record().with(cellsKey, cellsHash(*layer));
        layer = share(Layer{.props = Props<LayerProps>(fields), .entities = layer->entities});
    }
    return level;
}

Record nested(const Level& level) {
    List layers;
    for (const Ptr<Layer>& layer : level.layers) {
        List entities;
        layer->entities.byId().forEach(
            [&](auto, const Ptr<Entity>& entity) { entities.emplace_back(entity->props.record()); });
        layers.emplace_back(layer->props.record().with("entities", std::move(entities)));
    }
    return level.props.record().with("layers", std::move(layers));
}

std::string levelSummary(const Level& level) {
    return writeLevel(hollowed(level), "imported").front().bytes;
}

Record levelFields(const std::string& summary) {
    MemoryFiles files;
    files.files[AssetKey{AssetKind::Level, "imported"}.path()] = {QByteArray::fromStdString(summary), {}};
    Diagnostics problems;
    return nested(readLevel(files, "imported", problems));
}

} // namespace

std::string summaryOf(const AssetKey& key, const Asset& asset) {
    if (key.kind == AssetKind::Image) {
        return paintHash(static_cast<const Image&>(asset));
    }
    if (key.kind == AssetKind::Level) {
        return levelSummary(static_cast<const Level&>(asset));
    }
    const std::string bytes = writeAsset(key, asset).front().bytes;
    return asset.record() ? bytes : hexText(Hasher().add(bytes).value());
}

Record importedFields(AssetKind kind, const SourceLink& link) {
    Diagnostics problems;
    try {
        return kind == AssetKind::Level ? levelFields(link.imported)
                                        : *readAsset(kind, link.imported, "", problems)->record();
    } catch (const Failure&) {
        return {};
    }
}

Record outlineOf(const Level& level) {
    return nested(hollowed(level));
}

} // namespace retake
