#include "runtime/base/portable_math.h"
#include "runtime/content/movement_components.h"
#include "runtime/script/call.h"

#include <numbers>

namespace retake::script {

namespace {

template <auto Read>
int get(Call& call, Handle entity) {
    return call.give((call.world.*Read)(entity));
}

template <Vec2 (World::*Read)(Handle) const, void (World::*Write)(Handle, Vec2), double Vec2::*Axis>
constexpr Property axis(const char* signature, const char* help) {
    return {signature, help,
            [](Call& call, Handle entity) { return call.give((call.world.*Read)(entity).*Axis); },
            [](Call& call, Handle entity) {
                Vec2 both = (call.world.*Read)(entity);
                both.*Axis = call.number(assigned);
                (call.world.*Write)(entity, both);
            }};
}

template <Vec2 Box::*Corner, double Vec2::*Axis>
int edge(Call& call, Handle entity) {
    return call.give(call.world.bounds(entity).*Corner.*Axis);
}

/// As the level has them, so that a path stays put while the entity that owns it travels along it.
int placedPoints(Call& call, Handle entity) {
    const Id id = call.world.id(entity);
    const Level& level = call.world.level();
    List points;
    if (const Layer* layer = level.layerOfEntity(id)) {
        const EntityProps& props = *layer->entities.find(id)->props;
        const Vec2 origin =
            props.position + Vec2::of(level.placed(layer->id()).value_or(PlacedLayer{}).offset);
        const double radians = props.rotation * std::numbers::pi / 180;
        const Vec2 across{portable::cos(radians), portable::sin(radians)};
        const Vec2 down{-across.y, across.x};
        for (const Vec2 point : props.points) {
            points.emplace_back(origin + across * (point.x * props.scale.x) +
                                down * (point.y * props.scale.y));
        }
    }
    spend(call.lua, 100);
    return call.give(points);
}

constexpr Property properties[] = {
    axis<&World::position, &World::setPosition, &Vec2::x>(
        "x: number", "Setting it moves the entity and its children, without colliding. What stands on a "
                     "solid collider rides along."),
    axis<&World::position, &World::setPosition, &Vec2::y>(
        "y: number", "Where its feet are, down from the top. It is set like `x`."),
    axis<&World::velocity, &World::setVelocity, &Vec2::x>(
        "vx: number",
        "Its speed to the right. What has no mover or body moves at its speed, through everything."),
    axis<&World::velocity, &World::setVelocity, &Vec2::y>("vy: number", "Its speed downward."),
    axis<&World::scale, &World::setScale, &Vec2::x>("scale_x: number",
                                                    "Widens its sprite and collider, about its position."),
    axis<&World::scale, &World::setScale, &Vec2::y>("scale_y: number",
                                                    "Heightens its sprite and collider, about its position."),
    {"rotation: number",
     "Turns its sprite and collider, about its position. A platformer's collider never turns.",
     get<&World::rotation>,
     [](Call& call, Handle entity) { call.world.setRotation(entity, call.number(assigned)); }},
    {"facing: integer", "1, or -1, which mirrors its sprite. A platformer faces the way that it is steered.",
     get<&World::facing>,
     [](Call& call, Handle entity) {
         if (const double way = call.number(assigned); way != 0) {
             call.world.setFacing(entity, way < 0 ? -1 : 1);
         }
     }},
    {"visible: boolean", "A hidden entity still acts.", get<&World::visible>,
     [](Call& call, Handle entity) { call.world.setVisible(entity, call.flag(assigned)); }},
    {"parent: Entity?", "The entity that it moves with and is destroyed with.", get<&World::parent>,
     [](Call& call, Handle entity) {
         call.world.setParent(entity, call.has(assigned) ? call.entity(assigned) : Handle());
     }},
    {"id: string", "What references to it hold.",
     [](Call& call, Handle entity) { return call.give(call.world.id(entity).text()); }},
    {"name: EntityName", "Its name in the level, which may be empty.", get<&World::name>},
    {"prefab: PrefabName", "Its prefab's name, which may be empty.", get<&World::prefab>},
    {"tags: string[]", "Its prefab's tags.", get<&World::tags>},
    {"exists: boolean", "False as soon as it is destroyed.", get<&World::exists>},
    {"is_player: boolean", "Whether it follows the actions.",
     [](Call& call, Handle entity) { return call.give(followsActions(call.world.components(entity))); }},
    {"grounded: boolean", "Whether a platformer stands on something.", get<&World::grounded>},
    {"wall: integer", "-1 or 1 if a wall on its left or right stopped a platformer in the last tick, else 0.",
     get<&World::wall>},
    {"clip: ClipName", "The clip that plays.", get<&World::clip>},
    {"clip_finished: boolean", "Whether the clip has been through its frames once.",
     get<&World::clipFinished>},
    {"left: number", "The left edge of its collider; without one, its x.", edge<&Box::min, &Vec2::x>},
    {"right: number", "The right edge of its collider; without one, its x.", edge<&Box::max, &Vec2::x>},
    {"top: number", "The top of its collider; without one, its y.", edge<&Box::min, &Vec2::y>},
    {"bottom: number", "The bottom of its collider; without one, its y.", edge<&Box::max, &Vec2::y>},
    {"points: Point[]", "Its path or polygon where the level has it. It does not move with the entity.",
     placedPoints},
};

int hasTag(Call& call) {
    const std::vector<std::string>& tags = call.world.tags(call.entity(1));
    return call.give(std::find(tags.begin(), tags.end(), checkText(call.lua, 2)) != tags.end());
}

int play(Call& call) {
    const Handle entity = call.entity(1);
    call.world.playClip(entity, call.text(2));
    return 0;
}

int steer(Call& call) {
    const Handle entity = call.entity(1);
    call.world.steer(
        entity,
        {.move = call.number(2), .climb = call.number(4, 0), .jump = call.flag(3), .dash = call.flag(5)});
    return 0;
}

int bounce(Call& call) {
    const Handle entity = call.entity(1);
    const double speed = std::sqrt(std::max(0.0, 2 * call.world.level().props->gravity * call.number(2)));
    call.world.setVelocity(entity, {call.world.velocity(entity).x, -speed});
    return 0;
}

int moveToward(Call& call) {
    const Handle entity = call.entity(1);
    const Vec2 target = call.point(2);
    const double stride = std::max(0.0, call.number(4)) / ticksPerSecond;
    const Vec2 from = call.world.position(entity);
    const double distance = (target - from).length();
    const bool arrives = distance <= stride;
    call.world.setPosition(entity, arrives ? target : from + (target - from) * (stride / distance));
    return call.give(arrives);
}

int setRespawn(Call& call) {
    const Handle entity = call.entity(1);
    call.world.setRespawn(entity, call.point(2));
    return 0;
}

template <void (World::*Act)(Handle)>
int act(Call& call) {
    (call.world.*Act)(call.entity(1));
    return 0;
}

constexpr Function methods[] = {
    {"has_tag(tag: TagName): boolean", "Whether its prefab has the tag.", 5, hasTag},
    {"touching(): Entity[]", "The entities that its collider touches now.", 20,
     [](Call& call) { return call.give(call.world.touching(call.entity(1))); }},
    {"play(clip: ClipName)",
     "Starts a clip, unless it is playing. A platformer goes back to its own clips after one pass.", 20,
     play},
    {"steer(move: number, jump?: boolean, climb?: number, dash?: boolean)",
     "Steers a platformer that is no player, until the next call. `move` is -1 to 1, `jump` and `dash` are "
     "held or not, "
     "`climb` is -1 (up) to 1.",
     5, steer},
    {"bounce(height: number)", "Gives it the upward speed to rise that many pixels.", 10, bounce},
    {"move_toward(x: number, y: number, speed: number): boolean",
     "Moves it one tick's way in a straight line, without colliding. True once it is there.", 30, moveToward},
    {"set_respawn(x: number, y: number)", "Sets where a player is put back.", 5, setRespawn},
    {"kill()", "A player dies and is put back at the end of the tick. Anything else is destroyed.", 50,
     act<&World::kill>},
    {"destroy()",
     "Removes it and its children, other than players. It stops acting at once, and can be read until the "
     "tick ends.",
     50, act<&World::destroy>},
};

constexpr Description types[] = {
    {R"(Field: {type?: "bool"|"int"|"number"|"text"|"enum"|"color"|"point"|"entity"|"prefab"|"sprite"|"sound"|)"
     R"("level"|"tileset"|"script"|"font"|"image"|"palette", default?: any, min?: number, max?: number, )"
     R"(unit?: string, choices?: string[], list?: boolean, help?: string})",
     "An entry of a script's table `fields`."},
    {"Point: {x: number, y: number}", "A position or a size."},
    {"Color: string", "`\"#rrggbb\"` or `\"#rrggbbaa\"`."},
};

} // namespace

Api entityApi() {
    return {.methods = methods, .properties = properties, .types = types};
}

} // namespace retake::script
