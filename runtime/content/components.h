#pragma once

#include "runtime/content/binding.h"

// An entity's position is at its feet: sprites pivot there by default, and colliders stand on it.
namespace retake {

enum class Blend : std::uint8_t { Normal, Add, Subtract, Multiply, Screen };
std::vector<std::string> blendNames();

/// How art takes the level's light.
enum class Lit : std::uint8_t { Emissive, AtFeet, PerPixel };

struct SpriteComponent {
    std::string sprite;
    std::string clip;
    bool flipX = false;
    bool flipY = false;
    double opacity = 1;
    Color tint = Color::white();
    Color flash; ///< Its alpha is how much of it covers the art.
    std::string palette;
    int directions = 0; ///< Zero for any angle.
    std::string attachTo;
    Blend blend = Blend::Normal;
    Lit lit = Lit::AtFeet;
    bool smooth = false;

    static const Binding<SpriteComponent>& schema();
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

// Defined in the headers of their subjects, so that a new field rebuilds only what reads it.
struct BarComponent;
struct BodyComponent;
struct ButtonComponent;
struct CameraZoneComponent;
struct ColliderComponent;
struct DamageComponent;
struct EntranceComponent;
struct GridMoverComponent;
struct HealthComponent;
struct JointComponent;
struct LightComponent;
struct MenuComponent;
struct ParticlesComponent;
struct PathFollowerComponent;
struct PlatformerComponent;
struct ScreenWrapComponent;
struct ShadowComponent;
struct SightComponent;
struct SoundComponent;
struct SpawnerComponent;
struct TextComponent;
struct TopDownComponent;
struct TriggersComponent;
struct WaterComponent;
struct Weather;

/// Null where the entity lacks one.
struct Components {
    Ptr<SpriteComponent> sprite;
    Ptr<TextComponent> text;
    Ptr<BarComponent> bar;
    Ptr<ButtonComponent> button;
    Ptr<MenuComponent> menu;
    Ptr<ColliderComponent> collider;
    Ptr<PlatformerComponent> platformer;
    Ptr<TopDownComponent> topDown;
    Ptr<GridMoverComponent> gridMover;
    Ptr<PathFollowerComponent> pathFollower;
    Ptr<ScreenWrapComponent> screenWrap;
    Ptr<BodyComponent> body;
    Ptr<JointComponent> joint;
    Ptr<CameraComponent> camera;
    Ptr<CameraZoneComponent> cameraZone;
    Ptr<HealthComponent> health;
    Ptr<DamageComponent> damage;
    Ptr<SpawnerComponent> spawner;
    Ptr<PickupComponent> pickup;
    Ptr<HazardComponent> hazard;
    Ptr<GoalComponent> goal;
    Ptr<EntranceComponent> entrance;
    Ptr<TriggersComponent> triggers;
    Ptr<SoundComponent> sound;
    Ptr<ScriptComponent> script;
    Ptr<NoteComponent> note;
    Ptr<LightComponent> light;
    Ptr<ShadowComponent> shadow;
    Ptr<SightComponent> sight;
    Ptr<ParticlesComponent> particles;
    Ptr<WaterComponent> water;
    Ptr<Weather> weather;

    bool hasEffects() const { return light || shadow || sight || particles || water || weather; }

    static const Binding<Components>& schema();
};

} // namespace retake
