#include "runtime/content/health_components.h"

namespace retake {

const Binding<HealthComponent>& HealthComponent::schema() {
    using T = HealthComponent;
    static const auto binding =
        Binding<T>("health")
            .add("max", &T::max, "It starts with this much, and never has more.", {.min = 1, .max = 1000000})
            .add("team", &T::team, "Damage of the same team does not hurt it. Empty is no team.",
                 {.word = true})
            .add("invulnerable_time", &T::invulnerableTime, "Nothing hurts it for this long after a hit.",
                 {.unit = "s", .min = 0, .max = 60})
            .add("blinks", &T::blinks, "Blinks while it is invulnerable.")
            .add("hurt_flash", &T::hurtFlash,
                 "Its sprite flashes in this colour on each hit. Clear for none.")
            .add("at_zero", &T::atZero,
                 "A player that dies is put back at its start, and anything else is destroyed. The signal "
                 "\"died\" is sent in any case.",
                 {.choices = {"die", "stay", "restart_level"}})
            .add("drops", &T::drops, "Appears where it died, such as a coin or an explosion.",
                 {.asset = AssetKind::Prefab})
            .add("variable", &T::variable, "Is kept equal to its health, so that a text can show it.",
                 {.word = true, .names = "variable"})
            .add("hurt_sound", &T::hurtSound, "Plays on each hit that it survives.",
                 {.asset = AssetKind::Sound})
            .add("death_sound", &T::deathSound, "Plays when none is left.", {.asset = AssetKind::Sound});
    return binding;
}

const Binding<DamageComponent>& DamageComponent::schema() {
    using T = DamageComponent;
    static const auto binding =
        Binding<T>("damage")
            .add("active", &T::active, "Does nothing while this is off.")
            .add("amount", &T::amount, "How much health it takes. A negative amount heals.",
                 {.min = -1000000, .max = 1000000})
            .add("hit_box", &T::hitBox,
                 "Acts only within this hit box of its sprite, in the frames that have it. Empty means its "
                 "collider.",
                 {.word = true, .names = "hit_box"})
            .add("affects", &T::affects,
                 "Whom it acts on, of those that have health. It never hurts its parent or its spawner.",
                 {.choices = {"players", "others", "all"}})
            .add("team", &T::team, "It does not hurt this team, and heals only this team. Empty is no team.",
                 {.word = true})
            .add("interval", &T::interval, "How long before it acts on the same entity again.",
                 {.unit = "s", .min = 0, .max = 3600})
            .add("knock_back", &T::knockBack, "How fast it throws a mover or body away.",
                 {.unit = "px/s", .min = 0, .max = 2000})
            .add("used_up", &T::usedUp, "Is gone after its first hit, like a bullet or a potion.")
            .add("breaks_on_solids", &T::breaksOnSolids,
                 "Is gone when it runs into a solid tile or collider.")
            .add("sound", &T::sound, "Plays when it hurts or heals.", {.asset = AssetKind::Sound});
    return binding;
}

} // namespace retake
