#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class AtZero { Die, Stay, RestartLevel };

struct HealthComponent {
    int max = 3;
    std::string team;
    double invulnerableTime = 0.8;
    bool blinks = true;
    Color hurtFlash;
    AtZero atZero = AtZero::Die;
    std::string drops;
    std::string variable;
    std::string hurtSound;
    std::string deathSound;

    static const Binding<HealthComponent>& schema();
};

enum class Affects { Players, Others, All };

struct DamageComponent {
    bool active = true;
    int amount = 1;
    Affects affects = Affects::Players;
    std::string team;
    double interval = 0.5;
    double knockBack = 140;
    bool usedUp = false;
    bool breaksOnSolids = false;
    std::string sound;
    std::string hitBox;

    static const Binding<DamageComponent>& schema();
};

} // namespace retake
