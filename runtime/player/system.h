#pragma once

#include "runtime/content/settings.h"

#include <functional>

// What differs between a desktop and a web page.
namespace retake {

class InputQueue;

/// Lets a Windows program, which has no console of its own, print to the one that started it.
void attachToConsole();

/// For someone with no terminal to read. A page shows what was printed by itself.
void showWhyNotStarted(const std::string& message);

/// Calls `frame` until it returns false. In a browser this returns at once, and the calls come later.
void repeatFrames(std::function<bool()> frame);

/// For a frame with nothing to show. A browser does its own waiting.
void idle(double seconds);

/// Tells a web page of the game, for its full screen and its touch buttons. `queue` must last until the
/// frames end.
void joinPage(const Settings& settings, InputQueue& queue);

/// False in a browser, where only the page can.
bool controlsFullScreen();

} // namespace retake
