#include "runtime/world/action_state.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/input_settings.h"

#include <utility>

namespace retake {

std::uint32_t actionBits(const std::vector<Action>& actions, std::string_view name) {
    std::uint32_t bits = 0;
    for (int index = 0; index < std::ssize(actions) && index < limits::actions; ++index) {
        bits |= std::uint32_t(!name.empty() && actions[index].name == name) << index;
    }
    return bits;
}

std::string whyNoAction(const std::vector<Action>& actions, std::string_view name) {
    std::vector<std::string> names;
    for (int index = 0; index < std::ssize(actions) && index < limits::actions; ++index) {
        if (std::find(names.begin(), names.end(), actions[index].name) == names.end()) {
            names.push_back(actions[index].name);
        }
    }
    return phrase("no action %1; the project has %2", inQuotes(name), quotedList(names));
}

void ActionState::advance(const InputFrame& input, const Settings& settings) {
    const InputSettings& rates = orDefaults(settings.input);
    const int delay = std::max(1, roundToInt(rates.repeatDelay * ticksPerSecond));
    const int interval = std::max(1, roundToInt(ticksPerSecond / rates.repeatRate));
    // Counts one more tick of holding, and tells whether a repeat is due.
    const auto repeats = [&](int& ticks, bool isHeld) {
        ticks = !isHeld ? 0 : ticks >= delay + interval ? delay + 1 : ticks + 1;
        return ticks == delay + 1;
    };

    before = std::exchange(now, input);
    repeated = {};
    ignored.actions &= now.actions;
    now.actions &= ~ignored.actions;
    for (std::size_t other = 0; other < now.otherPlayers.size(); ++other) {
        ignored.otherPlayers[other] &= now.otherPlayers[other];
        now.otherPlayers[other] &= ~ignored.otherPlayers[other];
    }
    for (int index = 0; index < std::ssize(actions) && index < limits::actions; ++index) {
        if (!actions[index].repeats) {
            continue;
        }
        // A take holds an action by its name, and so all of its entries at once.
        const std::uint32_t bits = actionBits(actions, actions[index].name);
        for (int player = 1; player <= mostPlayers; ++player) {
            if (repeats(heldTicks[player - 1][index], (now.actionsOf(player) & bits) != 0)) {
                repeated.hold(player, bits);
            }
        }
    }
    for (const MenuKey key : {MenuKey::Up, MenuKey::Down, MenuKey::Left, MenuKey::Right}) {
        repeated.menuKeys |= int(repeats(menuKeyTicks[int(key)], now.held(key))) << int(key);
    }
    if (now.pointerDown && !before.pointerDown) {
        dragStart = now.pointer;
    }
}

void ActionState::ignoreHeld() {
    for (int player = 1; player <= mostPlayers; ++player) {
        ignored.hold(player, now.actionsOf(player));
    }
    now.actions = 0;
    now.otherPlayers = {};
    before.actions = 0;
    before.otherPlayers = {};
    repeated = {};
}

bool ActionState::held(std::string_view action, int player) const {
    return (now.actionsOf(player) & actionBits(actions, action)) != 0;
}

bool ActionState::pressed(std::string_view action, int player) const {
    const std::uint32_t bits = actionBits(actions, action);
    for (int each = 1; each <= mostPlayers; ++each) {
        const bool begins = (before.actionsOf(each) & bits) == 0 || (repeated.actionsOf(each) & bits) != 0;
        if ((player == 0 || player == each) && (now.actionsOf(each) & bits) != 0 && begins) {
            return true;
        }
    }
    return false;
}

bool ActionState::released(std::string_view action, int player) const {
    const std::uint32_t bits = actionBits(actions, action);
    for (int each = 1; each <= mostPlayers; ++each) {
        const bool ends = (before.actionsOf(each) & bits) != 0 && (now.actionsOf(each) & bits) == 0;
        if ((player == 0 || player == each) && ends) {
            return true;
        }
    }
    return false;
}

void ActionState::require(std::string_view action) const {
    if (actionBits(actions, action) == 0) {
        throw Failure("", 0, whyNoAction(actions, action));
    }
}

} // namespace retake
