#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/scripting/fields.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::scripting {
namespace {

constexpr int stepsPerEdit = 2000;
constexpr int stepsPerAsset = 200'000;

List listOf(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

int assetNames(const Call& call) {
    const std::string noun = call.text(1);
    std::vector<std::string> nouns;
    for (const AssetKindInfo& info : assetKinds) {
        if (info.noun == noun) {
            return call.give(listOf(call.session.project().names(info.kind)));
        }
        nouns.emplace_back(info.noun);
    }
    throw Failure("", 0, phrase("no kind of asset %1; there are %2", inQuotes(noun), quotedList(nouns)));
}

int setSetting(const Call& call) {
    Project next = call.session.project();
    next.settings = Props<Settings>(Subject::of(next.settings).with(call.text(1), heldValue(call, 2)));
    call.session.become(std::move(next));
    return 0;
}

void setLevelField(const Call& call, const std::string& name, const std::string& key, const Value& value) {
    call.session.become(withLevel(call.session.project(), name, [&](Level& level) {
        const Props<LevelProps> props(Subject::of(level.props).with(key, value));
        if (key == "size" && !props->endless) {
            for (const Ptr<Layer>& layer : level.layers) {
                const auto pay = [&](Point, const auto&) { call.spend(std::int64_t(chunkSide) * chunkSide); };
                layer->cells.forEachChunk(pay);
                layer->stacks.forEachChunk(pay);
                call.spend(100 * std::int64_t(layer->entities.size()));
            }
            level = resized(level, Rect::at({}, props->size));
        } else {
            level.props = props;
        }
    }));
}

int addLevel(const Call& call) {
    const std::string name = call.text(1);
    if (const std::string fault = newNameFault(call.session.project(), {AssetKind::Level, name});
        !fault.empty()) {
        throw Failure("", 0, fault);
    }
    call.session.become(call.session.project().with(name, blankLevel({})));
    forEachField(call, 2, std::bind_front(setLevelField, call, name));
    return call.give(name);
}

LayerKind layerKind(const Call& call, int index) {
    const Value kind = checked(*LayerProps::schema().find("kind"), call.text(index));
    return LayerProps::schema().decode({{"kind", kind}}).kind;
}

void changeLevel(const Call& call, Level next) {
    call.session.become(call.session.project().with(call.session.levelName(), std::move(next)));
}

void setLayerField(const Call& call, const std::string& wanted, const std::string& key, const Value& value) {
    Session& session = call.session;
    Layer layer = *session.layer(wanted).layer;
    if (key == "id" || key == "kind") {
        throw Failure("", 0, phrase("a layer's %1 never changes", key));
    }
    const Id other =
        (key == "group" || key == "source") && value.isSet() ? session.layer(value.text()).layer->id() : Id();
    if (other) {
        requireKind(*session.level().findLayer(other), key == "group" ? LayerKind::Group : LayerKind::Values);
    }
    if (key == "group") {
        return changeLevel(call, withLayerPlaced(session.level(), layer, other, {}));
    }
    layer.props = Props<LayerProps>(Subject::of(layer.props).with(key, other ? Value(other) : value));
    changeLevel(call, session.level().withLayer(std::move(layer)));
}

int listLayers(const Call& call) {
    List ids;
    for (const PlacedLayer& placed : call.session.level().placedLayers()) {
        if (!call.has(1) || placed.layer->props->kind == layerKind(call, 1)) {
            ids.emplace_back(placed.layer->id());
        }
    }
    return call.give(ids);
}

int addLayer(const Call& call) {
    const Level& level = call.session.level();
    if (level.layers.size() >= limits::layersPerLevel) {
        throw Failure("", 0, phrase("a level has at most %1 layers", limits::layersPerLevel));
    }
    const Layer layer = newLayer(level, layerKind(call, 1));
    changeLevel(call, level.withLayer(layer));
    forEachField(call, 2, std::bind_front(setLayerField, call, layer.id().text()));
    return call.give(layer.id());
}

} // namespace

Module projectModule() {
    return {"project",
            {{"names(kind: string): string[]", R"(The assets of a kind, such as `"prefab"` or `"tileset"`.)",
              1000, assetNames},
             {"get(key: string): any", "One of the project's settings.", 200,
              [](const Call& call) {
                  return call.give(Subject::of(call.session.project().settings).get(call.text(1)));
              }},
             {"set(key: string, value: any)", "Changes one.", stepsPerEdit, setSetting}}};
}

Module levelsModule() {
    return {
        "levels",
        {{"all(): string[]", "Their names.", 1000,
          [](const Call& call) { return call.give(listOf(call.session.project().names(AssetKind::Level))); }},
         {"current(): string?", "The open level, which all that follows is about.", 10,
          [](const Call& call) {
              return call.give(call.session.levelName().empty() ? Value() : Value(call.session.levelName()));
          }},
         {"open(level: LevelName)", "Opens another for the rest of the script.", stepsPerEdit,
          [](const Call& call) {
              call.session.open(call.text(1));
              return 0;
          }},
         {"add(name: string, fields?: table): string", "Makes a level with a tile layer and an entity layer.",
          stepsPerAsset, addLevel},
         {"remove(level: LevelName)", "Deletes it, and clears the fields that name it.", stepsPerAsset,
          [](const Call& call) {
              call.session.become(withAssetDeleted(call.session.project(), {AssetKind::Level, call.text(1)}));
              return 0;
          }},
         {"get(level: LevelName, key: string): any", "One of its fields.", 200,
          [](const Call& call) {
              const auto& level = require<Level>(call.session.project(), call.text(1));
              return call.give(Subject::of(level.props).get(call.text(2)));
          }},
         {"set(level: LevelName, key: string, value: any)", "Changes one. A smaller `size` cuts cells off.",
          stepsPerEdit, [](const Call& call) {
              setLevelField(call, call.text(1), call.text(2), heldValue(call, 3));
              return 0;
          }}}};
}

Module layersModule() {
    return {
        "layers",
        {{"all(kind?: string): string[]", R"(Their ids, bottom first; all, or of a kind such as `"values"`.)",
          1000, listLayers},
         {"current(): string?", "The active layer.", 50,
          [](const Call& call) {
              const Id active = call.session.selection().layer;
              return call.give(call.session.level().findLayer(active) ? active : Id());
          }},
         {"add(kind: string, fields?: table): string", "Makes a layer on top.", 10 * stepsPerEdit, addLayer},
         {"remove(layer: LayerName)", "Deletes it, and all that it holds.", stepsPerAsset,
          [](const Call& call) {
              const Id layer = call.session.layer(call.text(1)).layer->id();
              changeLevel(call, withoutLayer(call.session.level(), layer));
              return 0;
          }},
         {"get(layer: LayerName, key: string): any", "One of its fields.", 300,
          [](const Call& call) {
              const Subject subject = Subject::of(call.session.layer(call.text(1)).layer->props);
              return call.give(subject.get(call.text(2)));
          }},
         {"set(layer: LayerName, key: string, value: any)", "Changes one, other than `id` and `kind`.",
          stepsPerEdit, [](const Call& call) {
              setLayerField(call, call.text(1), call.text(2), heldValue(call, 3));
              return 0;
          }}}};
}

} // namespace retake::scripting
