#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class SpawnOn { Timer, Signal, Action, FrameEvent };
enum class SpawnAim { Fixed, Facing, Player };

struct SpawnerComponent {
    bool active = true;
    std::string prefab;
    SpawnOn on = SpawnOn::Timer;
    std::string signal;
    std::string action;
    double interval = 2;
    double delay = 0;
    int count = 1;
    int maxAlive = 10;
    int total = 0;
    Vec2 offset;
    Vec2 area;
    Vec2 velocity;
    SpawnAim aim = SpawnAim::Fixed;
    double spread = 0;
    double lifetime = 0;
    std::string sound;
    std::string frameEvent;
    std::string point;

    static const Binding<SpawnerComponent>& schema();
};

} // namespace retake
