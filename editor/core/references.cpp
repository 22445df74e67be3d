#include "editor/core/references.h"

#include "runtime/content/script_fields.h"
#include "runtime/storage/yaml_writer.h"

namespace retake {
namespace {

using FieldVisitor = std::function<Value(const Field&, const Value&)>;

Record mapCustomValues(Record values, const std::vector<CustomField>& declared, const FieldVisitor& visit) {
    const Schema schema = schemaOf(declared);
    for (const Field& field : schema.fields) {
        const Type type = field.element ? field.element->type : field.type;
        if ((type != Type::AssetRef && type != Type::EntityRef) || !values[field.key].isSet()) {
            continue;
        }
        Diagnostics reportedByChecks;
        const Record typed{{field.key, conform(field, values[field.key], "", reportedByChecks)}};
        if (const Record mapped = mapReferences(schema, typed, visit); mapped != typed) {
            values.set(field.key, asWritten(mapped[field.key]));
        }
    }
    return values;
}

Record mapTileValues(const Record& record, const Tileset& tileset, const FieldVisitor& visit) {
    List tiles = record["tiles"].list();
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const TileProps& tile = tileset.props->tiles[index];
        std::vector<CustomField> declared = tileset.props->fields;
        declared.insert(declared.end(), tile.fields.begin(), tile.fields.end());
        if (Record values = mapCustomValues(tile.values, declared, visit); values != tile.values) {
            tiles[index] = tiles[index].record().with("values", std::move(values));
        }
    }
    return tiles == record["tiles"].list() ? record : record.with("tiles", std::move(tiles));
}

FieldVisitor at(const Place& place, const ReferenceVisitor& visit) {
    return [place, &visit](const Field& field, const Value& value) {
        Place exact = place;
        exact.line = value.line() != 0 ? value.line() : place.line;
        return visit(exact, field, value);
    };
}

} // namespace

Record mapReferences(const Schema& schema, const Record& record, std::vector<CustomField> declared,
                     const Place& place, const ReferenceVisitor& visit) {
    Record next = mapReferences(schema, record, at(place, visit));
    const Record& values = record["values"].record();
    if (!values.empty()) {
        for (const Value& own : record["fields"].list()) {
            declared.push_back(CustomField::schema().decode(own.record()));
        }
        if (Record mapped = mapCustomValues(values, declared, at(place, visit)); mapped != values) {
            next.set("values", std::move(mapped));
        }
    }
    return next;
}

Level mapReferences(const Project& project, const std::string& name, const Level& level,
                    const ReferenceVisitor& visit) {
    const AssetKey key{AssetKind::Level, name};
    Level next = level;
    if (Record record = mapReferences(LevelProps::schema(), level.props.record(), {}, {key}, visit);
        record != level.props.record()) {
        next.props = Props<LevelProps>(std::move(record));
    }
    // A layer's id, group and source have the type of an entity reference, and so has an entity's own id.
    const ReferenceVisitor visitOthers = [&](const Place& place, const Field& field, const Value& value) {
        const bool structural = field.hidden && field.type == Type::EntityRef && field.key != "parent";
        return structural ? value : visit(place, field, value);
    };
    for (Ptr<Layer>& shared : next.layers) {
        Layer layer = *shared;
        layer.props = Props<LayerProps>(
            mapReferences(LayerProps::schema(), layer.props.record(), {}, {key, layer.id()}, visitOthers));
        shared->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            Record record =
                mapReferences(EntityProps::schema(), entity->props.record(),
                              entity->props->values.empty() ? std::vector<CustomField>()
                                                            : declaredFields(project, *entity->props),
                              {key, layer.id(), entity->id(), entity->line}, visitOthers);
            if (record != entity->props.record()) {
                layer.entities = layer.entities.with({Props<EntityProps>(std::move(record)), entity->line});
            }
        });
        if (layer.props != shared->props || !layer.entities.byId().sharesAllWith(shared->entities.byId())) {
            shared = share(std::move(layer));
        }
    }
    return next;
}

Project mapReferences(const Project& project, const ReferenceVisitor& visit) {
    Project next = project;
    next.settings =
        Props<Settings>(mapReferences(Settings::schema(), project.settings.record(), {}, {}, visit));
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        const AssetKey& key = slot->key();
        const Schema* schema = schemaOf(key.kind);
        const Asset* asset = schema ? slot->asset().get() : nullptr;
        if (const auto* level = dynamic_cast<const Level*>(asset)) {
            Level mapped = mapReferences(project, key.name, *level, visit);
            if (mapped.props != level->props || mapped.layers != level->layers) {
                next = next.with(key.name, std::move(mapped));
            }
        } else if (asset) {
            Record record =
                mapReferences(*schema, *asset->record(),
                              scriptFieldsOfRecord(project, *asset->record()).declared, {key}, visit);
            if (const auto* tileset = dynamic_cast<const Tileset*>(asset)) {
                record = mapTileValues(record, *tileset, at({key}, visit));
            }
            if (record != *asset->record()) {
                next = next.withAsset(key, assetWithRecord(key.kind, std::move(record)));
            }
        }
    }
    return next;
}

bool usesTileset(const Layer& layer, const std::string& tileset) {
    if (std::find(layer.tilesets.begin(), layer.tilesets.end(), tileset) == layer.tilesets.end()) {
        return false;
    }
    bool used = false;
    const auto shows = [&](Cell cell) { return !cell.empty() && layer.tilesets[cell.tileset()] == tileset; };
    layer.cells.forEachChunk(
        [&](Point, const auto& chunk) { used = used || std::any_of(chunk.begin(), chunk.end(), shows); });
    layer.stacks.forEachCell([&](Point, const TileStack& stack) {
        used = used || std::any_of(stack.tiles.begin(), stack.tiles.end(),
                                   [&](const StackedTile& tile) { return shows(tile.cell); });
    });
    return used;
}

} // namespace retake
