#pragma once

#include "runtime/input/input_queue.h"

#include <map>

struct SDL_KeyboardEvent;
struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;
union SDL_Event;

namespace retake {

class Image;
class Surface;

/// Where a game's screen goes in an area: centred, at the largest whole scale that fits. It takes any scale
/// when it is smooth, or the area is smaller than the screen.
Rect fitScreen(Point screen, Point area, Scaling scaling = Scaling::Nearest);

/// The player's window. Use it on the main thread.
class Window {
public:
    /// Throws a Failure when there is no display.
    explicit Window(const Settings& settings, const Image* icon = nullptr);

    /// Turns the waiting keyboard and mouse events into input. False once the user has closed the window.
    bool pump(InputQueue& queue);
    /// `frame` has the screen's size. Waits for the display where it can.
    void show(const Surface& frame);
    bool hasFocus() const { return focused_; }

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    void handle(const SDL_Event& event, InputQueue& queue);
    void handleKey(const SDL_KeyboardEvent& key, InputQueue& queue);
    Point devicePixels() const;
    Point screenPixelAt(Point windowPoint) const;

    Video video_;
    Point screen_;
    Scaling scaling_;
    std::shared_ptr<SDL_Window> window_;
    std::shared_ptr<SDL_Renderer> renderer_;
    std::shared_ptr<SDL_Texture> texture_;
    std::map<int, std::string> heldKeys_; ///< Controls by scancode; two keys can hold one.
    bool focused_ = true;
};

} // namespace retake
