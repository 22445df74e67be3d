#include "runtime/world/live_level.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

constexpr std::size_t mostDugCells = std::size_t(1) << 22;

std::optional<TileAt> tileOf(const Layer& layer, Cell cell) {
    if (cell.tileset() < 0 || cell.tileset() >= std::ssize(layer.tilesets)) {
        return std::nullopt;
    }
    return TileAt{layer.tilesets[cell.tileset()], cell.tile(), cell.flips()};
}

bool sameCell(const Layer& a, const Layer& b, Point at) {
    const auto first = tileOf(a, a.cells.at(at));
    const auto second = tileOf(b, b.cells.at(at));
    if (!first || !second) {
        return a.cells.at(at) == b.cells.at(at);
    }
    return first->tileset == second->tileset && first->tile == second->tile && first->flips == second->flips;
}

bool hasRoomFor(const Layer& layer, const std::string& tileset) {
    return std::ssize(layer.tilesets) < limits::tilesetsPerLayer ||
           std::count(layer.tilesets.begin(), layer.tilesets.end(), tileset) > 0;
}

Level withDigging(Level level, const Digging& digging) {
    for (auto next = digging.begin(); next != digging.end();) {
        Layer layer = *level.findLayer(next->first.first);
        ChunkWriter<Cell> writer(layer.cells);
        for (; next != digging.end() && next->first.first == layer.id(); ++next) {
            const auto& [tileset, cell] = next->second;
            if (tileset.empty()) {
                writer.set(next->first.second, cell);
            } else if (hasRoomFor(layer, tileset)) {
                writer.set(next->first.second,
                           Cell::ofTile(layer.useTileset(tileset), cell.tile(), cell.flips()));
            }
        }
        layer.cells = std::move(writer).finish();
        level = level.withLayer(std::move(layer));
    }
    return level;
}

} // namespace

LiveLevel::LiveLevel(const Project& project, Ptr<Level> placed, Digging digging)
    : project_(project), placed_(placed), digging_(std::move(digging)) {
    apply(std::move(placed));
}

const Ptr<Level>& LiveLevel::current() {
    if (!pending_.empty()) {
        current_ = share(updateRuleLayers(project_, *current_, withDigging(*current_, pending_), rules_));
        pending_.clear();
    }
    return current_;
}

void LiveLevel::apply(Ptr<Level> placed) {
    std::erase_if(digging_, [&](const auto& entry) {
        const auto [id, cell] = entry.first;
        const Layer* before = placed_->findLayer(id);
        const Layer* after = placed->findLayer(id);
        return !before || !after || before->props->kind != after->props->kind ||
               !sameCell(*before, *after, cell);
    });
    current_ = placed_ = std::move(placed);
    layers_ = placed_->placedLayers();
    pending_ = digging_;
}

const PlacedLayer* LiveLevel::findLayer(Id id) const {
    const auto found =
        std::find_if(layers_.begin(), layers_.end(), [&](auto& each) { return each.layer->id() == id; });
    return found == layers_.end() ? nullptr : &*found;
}

const PlacedLayer& LiveLevel::layer(std::string_view nameOrId) const {
    for (const PlacedLayer& each : layers_) {
        if (each.layer->props->name == nameOrId) {
            return each;
        }
    }
    if (const PlacedLayer* found = findLayer(Id::parse(nameOrId).value_or(Id{}))) {
        return *found;
    }
    std::vector<std::string> names;
    names.reserve(layers_.size());
    for (const PlacedLayer& each : layers_) {
        names.push_back(each.layer->props->name);
    }
    throw Failure("", 0, phrase("no layer %1; the level has %2", inQuotes(nameOrId), quotedList(names)));
}

const PlacedLayer& LiveLevel::layerOfKind(std::string_view nameOrId, LayerKind kind) const {
    const PlacedLayer& found = layer(nameOrId);
    if (const LayerKind actual = found.layer->props->kind; actual != kind) {
        const std::vector<std::string>& kinds = LayerProps::schema().find("kind")->choices;
        throw Failure("", 0,
                      phrase("the layer %1 is of kind %2, and this needs one of kind %3", inQuotes(nameOrId),
                             inQuotes(kinds[std::size_t(actual)]), inQuotes(kinds[std::size_t(kind)])));
    }
    return found;
}

std::optional<TileAt> LiveLevel::tile(std::string_view name, Point cell) {
    if (const Layer& named = *layer(name).layer; named.props->kind == LayerKind::Rules) {
        const Layer& dressed = *current()->findLayer(named.id());
        const TileStack& stack = dressed.stacks.at(cell);
        return stack.tiles.empty() ? std::nullopt : tileOf(dressed, stack.tiles.back().cell);
    }
    const Layer& tiles = *layerOfKind(name, LayerKind::Tiles).layer;
    const auto dug = digging_.find({tiles.id(), cell});
    if (dug == digging_.end()) {
        return tileOf(tiles, tiles.cells.at(cell));
    }
    const auto& [tileset, content] = dug->second;
    return tileset.empty() ? std::nullopt : std::optional(TileAt{tileset, content.tile(), content.flips()});
}

void LiveLevel::setTile(std::string_view name, Point cell, const std::optional<TileAt>& tile) {
    const PlacedLayer& placed = layerOfKind(name, LayerKind::Tiles);
    if (!tile) {
        dig(placed, cell, {});
        return;
    }
    const std::vector<std::string>& used = placed.layer->tilesets;
    const std::string& tileset = tile->tileset.empty() && !used.empty() ? used[0] : tile->tileset;
    if (!project_.find<Tileset>(tileset)) {
        throw Failure("", 0, project_.whyMissing({AssetKind::Tileset, tileset}).message);
    }
    if (!Rect{0, 0, limits::tilesPerSheetSide, limits::tilesPerSheetSide}.contains(tile->tile)) {
        throw Failure("", 0,
                      phrase("a tile's column and row are from 0 to %1", limits::tilesPerSheetSide - 1));
    }
    dig(placed, cell, {tileset, Cell::ofTile(0, tile->tile, tile->flips & 15)});
}

int LiveLevel::value(std::string_view name, Point cell) const {
    const Layer& values = *layerOfKind(name, LayerKind::Values).layer;
    const auto dug = digging_.find({values.id(), cell});
    return int((dug == digging_.end() ? values.cells.at(cell) : dug->second.cell).bits);
}

void LiveLevel::setValue(std::string_view name, Point cell, int value) {
    const PlacedLayer& placed = layerOfKind(name, LayerKind::Values);
    if (value < 0 || value > highestCellValue) {
        throw Failure("", 0, phrase("a cell's value is from 0 to %1", highestCellValue));
    }
    dig(placed, cell, {"", Cell{std::uint32_t(value)}});
}

void LiveLevel::dig(const PlacedLayer& layer, Point cell, DugCell content) {
    if (!layer.cells.contains(cell)) {
        return;
    }
    const std::pair key(layer.layer->id(), cell);
    if (digging_.size() >= mostDugCells && !digging_.contains(key)) {
        throw Failure("", 0, phrase("a game can change at most %1 cells of a level", mostDugCells));
    }
    pending_[key] = content;
    digging_[key] = std::move(content);
}

} // namespace retake
