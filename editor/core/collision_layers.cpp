#include "editor/core/collision_layers.h"

#include "runtime/base/text.h"
#include "runtime/content/collision_settings.h"

#include <QRegularExpression>

namespace retake {
namespace {

const CollisionSettings& settingsOf(const Project& project) {
    return orDefaults(project.settings->collision);
}

/// Leaves no empty list or group in the file.
Project withList(Project project, const char* key, const std::function<void(List&)>& change) {
    const Record& old = project.settings.record()["collision"].record();
    List list = old[key].list();
    change(list);
    const Record next = old.with(key, list.empty() ? Value() : Value(std::move(list)));
    project.settings =
        Props<Settings>(project.settings.record().with("collision", next.empty() ? Value() : Value(next)));
    return project;
}

struct Renaming {
    std::string from;
    std::string to;

    Value in(const Field& field, const Value& value) const {
        if (field.element && value.as<List>()) {
            List list = value.list();
            for (Value& element : list) {
                element = in(*field.element, element);
            }
            return list == value.list() ? value : Value(std::move(list));
        }
        if (field.schema && value.as<Record>()) {
            Record record = in(*field.schema, value.record());
            return record == value.record() ? value : Value(std::move(record));
        }
        return field.names == "collision_layer" && value.text() == from ? Value(to) : value;
    }

    Record in(const Schema& schema, const Record& record) const {
        Record next = record;
        for (const auto& [key, value] : record) {
            if (const Field* field = schema.find(key); field && value.isSet()) {
                next.set(key, in(*field, value));
            }
        }
        return next;
    }

    Level in(Level level) const {
        if (Record record = in(LevelProps::schema(), level.props.record()); record != level.props.record()) {
            level.props = Props<LevelProps>(std::move(record));
        }
        for (Ptr<Layer>& shared : level.layers) {
            Layer layer = *shared;
            shared->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                if (Record record = in(EntityProps::schema(), entity->props.record());
                    record != entity->props.record()) {
                    layer.entities =
                        layer.entities.with({Props<EntityProps>(std::move(record)), entity->line});
                }
            });
            if (!layer.entities.byId().sharesAllWith(shared->entities.byId())) {
                shared = share(std::move(layer));
            }
        }
        return level;
    }

    std::string inSource(const std::string& source) const {
        // Byte for byte, so that a script that is not valid UTF-8 loses nothing.
        const auto bytesOf = [](const std::string& text) {
            return QString::fromLatin1(text.data(), qsizetype(text.size()));
        };
        const QRegularExpression use(
            R"((\bcollider\.layer\s*[=~]?=\s*|\blevel\.ray\s*\((?:[^()]|(\((?:[^()]|(?2))*\)))*?)(["']))" +
            QRegularExpression::escape(bytesOf(from)) + R"(\3)");
        std::string next;
        std::size_t copied = 0;
        for (const QRegularExpressionMatch& match : use.globalMatch(bytesOf(source))) {
            next += source.substr(copied, match.capturedEnd(3) - copied) + to;
            copied = match.capturedEnd(3) + from.size();
        }
        return next + source.substr(copied);
    }

    Project in(const Project& project) const {
        Project next = project;
        next.settings = Props<Settings>(in(Settings::schema(), project.settings.record()));
        for (const Ptr<AssetSlot>& slot : project.everySlot()) {
            const AssetKey& key = slot->key();
            if (const Level* level = key.kind == AssetKind::Level ? project.find<Level>(key.name) : nullptr) {
                if (Level renamed = in(*level);
                    renamed.props != level->props || renamed.layers != level->layers) {
                    next = next.with(key.name, std::move(renamed));
                }
            } else if (const Prefab* prefab =
                           key.kind == AssetKind::Prefab ? project.find<Prefab>(key.name) : nullptr) {
                if (Record record = in(PrefabProps::schema(), prefab->props.record());
                    record != prefab->props.record()) {
                    next = next.with(key.name, Prefab(Props<PrefabProps>(std::move(record))));
                }
            } else if (const Script* script =
                           key.kind == AssetKind::Script ? project.find<Script>(key.name) : nullptr) {
                if (std::string source = inSource(script->bytes); source != script->bytes) {
                    next = next.with(key.name, Script(std::move(source)));
                }
            }
        }
        return next;
    }
};

} // namespace

Project withCollisionLayerAdded(const Project& project) {
    const CollisionSettings& settings = settingsOf(project);
    if (settings.allLayers().size() >= CollisionSettings::mostLayers) {
        throw Failure("", 0,
                      "a project can have at most " + std::to_string(CollisionSettings::mostLayers) +
                          " collision layers");
    }
    std::string name = "layer";
    for (int number = 2; settings.bitOf(name) != 0; ++number) {
        name = "layer_" + std::to_string(number);
    }
    return withList(project, "layers", [&](List& layers) { layers.emplace_back(name); });
}

Project withCollisionLayerRenamed(const Project& project, const std::string& layer, const std::string& name) {
    if (name.empty()) {
        throw Failure("", 0, "a collision layer needs a name");
    }
    if (settingsOf(project).bitOf(name) != 0) {
        throw Failure("", 0, "there is already a collision layer " + inQuotes(name));
    }
    checked(*CollisionSettings::schema().find("layers")->element, name);
    return Renaming{layer, name}.in(project);
}

Project withoutCollisionLayer(const Project& project, const std::string& layer) {
    const auto isIt = [&](const Value& name) { return name.text() == layer; };
    const Project unlisted = withList(project, "layers", [&](List& layers) { std::erase_if(layers, isIt); });
    const Project unpaired = withList(unlisted, "apart", [&](List& pairs) {
        std::erase_if(
            pairs, [&](const Value& pair) { return isIt(pair.record()["a"]) || isIt(pair.record()["b"]); });
    });
    return Renaming{layer, CollisionSettings::defaultLayer}.in(unpaired);
}

Project withLayersMeeting(const Project& project, const std::string& a, const std::string& b, bool meet) {
    const CollisionSettings& settings = settingsOf(project);
    return withList(project, "apart", [&](List& pairs) {
        std::erase_if(pairs, [&](const Value& pair) {
            const auto bitOf = [&](const char* key) { return settings.bitOf(pair.record()[key].text()); };
            return bitOf("a") != 0 && bitOf("b") != 0 &&
                   (bitOf("a") | bitOf("b")) == (settings.bitOf(a) | settings.bitOf(b));
        });
        if (!meet) {
            pairs.emplace_back(Record{{"a", a}, {"b", b}});
        }
    });
}

} // namespace retake
