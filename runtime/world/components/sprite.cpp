#include "runtime/base/text.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

std::string whyNoClip(const LiveEntity& entity, const std::string& name) {
    std::vector<std::string> names;
    for (const Clip& clip : entity.sprite->props->clips) {
        names.push_back(clip.name);
    }
    return "no clip " + inQuotes(name) + " in sprite " + inQuotes(entity.components->sprite->sprite) +
           "; it has " + quotedList(names);
}

} // namespace

void defineSprite(WorldState& world, LiveEntity& entity, const Components* before) {
    const Ptr<SpriteComponent>& now = entity.components->sprite;
    entity.sprite = now ? world.project.get<Sprite>(now->sprite) : nullptr;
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
        entity.clip = name;
        entity.clipStart = world.tick;
    }
}

void startClip(const WorldState& world, LiveEntity& entity, const Clip& clip) {
    if (entity.clip != clip.name) {
        entity.clip = clip.name;
        entity.clipStart = world.tick;
    }
}

const Clip& requireClip(const LiveEntity& entity, const std::string& name) {
    if (!entity.sprite) {
        throw Failure("", 0, "cannot play the clip " + inQuotes(name) + ": the entity has no sprite");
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
    const Vec2 pivot = entity.sprite->props->pivot;
    const Vec2 farthest{std::max(pivot.x, 1 - pivot.x) * art.rect.width * entity.scale.x,
                        std::max(pivot.y, 1 - pivot.y) * art.rect.height * entity.scale.y};
    // Rounding the pivot and the position can each add a pixel.
    return farthest.length() + entity.scale.length() + 2;
}

} // namespace retake
