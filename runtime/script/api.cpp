#include "runtime/script/api.h"

namespace retake::script {

Api callbackApi();
Api entityApi();
Api gameApi();
Api globalApi();
Api inputApi();
Api levelApi();
Api navigationApi();
Api partsApi();
Api soundApi();

std::span<const Api> allApis() {
    // clang-format off
    static const Api apis[] = {
        callbackApi(),
        entityApi(),
        partsApi(),
        globalApi(),
        gameApi(),
        levelApi(),
        navigationApi(),
        inputApi(),
        soundApi(),
    };
    // clang-format on
    return apis;
}

} // namespace retake::script
