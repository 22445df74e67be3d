#pragma once

#include "runtime/content/components.h"

namespace retake {

struct ColorStop {
    double at = 0;
    Color color = Color::white();

    static const Binding<ColorStop>& schema();
};

/// Curves and colours run over a particle's life, from 0 to 1.
struct ParticlesComponent {
    enum class BurstOn { Request, Start, Timer, Destroyed };
    enum class Look { Square, Disc, Glow, Streak, Sprite };

    bool active = true;
    double rate = 30;
    int burst = 0;
    BurstOn burstOn = BurstOn::Request;
    double interval = 1;
    double lifetime = 1;
    double variety = 0.3;
    double direction = -90;
    double spread = 40;
    double speed = 30;
    Vec2 gravity;
    Vec2 offset;
    Vec2 area;
    bool trail = true;
    Look look = Look::Square;
    std::string sprite;
    std::string clip;
    double size = 2;
    Blend blend = Blend::Normal;
    bool emissive = false;
    std::vector<Vec2> sizeCurve{{0, 1}, {1, 1}};
    std::vector<Vec2> speedCurve{{0, 1}, {1, 1}};
    std::vector<ColorStop> colors{{0, Color::white()}, {1, Color{0x00ffffff}}};

    /// Says so if more would be alive at once than an emitter can have. Otherwise empty.
    std::string excess() const;
    static const Binding<ParticlesComponent>& schema();
};

// The points may come in any order. Beyond the first and the last, their values hold.

/// 1 for no points.
double curveAt(const std::vector<Vec2>& curve, double at);
/// White for no stops.
Color gradientAt(const std::vector<ColorStop>& stops, double at);

struct ParticlePreset {
    std::string name;
    ParticlesComponent particles;
};

const std::vector<ParticlePreset>& particlePresets();

} // namespace retake
