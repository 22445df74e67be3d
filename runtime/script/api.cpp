#include "runtime/script/api.h"

namespace retake::script {

Api callbackApi();
Api cameraApi();
Api dialogueApi();
Api drawApi();
Api effectsApi();
Api entityApi();
Api fogApi();
Api gameApi();
Api generateApi();
Api globalApi();
Api inputApi();
Api levelApi();
Api navigationApi();
Api paletteApi();
Api partsApi();
Api queryApi();
Api randomApi();
Api savesApi();
Api screenApi();
Api signalApi();
Api soundApi();
Api spriteApi();
Api stagingApi();
Api taskApi();
Api timerApi();
Api tweenApi();
Api waitApi();

std::span<const Api> allApis() {
    // clang-format off
    static const Api apis[] = {
        callbackApi(),
        entityApi(),
        partsApi(),
        spriteApi(),
        globalApi(),
        waitApi(),
        taskApi(),
        timerApi(),
        tweenApi(),
        signalApi(),
        randomApi(),
        drawApi(),
        gameApi(),
        queryApi(),
        stagingApi(),
        cameraApi(),
        paletteApi(),
        effectsApi(),
        fogApi(),
        dialogueApi(),
        levelApi(),
        navigationApi(),
        generateApi(),
        inputApi(),
        soundApi(),
        screenApi(),
        savesApi(),
    };
    // clang-format on
    return apis;
}

} // namespace retake::script
