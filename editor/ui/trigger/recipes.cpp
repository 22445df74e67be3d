#include "editor/ui/trigger/recipes.h"

#include "editor/core/wording.h"
#include "runtime/content/triggers.h"
#include "runtime/storage/yaml_reader.h"

namespace retake {
namespace {

List parsed(const char* yaml) {
    return checked(*TriggersComponent::schema().find("list"),
                   readYaml(std::string("list:") + yaml, "")["list"])
        .list();
}

} // namespace

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all{
        {tr("Key"), tr("The player picks it up, and has one more in the variable keys."), parsed(R"(
- {name: Take the key, when: {event: touch}, remembered: true,
   do: [{step: add, variable: keys}, {step: destroy}]})"),
         "keys"},
        {tr("Locked Door"), tr("Uses up a key and slides away. Give it a solid collider."), parsed(R"(
- {name: Unlock, when: {event: touch}, runs: once, remembered: true, if: [{test: variable, variable: keys}],
   do: [{step: add, variable: keys, amount: -1}, {step: move, offset: [0, -32]}],
   else: [{step: say, text: It is locked.}]})"),
         "keys"},
        {tr("Talking Sign"), tr("Shows words when the player presses interact beside it."), parsed(R"(
- {name: Read, when: {event: interact, prompt: Read}, do: [{step: say, text: "Hello, traveller."}]})")},
        {tr("Timed Trap"), tr("A hazard that goes away for a second, every two."), parsed(R"(
- {name: Take turns, when: {event: timer},
   do: [{step: set_field, field: hazard.active, value: "false"}, {step: hide}, {step: wait, seconds: 1},
        {step: show}, {step: set_field, field: hazard.active, value: "true"}]})")},
        {tr("Door to Another Level"), tr("Fades out, and in again at an entrance."), parsed(R"(
- {name: Go through, when: {event: interact, prompt: Enter},
   do: [{step: fade_out, seconds: 0.25}, {step: go_to}, {step: fade_in, seconds: 0.25}]})")},
        {tr("Checkpoint"), tr("The player comes back here after dying."), parsed(R"(
- {name: Checkpoint, when: {event: enter}, do: [{step: checkpoint}]})")}};
    return all;
}

Project withInteractAction(const Project& project, const List& triggers) {
    const std::vector<Action>& actions = project.settings->actions;
    const bool needed = std::ranges::any_of(triggers, [](const Value& trigger) {
        const TriggerEvent event = TriggerEvent::schema().decode(trigger.record()["when"].record());
        return (event.kind == TriggerEvent::Kind::Interact || event.kind == TriggerEvent::Kind::Action) &&
               event.action == "interact";
    });
    Project next = project;
    if (needed && std::ranges::count(actions, "interact", &Action::name) == 0) {
        next.settings = next.settings.withAt({"actions", int(actions.size())},
                                             Record{{"name", "interact"}, {"controls", List{"e", "pad_x"}}});
    }
    return next;
}

} // namespace retake
