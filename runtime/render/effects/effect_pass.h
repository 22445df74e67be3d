#pragma once

#include "runtime/render/effects/atmosphere.h"
#include "runtime/render/effects/walls.h"
#include "runtime/render/recolorer.h"

#include <functional>

// The effects of one picture being added to its list, by the file that holds each.
namespace retake {

struct EffectPass {
    DrawList& list;
    const Project& project;
    const Level& level;
    std::span<const PlacedLayer> layers;
    const Atmosphere& atmosphere;
    Rect view; ///< In level pixels. Its top left corner is the list's origin.
    std::optional<Point> camera;
    std::int64_t tick;
    Walls& walls;
    Recolorer& recolorer;
    std::vector<Rect>& blockers; ///< Room for those that are near, in the list's pixels.

    // What there has been so far, for the limits.
    int lights = 0;
    int mirrors = 0;
    int weathers = 0;
    double particles = 0;

    /// What takes a source's places to the list's, with the parallax of its layer.
    Point shiftOf(const EffectSource& source) const;
    /// What there were too many of, or empty.
    std::string_view excess() const;
    /// The part of the list that shows.
    Rect window() const { return Rect::at({}, view.size()).intersected(list.window()); }
};

// lights.cpp

/// Darkens what the list has so far. What comes after is lit as its ink says.
void addShade(EffectPass& pass);
/// Once all else is in the list, so that it is known whose feet need light.
void addLights(EffectPass& pass);

// emitters.cpp

void addEmitter(EffectPass& pass, const EffectSource& source, Ink ink);

// water.cpp

inline constexpr int mostMirrors = 32;
/// Paints the part of the level, or with `standing` the entities in it upside down, at the inset's origin.
using PaintReflection = std::function<void(DrawList& inset, Rect part, bool standing)>;
void addWater(EffectPass& pass, const EffectSource& source, Ink ink, const PaintReflection& paint);

// weather.cpp

inline constexpr int mostWeathers = 16;
void addWeather(EffectPass& pass);
/// Calls `visit(const Weather&, seed, Rect area)`, with the area in the list's pixels.
void forEachWeather(const EffectPass& pass, const auto& visit) {
    if (pass.atmosphere.level.weather) {
        visit(*pass.atmosphere.level.weather, 0U, DrawList::everywhere);
    }
    for (const EffectSource& source : pass.atmosphere.sources) {
        if (source.has->weather) {
            visit(*source.has->weather, source.seed(),
                  Silhouette(pass.project, source).bounds().translated(pass.shiftOf(source)));
        }
    }
}

} // namespace retake
