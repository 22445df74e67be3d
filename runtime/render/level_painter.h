#pragma once

#include "runtime/render/entity_painter.h"

#include <functional>

namespace retake {

struct Atmosphere;

/// Which of a level's layers to show, and how.
struct LayerOptions {
    std::int64_t tick = 0;   ///< For animated tiles and palettes.
    bool tilesOnly = false;  ///< Only tile and rule layers.
    bool showValues = false; ///< Value layers, in their legend's colours.
    /// The top left corner of the game's screen, in level pixels. Without it there is no parallax.
    std::optional<Point> camera;
    /// Multiplies each layer's opacity, from 0 (hidden) to 1. It is not asked about groups. May be empty.
    std::function<double(const PlacedLayer&)> opacityOf;
    const PaletteEffects* palettes = nullptr; ///< A game's, or null.
    const Atmosphere* atmosphere = nullptr;   ///< Light, weather, particles and water. Null for none.
};

/// How far a layer's content is moved by its offset and parallax.
Point layerShift(const PlacedLayer& layer, std::optional<Point> camera);

/// Holds every pixel that the layer draws for `cells`, in level pixels, with its offset but no parallax. For
/// a change, unite the results for the layer before and after.
Rect pixelsTouched(const Project& project, const PlacedLayer& layer, Rect cells);

using DrawEntity = std::function<void(const EntityLook&)>;
/// Calls `draw` for the entities of an entity layer, back to front. `area` is what is in view, in the
/// coordinates of their positions; others may be left out.
using EntitySource = std::function<void(const PlacedLayer& layer, Rect area, const DrawEntity& draw)>;

/// Adds a level's layers to a draw list. Keep one from frame to frame, and use it from one thread at a time.
class LevelPainter {
public:
    LevelPainter();
    ~LevelPainter();

    /// Adds what shows in `view`, given in level pixels, with the view's top left corner at the list's
    /// origin. The background colour is left to the caller. `shrink` is what the compositor will be given.
    void paint(DrawList& list, const Project& project, const Level& level, Rect view,
               const LayerOptions& options = {}, const EntitySource& entities = {}, int shrink = 0);
    /// What the last picture had too many of, or empty.
    std::string_view excess() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace retake
