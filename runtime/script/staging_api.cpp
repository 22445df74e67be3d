#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/live_entity_of.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/staging.h"

// What triggers can stage, for scripts.
namespace retake::script {
namespace {

constexpr std::size_t longestSpeech = 4096;
constexpr std::size_t mostAnswers = 16;

constexpr double usualSeconds = 0.5;
constexpr double usualDarkness = 0.6;

/// Its time and colour are the arguments from `first` on.
int fade(Call& call, double cover, Wipe wipe = Wipe::Fade, int first = 1) {
    WorldState& world = call.world.state();
    fadeTo(world, cover, call.color(first + 1, cover > 0 ? Color{0xff000000} : world.staging->fade.color),
           call.seconds(first, usualSeconds), wipe);
    return 0;
}

int wipe(Call& call, double cover) {
    const std::vector<std::string> names = wipeNames();
    const auto found = std::ranges::find(names, call.text(1));
    if (found == names.end()) {
        throw Failure("", 0, phrase("no wipe %1; there are %2", inQuotes(call.text(1)), quotedList(names)));
    }
    return fade(call, cover, Wipe(found - names.begin()), 2);
}

constexpr Function cameraFunctions[] = {
    {"look_at(entity?: Entity, seconds?: number)",
     "Slides the view to the entity and stays with it. With `nil` it goes back to what it follows.", 20,
     [](Call& call) {
         lookAt(call.world.state(), call.has(1) ? live(call, call.entity(1)).handle : Handle{},
                call.seconds(2, usualSeconds));
         return 0;
     }},
    {"shake(strength?: number, seconds?: number)", "Jolts the view by up to that many pixels, less and less.",
     20,
     [](Call& call) {
         shakeCamera(call.world.state(), std::clamp(call.number(1, 3), 0.0, 64.0),
                     call.seconds(2, usualSeconds));
         return 0;
     }},
    {"fade_out(seconds?: number, color?: string)", "Covers the level with a colour, black by default.", 20,
     [](Call& call) { return fade(call, 1); }},
    {"fade_in(seconds?: number)", "Uncovers it.", 20, [](Call& call) { return fade(call, 0); }},
    {"wipe_out(wipe: string, seconds?: number, color?: string)",
     "Covers it by `\"iris\"`, `\"left\"`, `\"right\"`, `\"up\"`, `\"down\"`, `\"diamonds\"` or "
     "`\"blinds\"`.",
     100, [](Call& call) { return wipe(call, 1); }},
    {"wipe_in(wipe: string, seconds?: number)", "Uncovers it by one of those.", 100,
     [](Call& call) { return wipe(call, 0); }},
    {"flash(color?: string, seconds?: number)",
     "Covers the level with a colour that dies away, white by default.", 20,
     [](Call& call) {
         flashScreen(call.world.state(), call.color(1, Color::white()), call.seconds(2, usualSeconds));
         return 0;
     }},
    {"dim(darkness?: number, seconds?: number)",
     "Darkens the level, by 0.6 unless given. 0 ends that, and a highlight.", 20,
     [](Call& call) {
         dimScreen(call.world.state(), std::clamp(call.number(1, usualDarkness), 0.0, 1.0),
                   call.seconds(2, usualSeconds));
         return 0;
     }},
    {"highlight(entity: Entity, radius?: number, darkness?: number, seconds?: number)",
     "Dims all but what is around the entity, within 48 pixels unless given.", 40,
     [](Call& call) {
         dimScreen(call.world.state(), std::clamp(call.number(3, usualDarkness), 0.0, 1.0),
                   call.seconds(4, usualSeconds), {live(call, call.entity(1)).handle},
                   std::clamp<double>(call.number(2, 48), 0, limits::screenSide));
         return 0;
     }},
};

int say(Call& call) {
    Speech speech{.speaker = call.has(2) ? call.text(2) : "", .text = call.text(1)};
    const Value answers = call.has(3) ? call.value(3) : Value();
    for (const Value& answer : answers.list()) {
        speech.answers.push_back(answer.text());
    }
    if (speech.text.size() > longestSpeech || speech.answers.size() > mostAnswers) {
        throw Failure("", 0,
                      phrase("dialogue has at most %1 bytes and %2 answers", longestSpeech, mostAnswers));
    }
    spend(call.lua, 64 * std::ssize(speech.text));
    openDialogue(call.world.state(), std::move(speech));
    return 0;
}

constexpr Function dialogueFunctions[] = {
    {"say(text: string, speaker?: string, answers?: string[])",
     "Opens the dialogue box, in place of what is being said. It does not wait: follow it with "
     "`wait_until(dialogue.is_over)`.",
     500, say},
    {"is_over(): boolean", "Whether the box is closed.", 2,
     [](Call& call) { return call.give(!call.world.state().staging->dialogue.speech); }},
    {"answer(): integer?", "The number of the answer that closed it last, from 1.", 2,
     [](Call& call) {
         const int answer = call.world.state().staging->dialogue.answer;
         return call.give(answer < 0 ? Value() : Value(answer + 1));
     }},
};

constexpr Function gameFunctions[] = {
    {"lose(message?: string)",
     "Shows the message, then starts the level again with the variables that the player brought.", 100,
     [](Call& call) {
         loseGame(call.world.state(), call.has(1) ? call.text(1) : "Game over");
         return 0;
     }},
    {"enter(level: LevelName, entrance: EntranceName)",
     "Carries the player to that entrance at the end of the tick. The level is as it was left.", 100000,
     [](Call& call) {
         goToEntrance(call.world.state(), call.text(1), call.text(2));
         return 0;
     }},
};

constexpr Function methods[] = {
    {"follow(path: Entity, speed: number, backwards?: boolean)",
     "Sends it along a path or round a shape, or straight to anything else, without colliding.", 200,
     [](Call& call) {
         std::vector<Vec2> stops = routeOf(live(call, call.entity(2)));
         spend(call.lua, std::ssize(stops));
         if (call.flag(4)) {
             std::ranges::reverse(stops);
         }
         startJourney(call.world.state(), live(call, call.entity(1)), stops,
                      std::clamp(call.number(3), 1.0, 7200.0));
         return 0;
     }},
};

constexpr Property properties[] = {
    {"following: boolean", "Whether it is still on the way that `follow` or a trigger sent it.",
     [](Call& call, Handle entity) {
         return call.give(call.world.state().staging->paths.journeys.contains(entity));
     }},
};

} // namespace

Api cameraApi() {
    return {
        .module = "camera", .help = "Times are half a second unless given.", .functions = cameraFunctions};
}

Api dialogueApi() {
    return {.module = "dialogue", .functions = dialogueFunctions};
}

Api stagingApi() {
    return {.module = "game", .functions = gameFunctions, .methods = methods, .properties = properties};
}

} // namespace retake::script
