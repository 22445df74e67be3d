#include "editor/ui/script/known_names.h"

#include "editor/core/names.h"
#include "editor/core/script_context.h"
#include "runtime/content/collision_settings.h"

#include <set>

namespace retake {
namespace {

using Names = std::set<std::string>;

template <class T>
std::vector<const T*> every(const Project& project) {
    std::vector<const T*> assets;
    for (const std::string& name : project.names(T::kind)) {
        if (const T* asset = project.find<T>(name)) {
            assets.push_back(asset);
        }
    }
    return assets;
}

/// Of the sprites of the script's prefabs, or else of all.
void addClips(Names& names, const Project& project, const std::string& script) {
    std::vector<const Sprite*> sprites;
    for (const Prefab* prefab : prefabsRunning(project, script)) {
        const Ptr<SpriteComponent>& shown = prefab->props->components.sprite;
        if (const Sprite* sprite = shown ? project.find<Sprite>(shown->sprite) : nullptr) {
            sprites.push_back(sprite);
        }
    }
    for (const Sprite* sprite : sprites.empty() ? every<Sprite>(project) : sprites) {
        for (const Clip& clip : sprite->props->clips) {
            names.insert(clip.name);
        }
    }
}

void addFromLevels(Names& names, const Project& project, bool layers) {
    for (const Level* level : every<Level>(project)) {
        for (const Ptr<Layer>& layer : level->layers) {
            if (!layers) {
                layer->entities.byId().forEach(
                    [&](auto, const Ptr<Entity>& entity) { names.insert(entity->props->name); });
            } else if (layer->props->kind != LayerKind::Group) {
                names.insert(layer->props->name.empty() ? layer->id().text() : layer->props->name);
            }
        }
    }
}

/// Signals and variables come to be by being used.
void addFromScripts(Names& names, const Project& project, const std::string& kind,
                    const std::string& edited) {
    for (const Script* source : every<Script>(project)) {
        const std::vector<LuaToken> tokens = luaTokens(source->bytes);
        const bool isEdited = source == project.find<Script>(edited);
        ScriptContext context(tokens);
        for (std::size_t index = 0; index < tokens.size(); ++index, context.advance()) {
            const LuaToken& token = tokens[index];
            const bool isAssigned = index + 1 < tokens.size() && tokens[index + 1].text == "=";
            if (token.isPlainString() && script::kindNamedBy(context.expectedType()) == kind) {
                names.emplace(token.text.substr(1, token.text.size() - 2));
            } else if (kind == "variable" && token.isWord() && context.before(1) == "." &&
                       context.before(2) == "vars" && (isAssigned || !isEdited)) {
                names.emplace(token.text);
            }
        }
    }
}

} // namespace

std::vector<const Prefab*> prefabsRunning(const Project& project, const std::string& script) {
    std::vector<const Prefab*> prefabs = every<Prefab>(project);
    std::erase_if(prefabs, [&](const Prefab* prefab) {
        const Ptr<ScriptComponent>& component = prefab->props->components.script;
        return !component || component->script != script;
    });
    return prefabs;
}

std::vector<std::string> namesForScript(const Project& project, const std::string& kind,
                                        const std::string& script) {
    Names names;
    if (kind == "clip") {
        addClips(names, project, script);
    } else if (kind == "layer" || kind == "entity") {
        addFromLevels(names, project, kind == "layer");
    } else {
        const std::vector<std::string> known = kind == "collision_layer"
                                                   ? orDefaults(project.settings->collision).allLayers()
                                                   : knownNames(project, nullptr, kind);
        names.insert(known.begin(), known.end());
        addFromScripts(names, project, kind, script);
    }
    return {names.begin(), names.end()};
}

} // namespace retake
