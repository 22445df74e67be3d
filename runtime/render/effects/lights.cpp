#include "runtime/base/turning.h"
#include "runtime/content/effect_components.h"
#include "runtime/render/effects/effect_pass.h"
#include "runtime/render/effects/lightning.h"

namespace retake {
namespace {

using Kind = DrawCommand::Kind;
using Shape = LightComponent::Shape;

/// A light inside a wall, such as a torch that hangs on it, casts its shadows from an opening this near.
constexpr int farthestOpening = 24;

constexpr Color lightningColor{0xffe4ecff};

int partsOf(double share) {
    return roundToInt(share * LightHead::one);
}

bool blocks(const EffectSource& source) {
    return source.has->shadow && source.has->shadow->blocksLight;
}

class LightPainter {
public:
    explicit LightPainter(EffectPass& pass) : pass_(pass), needed_(pass.window()) {
        const Rect near = needed_.grown(farthestFeet);
        for (const DrawCommand& command : pass.list.commands()) {
            if (command.ink.lit == Lit::AtFeet && !needed_.contains(command.ink.feet)) {
                needed_ = needed_.united(Rect::at(command.ink.feet, {1, 1})).intersected(near);
            }
        }
    }

    void addAll() {
        const Rect near = needed_.grown(limits::lightRadius + farthestOpening);
        pass_.blockers.clear();
        for (const EffectSource& source : pass_.atmosphere.sources) {
            if (const Rect box = blocks(source) ? Silhouette(pass_.project, source)
                                                      .bounds()
                                                      .translated(pass_.shiftOf(source))
                                                      .grown(1)
                                                : Rect{};
                box.intersects(near)) {
                pass_.blockers.push_back(box);
            }
        }
        for (const EffectSource& source : pass_.atmosphere.sources) {
            if (source.has->light && source.has->light->active) {
                add(source, *source.has->light);
            }
        }
        forEachWeather(pass_, [&](const Weather& weather, std::uint32_t seed, Rect area) {
            if (const int brightness = Strike::at(weather, seed, pass_.tick).brightness(); brightness > 0) {
                append({.core = area.intersected(needed_.grown(64)),
                        .radius = 32,
                        .color = lightningColor,
                        .strength = LightHead::one * brightness / 255});
            }
        });
        addWalls();
    }

private:
    void add(const EffectSource& source, const LightComponent& light) {
        LightHead head{.core = light.shape == Shape::Area
                                   ? Silhouette(pass_.project, source).bounds()
                                   : Rect::at(source.placeOf(light.offset).rounded(), {})};
        head.core = head.core.translated(pass_.shiftOf(source));
        if (!head.core.grown(limits::lightRadius).intersects(needed_)) {
            return;
        }
        const Point time{int(pass_.tick & 0xfffffff), 0};
        const double dip = light.flicker == 0 ? 0
                                              : light.flicker *
                                                    (3 * smoothChance(source.seed(), time, 11) +
                                                     2 * smoothChance(~source.seed(), time, 4)) /
                                                    (5 * 255);
        head.radius = std::clamp(roundToInt(light.radius * (1 - 0.15 * dip)), 1, limits::lightRadius);
        head.color = light.color;
        head.strength = partsOf(light.strength * (1 - 0.5 * dip) * light.color.alpha() / 255);
        head.falloff = partsOf(light.falloff);
        if (light.shape == Shape::Cone && light.spread < 360) {
            const double middle = light.followsHeading ? degreesOf(source.heading) + light.direction
                                                       : source.directionOf(light.direction);
            head.cone = light.spread > 180 ? LightHead::Wide : LightHead::Narrow;
            head.sides = {turnedBy({LightHead::one, 0}, middle - light.spread / 2 + 90).rounded(),
                          turnedBy({LightHead::one, 0}, middle + light.spread / 2 - 90).rounded()};
        }
        head.castsShadows = light.shadows && light.shape != Shape::Area ? 1 : 0;
        append(head);
    }

    void append(LightHead head) {
        const Rect area = head.core.grown(head.radius);
        if (!area.intersects(needed_) || ++pass_.lights > limits::lightsInView) {
            return;
        }
        if (head.castsShadows != 0) {
            head.origin = openingNear(head.core.topLeft());
            swept_ = swept_.united(area.intersected(needed_).united(Rect::at(head.origin, {1, 1})).grown(2));
        }
        appendDetailed(pass_.list, {.area = area, .kind = Kind::Light}, head);
    }

    bool isOpen(Point place) const {
        return pass_.walls.isOpen(place + pass_.view.topLeft()) &&
               std::ranges::none_of(pass_.blockers, [&](Rect box) { return box.contains(place); });
    }

    Point openingNear(Point place) const {
        if (isOpen(place)) {
            return place;
        }
        // Below counts as nearest, since that is where the face of a wall looks in a view from above.
        for (int distance = 2; distance <= farthestOpening; distance += 2) {
            for (const Point way :
                 {Point{0, distance}, {-distance / 2, 0}, {distance / 2, 0}, {0, -distance / 2}}) {
                if (isOpen(place + way)) {
                    return place + way;
                }
            }
        }
        return place;
    }

    void addWalls() {
        if (swept_.empty()) {
            return;
        }
        constexpr int side = Walls::patchSide;
        const Rect pixels = swept_.translated(pass_.view.topLeft());
        for (int y = floorDiv(pixels.y, side); y * side < pixels.bottom(); ++y) {
            for (int x = floorDiv(pixels.x, side); x * side < pixels.right(); ++x) {
                if (const Ptr<Image>& patch = pass_.walls.patch({x, y})) {
                    pass_.list.append(
                        {.area = Rect::at(Point{x, y} * side - pass_.view.topLeft(), {side, side}),
                         .art = pass_.list.add({patch, patch->rect()}),
                         .kind = Kind::Walls});
                }
            }
        }
        for (const EffectSource& source : pass_.atmosphere.sources) {
            if (blocks(source)) {
                addBlocker(Silhouette(pass_.project, source), pass_.shiftOf(source));
            }
        }
    }

    void addBlocker(const Silhouette& shape, Point shift) {
        const Rect part = shape.bounds().translated(shift).intersected(swept_);
        if (shape.isUpright() && !part.empty()) {
            pass_.list.append({.area = part, .kind = Kind::Wall});
        }
        for (int y = part.y; !shape.isUpright() && y < part.bottom(); ++y) {
            if (const Rect row = shape.row(y - shift.y); !row.empty()) {
                pass_.list.append({.area = row.translated(shift), .kind = Kind::Wall});
            }
        }
    }

    EffectPass& pass_;
    Rect needed_;
    Rect swept_;
};

} // namespace

void addShade(EffectPass& pass) {
    const Lighting& lighting = orDefaults(pass.atmosphere.level.lighting);
    appendDetailed(pass.list, {.area = pass.window(), .kind = Kind::Shade},
                   ShadeHead{lighting.ambient, {pass.view.x & 1, pass.view.y & 1}, lighting.faceDepth});
}

void addLights(EffectPass& pass) {
    LightPainter(pass).addAll();
}

} // namespace retake
