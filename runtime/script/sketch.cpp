#include "runtime/script/sketch.h"

#include "runtime/render/entity_painter.h"
#include "runtime/render/pixel_font.h"
#include "runtime/world/world_state.h"

namespace retake::script {

namespace {

/// Draws shapes as spans that never overlap, so that clear colours stay even. It visits only the screen.
struct Pen {
    DrawList& list;
    Rect screen;
    Ink ink;
    int width;

    void fill(Rect area) const {
        if (const Rect shown = area.intersected(screen); !shown.empty()) {
            list.fill(shown, ink);
        }
    }

    void line(Point from, Point to) const {
        const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
        const auto turned = [steep](Point point) { return steep ? Point{point.y, point.x} : point; };
        const Point first = std::min(turned(from), turned(to));
        const Point last = std::max(turned(from), turned(to));
        const double slope = first == last ? 0 : double(last.y - first.y) / (last.x - first.x);
        const int thickness = width == 1 ? 1 : roundToInt(width * std::sqrt(1 + slope * slope));
        const auto across = [&](int along) { return first.y + roundToInt(slope * (along - first.x)); };
        const int end = std::min(last.x + 1, turned(screen.size()).x);
        for (int start = std::max(first.x, 0), next = start; start < end; start = next) {
            while (next < end && across(next) == across(start)) {
                ++next;
            }
            fill(Rect::at(turned({start, across(start) - thickness / 2}), turned({next - start, thickness})));
        }
    }

    void box(Rect outer, bool filled) const {
        const Rect inner = outer.grown(-width);
        if (filled || inner.empty()) {
            fill(outer);
            return;
        }
        fill({outer.x, outer.y, outer.width, width});
        fill({outer.x, inner.bottom(), outer.width, width});
        fill({outer.x, inner.y, width, inner.height});
        fill({inner.right(), inner.y, width, inner.height});
    }

    void circle(Point center, double radius, bool filled) const {
        const int reach = roundToInt(radius);
        for (int y = std::max(center.y - reach, 0); y < std::min(center.y + reach, screen.height); ++y) {
            const auto halfWidth = [rise = y + 0.5 - center.y](double size) {
                return size > std::abs(rise) ? roundToInt(std::sqrt(size * size - rise * rise)) : 0;
            };
            const int outer = halfWidth(radius);
            const int inner = filled ? 0 : std::min(halfWidth(radius - width), std::max(outer - 1, 0));
            fill({center.x - outer, y, outer - inner, 1});
            fill({center.x + inner, y, outer - inner, 1});
        }
    }
};

TextStyle textStyleOf(const Mark& mark) {
    return {mark.color, mark.outline, std::max(1, roundToInt(mark.scale)), TextAlign(mark.align)};
}

SpriteComponent spriteOf(const Mark& mark) {
    return {mark.text, mark.clip, mark.flipX, mark.flipY, 1, mark.color, mark.flash, mark.palette};
}

EntityLook lookOf(const Mark& mark, const SpriteComponent& sprite) {
    return {.position = mark.from,
            .rotation = mark.rotation,
            .scale = {mark.scale, mark.scale},
            .sprite = &sprite,
            .clipTicks = mark.clipTicks};
}

void drawMark(const Mark& mark, Point shift, const Pen& pen, EntityPainter& painter) {
    const Point from = mark.from.rounded() + shift;
    const Point to = mark.to.rounded() + shift;
    switch (mark.kind) {
    case Mark::Kind::Line:
        return pen.line(from, to);
    case Mark::Kind::Box:
        return pen.box(Box::spanning(Vec2::of(from), Vec2::of(to)).covering(), mark.filled);
    case Mark::Kind::Circle:
        return pen.circle(from, mark.radius, mark.filled);
    case Mark::Kind::Text:
        return drawText(pen.list, mark.text, from, textStyleOf(mark));
    case Mark::Kind::Sprite:
        const SpriteComponent sprite = spriteOf(mark);
        return painter.paint(lookOf(mark, sprite), shift);
    }
}

} // namespace

std::int64_t Mark::pixels(const Project& project, Point screen) const {
    Vec2 size = kind == Kind::Circle ? Vec2{radius, radius} * 2 : Box::spanning(from, to).size();
    if (kind == Kind::Text) {
        size = Vec2::of(textBounds(text, {}, textStyleOf(*this)).size());
    } else if (kind == Kind::Sprite) {
        const SpriteComponent sprite = spriteOf(*this);
        size = Vec2::of(entityBounds(project, lookOf(*this, sprite)).size());
    }
    const std::int64_t columns = std::min(roundToInt(size.x) + 1, screen.x);
    const std::int64_t rows = std::min(roundToInt(size.y) + 1, screen.y);
    const bool isOutline = kind == Kind::Line || (kind < Kind::Text && !filled);
    // Each span of a line or circle also costs as much as a few hundred pixels.
    const std::int64_t spans = kind == Kind::Line || kind == Kind::Circle ? columns + rows : 0;
    return (isOutline ? 2 * (columns + rows) * width : columns * rows) + 256 * spans;
}

void Sketch::draw(DrawList& list, WorldState& world) const {
    if (marks.empty()) {
        return;
    }
    const Rect view = world.camera.view();
    const Swap swap = world.palettes.swapOf({}, world.level->current()->props->palette);
    EntityPainter& painter = world.entityPainter;
    painter.begin(world.project, list, world.tick, &world.palettes);
    for (const bool onScreen : {false, true}) {
        painter.setOuterSwap(onScreen ? nullptr : &swap);
        for (const Mark& mark : marks) {
            if (mark.onScreen == onScreen) {
                drawMark(mark, onScreen ? Point{} : Point{} - view.topLeft(),
                         {list, Rect::at({}, view.size()), {mark.color}, mark.width}, painter);
            }
        }
    }
}

} // namespace retake::script
