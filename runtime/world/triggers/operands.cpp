#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/trigger_words.h"
#include "runtime/world/area.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

std::vector<Id> linksOf(const WorldState& world, const Party& party, const Firing& firing) {
    const LiveEntity* self = world.entities.find(firing.self);
    const Value& link = self ? self->values[party.link] : Value();
    std::vector<Id> ids;
    for (const Value& each : link.as<List>() ? link.list() : List{link}) {
        if (const Id* id = each.as<Id>()) {
            ids.push_back(*id);
        }
    }
    return ids;
}

bool hasTag(const LiveEntity& entity, const std::string& tag) {
    return entity.prefab && std::ranges::count(entity.prefab->props->tags, tag) > 0;
}

std::optional<double> numberIn(const std::string& text) {
    return text == "true" ? 1 : text == "false" ? 0 : parseNumber(text);
}

/// As numbers if both are, with yes as 1 and no as 0; otherwise as text.
bool compare(const std::string& left, Comparison comparison, const std::string& right) {
    const std::optional<double> first = numberIn(left);
    const std::optional<double> second = numberIn(right);
    const int order = first && second ? int(*first > *second) - int(*first < *second) : left.compare(right);
    const std::array results{order == 0, order != 0, (order < 0), order <= 0, (order > 0), order >= 0};
    return results.at(std::size_t(comparison));
}

std::string textOf(const Value& value) {
    const Vec2* point = value.as<Vec2>();
    return point ? numberText(point->x) + ", " + numberText(point->y) : value.isSet() ? value.text() : "0";
}

/// For a field that holds `old`: a point or a list is written with commas.
Value valueLike(const Value& old, std::string text) {
    if (!old.as<Vec2>() && !old.as<List>()) {
        return Unparsed{std::move(text)};
    }
    std::ranges::replace(text, ',', ' ');
    List list;
    for (const std::string_view word : words(text)) {
        list.emplace_back(Unparsed{std::string(word)});
    }
    return list;
}

std::vector<LiveEntity*> findMembers(const WorldState& world, const Party& party, const Firing& firing) {
    const Entities& entities = world.entities;
    std::vector<LiveEntity*> found;
    switch (party.who) {
    case Whom::Player:
        return entities.players.list();
    case Whom::Tagged:
        return entities.byTag[party.tag].list();
    case Whom::Prefab:
        return party.prefab.empty() ? found : entities.byPrefab[party.prefab].list();
    case Whom::Anything:
        return entities.all.list();
    case Whom::Linked:
        for (const Id id : linksOf(world, party, firing)) {
            found.push_back(entities.find(id));
        }
        break;
    case Whom::Entity:
        found = {entities.find(party.entity)};
        break;
    default:
        found = {entities.find(party.who == Whom::This ? firing.self : firing.other)};
    }
    std::erase_if(found, [&](const LiveEntity* entity) {
        return !entity || (entity->destroyed && party.who != Whom::This);
    });
    return found;
}

} // namespace

bool isOfParty(const WorldState& world, const Party& party, const Firing& firing, const LiveEntity& entity) {
    const auto isNamed = [&](Id id) { return world.entities.find(id) == &entity; };
    switch (party.who) {
    case Whom::Player:
        return entity.isPlayer();
    case Whom::This:
        return entity.handle == firing.self;
    case Whom::Other:
        return entity.handle == firing.other;
    case Whom::Entity:
        return isNamed(party.entity);
    case Whom::Tagged:
        return hasTag(entity, party.tag);
    case Whom::Prefab:
        return !party.prefab.empty() && entity.props().prefab == party.prefab;
    case Whom::Linked:
        return std::ranges::any_of(linksOf(world, party, firing), isNamed);
    default:
        return true;
    }
}

std::vector<LiveEntity*> membersOf(const WorldState& world, const Party& party, const Firing& firing) {
    std::vector<LiveEntity*> members = findMembers(world, party, firing);
    spendOnTriggers(world, members.size());
    return members;
}

Value namedField(World& game, Handle entity, const std::string& name) {
    if (const std::size_t dot = name.find('.'); dot != std::string::npos) {
        return game.field(entity, name.substr(0, dot), name.substr(dot + 1));
    }
    if (const Value& own = game.values(entity)[name]; own.isSet()) {
        return own;
    }
    const Vec2 position = game.position(entity);
    const Vec2 velocity = game.velocity(entity);
    const std::array values{
        position.x, position.y, velocity.x, velocity.y, game.rotation(entity), double(game.facing(entity))};
    const auto found = std::ranges::find(entityProperties, name);
    if (found == entityProperties.end()) {
        std::vector<std::string> names;
        for (const auto& [key, value] : game.values(entity)) {
            names.push_back(key);
        }
        names.insert(names.end(), entityProperties.begin(), entityProperties.end());
        throw Failure("", 0, phrase("no field %1; the entity has %2", inQuotes(name), quotedList(names)));
    }
    return values.at(std::size_t(found - entityProperties.begin()));
}

void setNamedField(World& game, Handle entity, const std::string& name, const std::string& text) {
    const Value value = valueLike(namedField(game, entity, name), text);
    if (const std::size_t dot = name.find('.'); dot != std::string::npos) {
        game.setField(entity, name.substr(0, dot), name.substr(dot + 1), value);
        return;
    }
    if (game.values(entity)[name].isSet()) {
        game.setValue(entity, name, value);
        return;
    }
    const std::optional<double> number = parseNumber(text);
    if (!number) {
        throw Failure("", 0, phrase("%1 must be a number, not %2", inQuotes(name), inQuotes(text)));
    }
    const auto changed = [&](Vec2 old) {
        return name.ends_with('x') ? Vec2{*number, old.y} : Vec2{old.x, *number};
    };
    if (name == "rotation") {
        game.setRotation(entity, *number);
    } else if (name == "facing") {
        game.setFacing(entity, *number < 0 ? -1 : 1);
    } else if (name.starts_with('v')) {
        game.setVelocity(entity, changed(game.velocity(entity)));
    } else {
        game.setPosition(entity, changed(game.position(entity)));
    }
}

bool passes(World& game, const TriggerTest& test, const Firing& firing, std::string& found) {
    using Kind = TriggerTest::Kind;
    WorldState& world = game.state();
    const auto holds = [&](const std::string& actual, const std::string& wanted) {
        found = phrase("it is %1", actual);
        return compare(actual, test.is, world.variables.substituted(wanted));
    };
    const auto any = [&](const auto& predicate) {
        return std::ranges::any_of(membersOf(world, test, firing), predicate);
    };
    switch (test.kind) {
    case Kind::Variable:
        return holds(textOf(world.variables.all()[test.variable]), test.value);
    case Kind::Tag:
        return any([&](const LiveEntity* entity) { return hasTag(*entity, test.has); });
    case Kind::Count:
        return holds(std::to_string(membersOf(world, test, firing).size()), std::to_string(test.count));
    case Kind::Field:
        return any([&](const LiveEntity* entity) {
            return holds(textOf(namedField(game, entity->handle, test.field)), test.value);
        });
    case Kind::Inside: {
        const LiveEntity* self = world.entities.find(firing.self);
        const std::optional<Area> area = self ? std::optional(Area(*self)) : std::nullopt;
        return area && any([&](const LiveEntity* entity) {
                   return entity != self && (entity->collider ? area->overlaps(steadyBounds(*entity))
                                                              : area->contains(entity->position));
               });
    }
    case Kind::Held:
        return game.held(test.action);
    default:
        return world.random.unit() * 100 < test.percent;
    }
}

} // namespace retake
