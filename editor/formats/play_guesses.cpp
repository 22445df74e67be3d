#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/formats/play_setup.h"
#include "runtime/content/movement_components.h"

#include <QRegularExpression>

#include <set>

namespace retake {
namespace {

constexpr const char* scenery = "back|bg|sky|decor|shadow|fore|fringe|parallax|light";

bool says(const std::string& name, const char* pattern) {
    return toQt(name).contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

Ptr<Components> componentsOf(const Project& project, const Entity& entity) {
    return resolveComponents(project.get<Prefab>(entity.props->prefab), *entity.props);
}

std::optional<Collision> collisionCalled(const std::string& name, PlayStyle style) {
    const bool isSideways = style == PlayStyle::Platformer;
    if (says(name, scenery)) {
        return Collision::None;
    }
    if (says(name, "ladder|vine|rope")) {
        return isSideways ? Collision::Ladder : Collision::None;
    }
    if (says(name, "spike|lava|hazard|acid|death|kill")) {
        return Collision::Hazard;
    }
    if (says(name, "one.?way|semi.?solid")) {
        return isSideways ? Collision::OneWay : Collision::None;
    }
    if (says(name, "wall|solid|colli|block|brick|rock|obstacle|cliff")) {
        return Collision::Solid;
    }
    if (says(name, "ground|dirt|grass|sand|stone|platform|floor|terrain|road|path")) {
        return isSideways ? Collision::Solid : Collision::None;
    }
    if (says(name, "water|sea|tree")) {
        return isSideways ? Collision::None : Collision::Solid;
    }
    return std::nullopt;
}

/// As a map that is seen from above has.
bool hasFloorEverywhere(const Level& level) {
    return std::ranges::any_of(level.placedLayers(), [](const PlacedLayer& placed) {
        const Layer& layer = *placed.layer;
        if (layer.props->kind != LayerKind::Tiles || placed.parallax != Vec2{1, 1} ||
            says(layer.props->name, scenery)) {
            return false;
        }
        std::int64_t count = 0;
        layer.cells.forEachCell([&](Point, Cell) { ++count; });
        const Rect room = placed.cells.intersected(layer.cells.chunkBounds());
        return count > 0 && count * 10 >= std::int64_t(room.width) * room.height * 9;
    });
}

PlayStyle guessStyle(const Level& level, const PlaySetup& setup, const std::string& names) {
    if (level.props->shape != GridShape::Square || says(names, "top.?down")) {
        return PlayStyle::TopDown;
    }
    const bool hasValues =
        std::ranges::count(setup.obstacles, MapFeature::Kind::Value, &MapFeature::kind) > 0;
    return says(names, "platform") || hasValues || !hasFloorEverywhere(level) ? PlayStyle::Platformer
                                                                              : PlayStyle::TopDown;
}

int likelihoodOf(const Project& project, const Entity& entity, const std::string& label) {
    if (followsActions(*componentsOf(project, entity))) {
        return 3;
    }
    return says(label, "player|hero") ? 2 : says(label, "start|^spawn.?(point)?$") ? 1 : -1;
}

} // namespace

std::vector<PlayerChoice> playerChoices(const Project& project, const std::vector<std::string>& levels) {
    constexpr std::size_t mostChoices = 200;
    std::multimap<int, PlayerChoice, std::greater<>> ranked;
    for (const std::string& level : levels) {
        const auto placed = [&](const QString& who) {
            return fromQt(levels.size() > 1 ? tr("%1 in %2").arg(who, toQt(level)) : who);
        };
        ranked.insert({0, {level, {}, placed(tr("A new player"))}});
        std::set<std::pair<int, std::string>> seen;
        for (const Ptr<Layer>& layer : require<Level>(project, level).layers) {
            for (const Entity* entity : layer->entities.all()) {
                const EntityProps& props = *entity->props;
                const int likelihood = likelihoodOf(project, *entity, props.name + props.prefab);
                const std::string& label = props.name.empty() ? props.prefab : props.name;
                if ((!label.empty() || likelihood > 0) && seen.insert({likelihood, label}).second) {
                    ranked.insert({likelihood,
                                   {level, props.id, placed(toQt(label.empty() ? props.id.text() : label))}});
                }
            }
        }
    }
    std::vector<PlayerChoice> choices;
    for (const auto& [likelihood, choice] : ranked) {
        if (choices.size() < mostChoices || !choice.entity) {
            choices.push_back(choice);
        }
    }
    return choices;
}

void guessCollisions(PlaySetup& setup) {
    bool anyIsSolid = false;
    bool valuesAreSolid = false;
    for (MapFeature& obstacle : setup.obstacles) {
        const bool isValue = obstacle.kind == MapFeature::Kind::Value;
        std::optional<Collision> guess = collisionCalled(obstacle.name, setup.style);
        if (isValue && says(obstacle.owner, scenery)) {
            guess = Collision::None;
        } else if (!guess && obstacle.kind != MapFeature::Kind::Terrain && (isValue || !valuesAreSolid)) {
            guess = collisionCalled(obstacle.owner, setup.style);
        }
        if (obstacle.kind == MapFeature::Kind::Shapes && guess == Collision::Ladder) {
            guess = Collision::None;
        }
        obstacle.wanted = obstacle.now != Collision::None ? obstacle.now : guess.value_or(Collision::None);
        anyIsSolid = anyIsSolid || obstacle.wanted == Collision::Solid;
        valuesAreSolid = valuesAreSolid || (isValue && anyIsSolid);
    }
    // Values are there to mean something, and a platformer needs something to stand on.
    const auto mayBeGround = [&](const MapFeature& obstacle) {
        return !collisionCalled(obstacle.name + ' ' + obstacle.owner, setup.style) &&
               (obstacle.kind == MapFeature::Kind::Value ||
                (obstacle.kind == MapFeature::Kind::Tiles && setup.style == PlayStyle::Platformer));
    };
    if (const auto ground = std::ranges::find_if(setup.obstacles, mayBeGround);
        !anyIsSolid && ground != setup.obstacles.end()) {
        ground->wanted = Collision::Solid;
    }
}

PlaySetup guessPlaySetup(const Project& project, const std::vector<std::string>& levels,
                         const std::string& hint) {
    PlaySetup setup{.levels = levels,
                    .obstacles = findObstacles(project, levels),
                    .player = playerChoices(project, levels).front()};
    const auto& level = require<Level>(project, setup.player.level);
    const Entity* player = level.findEntity(setup.player.entity);
    if (const Ptr<Components> has = player ? componentsOf(project, *player) : nullptr;
        has && followsActions(*has)) {
        setup.style = has->platformer ? PlayStyle::Platformer : PlayStyle::TopDown;
    } else {
        setup.style = guessStyle(level, setup, hint + ' ' + setup.player.level);
        guessCollisions(setup);
    }
    return setup;
}

} // namespace retake
