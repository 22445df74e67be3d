#include "plugins/tiled/map_writer.h"

#include "plugins/tiled/cell_data.h"
#include "plugins/tiled/cell_numbers.h"
#include "plugins/tiled/object_writer.h"
#include "plugins/tiled/plain_layers.h"
#include "runtime/base/phrase.h"

namespace retake::tiled {
namespace {

/// CSV is easier to read and to merge, while a layer is small.
constexpr int mostCellsAsCsv = 256 * 256;
constexpr int tiledChunkSide = 16;

CellNumbers numbersOf(Writing& writing, const Level& level) {
    CellNumbers numbers(writing);
    for (const Ptr<Layer>& layer : level.layers) {
        numbers.addTilesetsOf(*layer);
    }
    return numbers;
}

class MapWriter {
public:
    MapWriter(Writing& writing, const Level& level)
        : writing_(writing),
          level_(level),
          props_(*level.props),
          cells_(numbersOf(writing, level)),
          objects_(writing, props_, cells_.nextId) {
        std::vector<Id> ids;
        ids.reserve(level.layers.size());
        for (const Ptr<Layer>& layer : level.layers) {
            ids.push_back(layer->id());
        }
        layerNumbers_ = numbersFor(layerPrefix, ids);
    }

    Element write() {
        Element map = header();
        for (const CellNumbers::Entry& tileset : cells_.tilesets) {
            map.add(tilesetElement(writing_, tileset.name, tileset.firstId, props_));
        }
        // The tileset of sprites is known last, but must come before the layers.
        Element layers;
        addLayers(layers, {});
        if (std::optional<Element> sprites = objects_.tileset()) {
            map.add(std::move(*sprites));
        }
        std::ranges::move(layers.children, std::back_inserter(map.children));
        return std::move(map.set("nextlayerid", highestLayer_ + 1).set("nextobjectid", highestObject_ + 1));
    }

private:
    Element header() {
        Element map{"map",
                    {{"version", "1.10"},
                     {"orientation", orientations[std::size_t(props_.shape)]},
                     {"renderorder", renderOrders[std::size_t(props_.renderOrder)]},
                     {"width", props_.size.x},
                     {"height", props_.size.y},
                     {"tilewidth", props_.cellSize.x},
                     {"tileheight", props_.cellSize.y},
                     {"infinite", props_.endless}}};
        if (props_.shape == GridShape::Hexagonal) {
            const Point size = props_.cellRect({}).size();
            map.set("hexsidelength",
                    std::min(props_.hexSide, props_.staggerAxis == StaggerAxis::X ? size.x : size.y));
        }
        if (props_.isStaggered()) {
            map.set("staggeraxis", staggerAxes[std::size_t(props_.staggerAxis)]);
            map.set("staggerindex", staggerIndexes[std::size_t(props_.staggerIndex)]);
        }
        if (level_.props.record()["background"].isSet()) {
            map.set("backgroundcolor", colorText(props_.background));
        }
        writing_.addProperties(map, props_.fields, props_.values, phrase("the level"));
        writing_.remarkOnLost(level_.props.record(), {"palette", "music", "world", "triggers", "gravity"},
                              phrase("the level"), "");
        return map;
    }

    void addLayers(Element& parent, Id group) {
        for (const Ptr<Layer>& layer : level_.layers) {
            if (layer->props->group == group) {
                parent.add(layerElement(*layer));
            }
        }
    }

    Element layerElement(const Layer& layer) {
        const LayerProps& props = *layer.props;
        const Point offset =
            props.offset + (props.kind == LayerKind::Image ? originInTiled(props_) : Point{});
        const int number = layerNumbers_.at(props.id);
        highestLayer_ = std::max(highestLayer_, number);
        Element element{"group",
                        {{"id", number}, {"name", props.name.empty() ? props.id.text() : props.name}}};
        element.setUnless("visible", props.visible, true)
            .setUnless("locked", props.locked, false)
            .setUnless("opacity", props.opacity, 1.0)
            .setUnless("tintcolor", colorText(props.tint), "#ffffff")
            .setUnless("offsetx", offset.x, 0)
            .setUnless("offsety", offset.y, 0)
            .setUnless("parallaxx", props.parallax.x, 1.0)
            .setUnless("parallaxy", props.parallax.y, 1.0);
        writing_.addProperties(element, props.fields, props.values, placeOf(layer));
        writing_.remarkOnLost(layer.props.record(), {"palette", "depth_sort", "collides"}, phrase("a layer"),
                              placeOf(layer));

        if (props.kind == LayerKind::Group) {
            addLayers(element, props.id);
            return element;
        }
        addBlend(element, layer);
        if (props.kind == LayerKind::Tiles) {
            addCells(element, layer);
        } else if (props.kind == LayerKind::Entities) {
            addObjects(element, layer);
        } else {
            element.name = "imagelayer";
            element.setUnless("repeatx", props.repeatX, false).setUnless("repeaty", props.repeatY, false);
            if (!props.image.empty()) {
                element.add(writing_.image(props.image));
            }
        }
        return element;
    }

    /// With what it inherits, as Tiled's groups have no mode.
    void addBlend(Element& element, const Layer& layer) {
        const Blend blend = level_.placed(layer.id())->blend;
        const auto mode = std::ranges::find(blendModes, blend, [](auto& entry) { return entry.first; });
        if (mode == blendModes.end()) {
            writing_.remarks.add(phrase("Tiled does not subtract, so that blend mode becomes normal"),
                                 placeOf(layer));
        } else if (blend != Blend::Normal) {
            element.set("mode", std::string(mode->second));
            writing_.remarks.add(phrase("blend modes need Tiled 1.12"), placeOf(layer));
        }
    }

    void addCells(Element& element, const Layer& layer) {
        element.name = "layer";
        Element& data = element.set("width", props_.size.x).set("height", props_.size.y).add({"data"});
        const Rect area = props_.endless ? layer.cells.chunkBounds() : Rect::at({}, props_.size);
        const bool isCsv = std::int64_t(area.width) * area.height <= mostCellsAsCsv;
        data.set("encoding", isCsv ? "csv" : "base64").setUnless("compression", isCsv ? "" : "zlib", "");
        const auto encoded = [&](const std::vector<std::uint32_t>& ids, int width) {
            return isCsv ? cellsAsCsv(ids, width) : cellsAsZlib(ids);
        };
        if (!props_.endless) {
            data.content = encoded(cells_.idsIn(layer, area), area.width);
            return;
        }
        layer.cells.forEachChunk([&](Point chunk, const CellMap::Chunk&) {
            for (const Point quarter : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
                const Rect part =
                    Rect::at(chunk * chunkSide + quarter * tiledChunkSide, {tiledChunkSide, tiledChunkSide});
                const std::vector<std::uint32_t> ids = cells_.idsIn(layer, part);
                if (std::ranges::max(ids) != 0) {
                    data.add({"chunk",
                              {{"x", part.x}, {"y", part.y}, {"width", part.width}, {"height", part.height}}})
                        .content = encoded(ids, part.width);
                }
            }
        });
    }

    void addObjects(Element& element, const Layer& layer) {
        element.name = "objectgroup";
        element.set("draworder", "index");
        for (const Entity* entity : layer.entities.all()) {
            element.add(objects_.write(*entity->props));
            highestObject_ = std::max(highestObject_, writing_.objectNumber(entity->id()));
        }
    }

    Writing& writing_;
    const Level& level_;
    const LevelProps& props_;
    CellNumbers cells_;
    ObjectWriter objects_;
    std::map<Id, int> layerNumbers_;
    int highestLayer_ = 0;
    int highestObject_ = 0;
};

} // namespace

Element mapElement(Writing& writing, const Level& level) {
    const Level plain = withPlainLayers(writing, level);
    return MapWriter(writing, plain).write();
}

} // namespace retake::tiled
