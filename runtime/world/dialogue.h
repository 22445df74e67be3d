#pragma once

#include "runtime/world/systems.h"

namespace retake {

struct Speech {
    std::string speaker;
    std::string text;
    std::vector<std::string> answers;
    std::string action; ///< One more that goes on, besides the usual ones: that which began the talk.

    std::vector<std::string> pages; ///< The text, broken into lines that fit the screen.
    std::size_t page = 0;
    std::size_t shown = 0; ///< Bytes of the page.
    int chosen = 0;
};

/// One box of words at a time. Players stand still while it is open.
struct Dialogue {
    std::optional<Speech> speech;
    std::int64_t opened = 0; ///< How many have been; the last is the one that may be open.
    int answer = -1;         ///< Of the last that was closed, from 0; -1 if it had none.
};

/// Replaces what is being said. {name} in any of its words stands for a variable.
void openDialogue(WorldState& world, Speech speech);
void stepDialogue(WorldState& world);
void drawDialogue(const WorldState& world, DrawList& list);
/// Whether an action that goes on from a message was just pressed.
bool confirmPressed(const WorldState& world);

/// Breaks lines at spaces so that they fit in the built-in font, where they can.
std::string wrappedText(std::string text, int width);

} // namespace retake
