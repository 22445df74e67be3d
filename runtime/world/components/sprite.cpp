#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/health_components.h"
#include "runtime/content/spawner_component.h"
#include "runtime/world/frames.h"
#include "runtime/world/systems.h"

#include <utility>

namespace retake {
namespace {

std::string whyNoClip(const LiveEntity& entity, const std::string& name) {
    std::vector<std::string> names;
    for (const Clip& clip : entity.sprite->props->clips) {
        names.push_back(clip.name);
    }
    return phrase("no clip %1 in sprite %2; it has %3", inQuotes(name),
                  inQuotes(entity.components->sprite->sprite), quotedList(names));
}

void beginClip(WorldState& world, LiveEntity& entity, const std::string& name) {
    entity.clip = name;
    entity.clipStart = world.tick;
    entity.cuedTicks = -1;
    entity.clipEnded = false;
    scheduleCue(world, entity);
}

/// Reports the fields that name what no frame has.
void checkMarks(WorldState& world, const LiveEntity& entity) {
    const auto check = [&](const char* component, const char* key, MarkKind kind, const std::string& name) {
        if (std::string fault = name.empty() ? "" : whyNoMark(entity, kind, name); !fault.empty()) {
            reportField(world, entity, component, key, std::move(fault));
        }
    };
    const Components& has = *entity.components;
    if (has.damage) {
        check("damage", "hit_box", MarkKind::Box, has.damage->hitBox);
    }
    if (has.spawner) {
        check("spawner", "point", MarkKind::Point, has.spawner->point);
    }
    if (has.spawner && has.spawner->on == SpawnOn::FrameEvent) {
        check("spawner", "frame_event", MarkKind::Event, has.spawner->frameEvent);
    }
}

} // namespace

void defineSprite(WorldState& world, LiveEntity& entity, const Components* before) {
    const Ptr<SpriteComponent>& now = entity.components->sprite;
    const Ptr<Sprite> old =
        std::exchange(entity.sprite, now ? world.project.get<Sprite>(now->sprite) : nullptr);
    checkMarks(world, entity);
    if (!entity.sprite) {
        entity.clip.clear();
        if (now) {
            checkAsset(world, entity, "sprite", "sprite");
        }
        return;
    }
    const SpriteProps& art = *entity.sprite->props;
    if (!art.image.empty() && !world.project.find<Image>(art.image)) {
        world.outbox.report(world.project.whyMissing({AssetKind::Image, art.image},
                                                     AssetKey{AssetKind::Sprite, now->sprite}.path(),
                                                     entity.sprite->props.record()["image"].line()));
    }

    if (!now->palette.empty()) {
        checkAsset(world, entity, "sprite", "palette");
    }
    if (old && old != entity.sprite) {
        scheduleCue(world, entity);
    }

    const bool unchanged = before && before->sprite && before->sprite->sprite == now->sprite &&
                           before->sprite->clip == now->clip;
    if (unchanged && !entity.clip.empty() && art.findClip(entity.clip)) {
        return;
    }
    const Clip* clip = art.findClip(now->clip);
    if (!clip && !now->clip.empty()) {
        Diagnostic problem = originOf(world, entity, "sprite", "clip");
        problem.message = whyNoClip(entity, now->clip);
        world.outbox.report(std::move(problem));
        clip = art.findClip("");
    }
    const std::string name = clip ? clip->name : "";
    if (!unchanged || name != entity.clip) {
        beginClip(world, entity, name);
    }
}

void startClip(WorldState& world, LiveEntity& entity, const Clip& clip) {
    if (entity.clip != clip.name) {
        beginClip(world, entity, clip.name);
    }
}

const Clip& requireClip(const LiveEntity& entity, const std::string& name) {
    if (!entity.sprite) {
        throw Failure("", 0, phrase("cannot play the clip %1: the entity has no sprite", inQuotes(name)));
    }
    const Clip* clip = entity.sprite->props->findClip(name);
    if (!clip) {
        throw Failure("", 0, whyNoClip(entity, name));
    }
    return *clip;
}

double spriteReachOf(const WorldState& world, const LiveEntity& entity) {
    const Art art = entity.sprite ? frameArt(world.project, *entity.sprite, 0) : Art{};
    if (!art.image) {
        return 0;
    }
    const Rect frames = boundsOfFrames(*entity.sprite->props, art.rect.size());
    const Vec2 farthest{std::max(-frames.x, frames.right()) * entity.scale.x,
                        std::max(-frames.y, frames.bottom()) * entity.scale.y};
    // Rounding the pivot and the position can each add a pixel.
    const double own = farthest.length() + entity.scale.length() + 2;
    const ShadowComponent& shadow = orDefaults(entity.components->shadow);
    return shadow.drop == ShadowComponent::Drop::None ? own : 2 * own + Vec2::of(shadow.offset).length();
}

} // namespace retake
