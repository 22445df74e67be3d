#include "editor/core/collision_layers.h"

#include "editor/core/names.h"
#include "runtime/base/phrase.h"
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

std::string withNameInSource(const std::string& source, const std::string& from, const std::string& to) {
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

Project withUsesMoved(Project project, const std::string& from, const std::string& to) {
    for (const std::string& name : project.names(AssetKind::Script)) {
        const Ptr<Script> script = project.get<Script>(name);
        if (std::string source = script ? withNameInSource(script->bytes, from, to) : "";
            script && source != script->bytes) {
            project = project.with(name, Script(std::move(source)));
        }
    }
    return withUsesRenamed(std::move(project), "collision_layer", from, to);
}

} // namespace

Project withCollisionLayerAdded(const Project& project) {
    const CollisionSettings& settings = settingsOf(project);
    if (settings.allLayers().size() >= CollisionSettings::mostLayers) {
        throw Failure(
            "", 0, phrase("a project can have at most %1 collision layers", CollisionSettings::mostLayers));
    }
    std::string name = "layer";
    for (int number = 2; settings.bitOf(name) != 0; ++number) {
        name = "layer_" + std::to_string(number);
    }
    return withList(project, "layers", [&](List& layers) { layers.emplace_back(name); });
}

Project withCollisionLayerRenamed(const Project& project, const std::string& layer, const std::string& name) {
    if (name.empty()) {
        throw Failure("", 0, phrase("a collision layer needs a name"));
    }
    if (settingsOf(project).bitOf(name) != 0) {
        throw Failure("", 0, phrase("there is already a collision layer %1", inQuotes(name)));
    }
    checked(*CollisionSettings::schema().find("layers")->element, name);
    const auto renamed = [&](const Value& old) { return old.text() == layer ? Value(name) : old; };
    const Project listed = withList(
        project, "layers", [&](List& layers) { std::ranges::transform(layers, layers.begin(), renamed); });
    const Project paired = withList(listed, "apart", [&](List& pairs) {
        for (Value& pair : pairs) {
            if (const Record* old = pair.as<Record>()) {
                pair = old->with("a", renamed((*old)["a"])).with("b", renamed((*old)["b"]));
            }
        }
    });
    return withUsesMoved(paired, layer, name);
}

Project withoutCollisionLayer(const Project& project, const std::string& layer) {
    const auto isIt = [&](const Value& name) { return name.text() == layer; };
    const Project unlisted = withList(project, "layers", [&](List& layers) { std::erase_if(layers, isIt); });
    const Project unpaired = withList(unlisted, "apart", [&](List& pairs) {
        std::erase_if(
            pairs, [&](const Value& pair) { return isIt(pair.record()["a"]) || isIt(pair.record()["b"]); });
    });
    return withUsesMoved(unpaired, layer, CollisionSettings::defaultLayer);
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
