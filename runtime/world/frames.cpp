#include "runtime/world/frames.h"

#include "runtime/base/turning.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/sprite_effects.h"
#include "runtime/world/sprite_mask.h"
#include "runtime/world/staging.h"

#include <utility>

namespace retake {
namespace {

/// A clip that begins late in one tick is this far along when its first events are heard in the next.
constexpr std::int64_t mostCueLag = 2;
/// Parents can form a cycle.
constexpr int deepestAttachment = 256;

const Clip* clipOf(const LiveEntity& entity) {
    const Clip* clip = entity.sprite ? entity.sprite->props->findClip(entity.clip) : nullptr;
    return clip && !clip->frames.empty() ? clip : nullptr;
}

bool hasEvents(const SpriteProps& sprite, const Clip& clip) {
    return std::ranges::any_of(sprite.marks, [&](const FrameMarks& marks) {
        return !marks.events.empty() && std::ranges::count(clip.frames, marks.frame) > 0;
    });
}

struct Cue {
    Handle entity;
    TriggerEvent::Kind kind;
    std::string name;
};

void findCues(const WorldState& world, LiveEntity& entity, const Clip& clip, std::vector<Cue>& cues) {
    const std::int64_t ticks = world.shownTick - entity.clipStart;
    // A mover is about to go back to its own clips, so this one does not really begin again.
    const bool isLeft = entity.isMover() && ticks == clip.length() && entity.clipHeldUntil == world.shownTick;
    const std::int64_t last = isLeft ? ticks - 1 : ticks;
    for (std::int64_t tick = std::max(entity.cuedTicks + 1, ticks - mostCueLag); tick <= last; ++tick) {
        for (const std::size_t step : clip.stepsBegun(tick)) {
            if (const FrameMarks* marks = entity.sprite->props->marksOf(clip.frames[step])) {
                for (const std::string& event : marks->events) {
                    cues.push_back({entity.handle, TriggerEvent::Kind::FrameEvent, event});
                }
            }
        }
    }
    entity.cuedTicks = std::max(entity.cuedTicks, last);
    if (ticks >= clip.length() && !std::exchange(entity.clipEnded, true)) {
        cues.push_back({entity.handle, TriggerEvent::Kind::ClipEnd, clip.name});
    }
}

int depthOf(const LiveEntity* entity) {
    int depth = 0;
    for (; entity && depth < deepestAttachment; entity = entity->parent) {
        ++depth;
    }
    return depth;
}

void followParent(WorldState& world, LiveEntity& child) {
    const LiveEntity& parent = *child.parent;
    const double turn = shownRotationOf(parent);
    SpriteEffects::Hold& hold = effectsOf(child).hold;
    if (hold.parent != parent.handle) {
        hold = {parent.handle, {}, turn, child.facing};
    }
    // Only the change is passed on, so that a script can still aim it.
    const double own = (child.rotation - hold.rotation) * (hold.facing == parent.facing ? 1 : -1);
    if (turn != hold.rotation || hold.facing != parent.facing) {
        world.staging->game.setRotation(child.handle, turn + own);
    }
    hold.rotation = turn;
    child.facing = hold.facing = parent.facing;

    const std::optional<ShownFrame> frame = shownFrameOf(world, parent);
    if (const std::optional<Vec2> point =
            frame ? frame->point(child.components->sprite->attachTo) : std::nullopt) {
        hold.place = Vec2{point->x * parent.facing, point->y};
    }
    if (hold.place) {
        moveEntity(world, child, inLevel(parent, Vec2{hold.place->x * parent.facing, hold.place->y}),
                   Motion::Glide);
    }
}

} // namespace

std::optional<ShownFrame> shownFrameOf(const WorldState& world, const LiveEntity& entity) {
    std::optional<ShownFrame> frame = entity.sprite
                                          ? ShownFrame::of(world.project, *entity.components->sprite,
                                                           entity.clip, world.shownTick - entity.clipStart)
                                          : std::nullopt;
    if (frame) {
        frame->flipX = frame->flipX != (entity.facing < 0);
    }
    return frame;
}

double shownRotationOf(const LiveEntity& entity) {
    const Ptr<SpriteComponent>& sprite = entity.components->sprite;
    return snappedRotation(entity.rotation, sprite ? sprite->directions : 0);
}

Vec2 inLevel(const LiveEntity& entity, Vec2 place) {
    return entity.position +
           turnedBy({place.x * entity.scale.x, place.y * entity.scale.y}, shownRotationOf(entity));
}

std::array<Vec2, 4> inLevel(const LiveEntity& entity, Box box) {
    return {inLevel(entity, box.min), inLevel(entity, Vec2{box.max.x, box.min.y}), inLevel(entity, box.max),
            inLevel(entity, Vec2{box.min.x, box.max.y})};
}

std::optional<Vec2> pointOf(const WorldState& world, const LiveEntity& entity, std::string_view name) {
    const std::optional<ShownFrame> frame = shownFrameOf(world, entity);
    const std::optional<Vec2> point = frame ? frame->point(name) : std::nullopt;
    return point ? std::optional(inLevel(entity, *point)) : std::nullopt;
}

std::optional<std::array<Vec2, 4>> hitBoxOf(const WorldState& world, const LiveEntity& entity,
                                            std::string_view name) {
    const std::optional<ShownFrame> frame = shownFrameOf(world, entity);
    const std::optional<Box> box = frame ? frame->box(name) : std::nullopt;
    return box ? std::optional(inLevel(entity, *box)) : std::nullopt;
}

std::vector<LiveEntity*> entitiesInHitBox(const WorldState& world, const LiveEntity& entity,
                                          std::string_view name) {
    std::vector<LiveEntity*> found;
    if (const auto corners = hitBoxOf(world, entity, name)) {
        const SpriteMask mask = SpriteMask::ofBox(*corners);
        world.colliders.collect(Box::of(mask.area), found);
        std::erase_if(found, [&](const LiveEntity* other) {
            return other == &entity || other->destroyed ||
                   (entity.collider && !entity.filter.allows(other->filter)) || !maskTouches(mask, *other);
        });
        std::ranges::sort(found, madeBefore);
    }
    return found;
}

std::string whyNoMark(const LiveEntity& entity, MarkKind kind, const std::string& name) {
    return whyNoMark(entity.sprite.get(), orDefaults(entity.components->sprite).sprite, kind, name);
}

void scheduleCue(WorldState& world, LiveEntity& entity) {
    world.cues.erase({std::exchange(entity.nextCue, -1), entity.handle});
    const Clip* clip = clipOf(entity);
    if (!clip) {
        return;
    }
    if (hasEvents(*entity.sprite->props, *clip) && (!entity.clipEnded || clip->mode != ClipMode::Once)) {
        entity.nextCue = world.shownTick;
    } else if (!entity.clipEnded) {
        entity.nextCue = entity.clipStart + clip->length();
    } else {
        return;
    }
    world.cues.emplace(entity.nextCue, entity.handle);
}

void deliverCues(WorldState& world) {
    std::vector<Handle> due;
    while (!world.cues.empty() && world.cues.begin()->first <= world.shownTick) {
        due.push_back(world.cues.extract(world.cues.begin()).value().second);
    }
    std::ranges::sort(due);
    // All are found before anything is told, as those that hear may start other clips.
    std::vector<Cue> cues;
    for (const Handle handle : due) {
        LiveEntity* entity = world.entities.find(handle);
        if (const Clip* clip = entity ? clipOf(*entity) : nullptr) {
            findCues(world, *entity, *clip, cues);
            scheduleCue(world, *entity);
        }
    }
    for (const auto& [handle, kind, name] : cues) {
        LiveEntity& entity = *world.entities.find(handle);
        if (entity.destroyed) {
            continue;
        }
        const bool isEvent = kind == TriggerEvent::Kind::FrameEvent;
        if (isEvent) {
            spawnOnFrameEvent(world, entity, name);
        }
        triggersSeeFrame(world, entity, kind, name);
        if (!entity.script.empty()) {
            isEvent ? world.host->frameEvent(handle, name) : world.host->clipEnded(handle, name);
        }
    }
}

void followAttachments(WorldState& world) {
    std::vector<std::pair<int, LiveEntity*>> children;
    for (LiveEntity* child : world.entities.attached.list()) {
        if (const int depth = depthOf(child); child->parent && depth < deepestAttachment) {
            children.emplace_back(depth, child);
        }
    }
    std::ranges::stable_sort(children, {}, &std::pair<int, LiveEntity*>::first);
    for (const auto& [depth, child] : children) {
        followParent(world, *child);
    }
}

} // namespace retake
