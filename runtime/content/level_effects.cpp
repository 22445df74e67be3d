#include "runtime/content/level_effects.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/level.h"

namespace retake {

const Binding<Lighting>& Lighting::schema() {
    using T = Lighting;
    static const auto binding =
        Binding<T>("lighting")
            .add("ambient", &T::ambient,
                 "The light that is everywhere. Lights show only once it is darker than white.")
            .add("face_depth", &T::faceDepth, "How far light reaches into a wall that it falls on.",
                 {.unit = "px", .min = 0, .max = 32});
    return binding;
}

const Binding<Weather>& Weather::schema() {
    using T = Weather;
    static const auto binding =
        Binding<T>("weather")
            .add("rain", &T::rain, "0 is dry, and 1 a downpour.", {.min = 0, .max = 1})
            .add("snow", &T::snow, "0 is none, and 1 a blizzard.", {.min = 0, .max = 1})
            .add("wind", &T::wind, "Blows rain and snow to the right, or if negative to the left.",
                 {.unit = "px/s", .min = -300, .max = 300})
            .add("splashes", &T::splashes, "Raindrops splash where they land.")
            .add("stops_at_solids", &T::stopsAtSolids,
                 "For a side view: rain and snow land on the topmost solid tile.")
            .add("fog", &T::fog, "How thick the drifting fog is.", {.min = 0, .max = 1})
            .add("fog_color", &T::fogColor, "The colour of that fog.")
            .add("fog_drift", &T::fogDrift, "How fast it drifts to the right.",
                 {.unit = "px/s", .min = -300, .max = 300})
            .add("lightning", &T::lightning, "About how many strikes there are in a minute.",
                 {.unit = "/min", .min = 0, .max = 30})
            .add("thunder", &T::thunder, "Plays just after each strike.", {.asset = AssetKind::Sound});
    return binding;
}

const Binding<FogOfWar>& FogOfWar::schema() {
    using T = FogOfWar;
    const std::vector<std::string> on{"true"};
    static const auto binding =
        Binding<T>("fog of war")
            .add("active", &T::active, "Cells are unseen until a player has had them in sight.")
            .add("range", &T::range, "How far a player with no Sight component sees.",
                 {.unit = "cells", .min = 0, .max = limits::sightCells, .when = "active", .is = on})
            .add("player", &T::player, "Whose knowledge the screen shows. 0 is that of all players together.",
                 {.min = 0, .max = 4, .when = "active", .is = on})
            .add("color", &T::color, "Covers what is unseen.", {.when = "active", .is = on})
            .add("remembered", &T::remembered,
                 "How much of it covers what was seen, but is out of sight now.",
                 {.min = 0, .max = 1, .when = "active", .is = on});
    return binding;
}

const Binding<Transition>& Transition::schema() {
    using T = Transition;
    static const auto binding =
        Binding<T>("a transition")
            .add("seconds", &T::seconds, "How long the level takes to appear. 0 cuts.",
                 {.unit = "s", .min = 0, .max = 10})
            .add("wipe", &T::wipe, "The shape of the cover that it comes out of.", {.choices = wipeNames()})
            .add("color", &T::color, "The colour of that cover.");
    return binding;
}

const Schema& changeableEffects() {
    static const Schema all = [] {
        Schema schema{phrase("the level's effects")};
        for (const std::string group : {"lighting", "weather", "fog_of_war"}) {
            for (Field field : LevelProps::schema().find(group)->schema->fields) {
                field.key = group + '.' + field.key;
                schema.fields.push_back(std::move(field));
            }
        }
        return schema;
    }();
    return all;
}

const Field& requireEffect(std::string_view key) {
    if (const Field* field = changeableEffects().find(key)) {
        return *field;
    }
    std::vector<std::string> keys;
    std::ranges::transform(changeableEffects().fields, std::back_inserter(keys), &Field::key);
    throw Failure("", 0, phrase("no effect %1; a level has %2", inQuotes(key), quotedList(keys)));
}

Path pathOfEffect(const Field& effect) {
    const std::size_t dot = effect.key.find('.');
    return {effect.key.substr(0, dot), effect.key.substr(dot + 1)};
}

} // namespace retake
