#include "editor/prover/wandering.h"

#include "runtime/content/control_components.h"

namespace retake::prover {
namespace {

constexpr int wanderTicks = 6 * ticksPerSecond;
constexpr int wanderLives = 3;
constexpr int mostDeathsWithoutGain = 60;

class Improviser {
public:
    Improviser(Venue& venue, std::unique_ptr<Rehearsal>& run, int watchedFrom)
        : venue_(venue),
          run_(run),
          watchedFrom_(watchedFrom),
          start_(run->tick()),
          gait_(Gait::of(run->world(), *run->hero())) {
        const WorldState& world = run->world();
        buttons_ = std::uint32_t((std::uint64_t(1) << world.input.actions.size()) - 1);
        for (const char* action : {"left", "right", "up", "down"}) {
            buttons_ &= ~actionBits(world.input.actions, action);
        }
        for (const LiveEntity* entity : world.entities.screenParts.list()) {
            if (const Ptr<MenuComponent>& menu = entity->components->menu) {
                buttons_ &= ~actionBits(world.input.actions, menu->opensOn);
            }
        }
    }

    /// Holds something for a moment.
    void play() {
        Random& random = venue_.random;
        if (random.unit() < 0.5) {
            direction_ = {random.between(-1, 1),
                          gait_->falls && random.unit() < 0.7 ? 0 : random.between(-1, 1)};
        }
        const InputFrame frame = gait_->frameOf({direction_}, std::uint32_t(random.next()) & buttons_);
        for (int ticks = random.between(2, 24); ticks > 0; --ticks) {
            run_->play(frame);
        }
        int answers = random.between(0, 1023);
        run_->talk(answers);
    }

    void cutBack(int most) {
        const Inputs played = run_->inputs();
        const int kept = std::max(start_, run_->tick() - venue_.random.between(10, most));
        run_ = std::make_unique<Rehearsal>(venue_, std::span(played).first(kept), watchedFrom_);
    }

private:
    Venue& venue_;
    std::unique_ptr<Rehearsal>& run_;
    int watchedFrom_;
    int start_;
    std::unique_ptr<Gait> gait_;
    std::uint32_t buttons_ = 0;
    Point direction_;
};

} // namespace

bool wander(Venue& venue, std::unique_ptr<Rehearsal>& run, int watchedFrom,
            const std::function<bool(const Hero&)>& isNewGround) {
    Improviser improviser(venue, run, watchedFrom);
    const std::uint64_t facts = venue.roles.facts(run->world());
    const int end = run->tick() + wanderTicks;
    for (int lives = wanderLives; run->tick() < end && run->hero();) {
        improviser.play();
        if (const Hero& hero = run->stances().back().hero;
            run->hero() && hero.stands() && (isNewGround(hero) || venue.roles.facts(run->world()) != facts)) {
            return true;
        }
        if (run->state() == Rehearsal::State::Failed && --lives > 0) {
            improviser.cutBack(ticksPerSecond * 2);
        }
    }
    return false;
}

void endure(Venue& venue, std::unique_ptr<Rehearsal>& run, int watchedFrom, int until) {
    Improviser improviser(venue, run, watchedFrom);
    int longest = 0;
    int diedAt = 0;
    for (int deaths = 0; run->tick() < until && run->hero();) {
        run->tick() < diedAt ? improviser.play() : run->play({});
        if (run->state() == Rehearsal::State::Failed && deaths < mostDeathsWithoutGain) {
            diedAt = run->tick();
            deaths = diedAt > longest ? 0 : deaths + 1;
            longest = std::max(longest, diedAt);
            improviser.cutBack(30 + 3 * deaths);
        }
    }
}

} // namespace retake::prover
