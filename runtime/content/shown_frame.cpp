#include "runtime/content/shown_frame.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/movement_components.h"

#include <set>

namespace retake {

std::optional<ShownFrame> ShownFrame::of(const Project& project, const SpriteComponent& component,
                                         std::string_view clip, std::int64_t ticks) {
    const auto* sprite = project.find<Sprite>(component.sprite);
    if (!sprite) {
        return std::nullopt;
    }
    const SpriteProps& props = *sprite->props;
    const auto* image = project.find<Image>(props.image);
    return ShownFrame{&props, frameOfClip(props, clip.empty() ? component.clip : clip, ticks),
                      props.frameSizeIn(image ? image->size() : Point{}), component.flipX, component.flipY};
}

Point ShownFrame::pivot() const {
    const Vec2 own = sprite->pivotOf(frame, size);
    return Vec2{flipX ? size.x - own.x : own.x, flipY ? size.y - own.y : own.y}.rounded();
}

Vec2 ShownFrame::placed(Point place) const {
    return Vec2::of(Point{flipX ? size.x - place.x : place.x, flipY ? size.y - place.y : place.y} - pivot());
}

Box ShownFrame::placed(Rect area) const {
    return Box::spanning(placed(area.topLeft()), placed(area.topLeft() + area.size()));
}

std::optional<Box> ShownFrame::box(std::string_view name) const {
    if (const FrameMarks* marks = sprite->marksOf(frame)) {
        if (const auto found = std::ranges::find(marks->boxes, name, &HitBox::name);
            found != marks->boxes.end()) {
            return placed(Rect::at(found->position, found->size));
        }
    }
    return std::nullopt;
}

std::optional<Vec2> ShownFrame::point(std::string_view name) const {
    if (const FrameMarks* marks = sprite->marksOf(frame)) {
        if (const auto found = std::ranges::find(marks->points, name, &AttachmentPoint::name);
            found != marks->points.end()) {
            return placed(found->position);
        }
    }
    return std::nullopt;
}

int frameOfClip(const SpriteProps& sprite, std::string_view clip, std::int64_t ticks) {
    const Clip* found = sprite.findClip(clip);
    found = found ? found : sprite.findClip({});
    return found ? found->frameAt(ticks) : 0;
}

Rect boundsOfFrames(const SpriteProps& sprite, Point size) {
    Rect bounds = Rect::at(Point{} - sprite.pivotOf(-1, size).rounded(), size);
    for (const FrameMarks& marks : sprite.marks) {
        bounds = marks.pivot ? bounds.united(Rect::at(Point{} - *marks.pivot, size)) : bounds;
    }
    return bounds;
}

double snappedRotation(double degrees, int directions) {
    return directions <= 0 ? degrees
                           : floorMod(roundToInt(std::fmod(degrees, 360) * directions / 360), directions) *
                                 360.0 / directions;
}

ColliderComponent colliderAround(ColliderComponent collider, Box box) {
    collider.size = {std::clamp(box.size().x, 1.0, 4096.0), std::clamp(box.size().y, 1.0, 4096.0)};
    collider.offset = {box.center().x, box.max.y};
    return collider;
}

std::optional<Box> steadyHitBox(const Project& project, const Components& components) {
    std::optional<ShownFrame> shown =
        components.sprite ? ShownFrame::of(project, *components.sprite) : std::nullopt;
    if (!shown) {
        return std::nullopt;
    }
    const Clip* clip = shown->sprite->findClip(components.sprite->clip);
    std::vector<int> frames = clip ? clip->frames : std::vector<int>();
    for (const FrameMarks& marks : shown->sprite->marks) {
        frames.push_back(marks.frame);
    }
    for (const int frame : frames) {
        shown->frame = frame;
        if (const std::optional<Box> box = shown->box(components.collider->hitBox)) {
            return moverOf(components) ? box->translated({-box->center().x, 0}) : *box;
        }
    }
    return std::nullopt;
}

std::vector<std::string> markNames(const SpriteProps& sprite, MarkKind kind) {
    std::set<std::string> names;
    for (const FrameMarks& marks : sprite.marks) {
        if (kind == MarkKind::Box) {
            std::ranges::transform(marks.boxes, std::inserter(names, names.end()), &HitBox::name);
        } else if (kind == MarkKind::Point) {
            std::ranges::transform(marks.points, std::inserter(names, names.end()), &AttachmentPoint::name);
        } else {
            names.insert(marks.events.begin(), marks.events.end());
        }
    }
    return {names.begin(), names.end()};
}

std::string whyNoMark(const Sprite* sprite, std::string_view spriteName, MarkKind kind,
                      const std::string& name) {
    constexpr std::array nouns{phrase("hit box"), phrase("point"), phrase("frame event")};
    const std::string missing = phrase("no %1 %2", nouns.at(std::size_t(kind)), inQuotes(name));
    if (!sprite) {
        return phrase("%1, as there is no sprite", missing);
    }
    const std::vector<std::string> names = markNames(*sprite->props, kind);
    return std::ranges::count(names, name) > 0
               ? ""
               : phrase("%1 in sprite %2; it has %3", missing, inQuotes(spriteName), quotedList(names));
}

} // namespace retake
