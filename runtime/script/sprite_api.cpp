#include "runtime/script/live_entity_of.h"
#include "runtime/world/frames.h"
#include "runtime/world/sprite_effects.h"

// Frames, flashes and palettes.
namespace retake::script {
namespace {

std::string paletteAt(const Call& call, int index) {
    return call.has(index) ? call.text(index) : "";
}

/// The second argument, which some frame of the entity's sprite must have.
std::string markAt(const Call& call, const LiveEntity& entity, MarkKind kind) {
    std::string name = call.text(2);
    spend(call.lua, entity.sprite ? 4 * std::ssize(entity.sprite->props->marks) : 0);
    if (const std::string fault = whyNoMark(entity, kind, name); !fault.empty()) {
        throw Failure("", 0, fault);
    }
    return name;
}

int hitBox(Call& call) {
    const LiveEntity& self = live(call, call.entity(1));
    const auto corners = hitBoxOf(call.world.state(), self, markAt(call, self, MarkKind::Box));
    if (!corners) {
        return call.give(Value());
    }
    const auto [a, b, c, d] = *corners;
    const Box around = Box::spanning(a, c).united(Box::spanning(b, d));
    return call.give(around.min.x, around.min.y, around.max.x, around.max.y);
}

int inHitBox(Call& call) {
    const LiveEntity& self = live(call, call.entity(1));
    std::vector<Handle> handles;
    std::ranges::transform(entitiesInHitBox(call.world.state(), self, markAt(call, self, MarkKind::Box)),
                           std::back_inserter(handles), &LiveEntity::handle);
    spend(call.lua, 50 * std::ssize(handles));
    return call.give(handles);
}

int attachmentPoint(Call& call) {
    const LiveEntity& self = live(call, call.entity(1));
    const std::optional<Vec2> point = pointOf(call.world.state(), self, markAt(call, self, MarkKind::Point));
    return point ? call.give(point->x, point->y) : call.give(Value());
}

int startFlash(Call& call) {
    LiveEntity& self = live(call, call.entity(1));

    flashEntity(call.world.state(), self, call.color(2, Color::white()), call.seconds(3, 0.25));
    return 0;
}

constexpr Function methods[] = {
    {"hit_box(name: HitBoxName): number?, number?, number?, number?",
     "The left, top, right and bottom of a hit box of its frame, in the level, or `nil` if this frame lacks "
     "it.",
     60, hitBox},
    {"in_hit_box(name: HitBoxName): Entity[]", "The others whose colliders are in that hit box of its frame.",
     300, inHitBox},
    {"attachment_point(name: AttachmentPointName): number?, number?",
     "Where a point of its frame is in the level, or `nil` if this frame lacks it.", 60, attachmentPoint},
    {"start_flash(color?: Color, seconds?: number)",
     "Covers its sprite with a colour that dies away: white for a quarter of a second, unless given.", 20,
     startFlash},
    {"swap_palette(palette?: PaletteName, seconds?: number)",
     "Sets `sprite.palette`, fading to it over that time. `nil` takes its swap off.", 2000,
     [](Call& call) {
         swapPalette(call.world, live(call, call.entity(1)), paletteAt(call, 2), call.seconds(3, 0));
         return 0;
     }},
};

constexpr Property properties[] = {
    {"shown_frame: integer?", "The number of the frame that its sprite shows, from 0.",
     [](Call& call, Handle entity) {
         const std::optional<ShownFrame> frame = shownFrameOf(call.world.state(), live(call, entity));
         return call.give(frame ? Value(frame->frame) : Value());
     }},
};

constexpr Function paletteFunctions[] = {
    {"swap_level(palette?: PaletteName, seconds?: number)",
     "Gives the level a swap, fading to it over that time. `nil` takes its swap off.", 100,
     [](Call& call) {
         swapPalette(call.world.state(), Id{}, paletteAt(call, 1), call.seconds(2, 0));
         return 0;
     }},
    {"swap_layer(layer: LayerName, palette?: PaletteName, seconds?: number)",
     "The same for a layer or a group.", 100,
     [](Call& call) {
         WorldState& world = call.world.state();
         swapPalette(world, world.level->layer(call.text(1)).layer->id(), paletteAt(call, 2),
                     call.seconds(3, 0));
         return 0;
     }},
    {"start_cycle(palette: PaletteName, range: RangeName, speed?: number)",
     "Cycles a range on from where it is, at up to 60 entries a second, or else as fast as before. One that "
     "its palette has off goes forward.",
     100,
     [](Call& call) {
         controlCycle(call.world.state(), call.text(1), call.text(2), true,
                      call.has(3) ? std::optional(call.number(3)) : std::nullopt);
         return 0;
     }},
    {"stop_cycle(palette: PaletteName, range: RangeName)", "Holds a range where it is.", 100,
     [](Call& call) {
         controlCycle(call.world.state(), call.text(1), call.text(2), false);
         return 0;
     }},
};

} // namespace

Api spriteApi() {
    return {.methods = methods, .properties = properties};
}

Api paletteApi() {
    return {.module = "palette",
            .help = "What these do lasts until the level is left. Swaps are at once unless given a time.",
            .functions = paletteFunctions};
}

} // namespace retake::script
