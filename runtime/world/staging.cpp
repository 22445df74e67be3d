#include "runtime/world/staging.h"

#include "runtime/base/phrase.h"
#include "runtime/render/draw_list.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/screen.h"

namespace retake {
namespace {

void restore(WorldState& world, LiveEntity& entity, const KeptEntity& kept) {
    for (const auto& [name, text] : kept.fields) {
        try {
            setNamedField(world.staging->game, entity.handle, name, text.text());
        } catch (const Failure& failure) {
            Diagnostic problem = originOf(world, entity);
            problem.message = phrase("cannot put back what a trigger set: %1", failure.diagnostic.message);
            world.outbox.report(std::move(problem));
        }
    }
    entity.visible = kept.visible.value_or(entity.visible);
    if (kept.position) {
        moveEntity(world, entity, *kept.position, Motion::Jump);
    }
    if (const Clip* clip =
            entity.sprite && !kept.clip.empty() ? entity.sprite->props->findClip(kept.clip) : nullptr) {
        startClip(world, entity, *clip);
        // A door that was opened is found open, not opening.
        entity.clipStart -= clip->length();
        entity.cuedTicks = clip->length();
        entity.clipEnded = true;
    }
}

void add(Hasher& hasher, const KeptLevel& level) {
    for (const auto& [id, kept] : level.entities) {
        hasher.add(id.bits).add(kept.gone).add(kept.clip).add(kept.fields.size()).add(kept.spent.size());
    }
    for (const auto& [place, dug] : level.digging) {
        hasher.add(place.first.bits)
            .add(place.second.x)
            .add(place.second.y)
            .add(dug.tileset)
            .add(dug.cell.bits);
    }
}

} // namespace

void defineStaging(WorldState& world, LiveEntity& entity) {
    const Components& has = *entity.components;
    if (has.triggers) {
        world.staging->triggers.stale.insert(entity.handle);
    }
    if (has.pathFollower) {
        world.staging->paths.followers.try_emplace(entity.handle);
    }
    if (has.cameraZone) {
        world.staging->zones.insert(entity.handle);
    }
}

void restoreKept(WorldState& world) {
    const auto level = world.staging->kept.find(world.levelName);
    if (level == world.staging->kept.end()) {
        return;
    }
    for (const auto& [id, kept] : level->second.entities) {
        LiveEntity* entity = world.entities.find(id);
        if (!entity || entity->home != world.levelName || entity->isPlayer()) {
            continue;
        }
        if (kept.gone) {
            std::vector<LiveEntity*> family = familyOf(*entity);
            std::erase_if(family, [](const LiveEntity* member) { return member->isPlayer(); });
            removeEntities(world, family);
        } else {
            restore(world, *entity, kept);
        }
    }
}

void leaveStage(WorldState& world) {
    Staging& staging = *world.staging;
    leaveTriggers(staging.triggers);
    // Only steps that go on in the next level can fade back in.
    if (staging.triggers.sequences.empty()) {
        staging.fade.target = 0;
    }
    staging.paths.journeys.clear();
    staging.dialogue.speech.reset();
    staging.zone = staging.lookedAt = {};
    staging.lossMessage.reset();
    world.camera.settle();
}

bool playersRest(const WorldState& world) {
    const Staging& staging = *world.staging;
    return world.winMessage || shownMenu(world) || staging.dialogue.speech || staging.lossMessage;
}

void drawStaging(const WorldState& world, DrawList& list) {
    const Staging& staging = *world.staging;
    drawPrompts(world, list);
    drawCovers(world, list);
    drawDialogue(world, list);
    if (staging.lossMessage) {
        drawBanner(world, list, *staging.lossMessage, Color{0xffff6b6b});
    }
}

void hashStaging(const WorldState& world, Hasher& hasher) {
    const Staging& staging = *world.staging;
    hashTriggers(staging.triggers, hasher);
    staging.paths.addTo(hasher);
    if (const std::optional<Speech>& speech = staging.dialogue.speech) {
        hasher.add(speech->text).add(speech->shown).add(speech->chosen);
    }
    if (staging.fade.cover > 0 || staging.fade.target > 0) {
        hasher.add(staging.fade.cover).add(staging.fade.target).add(staging.fade.perTick);
    }
    if (staging.lookedAt) {
        hasher.add(staging.lookedAt.serial);
    }
    if (staging.lossMessage) {
        hasher.add(staging.lostAt);
    }
    for (const auto& [name, level] : staging.kept) {
        add(hasher.add(name), level);
    }
}

} // namespace retake
