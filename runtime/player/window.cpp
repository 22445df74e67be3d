#include "runtime/player/window.h"

#include "runtime/content/image.h"
#include "runtime/player/system.h"
#include "runtime/render/surface.h"

#include <SDL.h>

namespace retake {

namespace {

constexpr std::pair<SDL_Keycode, const char*> namedKeys[] = {
    {SDLK_LEFT, "left"},     {SDLK_RIGHT, "right"},         {SDLK_UP, "up"},          {SDLK_DOWN, "down"},
    {SDLK_SPACE, "space"},   {SDLK_RETURN, "enter"},        {SDLK_KP_ENTER, "enter"}, {SDLK_TAB, "tab"},
    {SDLK_ESCAPE, "escape"}, {SDLK_BACKSPACE, "backspace"}, {SDLK_LSHIFT, "shift"},   {SDLK_RSHIFT, "shift"},
    {SDLK_LCTRL, "ctrl"},    {SDLK_RCTRL, "ctrl"},          {SDLK_LALT, "alt"},       {SDLK_RALT, "alt"},
};

/// Empty for a key that no action can use.
std::string controlOf(const SDL_Keysym& key) {
    for (const auto& [code, name] : namedKeys) {
        if (code == key.sym) {
            return name;
        }
    }
    // Where a layout has other letters or no digits, the key's place decides.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return {"1234567890"[key.scancode - SDL_SCANCODE_1]};
    }
    if (key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return {static_cast<char>('a' + (key.scancode - SDL_SCANCODE_A))};
    }
    return key.sym >= SDLK_a && key.sym <= SDLK_z ? std::string{static_cast<char>(key.sym)} : "";
}

Failure windowFailure() {
    return {"", 0, std::string("cannot open a window (") + SDL_GetError() + "); --headless needs none"};
}

template <class T>
std::shared_ptr<T> owned(T* made, void (*destroy)(T*)) {
    if (!made) {
        throw windowFailure();
    }
    return {made, destroy};
}

Point startingSize(Point screen) {
    SDL_Rect desktop{0, 0, screen.x, screen.y};
    SDL_GetDisplayUsableBounds(0, &desktop);
    constexpr Point frameAllowance{16, 64};
    return fitScreen(screen, Point{desktop.w, desktop.h} - frameAllowance).size();
}

void setIcon(SDL_Window* window, const Image& icon) {
    std::vector<Color> pixels = icon.colors(icon.rect());
    const auto [width, height] = icon.size();
    const auto surface =
        owned(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), width, height, 32, width * int(sizeof(Color)),
                                                 SDL_PIXELFORMAT_ARGB8888),
              SDL_FreeSurface);
    SDL_SetWindowIcon(window, surface.get());
}

} // namespace

Rect fitScreen(Point screen, Point area, Scaling scaling) {
    const double fit = std::min(double(area.x) / screen.x, double(area.y) / screen.y);
    const Point scaled =
        (Vec2::of(screen) * (fit < 1 || scaling == Scaling::Smooth ? fit : std::floor(fit))).rounded();
    const Point size{std::max(1, scaled.x), std::max(1, scaled.y)};
    return Rect::at({(area.x - size.x) / 2, (area.y - size.y) / 2}, size);
}

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");

    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw windowFailure();
    }
    // With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetError("there is no display");
        throw windowFailure();
    }
}

Window::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const Settings& settings, const Image* icon)
    : screen_(settings.screenSize), scaling_(settings.scaling) {
    const Point size = startingSize(screen_);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (settings.fullScreen && controlsFullScreen() ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_ = owned(SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     size.x, size.y, flags),
                    SDL_DestroyWindow);
    if (icon) {
        setIcon(window_.get(), *icon);
    }
    SDL_SetWindowMinimumSize(window_.get(), std::min(size.x, screen_.x), std::min(size.y, screen_.y));
    renderer_ = owned(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, scaling_ == Scaling::Smooth ? "linear" : "nearest");
    texture_ = owned(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                       screen_.x, screen_.y),
                     SDL_DestroyTexture);
    // An input method would take the letter keys.
    SDL_StopTextInput();
}

bool Window::pump(InputQueue& queue) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        handle(event, queue);
    }
    return true;
}

void Window::handle(const SDL_Event& event, InputQueue& queue) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        handleKey(event.key, queue);
    } else if (event.type == SDL_MOUSEMOTION) {
        queue.movePointer(screenPixelAt({event.motion.x, event.motion.y}));
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        constexpr const char* buttons[] = {"mouse_left", "mouse_middle", "mouse_right"};
        queue.movePointer(screenPixelAt({event.button.x, event.button.y}));
        if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_RIGHT) {
            queue.set(buttons[event.button.button - SDL_BUTTON_LEFT], event.type == SDL_MOUSEBUTTONDOWN);
        }
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        focused_ = false;
        heldKeys_.clear();
        queue.releaseAll();
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        focused_ = true;
    }
}

void Window::handleKey(const SDL_KeyboardEvent& key, InputQueue& queue) {
    const std::string control = controlOf(key.keysym);
    if (key.type == SDL_KEYUP) {
        const auto released = heldKeys_.extract(key.keysym.scancode);
        const auto sharesControl = [&](const auto& held) { return held.second == released.mapped(); };
        if (released && std::none_of(heldKeys_.begin(), heldKeys_.end(), sharesControl)) {
            queue.release(released.mapped());
        }
    } else if (key.keysym.sym == SDLK_F11 || (control == "enter" && (key.keysym.mod & KMOD_ALT) != 0)) {
        if (!key.repeat && controlsFullScreen()) {
            const bool isFull = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
            SDL_SetWindowFullscreen(window_.get(), isFull ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
    } else if (!control.empty()) {
        heldKeys_[key.keysym.scancode] = control;
        queue.press(control);
    }
}

Point Window::devicePixels() const {
    Point size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return size;
}

Point Window::screenPixelAt(Point windowPoint) const {
    Point points;
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    const Point pixels = devicePixels();
    const Rect shown = fitScreen(screen_, pixels, scaling_);
    const double density = double(pixels.x) / std::max(1, points.x);
    const Vec2 inside = Vec2::of(windowPoint) * density - Vec2::of(shown.topLeft());
    return Vec2{inside.x * screen_.x / shown.width, inside.y * screen_.y / shown.height}.floored();
}

void Window::show(const Surface& frame) {
    const Rect shown = fitScreen(screen_, devicePixels(), scaling_);
    const SDL_Rect target{shown.x, shown.y, shown.width, shown.height};
    SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels(), frame.pitch());
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

} // namespace retake
