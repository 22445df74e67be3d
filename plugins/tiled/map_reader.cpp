#include "plugins/tiled/map_reader.h"

#include "plugins/tiled/cell_reader.h"
#include "plugins/tiled/pictures.h"
#include "plugins/tiled/property_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::tiled {
namespace {

std::optional<LayerKind> layerKindOf(const Element& element) {
    static const std::map<std::string, LayerKind> kinds{{"layer", LayerKind::Tiles},
                                                        {"objectgroup", LayerKind::Entities},
                                                        {"imagelayer", LayerKind::Image},
                                                        {"group", LayerKind::Group}};
    const auto found = kinds.find(element.name);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

Props<LevelProps> readLevelProps(Reading& reading, const Element& map) {
    const auto side = [&](const char* key, int most) { return int(map.wholeNumber(key, 0, 1, most)); };
    LevelProps level;
    if (map.text("orientation") == "oblique") {
        reading.remark(map, phrase("an oblique map becomes a square one, without its skew"));
    } else {
        level.shape = GridShape(map.choice("orientation", orientations));
    }
    level.cellSize = {side("tilewidth", limits::cellPixels), side("tileheight", limits::cellPixels)};
    level.endless = map.flag("infinite");
    // The size of an endless map bounds nothing.
    level.size = level.endless
                     ? Point{std::clamp(map.integer("width"), 1, limits::cellsPerSide),
                             std::clamp(map.integer("height"), 1, limits::cellsPerSide)}
                     : Point{side("width", limits::cellsPerSide), side("height", limits::cellsPerSide)};
    level.renderOrder = RenderOrder(map.choice("renderorder", renderOrders));
    level.staggerAxis = StaggerAxis(map.choice("staggeraxis", staggerAxes, int(StaggerAxis::Y)));
    level.staggerIndex = StaggerIndex(map.choice("staggerindex", staggerIndexes));
    if (const int hexSide = map.integer("hexsidelength"); level.shape == GridShape::Hexagonal) {
        level.hexSide = hexSide;
    }
    level.background = map.color("backgroundcolor", level.background);
    PropertyReader(reading).addAll(map).store(level);
    return fitted(level, map);
}

class MapReader {
public:
    MapReader(Reading& reading, TilesetReader& tilesets, ObjectReader& objects, const Element& map)
        : reading_(reading),
          objects_(objects),
          props_(readLevelProps(reading, map)),
          numbering_(tilesets, map, props_->cellSize) {
        level_.props = props_;
    }

    Level read(const Element& map) {
        readLayers(map, {});
        return std::move(level_);
    }

private:
    /// Old files have no ids, and merged ones may repeat them. Those are numbered in their order instead.
    Id idOf(const Element& element, char prefix) {
        const int number = element.integer("id");
        Id id = idOfNumber(prefix, number);
        if (number <= 0 || !ids_.insert(id).second) {
            id = idOfNumber(char(prefix + 1), ++unnumbered_[prefix]);
        }
        return id;
    }

    void readLayers(const Element& parent, Id group) {
        for (const Element& element : parent.children) {
            if (const std::optional<LayerKind> kind = layerKindOf(element)) {
                element.used = true;
                readLayer(element, *kind, group);
            }
        }
    }

    void readLayer(const Element& element, LayerKind kind, Id group) {
        if (std::ssize(level_.layers) == limits::layersPerLevel) {
            element.fail(phrase("the map has more than the limit of %1 layers", limits::layersPerLevel));
        }
        LayerProps props = readLayerProps(element, kind);
        props.group = group;
        Layer layer{fitted(props, element)};
        if (kind == LayerKind::Tiles) {
            readCells(reading_, numbering_, *props_, element, layer);
            remarkOnHexTerrain(element, layer);
        } else if (kind == LayerKind::Entities) {
            readObjects(element, layer);
        }
        level_.layers.push_back(share(std::move(layer)));
        if (kind == LayerKind::Group) {
            readLayers(element, props.id);
        }
    }

    LayerProps readLayerProps(const Element& element, LayerKind kind) {
        LayerProps props;
        props.id = idOf(element, layerPrefix);
        props.name = element.text("name");
        props.kind = kind;
        props.visible = element.flag("visible", true);
        props.locked = element.flag("locked");
        props.opacity = reading_.clamped(element, "opacity", element.number("opacity", 1), 0, 1);
        props.tint = element.color("tintcolor", Color::white());
        const auto parallax = [&](const char* key) {
            return reading_.clamped(element, "parallax", element.number(key, 1), -16, 16);
        };
        props.parallax = {parallax("parallaxx"), parallax("parallaxy")};
        if (props.parallax != Vec2{1, 1}) {
            reading_.remark(element,
                            phrase("parallax counts from the corner of the view, where Tiled counts from "
                                   "its middle, so in play the layer may need another offset"));
        }

        const std::string mode = element.text("mode", "normal");
        const auto blend = std::ranges::find(blendModes, mode, [](auto& entry) { return entry.second; });
        if (blend == blendModes.end()) {
            reading_.remark(element, phrase("the blend mode %1 becomes normal", inQuotes(mode)));
        } else {
            props.blend = blend->first;
        }

        Vec2 offset{element.number("offsetx"), element.number("offsety")};
        if (kind == LayerKind::Image) {
            // Before Tiled 0.15 these were its offset. Images do not follow the grid's origin.
            offset += Vec2{element.number("x"), element.number("y")} - Vec2::of(originInTiled(*props_));
            readImage(element, props);
        }
        props.offset = offset.rounded();
        if (Vec2::of(props.offset) != offset) {
            reading_.remark(element, phrase("a layer's offset is rounded to whole pixels"));
        }
        PropertyReader(reading_).addAll(element).store(props);
        return props;
    }

    void readImage(const Element& element, LayerProps& props) {
        props.repeatX = element.flag("repeatx");
        props.repeatY = element.flag("repeaty");
        if (const Element* image = imageOf(element)) {
            props.image = keyedImage(reading_, *image);
        }
    }

    void remarkOnHexTerrain(const Element& element, const Layer& layer) {
        for (const std::string& name : layer.tilesets) {
            if (props_->shape == GridShape::Hexagonal &&
                !reading_.assets.find<Tileset>(name)->props->terrainSets.empty()) {
                reading_.remark(element, phrase("on hexagons the terrain brush matches six sides where Tiled "
                                                "matches four, so check the marks of the tileset %1",
                                                inQuotes(name)));
            }
        }
    }

    void readObjects(const Element& element, Layer& layer) {
        std::vector<const Element*> objects = element.all("object");
        if (level_.entityCount() + objects.size() > std::size_t(limits::entitiesPerLevel)) {
            element.fail(phrase("the map has more than the limit of %1 objects", limits::entitiesPerLevel));
        }
        std::vector<std::pair<double, std::size_t>> depths;
        const bool isTopDown = element.choice("draworder", std::array{"topdown", "index"}) == 0;
        std::vector<Id> ids;
        for (const Element* object : objects) {
            ids.push_back(idOf(*object, objectPrefix));
            depths.emplace_back(isTopDown ? object->number("y") : 0, depths.size());
        }
        std::ranges::sort(depths);
        int order = 0;
        for (const auto& [depth, index] : depths) {
            reading_.advance(1);
            EntityProps entity = objects_.read(*objects[index], *props_, numbering_);
            entity.id = ids[index];
            entity.order = order++;
            layer.entities = layer.entities.with({fitted(entity, *objects[index])});
        }
    }

    Reading& reading_;
    ObjectReader& objects_;
    Props<LevelProps> props_;
    TileNumbering numbering_;
    Level level_;
    std::set<Id> ids_;
    std::map<char, int> unnumbered_;
};

} // namespace

Level readMap(Reading& reading, TilesetReader& tilesets, ObjectReader& objects, const Element& map) {
    return MapReader(reading, tilesets, objects, map).read(map);
}

} // namespace retake::tiled
