#pragma once

#include "runtime/content/binding.h"

// An entity's position is at its feet: sprites pivot there by default, and colliders stand on it.
namespace retake {

struct SpriteComponent {
    std::string sprite;
    std::string clip;
    bool flipX = false;
    bool flipY = false;
    double opacity = 1;
    Color tint = Color::white();

    static const Binding<SpriteComponent>& schema();
};

enum class TextAlign { Left, Center, Right };

struct TextComponent {
    std::string text = "Text";
    Color color = Color::white();
    Color outline{0xff1b1d24};
    int scale = 1;
    TextAlign align = TextAlign::Left;
    bool onScreen = false;
    Point screenPosition{8, 8};

    static const Binding<TextComponent>& schema();
};

enum class ColliderShape { Box, Circle };

struct ColliderComponent {
    ColliderShape shape = ColliderShape::Box;
    Vec2 size{16, 16};
    Vec2 offset;
    bool solid = false;

    /// Relative to the entity's position.
    Box box() const { return Box::around(offset - Vec2{0, size.y / 2}, size); }
    static const Binding<ColliderComponent>& schema();
};

struct PlatformerComponent {
    bool player = true;
    double runSpeed = 110;
    double acceleration = 900;
    double braking = 1300;
    double airControl = 0.75;
    double jumpHeight = 54;
    double shortJumpHeight = 18;
    double fallGravity = 1.35;
    double maxFallSpeed = 340;
    int coyoteTicks = 6;
    int jumpBufferTicks = 7;
    std::string jumpSound;
    std::string deathSound;

    static const Binding<PlatformerComponent>& schema();
};

struct BodyComponent {
    double density = 1;
    double friction = 0.6;
    double bounce = 0;
    bool turns = false;

    static const Binding<BodyComponent>& schema();
};

struct CameraComponent {
    Vec2 deadZone{24, 48};
    double lookAhead = 32;
    double smoothing = 0.12;
    Vec2 offset{0, -20};
    bool bounded = true;

    static const Binding<CameraComponent>& schema();
};

struct PickupComponent {
    std::string variable = "score";
    int amount = 1;
    std::string sound;
    std::string leaves;

    static const Binding<PickupComponent>& schema();
};

struct HazardComponent {
    bool active = true;

    static const Binding<HazardComponent>& schema();
};

struct GoalComponent {
    std::string nextLevel;
    std::string message = "You win!";
    std::string sound;

    static const Binding<GoalComponent>& schema();
};

struct ScriptComponent {
    std::string script;

    static const Binding<ScriptComponent>& schema();
};

struct NoteComponent {
    std::string text = "Note";
    Color color{0xffffd866};

    static const Binding<NoteComponent>& schema();
};

struct Components {
    std::optional<SpriteComponent> sprite;
    std::optional<TextComponent> text;
    std::optional<ColliderComponent> collider;
    std::optional<PlatformerComponent> platformer;
    std::optional<BodyComponent> body;
    std::optional<CameraComponent> camera;
    std::optional<PickupComponent> pickup;
    std::optional<HazardComponent> hazard;
    std::optional<GoalComponent> goal;
    std::optional<ScriptComponent> script;
    std::optional<NoteComponent> note;

    static const Binding<Components>& schema();
};

} // namespace retake
