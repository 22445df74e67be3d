#include "editor/prover/course.h"

#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake::prover {
namespace {

/// In pixels: how far into a thing the hero goes, so that a round or pixel-shaped one is touched too.
constexpr double touchDepth = 2;
/// In pixels: an endless level is searched this far beyond what it holds.
constexpr double furthestOut = 512;
/// So that `Scenery::contextAt` can see what is about to happen.
constexpr int lookAhead = 16;

} // namespace

class Course::Scene final : public Surroundings {
public:
    Scene(const Course& course, int tick)
        : course_(course), scenery_(course.rehearsal_.forecast(tick + lookAhead)), tick_(tick) {}

    void collect(Box area, std::vector<Obstacle>& found) const override {
        const Gait& gait = *course_.gait_;
        found.reserve(4);
        if (gait.meetsTiles) {
            scenery_.tilesAt(tick_).collect(area, found);
        }
        for (const Thing* thing : scenery_.near(area)) {
            for (const Obstacle& solid : thing->at(tick_).solids) {
                if (const Box& bounds = solid.shape.bounds();
                    bounds.united(bounds.translated(-solid.moved)).grown(1).overlaps(area)) {
                    found.push_back(solid);
                }
            }
        }
        const ScreenWrapComponent* wrap = course_.placedHero_.components->screenWrap.get();
        course_.venue_.opening().borders->collect(area,
                                                  {.traveller = !wrap,
                                                   .sides = !wrap || !wrap->horizontal,
                                                   .topAndBottom = !gait.falls && (!wrap || !wrap->vertical),
                                                   .tiles = gait.meetsTiles},
                                                  found);
    }

private:
    const Course& course_;
    const Scenery& scenery_;
    int tick_;
};

Course::Course(Venue& venue, Rehearsal& rehearsal, Caution caution)
    : venue_(venue),
      rehearsal_(rehearsal),
      caution_(std::move(caution)),
      gait_(Gait::of(rehearsal.world(), *rehearsal.hero())),
      placedHero_(*venue.opening().entities.players.first()),
      range_(venue.bounds().united(placedHero_.bounds).grown(furthestOut)) {}

const Hero& Course::startAt(int tick) {
    const Rehearsal::Stance& stance = rehearsal_.stances()[tick];
    startTick_ = tick;
    safeUntil_ = stance.safeUntil;
    startedIn_.clear();
    const Box box = gait_->boxAt(stance.hero);
    for (const Thing* thing : rehearsal_.scenery().near(box)) {
        if (thing->role.teleports && thing->at(tick).meets(box)) {
            startedIn_.push_back(thing);
        }
    }
    return stance.hero;
}

std::vector<Move> Course::moves(const Hero& hero, int tick) const {
    return gait_->moves(hero, Scene(*this, tick));
}

const Course::Outcome& Course::step(Hero& hero, int tick, Pad pad) {
    venue_.spend();
    ++tick;
    hero.mover.position += caution_.drift;
    const BodyHandle pushed = gait_->step(hero, gait_->possible(pad), Scene(*this, tick));
    const WorldState& opening = venue_.opening();
    if (placedHero_.components->screenWrap) {
        hero.mover.position += wrapShift(opening, placedHero_, gait_->boxAt(hero).center());
    }
    const Box box = gait_->boxAt(hero);
    const Scenery& scenery = rehearsal_.scenery();

    outcome_.met.clear();
    outcome_.leansOn = nullptr;
    outcome_.ends = !range_.overlaps(box) || opening.borders->neighbourAt(box.center());
    outcome_.dies = opening.borders->hasFallenOut(box) ||
                    (gait_->meetsTiles && scenery.tilesAt(tick).touches(box, Collision::Hazard)) ||
                    std::ranges::any_of(caution_.taboos, [&](const Taboo& taboo) {
                        return tick >= taboo.from && tick < taboo.until && taboo.box.overlaps(box);
                    });
    // A grid mover leans on what is a whole cell away.
    for (const Thing* thing : scenery.near(box.grown(pushed ? 64 : caution_.margin + touchSlack))) {
        meet(*thing, hero, tick);
        outcome_.leansOn = pushed && thing->body == pushed ? thing : outcome_.leansOn;
    }
    outcome_.ends = outcome_.ends || outcome_.dies;
    return outcome_;
}

void Course::meet(const Thing& thing, const Hero& hero, int tick) {
    const Look& look = thing.at(tick);
    const Box box = gait_->boxAt(hero);
    const double slack = look.solids.empty() ? 0 : touchSlack;
    // The margin grows from nothing, or a hero that starts within it could not move.
    const double margin = thing.looks.size() > 1 ? std::min(caution_.margin, (tick - startTick_) / 4.0) : 0;
    if (!look.meets(box.grown(slack + margin))) {
        return;
    }
    const Harm harm = look.mood != 0 && venue_.feared.contains(look.mood) ? Harm::Kills : look.harm;
    const bool isEnemy = harm != Harm::None || thing.walks;
    if (look.appeal != Appeal::None) {
        const Vec2 size = look.box.size();
        const double depth =
            slack > 0 ? -slack / 2
                      : std::min(touchDepth, std::min({size.x, size.y, box.size().x, box.size().y}) / 4);
        const bool fromAbove = hero.mover.velocity.y > 0 && box.max.y < look.box.center().y;
        const bool mustStomp = isEnemy && gait_->falls && !thing.isPickup && look.appeal != Appeal::Goal &&
                               look.mood != 0 && !look.area;
        if (look.meets(box.grown(thing.role.teleports || mustStomp ? slack : -depth)) &&
            (!mustStomp || fromAbove)) {
            const bool hasJustCome = tick - startTick_ < 30 && std::ranges::count(startedIn_, &thing) > 0;
            if (!hasJustCome) {
                outcome_.met.push_back(&thing);
                outcome_.ends = outcome_.ends || thing.role.teleports;
            }
        }
    }
    if (harm == Harm::Kills || (harm == Harm::Hurts && !caution_.bold && tick >= safeUntil_)) {
        outcome_.dies = true;
    }
}

} // namespace retake::prover
