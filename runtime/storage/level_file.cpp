#include "runtime/storage/level_file.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/storage/tiles_file.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

#include <set>

namespace retake {
namespace {

Schema withListOf(Schema schema, const char* key, const Schema& element) {
    Field list{{}, key, "", Type::List};
    list.element = share(Field{{.schema = &element}, key, "", Type::Record});
    schema.fields.push_back(std::move(list));
    return schema;
}

/// A level's fields, with its layers and their entities nested in them.
const Schema& fileSchema() {
    static const Schema layer = withListOf(LayerProps::schema(), "entities", EntityProps::schema());
    static const Schema level = withListOf(LevelProps::schema(), "layers", layer);
    return level;
}

void checkCount(std::size_t count, int limit, const char* what, const std::string& file, int line) {
    if (count > std::size_t(limit)) {
        throw Failure(file, line, phrase("a level can have at most %1 %2", limit, what));
    }
}

void checkGroups(const std::vector<Layer>& layers, const std::string& file) {
    for (const Layer& layer : layers) {
        const int line = layer.props.record()["group"].line();
        std::size_t depth = 0;
        for (Id group = layer.props->group; group;) {
            const auto found = std::find_if(layers.begin(), layers.end(), [&](const Layer& other) {
                return other.id() == group && other.props->kind == LayerKind::Group;
            });
            if (found == layers.end()) {
                throw Failure(file, line, phrase("the level has no group layer %1", inQuotes(group.text())));
            }
            if (++depth > layers.size()) {
                throw Failure(file, line, phrase("a group cannot be inside itself"));
            }
            group = found->props->group;
        }
    }
}

/// Refuses what the reader would.
void checkLayers(const Level& level, const std::string& file) {
    std::vector<Layer> layers;
    std::set<Id> ids;
    for (const Ptr<Layer>& layer : level.layers) {
        const std::string name = phrase("the layer %1", inQuotes(layer->props->name));
        if (layer->id() ? !ids.insert(layer->id()).second : !layer->cells.empty() || !layer->stacks.empty()) {
            throw Failure(file, 0, phrase("%1 needs an id of its own", name));
        }
        if (layer->entities.size() > 0 && layer->props->kind != LayerKind::Entities) {
            throw Failure(file, 0, phrase("%1 is not of a kind that can hold entities", name));
        }
        layers.push_back(*layer);
    }
    checkGroups(layers, file);
}

class LevelReader {
public:
    LevelReader(std::string file, Diagnostics& problems) : file_(std::move(file)), problems_(problems) {}

    std::vector<Layer> readLayers(const Value& listed) {
        checkCount(recordsIn(listed, "layers").size(), limits::layersPerLevel, "layers", file_,
                   listed.line());
        std::vector<Layer> layers;
        for (const Value& entry : listed.list()) {
            const Value& entities = entry.record()["entities"];
            Layer& layer = layers.emplace_back();
            layer.props = Props<LayerProps>(withId(entry, layerIds_, false).with("entities", {}));
            if (!recordsIn(entities, "entities").empty() && layer.props->kind != LayerKind::Entities) {
                throw Failure(file_, entities.line(),
                              phrase("only a layer with \"kind: entities\" can hold entities"));
            }
            for (const Value& entity : entities.list()) {
                checkCount(entityIds_.size() + 1, limits::entitiesPerLevel, "entities", file_, entity.line());
                layer.entities = layer.entities.with(
                    {Props<EntityProps>(withId(entity, entityIds_, true)), entity.line()});
            }
        }
        checkGroups(layers, file_);
        return layers;
    }

private:
    /// For a fault that the schema has reported too: this takes the place of that report.
    [[noreturn]] void fail(int line, std::string message) const {
        std::erase_if(problems_, [&](const Diagnostic& problem) { return problem.line == line; });
        throw Failure(file_, line, std::move(message));
    }

    const List& recordsIn(const Value& value, const std::string& key) const {
        if (value.isSet() && !value.as<List>()) {
            fail(value.line(), phrase("%1 must be a list", inQuotes(key)));
        }
        for (const Value& entry : value.list()) {
            if (!entry.as<Record>()) {
                fail(entry.line(), phrase("each of the %1 must be \"key: value\" lines", key));
            }
        }
        return value.list();
    }

    Record withId(const Value& entry, std::set<Id>& used, bool mayRenew) {
        const Value& given = entry.record()["id"];
        if (given.isSet() && !given.as<Id>()) {
            fail(given.line(), phrase("an id is up to ten of a-z, 0-9 and _"));
        }
        if (!given.text().empty()) {
            if (used.insert(*given.as<Id>()).second) {
                return entry.record();
            }
            const std::string message = phrase("the id %1 is used twice", inQuotes(given.text()));
            if (!mayRenew) {
                throw Failure(file_, given.line(), message);
            }
            problems_.push_back(
                {file_, given.line(), phrase("%1; this one gets another", message), Severity::Warning});
        }
        Id id;
        do {
            id = Id::random(random_);
        } while (!used.insert(id).second);
        return entry.record().with("id", Value(id).atLine(entry.line()));
    }

    std::string file_;
    Diagnostics& problems_;
    std::set<Id> layerIds_;
    std::set<Id> entityIds_;
    Random random_{1};
};

} // namespace

std::string tilesPathOf(const std::string& level) {
    return std::string(infoOf(AssetKind::Level).folder) + level + ".tiles";
}

Level readLevel(const Files& files, const std::string& name, Diagnostics& problems) {
    const std::string file = AssetKey{AssetKind::Level, name}.path();
    const Record record = conform(fileSchema(), readYaml(files.read(file), file), file, problems);
    if (record.empty()) {
        throw Failure(
            file, 0,
            phrase("the file is empty, so it may have been cut off; restore it, or delete the level"));
    }
    std::vector<Layer> layers = LevelReader(file, problems).readLayers(record["layers"]);

    const std::string tiles = tilesPathOf(name);
    const auto needsCells = [](const Layer& layer) { return holdsCells(layer.props->kind); };
    if (files.exists(tiles)) {
        readTiles(files.read(tiles), tiles, layers, problems);
    } else if (const auto first = std::find_if(layers.begin(), layers.end(), needsCells);
               first != layers.end()) {
        problems.push_back({file, first->props.record()["id"].line(),
                            phrase("the file %1 is missing, so this level's layers have no tiles", tiles)});
    }

    Level level;
    level.props = Props<LevelProps>(record.with("layers", {}));
    for (Layer& layer : layers) {
        level.layers.push_back(share(std::move(layer)));
    }
    return level;
}

void checkLevelLimits(const Level& level, const std::string& name) {
    const std::string file = AssetKey{AssetKind::Level, name}.path();
    checkCount(level.layers.size(), limits::layersPerLevel, "layers", file, 0);
    checkCount(level.entityCount(), limits::entitiesPerLevel, "entities", file, 0);
}

std::vector<FileContent> writeLevel(const Level& level, const std::string& name) {
    const std::string file = AssetKey{AssetKind::Level, name}.path();
    checkLevelLimits(level, name);
    checkLayers(level, file);
    List layers;
    for (const Ptr<Layer>& layer : level.layers) {
        List entities;
        layer->entities.byId().forEach(
            [&](auto, const Ptr<Entity>& entity) { entities.emplace_back(entity->props.record()); });
        layers.emplace_back(
            layer->props.record().with("entities", entities.empty() ? Value() : Value(std::move(entities))));
    }
    std::vector<FileContent> files;
    files.push_back({file, writeYaml(level.props.record().with("layers", layers), fileSchema(), file)});
    files.push_back({tilesPathOf(name), writeTiles(level, tilesPathOf(name))});
    return files;
}

} // namespace retake
