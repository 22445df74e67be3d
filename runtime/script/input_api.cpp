#include "runtime/script/call.h"

namespace retake::script {

namespace {

int pointer(Call& call) {
    const Point place = call.world.view().topLeft() + call.world.pointer();
    return call.give(place.x, place.y);
}

constexpr Function functions[] = {
    {"held(action: ActionName): boolean", "Whether one of the project's actions is held.", 10,
     [](Call& call) { return call.give(call.world.held(call.text(1))); }},
    {"pressed(action: ActionName): boolean", "Whether it began to be held in this tick.", 10,
     [](Call& call) { return call.give(call.world.pressed(call.text(1))); }},
    {"released(action: ActionName): boolean", "Whether it was let go in this tick.", 10,
     [](Call& call) { return call.give(call.world.released(call.text(1))); }},
    {"pointer(): integer, integer", "The mouse's x and y in the level.", 5, pointer},
    {"screen_pointer(): integer, integer", "The mouse's x and y on the screen.", 5,
     [](Call& call) { return call.give(call.world.pointer().x, call.world.pointer().y); }},
};

} // namespace

Api inputApi() {
    return {.module = "input", .functions = functions};
}

} // namespace retake::script
