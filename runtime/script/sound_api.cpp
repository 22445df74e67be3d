#include "runtime/script/call.h"

namespace retake::script {

namespace {

int playSound(Call& call) {
    const std::string name = call.text(1);
    call.world.playSound(name, call.number(2, 1));
    return 0;
}

constexpr Function functions[] = {
    {"play(name: SoundName, volume?: number)",
     "Plays a file of `sounds/`, such as `\"coin.wav\"`. The volume is from 0 to 1.", 500, playSound},
};

} // namespace

Api soundApi() {
    return {.module = "sound", .functions = functions};
}

} // namespace retake::script
