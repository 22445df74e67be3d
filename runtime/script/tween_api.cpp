#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/easing.h"
#include "runtime/script/library.h"
#include "runtime/script/tasks.h"

namespace retake::script {

namespace {

constexpr std::size_t mostKeys = 16;
constexpr std::size_t longestKey = 256;

/// One key of a tween's target.
struct Track {
    std::string key;
    Value from;
    Value to;
    bool whole = false;
    double min = -HUGE_VAL;
    double max = HUGE_VAL;

    double between(double first, double last, double part) const {
        const double exact = part == 1 ? last : first + (last - first) * part;
        return std::clamp(whole ? std::round(exact) : exact, min, max);
    }

    Value at(double part) const {
        if (const Vec2* start = from.as<Vec2>()) {
            const Vec2 end = *to.as<Vec2>();
            return Vec2{between(start->x, end.x, part), between(start->y, end.y, part)};
        }
        if (const Color* start = from.as<Color>()) {
            const auto channel = [&](int (Color::*read)() const) {
                const int first = (start->*read)();
                return std::clamp(roundToInt(first + ((to.as<Color>()->*read)() - first) * part), 0, 255);
            };
            return Color::of(channel(&Color::red), channel(&Color::green), channel(&Color::blue),
                             channel(&Color::alpha));
        }
        return between(*from.as<double>(), *to.as<double>(), part);
    }
};

/// A number, point or colour; else unset.
Value tweenable(Call& call, int index) {
    if (lua_type(call.lua, index) == LUA_TNUMBER) {
        return call.number(index);
    }
    if (lua_type(call.lua, index) == LUA_TSTRING) {
        const std::optional<Color> color = Color::parse(checkText(call.lua, index));
        return color ? Value(*color) : Value();
    }
    const Value value = lua_istable(call.lua, index) ? call.value(index) : Value();
    return value.as<Vec2>() ? value : Value();
}

/// The target is at 1. Null for a table.
const Reference* targetOf(Call& call) {
    return static_cast<const Reference*>(lua_touserdata(call.lua, 1));
}

/// Keeps it to what its field can hold, since an easing may overshoot.
void fitToField(Call& call, Track& track) {
    const Reference* target = targetOf(call);
    if (target && target->component) {
        const Field& field = *target->component->schema->find(track.key);
        checked(field, track.to);
        track.whole = field.type == Type::Int || field.whole;
        track.min = field.min;
        track.max = field.max;
        return;
    }
    lua_rawgeti(call.lua, LUA_REGISTRYINDEX, call.context.variables);
    if (target || lua_rawequal(call.lua, 1, -1)) {
        const Record& values = target ? call.world.values(target->entity) : call.world.variables();
        track.whole = values[track.key].as<std::int64_t>() != nullptr;
    }
}

/// Its key and its goal are on top.
Track readTrack(Call& call) {
    const int goal = lua_gettop(call.lua);
    if (lua_type(call.lua, goal - 1) != LUA_TSTRING || lua_rawlen(call.lua, goal - 1) > longestKey) {
        raise(call.lua, phrase("a tween's goals are named, as in {x = 100}"));
    }
    Track track{call.text(goal - 1)};
    lua_pushvalue(call.lua, goal - 1);
    lua_gettable(call.lua, 1);
    track.from = tweenable(call, goal + 1);
    track.to = tweenable(call, goal);
    if (!track.from.isSet() || !track.to.isSet() ||
        lua_type(call.lua, goal) != lua_type(call.lua, goal + 1)) {
        raise(call.lua,
              phrase("cannot tween %1 from a %2 to a %3; both must be numbers, points or colours",
                     inQuotes(track.key), luaL_typename(call.lua, goal + 1), luaL_typename(call.lua, goal)));
    }
    fitToField(call, track);
    return track;
}

/// Its values are the target, and the table in which each of the target's keys names its latest tween.
struct Tween {
    std::vector<Track> tracks;
    Easing easing;
    std::int64_t length = 1;
    std::int64_t done = 0;
    TaskId id = 0;

    bool step(Call& call) {
        if (const Reference* target = targetOf(call); target && !call.world.exists(target->entity)) {
            return true;
        }
        const double part = easing(static_cast<double>(++done) / static_cast<double>(length));
        bool movesAny = tracks.empty();
        for (const Track& track : tracks) {
            spend(call.lua, 20);
            pushText(call.lua, track.key);
            lua_rawget(call.lua, 2);
            if (lua_tointeger(call.lua, -1) == id) {
                movesAny = true;
                const Value value = track.at(part);
                const double* number = track.whole ? value.as<double>() : nullptr;
                call.give(track.key,
                          number && std::abs(*number) < 0x1p62 ? Value(std::int64_t(*number)) : value);
                lua_settable(call.lua, 1);
            }
            lua_settop(call.lua, 2);
        }
        return done == length || !movesAny;
    }
};

/// Pushes the table of the latest tweens of the target at 1.
void pushClaims(Call& call) {
    // Made every time: whether an old one is still there depends on the collector, and tables are numbered.
    lua_newtable(call.lua);
    const int fresh = lua_gettop(call.lua);
    lua_rawgeti(call.lua, LUA_REGISTRYINDEX, call.context.tweened);
    lua_pushvalue(call.lua, 1);
    if (lua_rawget(call.lua, fresh + 1) == LUA_TNIL) {
        lua_copy(call.lua, 1, -1);
        lua_pushvalue(call.lua, fresh);
        lua_rawset(call.lua, fresh + 1);
        lua_settop(call.lua, fresh);
    }
}

int tweenTo(Call& call) {
    luaL_argexpected(call.lua, lua_istable(call.lua, 1) || targetOf(call), 1,
                     phrase("entity, component or table"));
    const std::int64_t length = ticksIn(call.number(2));
    luaL_checktype(call.lua, 3, LUA_TTABLE);
    const auto tween =
        std::make_shared<Tween>(Tween{{}, Easing(call.has(4) ? call.text(4) : "linear"), length});
    pushOrderedIterator(call.lua, 3);
    for (const int iterator = lua_gettop(call.lua);; lua_settop(call.lua, iterator)) {
        lua_pushvalue(call.lua, iterator);
        lua_call(call.lua, 0, 2);
        if (lua_isnil(call.lua, -2)) {
            break;
        }
        if (tween->tracks.size() == mostKeys) {
            return raise(call.lua, phrase("a tween has at most %1 goals", mostKeys));
        }
        tween->tracks.push_back(readTrack(call));
    }
    pushClaims(call);
    lua_replace(call.lua, 2);
    lua_settop(call.lua, 2);
    tween->id =
        call.context.tasks.addStepper(call.lua, 1, [tween](Call& later) { return tween->step(later); });
    for (const Track& track : tween->tracks) {
        call.give(track.key, tween->id);
        lua_rawset(call.lua, 2);
    }
    return call.give(tween->id);
}

int ease(Call& call) {
    const Easing easing(call.text(1));
    return call.give(easing(call.number(2)));
}

constexpr Function functions[] = {
    {"to(target: Entity|table, seconds: number, goals: table, easing?: Easing): Task",
     "Moves numbers, points and colours of an entity, a component or a table to their goals, as in "
     "`tween.to(self, 1, {x = 100})`. It takes those keys over from earlier tweens. Whole numbers of fields "
     "and variables stay whole.",
     300, tweenTo},
    {"ease(easing: Easing, part: number): number", "The curve's height at `part`, which goes from 0 to 1.",
     30, ease},
};

constexpr Description types[] = {
    {R"(Easing: "linear"|"in_quad"|"out_quad"|"in_out_quad"|"in_cubic"|"out_cubic"|"in_out_cubic"|"in_sine"|)"
     R"("out_sine"|"in_out_sine"|"in_circ"|"out_circ"|"in_out_circ"|"in_back"|"out_back"|"in_out_back"|)"
     R"("in_elastic"|"out_elastic"|"in_out_elastic"|"in_bounce"|"out_bounce"|"in_out_bounce")",
     "How a tween speeds up (in) and slows down (out)."}};

} // namespace

Api tweenApi() {
    return {.module = "tween", .functions = functions, .types = types};
}

} // namespace retake::script
