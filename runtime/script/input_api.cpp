#include "runtime/base/phrase.h"
#include "runtime/content/input_settings.h"
#include "runtime/script/call.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/world_state.h"

namespace retake::script {

namespace {

ActionState& inputOf(const Call& call) {
    return call.world.state().input;
}

int playerAt(const Call& call, int index, int otherwise) {
    const int player = call.has(index) ? call.whole(index) : otherwise;
    if (call.has(index) && (player < 1 || player > mostPlayers)) {
        throw Failure("", 0, phrase("a player is 1, 2, 3 or 4, not %1", player));
    }
    return player;
}

std::string actionAt(const Call& call, int index) {
    std::string action = call.text(index);
    inputOf(call).require(action);
    return action;
}

template <bool (ActionState::*Question)(std::string_view, int) const>
int ask(Call& call) {
    const std::string action = actionAt(call, 1);
    return call.give((inputOf(call).*Question)(action, playerAt(call, 2, 0)));
}

int pointer(Call& call) {
    const Point place = call.world.view().topLeft() + call.world.pointer();
    return call.give(place.x, place.y);
}

int drag(Call& call) {
    const ActionState& input = inputOf(call);
    const Point way = input.now.pointer - input.dragStart;
    return input.now.pointerDown || input.before.pointerDown ? call.give(way.x, way.y) : call.give(0, 0);
}

int stick(Call& call) {
    inputOf(call).sticksWanted = true;
    const Vec2 tilt = Vec2::of(inputOf(call).now.sticks[playerAt(call, 1, 1) - 1]) / 100;
    return call.give(tilt.x, tilt.y);
}

int controls(Call& call) {
    const WorldState& world = call.world.state();
    const std::string action = actionAt(call, 1);
    return call.give(boundActions(world)[findAction(world, action, playerAt(call, 2, 0))].controls);
}

int rebindAction(Call& call) {
    const std::string action = actionAt(call, 1);
    startRebinding(call.world.state(), action, playerAt(call, 2, 0));
    return 0;
}

int reset(Call& call) {
    resetControls(call.world.state());
    return 0;
}

constexpr Function functions[] = {
    {"held(action: ActionName, player?: integer): boolean",
     "Whether one of the project's actions is held, by that player or by any.", 10, ask<&ActionState::held>},
    {"pressed(action: ActionName, player?: integer): boolean",
     "Whether it began to be held in this tick, or repeats in it.", 10, ask<&ActionState::pressed>},
    {"released(action: ActionName, player?: integer): boolean", "Whether it was let go in this tick.", 10,
     ask<&ActionState::released>},
    {"stick(player?: integer): number, number",
     "The left stick's x and y from -1 to 1, and 0 inside the dead zone. It is heard from the tick after the "
     "first call.",
     5, stick},
    {"pointer(): integer, integer", "The x and y of the mouse or finger in the level.", 5, pointer},
    {"screen_pointer(): integer, integer", "The same on the screen.", 5,
     [](Call& call) { return call.give(call.world.pointer().x, call.world.pointer().y); }},
    {"pointer_held(): boolean", "Whether the left mouse button or a finger is down.", 5,
     [](Call& call) { return call.give(inputOf(call).now.pointerDown); }},
    {"pointer_pressed(): boolean", "Whether it went down in this tick.", 5,
     [](Call& call) {
         return call.give(inputOf(call).now.pointerDown && !inputOf(call).before.pointerDown);
     }},
    {"pointer_released(): boolean", "Whether it came up in this tick.", 5,
     [](Call& call) {
         return call.give(!inputOf(call).now.pointerDown && inputOf(call).before.pointerDown);
     }},
    {"drag(): integer, integer",
     "How far it has moved on the screen since it went down, up to the tick in which it comes up.", 5, drag},
    {"controls(action: ActionName, player?: integer): string[]",
     "Its keys and buttons, as the player has them now.", 30, controls},
    {"rebind(action: ActionName, player?: integer)",
     "Binds the next key or button that is pressed within five seconds. Escape cancels.", 30, rebindAction},
    {"rebinding(): boolean", "Whether it is still waiting for that.", 5,
     [](Call& call) { return call.give(isRebinding(call.world.state())); }},
    {"reset_controls()", "Goes back to the project's own keys and buttons.", 200, reset},
};

} // namespace

Api inputApi() {
    return {.module = "input", .functions = functions};
}

} // namespace retake::script
