#include "editor/core/checks.h"

#include "editor/core/conflicts.h"
#include "editor/core/palette_checks.h"
#include "editor/core/part_checks.h"
#include "editor/core/qt_types.h"
#include "editor/core/references.h"
#include "editor/core/script_names.h"
#include "editor/core/sprite_checks.h"
#include "editor/core/trigger_scope.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/cell_slots.h"
#include "runtime/content/script_fields.h"
#include "runtime/content/trigger_words.h"
#include "runtime/game/input_track.h"
#include "runtime/render/font_file.h"
#include "runtime/script/lua_host.h"
#include "runtime/tiling/rule_layers.h"

#include <set>
#include <unordered_set>
#include <utility>

namespace retake {
namespace {

std::string pointText(Point point) {
    return '[' + std::to_string(point.x) + ", " + std::to_string(point.y) + ']';
}

/// Each tileset and tile that a layer shows, once.
std::vector<Cell> tilesIn(const Layer& layer) {
    std::unordered_set<std::uint32_t> seen;
    std::array<Cell, cellSlots> recent;
    const auto note = [&](Cell cell) {
        if (std::exchange(recent[slotOf(cell)], cell) != cell && !cell.empty()) {
            seen.insert(Cell::ofTile(cell.tileset(), cell.tile()).bits);
        }
    };
    if (layer.props->kind == LayerKind::Tiles) {
        layer.cells.forEachChunk([&](Point, const auto& chunk) { std::ranges::for_each(chunk, note); });
    }
    layer.stacks.forEachCell([&](Point, const TileStack& stack) {
        for (const StackedTile& tile : stack.tiles) {
            note(tile.cell);
        }
    });
    std::vector<Cell> tiles;
    for (const std::uint32_t bits : std::set(seen.begin(), seen.end())) {
        tiles.push_back({bits});
    }
    return tiles;
}

/// Gathers the problems of one asset, or of the settings.
class Checker {
public:
    Checker(const Project& project, std::optional<AssetKey> key)
        : project_(project), place_{std::move(key)} {}

    void checkSettings() {
        const Record& record = project_.settings.record();
        checkRecord(Settings::schema(), record, *project_.settings);
        mapReferences(Settings::schema(), record, {}, place_, referenceChecker(nullptr));
        checkUnique(record["actions"], "name", "action");
        if (project_.assetsOf(AssetKind::Level).empty() && project_.settings->firstLevel.empty()) {
            warn(0, phrase("the project has no level to play"));
        }
    }

    void checkAsset(const AssetSlot& slot) {
        if (const Asset* asset = slot.asset().get()) {
            checkContent(slot.key().kind, *asset);
        }
        // Loading reported most of these too, in nearly the same words, but knew no layer or entity.
        std::set<std::pair<int, std::string>> known;
        const auto gist = [](const Diagnostic& problem) {
            return std::pair(problem.line, problem.message.substr(0, problem.message.find(';')));
        };
        for (const Problem& problem : problems_) {
            known.insert(gist(problem.diagnostic));
        }
        for (const Diagnostic& problem : slot.problems()) {
            if (!known.contains(gist(problem))) {
                problems_.push_back({problem, {.asset = slot.key(), .line = problem.line}});
            }
        }
    }

    Problems finish() && {
        std::stable_sort(problems_.begin(), problems_.end(), [](const Problem& a, const Problem& b) {
            return a.diagnostic.line < b.diagnostic.line;
        });
        return std::move(problems_);
    }

private:
    void add(Diagnostic problem, Place place) {
        place.line = problem.line = problem.line > 0 ? problem.line : place.line;
        problem.file = place.file();
        problems_.push_back({std::move(problem), std::move(place)});
    }

    void add(const Diagnostics& problems) {
        for (const Diagnostic& problem : problems) {
            add(problem, place_);
        }
    }

    void fail(int line, std::string message) { add({"", line, std::move(message)}, place_); }
    void warn(int line, std::string message) {
        add({"", line, std::move(message), Severity::Warning}, place_);
    }

    void checkContent(AssetKind kind, const Asset& asset) {
        if (kind == AssetKind::Level) {
            checkLevel(static_cast<const Level&>(asset));
            return;
        }
        if (const Schema* schema = schemaOf(kind)) {
            checkTypes(*schema, *asset.record());
            mapReferences(*schema, *asset.record(), scriptFieldsOfRecord(project_, *asset.record()).declared,
                          place_, referenceChecker(nullptr));
        }
        switch (kind) {
        case AssetKind::Tileset:
            return checkTileset(static_cast<const Tileset&>(asset));
        case AssetKind::RuleSet:
            return checkRules(static_cast<const RuleSet&>(asset));
        case AssetKind::Sprite:
            return checkSprite(static_cast<const Sprite&>(asset));
        case AssetKind::Prefab:
            return checkPrefab(static_cast<const Prefab&>(asset));
        case AssetKind::Palette:
            return add(checkPalette(project_, place_.asset->name));
        case AssetKind::Script:
            return checkSource(static_cast<const Script&>(asset));
        case AssetKind::Font:
            if (const std::string fault = fontFault(project_.get<Font>(place_.asset->name)); !fault.empty()) {
                warn(0, phrase("%1; the built-in font stands in for it", fault));
            }
            return;
        case AssetKind::Take:
            return checkTake(static_cast<const Take&>(asset));
        default:
            return;
        }
    }

    void checkTypes(const Schema& schema, const Record& record) {
        Diagnostics problems;
        conform(schema, record, "", problems);
        add(problems);
    }

    /// `inherited` are declared elsewhere, as by an entity's prefab.
    void checkCustom(const Record& record, const HasCustomFields& own,
                     std::vector<CustomField> inherited = {}) {
        checkUnique(record["fields"], "key", "field");
        if (!own.values.empty()) {
            inherited.insert(inherited.end(), own.fields.begin(), own.fields.end());
            checkTypes(schemaOf(scriptFieldsOfRecord(project_, record), inherited), own.values);
        }
    }

    void checkRecord(const Schema& schema, const Record& record, const HasCustomFields& own,
                     std::vector<CustomField> inherited = {}) {
        checkTypes(schema, record);
        checkCustom(record, own, std::move(inherited));
    }

    void checkUnique(const Value& list, const char* key, const std::string& noun) {
        std::set<std::pair<std::string, std::int64_t>> seen;
        for (const Value& entry : list.list()) {
            // Each local player can have an entry of its own for an action.
            const std::int64_t player = parseInteger(entry.record()["player"].text()).value_or(0);
            if (const Value& name = entry.record()[key]; !seen.emplace(name.text(), player).second) {
                warn(name.line(), phrase("the %1 %2 is declared twice", noun, inQuotes(name.text())));
            }
        }
    }

    /// A damaged asset is reported at its own file, and not wherever it is named.
    void checkExists(const AssetKey& key, const Place& place) {
        if (project_.slot(key)) {
            return;
        }
        auto [known, isNew] = whyMissing_.try_emplace(key);
        if (isNew) {
            known->second = project_.whyMissing(key);
            for (const std::string& name : project_.names(key.kind)) {
                if (toQt(name).compare(toQt(key.name), Qt::CaseInsensitive) == 0) {
                    known->second.message = phrase("no %1 %2; letter case matters, so write %3",
                                                   infoOf(key.kind).noun, inQuotes(key.name), inQuotes(name));
                }
            }
        }
        add(known->second, place);
        problems_.back().missing = key;
    }

    ReferenceVisitor referenceChecker(const Level* level) {
        return [this, level](const Place& place, const Field& field, const Value& value) {
            if (field.type == Type::AssetRef) {
                checkExists({*field.asset, value.text()}, place);
            } else if (level && !level->findEntity(*value.as<Id>())) {
                add({"", 0,
                     phrase("%1 names the entity %2, which is not in this level", inQuotes(field.key),
                            inQuotes(value.text())),
                     Severity::Warning},
                    place);
            }
            return value;
        };
    }

    /// Warns of the first that is not in the tileset.
    void checkTiles(const Tileset* tileset, const std::vector<Point>& tiles, int line,
                    const std::string& user) {
        const bool isSheet = tileset && tileset->props->kind == TilesetKind::Sheet;
        if (!tileset || (isSheet && !project_.find<Image>(tileset->props->image))) {
            return;
        }
        const auto outside = std::find_if(tiles.begin(), tiles.end(), [&](Point tile) {
            return isSheet ? !tileArt(project_, *tileset, tile).image : !tileset->find(tile);
        });
        if (outside != tiles.end()) {
            warn(line,
                 phrase("%1 uses the tile %2, which its tileset does not have", user, pointText(*outside)));
        }
    }

    void checkClip(const Ptr<SpriteComponent>& shown, const Record& owner) {
        const Sprite* sprite = shown && !shown->clip.empty() ? project_.find<Sprite>(shown->sprite) : nullptr;
        if (!sprite || sprite->props->findClip(shown->clip)) {
            return;
        }
        std::vector<std::string> clips;
        for (const Clip& clip : sprite->props->clips) {
            clips.push_back(clip.name);
        }
        fail(valueAt(owner, {"components", "sprite", "clip"}).line(),
             phrase("no clip %1 in sprite %2; it has %3", inQuotes(shown->clip), inQuotes(shown->sprite),
                    quotedList(clips)));
    }

    void checkLevel(const Level& level) {
        checkRecord(LevelProps::schema(), level.props.record(), *level.props);
        mapReferences(project_, place_.asset->name, level, referenceChecker(&level));
        add(checkTriggers({project_, &level}, level.props.record()["triggers"].list()));
        add(checkSwap(project_, level, nullptr));
        if (hasConflicts(level)) {
            fail(level.props.record()["conflicts"].line(),
                 phrase("a merge left conflicts in this level; open it in the editor, and choose mine or "
                        "theirs"));
        }
        for (const Ptr<Layer>& layer : level.layers) {
            place_ = {place_.asset, layer->id(), {}, layer->props.record()["id"].line()};
            checkLayer(level, *layer);
            add(checkSwap(project_, level, layer.get()));
            layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                place_.entity = entity->id();
                place_.line = entity->line;
                checkEntity(*entity);
                if (const std::string fault = attachmentFault(project_, level, *entity->props);
                    !fault.empty()) {
                    warn(entity->line, fault);
                }
                if (const List& own = triggersIn(entity->props->components); !own.empty()) {
                    add(checkTriggers(
                        {project_, &level, project_.find<Prefab>(entity->props->prefab), &*entity->props},
                        own));
                }
            });
        }
        checkParents(level);
    }

    void checkLayer(const Level& level, const Layer& layer) {
        const LayerProps& props = *layer.props;
        const std::string label =
            phrase("the layer %1", inQuotes(props.name.empty() ? props.id.text() : props.name));
        checkRecord(LayerProps::schema(), layer.props.record(), props);
        if (props.kind == LayerKind::Rules) {
            const Layer* source = level.findLayer(props.source);
            if (!source || source->props->kind != LayerKind::Values) {
                warn(layer.props.record()["source"].line(),
                     phrase("%1 has no value layer as its source", label));
            } else if (props.rules.empty()) {
                warn(0, phrase("%1 has no rule set, so it does not follow its values", label));
            }
        }
        std::map<std::string, std::vector<Point>> used;
        for (const Cell cell : tilesIn(layer)) {
            used[layer.tilesets[cell.tileset()]].push_back(cell.tile());
        }
        for (const auto& [tileset, tiles] : used) {
            checkExists({AssetKind::Tileset, tileset}, place_);
            checkTiles(project_.find<Tileset>(tileset), tiles, 0, label);
        }
    }

    void checkEntity(const Entity& entity) {
        const EntityProps& props = *entity.props;
        const Ptr<Prefab> prefab = project_.get<Prefab>(props.prefab);
        checkTypes(EntityProps::schema(), entity.props.record());
        if (prefab || props.prefab.empty()) {
            checkCustom(entity.props.record(), props,
                        prefab ? prefab->props->fields : std::vector<CustomField>());
        }
        if (const Record& own = props.components["sprite"].record();
            own["clip"].isSet() || own["sprite"].isSet()) {
            checkClip(resolveComponents(prefab, props)->sprite, entity.props.record());
        }
        if (!props.components.empty()) {
            const Ptr<Components> components = resolveComponents(prefab, props);
            add(checkParts(project_, *components, props.components));
            add(checkSwap(project_, *components, props.components));
        }
    }

    /// Each entity is walked through once, however long the chains are.
    void checkParents(const Level& level) {
        std::map<Id, Id> reachedFrom;
        for (const Ptr<Layer>& layer : level.layers) {
            layer->entities.byId().forEach([&](auto, const Ptr<Entity>& start) {
                for (const Entity* entity = start.get(); entity && entity->props->parent;
                     entity = level.findEntity(entity->props->parent)) {
                    const auto [visit, isNew] = reachedFrom.try_emplace(entity->id(), start->id());
                    if (isNew) {
                        continue;
                    }
                    if (visit->second == start->id()) {
                        place_ = {place_.asset, level.layerOfEntity(entity->id())->id(), entity->id()};
                        warn(entity->line,
                             phrase("the entity %1 is its own ancestor", inQuotes(entity->id().text())));
                    }
                    break;
                }
            });
        }
    }

    void checkTileset(const Tileset& tileset) {
        const TilesetProps& props = *tileset.props;
        const Record& record = tileset.props.record();
        checkCustom(record, props);
        const Image* image = props.kind == TilesetKind::Sheet ? project_.find<Image>(props.image) : nullptr;
        if (props.kind == TilesetKind::Sheet && props.image.empty()) {
            warn(0, phrase("the tileset has no image"));
        } else if (image && Rect::at({}, props.sheet().count(image->size())).empty()) {
            warn(record["tile_size"].line(),
                 phrase("no tile of this size fits in the image, which is %1 pixels",
                        pointText(image->size())));
        }
        for (int index = 0; index < int(props.tiles.size()); ++index) {
            const TileProps& tile = props.tiles[index];
            const Value& entry = valueAt(record, {"tiles", index});
            checkCustom(entry.record(), tile, props.fields);
            const Record onlyValues{{"fields", entry.record()["fields"]}, {"values", tile.values}};
            mapReferences(TileProps::schema(), onlyValues, props.fields, place_, referenceChecker(nullptr));
            std::vector<Point> frames;
            frames.reserve(tile.animation.size());
            for (const TileFrame& frame : tile.animation) {
                frames.push_back(frame.tile);
            }
            checkTiles(&tileset, frames, entry.line(),
                       phrase("the animation of tile %1", pointText(tile.tile)));
        }
    }

    void checkRules(const RuleSet& rules) {
        const Tileset* tileset = project_.find<Tileset>(rules.props->tileset);
        if (rules.props->tileset.empty()) {
            warn(0, phrase("the rule set has no tileset"));
        }
        for (int group = 0; group < int(rules.props->groups.size()); ++group) {
            const RuleGroup& each = rules.props->groups[group];
            for (int index = 0; each.enabled && index < int(each.rules.size()); ++index) {
                const Rule& rule = each.rules[index];
                const int line = valueAt(rules.props.record(), {"groups", group, "rules", index}).line();
                const std::string label = phrase("rule %1 of %2", index + 1, inQuotes(each.name));
                if (const std::string fault = ruleFault(rule); rule.enabled && !fault.empty()) {
                    warn(line, phrase("%1 is skipped: %2", label, fault));
                }
                std::vector<Point> corners;
                corners.reserve(rule.tiles.size());
                for (const RuleOutput& output : rule.tiles) {
                    corners.push_back(output.tile + output.size - Point{1, 1});
                }
                checkTiles(tileset, corners, line, label);
            }
        }
    }

    void checkSprite(const Sprite& sprite) {
        const Record& record = sprite.props.record();
        checkUnique(record["clips"], "name", "clip");
        add(checkSpriteFrames(project_, sprite));
        if (sprite.props->image.empty()) {
            warn(0, phrase("the sprite has no image"));
        }
        const Image* image = project_.find<Image>(sprite.props->image);
        for (int index = 0; image && index < int(sprite.props->clips.size()); ++index) {
            const Clip& clip = sprite.props->clips[index];
            const auto outside = std::find_if(clip.frames.begin(), clip.frames.end(), [&](int frame) {
                return sprite.props->frameRect(frame, image->size()).empty();
            });
            if (outside != clip.frames.end()) {
                warn(valueAt(record, {"clips", index, "frames"}).line(),
                     phrase("the clip %1 shows frame %2, which the image does not have; frames count from 0",
                            inQuotes(clip.name), *outside));
            }
        }
    }

    void checkPrefab(const Prefab& prefab) {
        checkCustom(prefab.props.record(), *prefab.props);
        checkClip(prefab.props->components.sprite, prefab.props.record());
        add(checkParts(project_, prefab.props->components, prefab.props.record()["components"].record()));
        add(checkSwap(project_, prefab.props->components, prefab.props.record()["components"].record()));
        add(checkTriggers({project_, nullptr, &prefab},
                          triggersIn(prefab.props.record()["components"].record())));
    }

    void checkSource(const Script& script) {
        const Diagnostics syntax = checkScript(place_.file(), script.bytes);
        add(syntax.empty() && script.declared ? script.declared->problems : syntax);
        for (const ScriptName& name : assetNamesIn(project_, script.bytes)) {
            checkExists(name.asset, {.asset = place_.asset, .line = name.line});
        }
    }

    void checkTake(const Take& take) {
        try {
            if (InputTrack::read(take, project_.settings->actions, place_.file()).length() == 0) {
                warn(0, phrase("the take has no inputs"));
            }
        } catch (const Failure& failure) {
            add(failure.diagnostic, place_);
        }
    }

    const Project& project_;
    Place place_; ///< What is being checked; its line is for problems that have none of their own.
    Problems problems_;
    std::map<AssetKey, Diagnostic> whyMissing_;
};

} // namespace

Problem Problem::of(const Diagnostic& diagnostic) {
    return {diagnostic, {.asset = AssetKey::ofPath(diagnostic.file), .line = diagnostic.line}};
}

Problems checkAsset(const Project& project, const AssetKey& key) {
    const Ptr<AssetSlot> slot = project.slot(key);
    if (!slot) {
        return {Problem::of(project.whyMissing(key))};
    }
    Checker checker(project, key);
    checker.checkAsset(*slot);
    return std::move(checker).finish();
}

Problems checkProject(const Project& project, const Diagnostics& onOpening,
                      const std::function<bool()>& cancelled) {
    Checker checker(project, std::nullopt);
    checker.checkSettings();
    Problems problems = std::move(checker).finish();
    for (const Diagnostic& problem : onOpening) {
        // Those of the settings were found again just now, unless they have been mended.
        if (problem.file != settingsPath) {
            problems.push_back(Problem::of(problem));
        }
    }
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        if (cancelled && cancelled()) {
            break;
        }
        const Problems found = checkAsset(project, slot->key());
        problems.insert(problems.end(), found.begin(), found.end());
    }
    return problems;
}

} // namespace retake
