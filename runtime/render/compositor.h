#pragma once

#include "runtime/render/draw_list.h"
#include "runtime/render/surface.h"

namespace retake {

/// Turns draw lists into pixels, the same ones on every CPU and with any number of threads. Use each from one
/// thread at a time; any number may run at once.
class Compositor {
public:
    static constexpr std::size_t defaultCacheBytes = std::size_t(64) << 20;

    /// `threads` counts the caller, so 1 starts none. Art is kept ready to draw up to `cacheBytes`, or as
    /// much as one list needs if that is more.
    explicit Compositor(int threads = 1, std::size_t cacheBytes = defaultCacheBytes);
    ~Compositor();

    /// A good number for one that draws a game's frames on this machine.
    static int suggestedThreads();

    /// Draws over what `target` holds, and changes nothing outside `clip`. With a `shrink`, each pixel stands
    /// for a square of 2^shrink of the list's: it shows what lies at the square's middle, from averaged art.
    /// Commands that have details are then left out.
    void draw(const DrawList& list, Surface& target, Rect clip = DrawList::everywhere, int shrink = 0);

    std::size_t cachedBytes() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace retake
