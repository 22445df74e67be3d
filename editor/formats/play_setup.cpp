#include "editor/formats/play_setup.h"

#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "editor/core/level_edits.h"
#include "editor/core/templates.h"
#include "editor/formats/map_source.h"
#include "runtime/base/phrase.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/movement_components.h"
#include "runtime/physics/cell_shapes.h"
#include "runtime/storage/project_reader.h"

namespace retake {
namespace {

constexpr const char* heroName = "hero";
/// What the hero's art and the movers' defaults are made for.
constexpr double usualCellSide = 16;

int scaleFor(const Level& level) {
    return std::clamp(int(level.props->cellSize.y / usualCellSide), 1, 8);
}

/// The actions that movers ask for, and if need be the hero's art, from the empty template.
Project withBasics(Project project, bool needsArt) {
    Diagnostics problems;
    const Project empty =
        readProject(std::make_shared<const FolderFiles>(templatesFolder() + "/empty"), problems);
    for (const Action& action : empty.settings->actions) {
        const std::vector<Action>& own = project.settings->actions;
        if (action.name != "dash" && std::ranges::count(own, action.name, &Action::name) == 0) {
            project.settings =
                project.settings.withAt({"actions", int(own.size())}, Action::schema().encode(action));
        }
    }
    if (needsArt && !project.slot(AssetKind::Sprite, heroName)) {
        const auto& hero = require<Sprite>(empty, heroName);
        const std::string image = unusedName(project, AssetKind::Image, hero.props->image);
        project = project.with(image, require<Image>(empty, hero.props->image))
                      .with(heroName, Sprite(hero.props.with("image", image)));
    }
    return project;
}

/// The free cell nearest to the middle; in a platformer, one with ground below, towards the left.
Vec2 startingPlace(const Project& project, const Level& level, PlayStyle style) {
    const Grid& grid = *level.props;
    const std::vector<PlacedLayer> layers = level.placedLayers();
    const auto holds = [&](Point cell, std::initializer_list<Collision> kinds) {
        return std::ranges::any_of(layers, [&](const PlacedLayer& layer) {
            const Point own = layer.grid.cellAt(grid.cellCenter(cell) - Vec2::of(layer.offset));
            return std::ranges::any_of(cellShapes(project, layer, own), [&](const CellShape& shape) {
                return std::ranges::count(kinds, shape.kind) > 0;
            });
        });
    };
    const auto isFree = [&](Point cell) { return !holds(cell, {Collision::Solid, Collision::Hazard}); };
    const bool falls = style == PlayStyle::Platformer;
    const Rect all = level.props->endless ? usedCells(level) : Rect::at({}, level.props->size);
    const Point aim = all.topLeft() + Point{all.width / (falls ? 8 : 2), all.height / 2};
    constexpr int farthest = 96;
    const Rect near = Rect::at(aim, {1, 1}).grown(farthest).intersected(all);

    Point best = aim;
    int least = std::numeric_limits<int>::max();
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) {
            const int distance = std::abs(x - aim.x) + std::abs(y - aim.y);
            if (distance < least && isFree({x, y}) &&
                (!falls || (y > all.y && isFree({x, y - 1}) &&
                            holds({x, y + 1}, {Collision::Solid, Collision::OneWay})))) {
                least = distance;
                best = {x, y};
            }
        }
    }
    const bool isSquare = grid.shape == GridShape::Square;
    return grid.cellCenter(best) + Vec2{0, grid.cellSize.y / (isSquare ? 2.0 : 4.0)};
}

Record moverFor(PlayStyle style, int scale) {
    const bool falls = style == PlayStyle::Platformer;
    const Schema& schema =
        falls ? static_cast<const Schema&>(PlatformerComponent::schema()) : TopDownComponent::schema();
    Record mover;
    for (const char* key : {"speed", "run_speed", "acceleration", "braking", "jump_height",
                            "short_jump_height", "max_fall_speed"}) {
        if (const Field* field = schema.find(key); field && scale > 1) {
            mover.set(key, *field->defaultValue.as<double>() * scale);
        }
    }
    return {{falls ? "platformer" : "top_down", mover}};
}

bool hasOwnArt(const Project& project, const EntityProps& entity) {
    const Ptr<Prefab> prefab = project.get<Prefab>(entity.prefab);
    const Ptr<SpriteComponent> shown = resolveComponents(prefab, entity)->sprite;
    const bool isPlaceholder = prefab && std::ranges::count(prefab->props->tags, placeholderTag) > 0;
    return shown && (!isPlaceholder || shown->sprite != orDefaults(prefab->props->components.sprite).sprite);
}

/// From the pivot of the first frame to the middle of its lower edge.
Vec2 feetOf(const Project& project, const Sprite* art) {
    const Point frame = art ? frameArt(project, *art, 0).rect.size() : Point{};
    return art ? Vec2{frame.x / 2.0, double(frame.y)} - art->props->pivotOf(0, frame) : Vec2{};
}

/// Small enough for a gap of one cell, and standing where the art does.
Record colliderFor(const Project& project, const Level& level, const EntityProps& entity, const Sprite* art) {
    const Vec2 scale{std::max(std::abs(entity.scale.x), 0.01), std::max(std::abs(entity.scale.y), 0.01)};
    const double side = std::min(level.props->cellSize.x, level.props->cellSize.y);
    ColliderComponent collider{
        .size = {std::max(1.0, side / 2 / scale.x), std::max(1.0, side * 7 / 8 / scale.y)},
        .offset = feetOf(project, art)};
    return ColliderComponent::schema().encode(collider);
}

/// A marker without art gets the hero's, standing at the foot of its shape.
Props<EntityProps> asPlayer(const Project& project, const Level& level, Props<EntityProps> props,
                            PlayStyle style) {
    const Ptr<Components> has = resolveComponents(project.get<Prefab>(props->prefab), *props);
    const int scale = scaleFor(level);
    const char* const other = style == PlayStyle::Platformer ? "top_down" : "platformer";
    Record components = moverFor(style, scale).merged(props->components).with(other, {});
    const bool hasArt = hasOwnArt(project, *props);
    if (!hasArt) {
        const bool hasArea = props->shape == EntityShape::Box || props->shape == EntityShape::Circle;
        const Vec2 feet = hasArea ? Vec2{props->size.x / 2, props->size.y}
                                  : feetOf(project, project.find<Sprite>(orDefaults(has->sprite).sprite));
        props = props.with("position", props->position + feet)
                    .with("shape", {})
                    .with("size", {})
                    .with("scale", scale > 1 ? Value(Vec2::of({scale, scale})) : Value());
        components.set("sprite", Record{{"sprite", heroName}});
    }
    if (!followsActions(*has)) {
        const auto* art = project.find<Sprite>(hasArt ? has->sprite->sprite : heroName);
        components.set("collider", colliderFor(project, level, *props, art));
    }
    if (!has->camera) {
        const CameraComponent above{.deadZone = {16, 16}, .lookAhead = 0, .offset = {}};
        components.set("camera",
                       style == PlayStyle::TopDown ? CameraComponent::schema().encode(above) : Record());
    }
    List without = props.record()["without"].list();
    std::erase_if(without,
                  [&](const Value& key) { return key.text() == "platformer" || key.text() == "top_down"; });
    const auto* prefab = project.find<Prefab>(props->prefab);
    if (prefab && valueAt(prefab->props.record(), {"components", other}).isSet()) {
        without.emplace_back(other);
    }
    return props.with("components", components).with("without", without.empty() ? Value() : without);
}

/// Whoever was made the player before is one no longer.
void dismissPlayers(Level& level, Id except) {
    for (Ptr<Layer>& shared : level.layers) {
        for (const Ptr<Layer> before = shared; const Entity* entity : before->entities.all()) {
            const Record& own = entity->props->components;
            if (entity->id() != except && own["camera"].isSet() &&
                followsActions(*resolveComponents(nullptr, *entity->props))) {
                const Record rest = own.with("platformer", {}).with("top_down", {}).with("camera", {});
                Layer layer = *shared;
                layer.entities = layer.entities.with({entity->props.with("components", rest), entity->line});
                shared = share(std::move(layer));
            }
        }
    }
}

void addPlayer(const Project& project, Level& level, const PlaySetup& setup) {
    const Id chosen = setup.player.entity;
    const Layer* home = chosen ? level.layerOfEntity(chosen) : nullptr;
    if (chosen && !home) {
        throw Failure("", 0, phrase("the entity that was to be the player is no longer in the level"));
    }
    Props<EntityProps> props =
        home ? home->entities.find(chosen)->props
             : Props<EntityProps>(Record{{"id", freshId()},
                                         {"name", "Player"},
                                         {"position", startingPlace(project, level, setup.style)}});
    Layer layer = home ? *home : newLayer(level, LayerKind::Entities, "Player");
    // Markers often lie in a hidden layer, where the player could not be seen.
    if (home && !level.placed(layer.id())->visible) {
        props = props.with("position", props->position + Vec2::of(level.placed(layer.id())->offset));
        layer.entities = layer.entities.without(chosen);
        level = level.withLayer(layer);
        layer = newLayer(level, LayerKind::Entities, "Player");
    }
    layer.entities = layer.entities.with({asPlayer(project, level, props, setup.style)});
    level = level.withLayer(layer);
    dismissPlayers(level, props->id);
}

} // namespace

Project withPlaySetup(const Project& project, const PlaySetup& setup) {
    const auto& level = require<Level>(project, setup.player.level);
    const Entity* chosen = level.findEntity(setup.player.entity);
    const bool hasArt = chosen && hasOwnArt(project, *chosen->props);
    const Project ready = withBasics(withObstacles(project, setup.levels, setup.obstacles), !hasArt);
    Project next =
        withLevel(ready, setup.player.level, [&](Level& edited) { addPlayer(ready, edited, setup); });

    // A game that would start in an empty level has nothing to lose by starting here.
    const auto* first = project.find<Level>(project.settings->firstLevel);
    if (!first || usedCells(*first).empty()) {
        next.settings = next.settings.with("first_level", setup.player.level);
    }
    const bool startsHere = next.settings->firstLevel == setup.player.level;
    if (startsHere && scaleFor(level) > 1 && next.settings->screenSize == Settings().screenSize) {
        next.settings =
            next.settings.with("screen_size", Settings().screenSize * std::min(scaleFor(level), 4));
    }
    return next;
}

} // namespace retake
