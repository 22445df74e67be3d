#include "plugins/ldtk/levels.h"

#include "plugins/ldtk/pictures.h"
#include "plugins/ldtk/saved_tiles.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/tiling/imported_tiles.h"

#include <QJsonArray>

#include <numeric>

namespace retake::ldtk {
namespace {

Atlases readAtlases(Reading& reading, const Node& definitions) {
    Atlases atlases;
    for (const Node& definition : definitions.items()) {
        atlases.try_emplace(definition["uid"].uid(), reading, definition);
    }
    return atlases;
}

/// By its definition, so that a layer has the same id in every level.
Id layerId(const Node& uid, const std::string& part = "") {
    return idOf("layer " + std::to_string(uid.uid()) + part);
}

std::string labelOf(const LayerProps& layer) {
    return phrase("the layer %1", inQuotes(layer.name));
}

/// LDtk hangs a tile from the top of its cell, and Retake stands it on the bottom.
Point hangingOffset(const Atlas& atlas, const LayerProps& layer) {
    return {0, atlas.sheet.size.y - layer.cellSize.y};
}

} // namespace

LevelReader::LevelReader(Reading& reading, const Node& project, const std::vector<LevelSource>& levels)
    : reading_(reading),
      atlases_(readAtlases(reading, project["defs"]["tilesets"])),
      fields_(reading, project["defs"], atlases_),
      prefabs_(reading, project["defs"]["entities"], atlases_, fields_),
      levelFields_(fields_.declare(project["defs"]["levelFields"])),
      cellSide_(project["defaultGridSize"].whole(1, limits::cellPixels, 16)) {
    std::map<int, int> uses;
    for (const Node& definition : project["defs"]["layers"].items()) {
        layers_[definition["uid"].uid()] = definition;
        ++uses[definition["gridSize"].whole(1, limits::cellPixels)];
    }
    if (!uses.empty() && !uses.contains(cellSide_)) {
        cellSide_ = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; })->first;
    }
    for (const LevelSource& level : levels) {
        for (const Node& layer : level.node["layerInstances"].items()) {
            for (const Node& entity : layer["entityInstances"].items()) {
                fields_.addEntity(entity["iid"].text(), level.name);
            }
        }
    }
}

Level LevelReader::read(const LevelSource& source) {
    level_ = Level();
    level_.props = Props<LevelProps>::of(propsOf(source));
    if (!source.node["bgRelPath"].text().empty()) {
        add({Props<LayerProps>::of(backgroundOf(reading_, source.node, source.size))}, source.node);
    }
    std::vector<Node> instances = source.node["layerInstances"].items();
    std::ranges::reverse(instances); // LDtk lists the top one first.
    for (const Node& instance : instances) {
        const LayerSource layer = layerSource(instance);
        const std::string type = instance["__type"].text();
        if (type == "IntGrid") {
            addValues(layer);
            addRuleTiles(layer, source);
        } else if (type == "AutoLayer") {
            addRuleTiles(layer, source);
        } else if (type == "Tiles") {
            addTiles(layer);
        } else if (type == "Entities") {
            addEntities(layer, source);
        } else {
            reading_.remark(
                phrase("%1 has the unknown type %2 and is left out", labelOf(layer.props), inQuotes(type)));
        }
    }
    return level_;
}

LevelProps LevelReader::propsOf(const LevelSource& source) {
    // A level that ends inside a cell gets smaller ones. Its layers keep their own.
    int side = std::gcd(cellSide_, std::gcd(source.size.x, source.size.y));
    const int longest = std::max(source.size.x, source.size.y);
    if (longest > cellSide_ * limits::cellsPerSide) {
        source.node["pxWid"].fail(
            phrase("the level %1 is past the limit of 16384 cells a side", inQuotes(source.name)));
    }
    if (longest / side > limits::cellsPerSide) {
        side = cellSide_;
        reading_.remark(phrase("the level %1 grew to a whole number of cells", inQuotes(source.name)));
    }
    LevelProps props{levelFields_};
    props.cellSize = {side, side};
    props.size = {(source.size.x + side - 1) / side, (source.size.y + side - 1) / side};
    props.background = source.node["__bgColor"].color(props.background);
    props.world = source.world;
    props.worldPosition = source.position;
    fields_.fill(props, levelFields_, source.node["fieldInstances"], {source.name, cellSide_});
    return props;
}

LevelReader::LayerSource LevelReader::layerSource(const Node& instance) {
    const Node& definition = definitionOf(layers_, instance["layerDefUid"], "layer");
    const int side = instance["__gridSize"].whole(1, limits::cellPixels);
    const auto offset = [&](const char* key) { return instance[key].whole(-500000, 500000, 0); };
    const auto speed = [&](const char* key) { return 1 - definition[key].number(-15, 15, 0); };
    const LayerProps props{.id = layerId(instance["layerDefUid"]),
                           .name = instance["__identifier"].text(),
                           .visible = instance["visible"].flag(true),
                           .cellSize = {side, side},
                           .offset = {offset("__pxTotalOffsetX"), offset("__pxTotalOffsetY")},
                           .parallax = {speed("parallaxFactorX"), speed("parallaxFactorY")},
                           .opacity = instance["__opacity"].number(0, 1, 1)};
    if (props.parallax != Vec2{1, 1} && definition["parallaxScaling"].flag()) {
        reading_.remark(phrase("%1 scrolls at its own speed, but is not scaled by it", labelOf(props)));
    }
    const Point pixels = level_.bounds().size();
    if (std::max(pixels.x, pixels.y) > side * limits::cellsPerSide) {
        instance["__gridSize"].fail(phrase("%1 is past the limit of 16384 cells a side", labelOf(props)));
    }
    return {instance, definition, props};
}

Atlas* LevelReader::atlasOf(const LayerSource& layer) {
    const Node uid = layer.instance["__tilesetDefUid"];
    Atlas* atlas = uid ? &definitionOf(atlases_, uid, "tileset") : nullptr;
    if (atlas && atlas->hasArt()) {
        return atlas;
    }
    for (const char* key : {"gridTiles", "autoLayerTiles"}) {
        if (!layer.instance[key].items().empty() || !layer.definition["autoRuleGroups"].items().empty()) {
            reading_.remark(
                phrase("%1 has no image for its tiles and rules, which are left out", labelOf(layer.props)));
        }
    }
    return nullptr;
}

PlacedLayer LevelReader::placed(const LayerProps& props) const {
    Level alone;
    alone.props = level_.props;
    PlacedLayer place = alone.withLayer({Props<LayerProps>::of(props)}).placedLayers().at(0);
    place.layer = nullptr;
    return place;
}

void LevelReader::add(Layer layer, const Node& cause) {
    if (level_.findLayer(layer.id())) {
        cause.fail(phrase("the level has %1 twice", labelOf(*layer.props)));
    }
    if (level_.layers.size() == limits::layersPerLevel) {
        cause.fail(phrase("the level is past the limit of 256 layers"));
    }
    if (layer.props->cellSize == level_.props->cellSize || layer.props->kind == LayerKind::Entities) {
        layer.props = layer.props.with("cell_size", {});
    }
    level_.layers.push_back(share(std::move(layer)));
}

void LevelReader::addValues(const LayerSource& layer) {
    LayerProps props = layer.props;
    props.kind = LayerKind::Values;
    for (const Node& value : layer.definition["intGridValues"].items()) {
        props.legend.push_back({value["value"].whole(1, highestCellValue, int(props.legend.size()) + 1),
                                value["identifier"].text(), value["color"].color(LegendEntry().color)});
    }
    if (layer.definition["autoRuleGroups"].items().empty()) {
        reading_.remark(phrase("%1 has values but no tiles, so it shows in the editor and not in the game",
                               labelOf(props)));
    }

    const Node list = layer.instance["intGridCsv"];
    const QJsonArray values = list.value().toArray();
    const int columns = layer.instance["__cWid"].whole(1, limits::cellsPerSide);
    const int count = columns * layer.instance["__cHei"].whole(1, limits::cellsPerSide);
    if (values.size() != count) {
        list.fail(phrase("%1 has %2 values for %3 cells", labelOf(props), values.size(), count));
    }
    const Rect inside = placed(props).cells;
    ChunkWriter<Cell> cells({});
    bool spills = false;
    for (int index = 0; index < count; ++index) {
        int value = values[index].toInt(-1);
        if (value < 0 || value > highestCellValue) {
            value = list.item(index).whole(0, highestCellValue);
        }
        if (const Point cell{index % columns, index / columns}; inside.contains(cell)) {
            cells.set(cell, {std::uint32_t(value)});
        } else {
            spills = spills || value > 0;
        }
    }
    if (spills) {
        reading_.remark(
            phrase("%1 is shifted, and loses its values in the cut cells at a level's edge", labelOf(props)));
    }
    add({.props = Props<LayerProps>::of(props), .cells = std::move(cells).finish()}, layer.instance);
}

void LevelReader::addRuleTiles(const LayerSource& layer, const LevelSource& source) {
    const bool ownValues = layer.instance["__type"].text() == "IntGrid";
    const Node valuesUid = layer.definition[ownValues ? "uid" : "autoSourceLayerDefUid"];
    const Node values = valuesUid ? definitionOf(layers_, valuesUid, "layer") : Node();
    if (values && values["type"].text() != "IntGrid") {
        valuesUid.fail(phrase("%1 must follow an IntGrid layer, which %2 is not", labelOf(layer.props),
                              inQuotes(values["identifier"].text())));
    }
    Atlas* atlas = atlasOf(layer);
    if (ownValues && (!atlas || (layer.definition["autoRuleGroups"].items().empty() &&
                                 layer.instance["autoLayerTiles"].items().empty()))) {
        return;
    }

    LayerProps props = layer.props;
    props.kind = LayerKind::Rules;
    props.collides = false;
    props.source = values ? layerId(valuesUid) : Id();
    props.seed = int(layer.instance["seed"].number(0, 0x1p31 - 1, 0)) % 1000000000;
    if (ownValues) {
        props.id = layerId(valuesUid, " tiles");
        props.name += " tiles";
    }
    if (!atlas) {
        add({Props<LayerProps>::of(props)}, layer.instance);
        return;
    }
    const std::pair<int, const Atlas*> key(layer.definition["uid"].uid(), atlas);
    LayerRules& rules = rules_.try_emplace(key, reading_, layer.definition, values, *atlas).first->second;
    props.rules = rules.ruleSetFor(reading_, layer.instance, source.node);
    props.offset = props.offset + hangingOffset(*atlas, props);
    StackMap stacks = stacksOf(readSavedTiles(reading_, layer.instance, *atlas, &rules), *atlas,
                               placed(layer.props), layer.instance);
    markImportedTiles(props, stacks, *reading_.made.assets.find<RuleSet>(props.rules));
    add({.props = Props<LayerProps>::of(props), .tilesets = {atlas->name}, .stacks = std::move(stacks)},
        layer.instance);
}

void LevelReader::addTiles(const LayerSource& layer) {
    const Atlas* atlas = atlasOf(layer);
    if (!atlas) {
        add({Props<LayerProps>::of(layer.props)}, layer.instance);
        return;
    }
    const Vec2 pivot{layer.definition["tilePivotX"].number(0, 1, 0),
                     layer.definition["tilePivotY"].number(0, 1, 0)};
    const Point shift = hangingOffset(*atlas, layer.props) +
                        (pivot * (layer.props.cellSize.x - atlas->sheet.size.x)).rounded();
    const std::vector<SavedTile> tiles = readSavedTiles(reading_, layer.instance, *atlas, nullptr);
    int number = 0;
    for (const TilePlane& plane : planesOf(tiles, placed(layer.props), layer.instance)) {
        LayerProps props = layer.props;
        if (const std::string suffix = ' ' + std::to_string(++number); number > 1) {
            reading_.remark(
                phrase("stacked and shifted tiles of %1 lie on numbered layers above it", labelOf(props)));
            props.id = layerId(layer.definition["uid"], suffix);
            props.name += suffix;
        }
        props.offset = props.offset + shift + plane.offset;
        props.opacity *= plane.opacity / 255.0;
        add({Props<LayerProps>::of(props), {atlas->name}, plane.cells}, layer.instance);
    }
}

void LevelReader::addEntities(const LayerSource& layer, const LevelSource& source) {
    LayerProps props = layer.props;
    props.kind = LayerKind::Entities;
    const std::vector<Node> instances = layer.instance["entityInstances"].items();
    if (level_.entityCount() + instances.size() > limits::entitiesPerLevel) {
        layer.instance["entityInstances"].fail(
            phrase("the level %1 is past the limit of 50000 entities", inQuotes(source.name)));
    }
    EntitySet entities;
    for (const Node& instance : instances) {
        EntityProps entity = prefabs_.entityOf(instance, {source.name, props.cellSize.x});
        entity.order = int(entities.size());
        // Before 1.0 an entity has no iid.
        entity.id =
            idOf(instance["iid"] ? instance["iid"].text() : props.id.text() + std::to_string(entity.order));
        if (entities.find(entity.id) || level_.findEntity(entity.id)) {
            instance["iid"].fail(phrase("two entities have the iid %1", inQuotes(instance["iid"].text())));
        }
        entities = entities.with({Props<EntityProps>::of(entity)});
    }
    add({.props = Props<LayerProps>::of(props), .entities = entities}, layer.instance);
}

} // namespace retake::ldtk
