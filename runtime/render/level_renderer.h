#pragma once

#include "runtime/render/level_painter.h"
#include "runtime/render/surface.h"

namespace retake {

inline constexpr int mostShrink = 14;

struct RenderOptions : LayerOptions {
    int shrink = 0;            ///< Each pixel is the average of a square of 2^shrink level pixels.
    bool clipToBounds = false; ///< Leaves clear what lies outside a bounded level.
    Color backdrop;            ///< Lies behind the layers, which blend with it.
    /// Light, weather, particles and water, as in a game where nothing has moved by `tick`. They are left out
    /// below a quarter size.
    bool effects = false;
    bool fogOfWar = false; ///< With `effects`, as the level begins.
};

/// The shrunk pixels that hold any of these level pixels.
Rect shrunkArea(Rect pixels, int shrink);

/// Pictures of levels as placed, on transparency, without on-screen text or notes. Use each renderer from one
/// thread at a time, and keep it: it holds art ready.
class LevelRenderer {
public:
    explicit LevelRenderer(int threads = 1);
    ~LevelRenderer();

    /// `area` is in shrunk pixels, counted from the level's origin. A pixel does not depend on the area that
    /// it is asked for in, so a picture can be made in pieces.
    Surface render(const Project& project, const Level& level, Rect area, const RenderOptions& options = {});
    /// The same, replacing all of `target`, whose top left pixel is `corner`.
    void render(Surface& target, const Project& project, const Level& level, Point corner,
                const RenderOptions& options = {});

    /// Whether the last picture had effects that change from tick to tick.
    bool showedMotion() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace retake
