#pragma once

#include "runtime/content/project.h"

namespace retake {

struct PathFollowerComponent {
    enum class Route { ToAndFro, Loop, Once };

    Id path;
    Vec2 offset{64, 0};
    double speed = 40;
    Route route = Route::ToAndFro;
    double pause = 0.5;
    bool eases = false;
    bool faces = false;
    bool active = true;

    static const Binding<PathFollowerComponent>& schema();
};

struct CameraZoneComponent {
    double seconds = 0.5;
    int priority = 0;
    bool active = true;

    static const Binding<CameraZoneComponent>& schema();
};

struct EntranceComponent {
    std::string name = "door";
    bool facesLeft = false;

    static const Binding<EntranceComponent>& schema();
};

struct Entrance {
    Id entity;
    std::string name;
};

/// In the order of their layers, and then as they are drawn.
std::vector<Entrance> entrancesOf(const Project& project, const Level& level);

} // namespace retake
