#include "runtime/content/triggers.h"
#include "runtime/content/trigger_words.h"

namespace retake {
namespace {

constexpr double longestSeconds = 3600;

const std::vector<RowKind>& eventKinds() {
    static const std::vector<RowKind> kinds{
        {"enter", "Area", "Something enters", "{who} enters"},
        {"leave", "Area", "Something leaves", "{who} leaves"},
        {"stay", "Area", "Something stays inside", "{who} is inside, on every tick"},
        {"touch", "Area", "Something touches it", "{who} touches this"},
        {"interact", "Input", "The player interacts",
         "the player is near and presses {action} with hint {prompt}"},
        {"action", "Input", "An action is pressed", "{action} is pressed"},
        {"timer", "Game", "A timer runs out", "{seconds} pass, counting after {delay}"},
        {"variable", "Game", "A variable changes", "{variable} changes"},
        {"signal", "Game", "A signal is sent", "the signal {signal} is sent"},
        {"destroyed", "Game", "Something is destroyed", "{who} is destroyed"},
        {"death", "Game", "The player dies", "the player dies"},
        {"start", "Game", "The level starts", "the level starts"},
        {"frame_event", "Animation", "A frame event comes", "{who} reaches the frame event {frame_event}"},
        {"clip_end", "Animation", "A clip ends", "{who} comes to the end of {clip}"}};
    return kinds;
}

const std::vector<RowKind>& testKinds() {
    static const std::vector<RowKind> kinds{
        {"variable", "", "A variable", "{variable} {is} {value}"},
        {"tag", "", "A tag", "{who} has the tag {has}"},
        {"count", "", "How many there are", "the number of {who} {is} {count}"},
        {"field", "", "A field of an entity", "{field} of {who} {is} {value}"},
        {"inside", "", "Something is inside", "{who} is inside"},
        {"held", "", "An action is held", "{action} is held"},
        {"chance", "", "Chance", "a chance of {percent} comes up"}};
    return kinds;
}

const std::vector<RowKind>& stepKinds() {
    static const std::vector<RowKind> kinds{
        {"set", "Variables", "Set a variable", "set {variable} to {value}"},
        {"add", "Variables", "Add to a variable", "add {amount} to {variable}"},
        {"toggle", "Variables", "Switch a variable over", "switch {variable} over"},
        {"spawn", "Entities", "Spawn", "spawn {spawns} at {who} moved by {offset}"},
        {"destroy", "Entities", "Destroy", "destroy {who}"},
        {"kill", "Entities", "Kill", "kill {who}"},
        {"hurt", "Entities", "Hurt or heal", "hurt {who} by {amount}"},
        {"show", "Entities", "Show", "show {who}"},
        {"hide", "Entities", "Hide", "hide {who}"},
        {"set_field", "Entities", "Set a field", "for {who} set {field} to {value}"},
        {"animate", "Entities", "Animate", "have {who} play {clip} {wait}"},
        {"flash", "Entities", "Flash", "flash {who} in {flash} for {seconds}"},
        {"follow", "Movement", "Move along a path", "move {who} along {path} at {speed} {backwards} {wait}"},
        {"move", "Movement", "Move by a distance", "move {who} by {offset} at {speed} {wait}"},
        {"teleport", "Movement", "Teleport", "teleport {who} to {place}"},
        {"set_tiles", "Tiles", "Fill with a tile", "on {layer} fill {place} from {tileset} with {tile}"},
        {"set_values", "Tiles", "Fill with a value", "on {layer} fill {place} with the value {cell}"},
        {"clear_tiles", "Tiles", "Clear cells", "on {layer} clear {place}"},
        {"say", "Words and sound", "Show dialogue", "{speaker} says {text}"},
        {"sound", "Words and sound", "Play a sound", "play {sound} at volume {volume}"},
        {"music", "Words and sound", "Play or stop music", "change the music to {sound} over {seconds}"},
        {"look", "Camera", "Move the camera", "move the camera to {who} in {seconds} {wait}"},
        {"look_back", "Camera", "Bring the camera back", "bring the camera back in {seconds} {wait}"},
        {"shake", "Camera", "Shake the camera", "shake the camera by {strength} for {seconds}"},
        {"fade_out", "Camera", "Fade out", "fade out to {color} in {seconds}"},
        {"fade_in", "Camera", "Fade in", "fade in over {seconds}"},
        {"wipe_out", "Camera", "Wipe out", "wipe out by {wipe} to {color} in {seconds}"},
        {"wipe_in", "Camera", "Wipe in", "wipe in by {wipe} over {seconds}"},
        {"flash_screen", "Effects", "Flash the screen", "flash the screen in {flash} for {seconds}"},
        {"dim", "Effects", "Dim the screen", "dim the screen by {darkness} over {seconds}"},
        {"highlight", "Effects", "Highlight",
         "highlight {who} within {radius} dimming the rest by {darkness} over {seconds}"},
        {"set_effect", "Effects", "Change the light, weather or fog",
         "set {effect} to {value} fading for {fade} {wait}"},
        {"burst", "Effects", "Burst of particles", "have {who} give off a burst"},
        {"reveal", "Effects", "Reveal part of the map", "reveal the map within {radius} of {place}"},
        {"entity_palette", "Palettes", "Swap or fade an entity",
         "recolour {who} with {palette} fading for {fade} {wait}"},
        {"layer_palette", "Palettes", "Swap or fade a layer",
         "recolour the layer {layer} with {palette} fading for {fade} {wait}"},
        {"level_palette", "Palettes", "Swap or fade the level",
         "recolour the level with {palette} fading for {fade} {wait}"},
        {"start_cycle", "Palettes", "Start cycling", "in {palette} start cycling {range}"},
        {"stop_cycle", "Palettes", "Stop cycling", "in {palette} stop cycling {range}"},
        {"cycle_speed", "Palettes", "Set the speed of cycling", "in {palette} cycle {range} at {rate}"},
        {"wait", "Game", "Wait", "wait {seconds}"},
        {"signal", "Game", "Send a signal", "send the signal {signal}"},
        {"go_to", "Game", "Go to a level", "go to {level} at {entrance}"},
        {"checkpoint", "Game", "Set a checkpoint", "set a checkpoint at {place}"},
        {"save", "Game", "Save the game", "save the game"},
        {"win", "Game", "Win", "win the game, saying {text}"},
        {"lose", "Game", "Lose", "lose, saying {text}"},
        {"call", "Game", "Call Lua", "in {script} call {function}"}};
    return kinds;
}

std::vector<std::string> keysOf(const std::vector<RowKind>& kinds) {
    std::vector<std::string> keys;
    keys.reserve(kinds.size());
    for (const RowKind& kind : kinds) {
        keys.emplace_back(kind.key);
    }
    return keys;
}

/// Ties each field to the kinds whose sentences name it.
template <class T>
Binding<T> readBy(const std::vector<RowKind>& kinds, Binding<T>&& binding) {
    for (Field& field : binding.fields) {
        for (const RowKind& kind : kinds) {
            if (std::string_view(kind.sentence).find('{' + field.key + '}') != std::string_view::npos) {
                field.when = binding.fields.front().key;
                field.is.emplace_back(kind.key);
            }
        }
    }
    return std::move(binding);
}

template <class T>
Binding<T> withParty(Binding<T>&& binding) {
    return std::move(binding)
        .add("who", &T::who, "Whom it is about. \"other\" is the one that set the trigger off.",
             {.choices = {"player", "this", "other", "entity", "tagged", "prefab", "linked", "anything"}})
        .add("entity", &T::entity, "One entity of the level.", {.when = "who", .is = {"entity"}})
        .add("tag", &T::tag, "All that have this tag.",
             {.word = true, .names = "tag", .when = "who", .is = {"tagged"}})
        .add("prefab", &T::prefab, "All of this prefab.",
             {.asset = AssetKind::Prefab, .when = "who", .is = {"prefab"}})
        .add("link", &T::link, "The field of the trigger's entity that refers to them.",
             {.word = true, .when = "who", .is = {"linked"}});
}

template <class T>
Binding<T> stepBinding() {
    using S = PlainStep;
    return withParty(
               Binding<T>("a step").add("step", &S::kind, "What happens.", {.choices = keysOf(stepKinds())}))
        .add("variable", &S::variable, "One of the game's variables.", {.word = true, .names = "variable"})
        .add("field", &S::field, "One of its own fields, or a component's, as in collider.solid.",
             {.names = "field"})
        .add("value", &S::value, "{score} stands for the variable called score.")
        .add("amount", &S::amount, "A negative amount does the opposite.", {.min = -1000000, .max = 1000000})
        .add("spawns", &S::spawns, "What to make.", {.asset = AssetKind::Prefab})
        .add("offset", &S::offset, "Right and down.", {.unit = "px"})
        .add("clip", &S::clip, "A clip of its sprite.", {.names = "clip"})
        .add("path", &S::path, "A path or polygon to go along, or anything else to go straight to.")
        .add("place", &S::place, "An entity of the level. With none, the trigger's own.")
        .add("speed", &S::speed, "How fast it goes, through everything.",
             {.unit = "px/s", .min = 1, .max = 7200})
        .add("backwards", &S::backwards, "From the last point to the first.")
        .add("layer", &S::layer, "A layer's name or id.", {.names = "layer"})
        .add("tileset", &S::tileset, "Where the tile comes from.", {.asset = AssetKind::Tileset})
        .add("tile", &S::tile, "Its column and row.", {.min = 0, .max = 16384})
        .add("cell", &S::cell, "Rule layers follow.", {.min = 0, .max = 255})
        .add("speaker", &S::speaker, "The name above the words. It may be empty.")
        .add("text", &S::text, "{score} stands for the variable called score.", {.multiline = true})
        .add("sound", &S::sound, "For music, none stops it.", {.asset = AssetKind::Sound})
        .add("volume", &S::volume, "1 is as loud as the file.", {.min = 0, .max = 1})
        .add("strength", &S::strength, "How far the view jumps at first.",
             {.unit = "px", .min = 0, .max = 64})
        .add("color", &S::color, "What covers the screen.")
        .add("flash", &S::flash, "Covers the art, and dies away. Its alpha is how much at first.")
        .add("palette", &S::palette, "To recolour, a swap, or none to take one off.",
             {.asset = AssetKind::Palette})
        .add("fade", &S::fade, "How long the change takes. 0 makes it at once.",
             {.unit = "s", .min = 0, .max = longestSeconds})
        .add("range", &S::range, "A named range of the palette.", {.names = "range"})
        .add("rate", &S::rate, "Entries that each colour moves in a second.",
             {.unit = "/s", .min = 0, .max = ticksPerSecond})
        .add("wipe", &S::wipe, "The shape of the cover.", {.choices = wipeNames()})
        .add("darkness", &S::darkness, "0 ends it.", {.unit = "%", .min = 0, .max = 100})
        .add("effect", &S::effect, "A setting of the level's lighting, weather or fog of war.",
             {.names = "effect"})
        .add("radius", &S::radius, "From the middle.", {.unit = "px", .min = 0, .max = limits::screenSide})
        .add("seconds", &S::seconds, "How long it takes.", {.unit = "s", .min = 0, .max = longestSeconds})
        .add("wait", &S::waits, "The next step waits until this one is over.")
        .add("signal", &S::signal, "Triggers and scripts hear it.", {.word = true, .names = "signal"})
        .add("level", &S::level, "Where the game goes on.", {.asset = AssetKind::Level})
        .add("entrance", &S::entrance, "Where the player arrives. With none, the level starts afresh.",
             {.word = true, .names = "entrance"})
        .add("script", &S::script, "The file that has the function.", {.asset = AssetKind::Script})
        .add("function", &S::function, "It is given the trigger's entity and the one that set it off.",
             {.word = true, .names = "function"});
}

} // namespace

const Binding<TriggerEvent>& TriggerEvent::schema() {
    using T = TriggerEvent;
    static const auto binding = readBy(
        eventKinds(),
        withParty(Binding<T>("an event")
                      .add("event", &T::kind, "What sets it off.", {.choices = keysOf(eventKinds())}))
            .add("action", &T::action, "One of the project's actions.", {.word = true, .names = "action"})
            .add("prompt", &T::prompt, "Shown above it while the player is near. With none, an arrow is.")
            .add("seconds", &T::seconds, "From one time to the next.",
                 {.unit = "s", .min = 0.01, .max = longestSeconds})
            .add("delay", &T::delay, "Puts off the first time, so that traps can take turns.",
                 {.unit = "s", .min = 0, .max = longestSeconds})
            .add("variable", &T::variable, "One of the game's variables.",
                 {.word = true, .names = "variable"})
            .add("signal", &T::signal, "From a trigger, a script or a component.",
                 {.word = true, .names = "signal"})
            .add("frame_event", &T::frameEvent, "An event that frames of its sprite have.",
                 {.word = true, .names = "frame_event"})
            .add("clip", &T::clip,
                 "A clip of its sprite, once it has been through its frames. With none, any.",
                 {.names = "clip"}));
    return binding;
}

const Binding<TriggerTest>& TriggerTest::schema() {
    using T = TriggerTest;
    static const auto binding = readBy(
        testKinds(),
        withParty(Binding<T>("a condition")
                      .add("test", &T::kind, "What is asked.", {.choices = keysOf(testKinds())})
                      .add("join", &T::join, "To the condition before. \"and\" binds tighter.",
                           {.choices = {"and", "or"}})
                      .add("not", &T::negated, "Asks for the opposite."))
            .add("variable", &T::variable, "One that is not set counts as 0.",
                 {.word = true, .names = "variable"})
            .add("field", &T::field, "One of its own fields, or a component's, as in collider.solid.",
                 {.names = "field"})
            .add("is", &T::is, "How the two are compared.",
                 {.choices = {"equal", "different", "less", "at_most", "more", "at_least"}})
            .add("value", &T::value, "{score} stands for the variable called score.")
            .add("has", &T::has, "A tag of its prefab.", {.word = true, .names = "tag"})
            .add("count", &T::count, "How many.", {.min = 0, .max = limits::entitiesPerLevel})
            .add("action", &T::action, "One of the project's actions.", {.word = true, .names = "action"})
            .add("percent", &T::percent, "The same in every replay.", {.unit = "%", .min = 0, .max = 100}));
    return binding;
}

const Binding<PlainStep>& PlainStep::schema() {
    static const auto binding = readBy(stepKinds(), stepBinding<PlainStep>());
    return binding;
}

const Binding<Answer>& Answer::schema() {
    static const auto binding = Binding<Answer>("an answer")
                                    .add("text", &Answer::text, "What the player can choose.")
                                    .add("do", &Answer::steps, "What happens then.");
    return binding;
}

const Binding<TriggerStep>& TriggerStep::schema() {
    static const auto binding =
        readBy(stepKinds(),
               stepBinding<TriggerStep>().add("answers", &TriggerStep::answers, "The player chooses one.",
                                              {.when = "step", .is = {"say"}}));
    return binding;
}

const Binding<Trigger>& Trigger::schema() {
    using T = Trigger;
    static const auto binding =
        Binding<T>("a trigger")
            .add("name", &T::name, "What the log calls it.")
            .add("enabled", &T::enabled, "It does nothing while this is off.")
            .add("when", &T::event, "What sets it off.")
            .add("if", &T::tests, "What must be true then.")
            .add("do", &T::steps, "What happens, in order.")
            .add("else", &T::otherwise, "What happens when the conditions are not met.")
            .add("runs", &T::runs, "How often it can fire.", {.choices = {"always", "once", "cooldown"}})
            .add("cooldown", &T::cooldown, "The least time from one firing to the next.",
                 {.unit = "s", .min = 0, .max = longestSeconds, .when = "runs", .is = {"cooldown"}})
            .add("remembered", &T::remembered,
                 "What it destroys, moves, shows, sets, recolours or digs stays so when the player comes "
                 "back.");
    return binding;
}

const Binding<TriggersComponent>& TriggersComponent::schema() {
    using T = TriggersComponent;
    static const auto binding = Binding<T>("triggers")
                                    .add("active", &T::active, "None of them fires while this is off.")
                                    .add("list", &T::list, "Its triggers.", {.hidden = true});
    return binding;
}

const std::vector<RowKind>& kindsOf(const Schema& row) {
    const std::string& key = row.fields.front().key;
    return key == "event" ? eventKinds() : key == "test" ? testKinds() : stepKinds();
}

const RowKind& kindOf(const Schema& row, const Record& record) {
    const Field& chooser = row.fields.front();
    const auto position = [&](const Value& key) {
        return std::size_t(std::ranges::find(chooser.choices, key.text()) - chooser.choices.begin());
    };
    const std::size_t own = position(record[chooser.key]);
    return kindsOf(row)[own < chooser.choices.size() ? own : position(chooser.defaultValue)];
}

bool rowReads(const Schema& row, const Record& record, const Field& field) {
    const Field* decider = row.find(field.when);
    if (!decider) {
        return true;
    }
    const Value& decision = record[decider->key].isSet() ? record[decider->key] : decider->defaultValue;
    return std::ranges::count(field.is, decision.text()) > 0 && rowReads(row, record, *decider);
}

std::vector<SentencePart> sentenceOf(const Schema& row, const Record& record) {
    return partsOf(row, kindOf(row, record).sentence);
}

std::vector<SentencePart> partsOf(const Schema& row, std::string_view sentence) {
    std::vector<SentencePart> parts;
    std::string_view rest = sentence;
    while (!rest.empty()) {
        if (rest.front() == ' ') {
            rest.remove_prefix(1);
        } else if (rest.front() == '{') {
            parts.push_back({"", row.find(rest.substr(1, rest.find('}') - 1))});
            rest.remove_prefix(std::min(rest.find('}'), rest.size() - 1) + 1);
        } else {
            const std::size_t end = std::min(rest.find(" {"), rest.size());
            parts.push_back({std::string(rest.substr(0, end))});
            rest.remove_prefix(end);
        }
    }
    return parts;
}

} // namespace retake
