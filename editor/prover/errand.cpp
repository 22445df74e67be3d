#include "editor/prover/errand.h"

#include "editor/prover/wandering.h"
#include "runtime/world/staging.h"

namespace retake::prover {
namespace {

using State = Rehearsal::State;

/// In pixels: how far the game may have the hero from where the plan has it.
constexpr double tolerance = 2;
constexpr int mostPlans = 150;
constexpr int mostSetbacksInARow = 14;
constexpr int replanningPatience = 12;

// In ticks.
constexpr int firstRetreat = 40;
constexpr int longestLinger = 10 * ticksPerSecond;
constexpr int longestShove = 20 * ticksPerSecond;

class Runner {
public:
    Runner(Venue& venue, const Inputs& before, const Errand& errand)
        : venue_(venue),
          errand_(errand),
          start_(int(before.size())),
          plan_(errand.plan),
          caution_{.bold = errand.bold} {
        replay(before);
    }

    ErrandResult run(const std::function<bool(const Hero&)>& isNewGround) {
        for (int plans = 0; plans < mostPlans; ++plans) {
            const bool arrived = follow();
            if (arrived && run_->state() == State::Playing) {
                finish(isNewGround);
            }
            if (run_->state() == State::Won || (arrived && run_->state() == State::Playing)) {
                result_.fired = hasFired();
                result_.run = std::move(run_);
                return std::move(result_);
            }
            // After a question, it is the answer that was wrong, not the way there.
            if (!errand_.target.id || (arrived && result_.waysToAnswer > 1) || !planAgain()) {
                break;
            }
        }
        return std::move(result_);
    }

private:
    void replay(std::span<const InputFrame> inputs) {
        run_ = std::make_unique<Rehearsal>(venue_, inputs, start_);
    }

    bool hasFired() const {
        const WorldState& world = run_->world();
        const LiveEntity* target = world.entities.find(errand_.target.id);
        const auto& owners = world.staging->triggers.owners;
        return target && owners.contains(target->handle) &&
               std::ranges::any_of(owners.at(target->handle), [&](const auto& armed) {
                   return armed->firedAt && *armed->firedAt + world.pausedTicks >= start_;
               });
    }

    void talk() {
        int answers = errand_.answers;
        result_.waysToAnswer = std::max(result_.waysToAnswer, run_->talk(answers));
    }

    /// Whether it got to the target, rather than off the plan.
    bool follow() {
        std::array<Vec2, 3> errors{};
        drifted_ = false;
        for (int done = 0; done < std::ssize(plan_.inputs) && run_->state() == State::Playing;) {
            run_->play(plan_.inputs[done]);
            errors = {errors[1], errors[2],
                      run_->stances().back().hero.mover.position - plan_.positions[done]};
            const bool strays = errors[2].length() > tolerance;
            ++done;
            // Triggers fire at the first touch, a few ticks before a plan counts one.
            const bool met =
                done >= plan_.meetsAfter || !errand_.target.id || run_->lastFired() == errand_.target.id;
            if (run_->state() == State::Playing && (strays || run_->isTalking())) {
                const Vec2 growth = errors[2] - errors[1];
                drifted_ =
                    strays && errors[1] != Vec2{} && (growth - (errors[1] - errors[0])).length() < 1e-6;
                caution_.drift += drifted_ ? growth : Vec2{};
                result_.thrown = met && strays && errand_.target.id;
                talk();
                return met;
            }
        }
        return true;
    }

    void finish(const std::function<bool(const Hero&)>& isNewGround) {
        if (errand_.then == Errand::Then::Wander) {
            result_.thrown = wander(venue_, run_, start_, isNewGround);
        } else if (errand_.then == Errand::Then::Endure) {
            endure(venue_, run_, start_, errand_.until);
        } else if (errand_.target.push != Point{}) {
            push();
        }
        const int least = run_->tick() + (errand_.then == Errand::Then::Linger ? longestLinger : 0);
        const int most = run_->tick() + longestLinger;
        while (run_->state() == State::Playing && run_->tick() < most &&
               (run_->tick() < least || isAboutToMatter())) {
            run_->play({});
            talk();
        }
    }

    /// Whether a trigger is on its way to a step that a forecast would not show.
    bool isAboutToMatter() const {
        using Kind = PlainStep::Kind;
        return std::ranges::any_of(run_->world().staging->triggers.sequences, [&](const Sequence& sequence) {
            return sequence.armed->owner == errand_.target.id &&
                   std::ranges::any_of(sequence.steps, [](const Sequence::Step& each) {
                       const Kind kind = each.step->kind;
                       const bool onHero = each.step->who == Whom::Player || each.step->who == Whom::Other;
                       return kind == Kind::Win || kind == Kind::GoTo || kind == Kind::Say ||
                              (onHero && (kind == Kind::Teleport || kind == Kind::SetField));
                   });
        });
    }

    void push() {
        const auto gait = Gait::of(run_->world(), *run_->hero());
        const auto place = [&] {
            const LiveEntity* thing = run_->world().entities.find(errand_.target.id);
            return thing ? thing->position : Vec2{};
        };
        const Vec2 origin = place();
        const Vec2 way = Vec2::of(errand_.target.push);
        const double far = errand_.then == Errand::Then::Nudge
                               ? run_->world().level->placed()->props->cellSize.x
                               : std::numeric_limits<double>::max();
        const int end = run_->tick() + longestShove;
        double furthest = 0;
        for (int still = 0; still < 20 && run_->tick() < end && run_->hero(); ++still) {
            run_->play(gait->frameOf({errand_.target.push}));
            const double gone = dot(place() - origin, way);
            const bool drops = gait->falls && place().y - origin.y > 4;
            const bool setsOff = run_->lastFired() && run_->lastFired() != errand_.target.id;
            if (gait->steps || gone >= far || drops || (setsOff && gone > 4)) {
                break;
            }
            still = gone > furthest + 0.5 ? 0 : still;
            furthest = still == 0 ? gone : furthest;
        }
        const int rest = run_->tick() + (gait->steps ? 1 : 30);
        while (run_->hero() &&
               (run_->tick() < rest || (gait->steps && !run_->stances().back().hero.stands()))) {
            run_->play({});
        }
    }

    /// Fears the likeliest cause of a death that the forecast did not show.
    void blame(Box hero) {
        const int tick = run_->tick() - 1;
        const Look* suspect = nullptr;
        double least = 0;
        for (const Thing* thing : run_->scenery().near(hero.grown(8))) {
            const Look& look = thing->at(tick);
            if (!look.meets(hero.grown(8)) || (look.mood == 0 && look.harm == Harm::None)) {
                continue;
            }
            const bool moves = look.from == tick;
            const double doubt = (look.box.center() - hero.center()).length() -
                                 (look.harm != Harm::None || venue_.feared.contains(look.mood) ? 200 : 0) -
                                 (moves ? 100 : 0) - (thing->id == run_->lastFired() ? 400 : 0);
            if (!suspect || doubt < least) {
                suspect = &look;
                least = doubt;
            }
        }
        if (suspect && suspect->harm == Harm::None && suspect->appeal != Appeal::Goal) {
            venue_.feared.insert(suspect->mood);
        }
    }

    bool planAgain() {
        std::vector<Compass::Mark> marks;
        marks.reserve(plan_.positions.size());
        const Box box = venue_.opening().entities.players.first()->collider->box();
        for (const Vec2 position : plan_.positions) {
            marks.emplace_back(position + box.center(), 0);
        }
        for (int index = int(marks.size()) - 2; index >= 0; --index) {
            const auto& [next, toGo] = marks[index + 1];
            marks[index].second = toGo + (next - marks[index].first).length();
        }
        const Compass compass(run_->scenery().tilesAt(run_->tick()), venue_.bounds(), marks, 2);

        const bool died = run_->state() == State::Failed;
        const Box hero = box.translated(run_->stances()[std::max(run_->tick() - 1, 0)].hero.mover.position);
        const Point spot = (hero.center() / 32).floored();
        const int mishaps = ++mishaps_[spot];
        setbacks_ = mishaps == 1 ? 0 : setbacks_ + 1;
        if (setbacks_ > mostSetbacksInARow || (died && run_->tick() <= start_ + 1)) {
            return false;
        }
        int retreat = 0;
        if (died || mishaps > (drifted_ ? 6 : 3)) {
            if (died) {
                blame(hero);
            }
            const int span = mishaps > 5 && mishaps % 2 == 0 ? 1 << 20 : 12;
            caution_.taboos.push_back(
                {Box::around(hero.center(), {2, 2}), run_->tick() - span, run_->tick() + span});
            caution_.margin = 1 + venue_.random.unit() * std::min(2 * setbacks_, 10);
            retreat = venue_.random.between(firstRetreat, firstRetreat * (1 + std::min(setbacks_, 8)));
        }
        if (died) {
            const Inputs played = run_->inputs();
            replay(std::span(played).first(played.size() - 1));
        }
        if (!run_->hero()) {
            return false;
        }
        return planFrom(retreat, compass);
    }

    /// Goes further back for as long as there is no way on.
    bool planFrom(int retreat, const Compass& compass) {
        const Inputs played = run_->inputs();
        Course course(venue_, *run_, caution_);
        for (int tries = 0; tries < 4; ++tries, retreat = std::max(retreat * 3, firstRetreat)) {
            const int from = tries == 3 ? start_ : std::max(start_, run_->tick() - retreat);
            Flood flood(course, from, compass);
            flood.run(replanningPatience, [&](const Target& target, const Flood::Arrival& arrival) {
                return target == errand_.target && arrival.safe;
            });
            if (const auto found = flood.arrivals().find(errand_.target); found != flood.arrivals().end()) {
                plan_ = flood.planTo(found->second);
                replay(std::span(played).first(from));
                return true;
            }
            if (from == start_) {
                break;
            }
        }
        return false;
    }

    Venue& venue_;
    const Errand& errand_;
    int start_;
    Plan plan_;
    Caution caution_;
    std::unique_ptr<Rehearsal> run_;
    std::map<Point, int> mishaps_;
    int setbacks_ = 0;
    bool drifted_ = false; ///< It left the plan at a steady rate.
    ErrandResult result_;
};

} // namespace

ErrandResult runErrand(Venue& venue, const Inputs& before, const Errand& errand,
                       const std::function<bool(const Hero&)>& isNewGround) {
    return Runner(venue, before, errand).run(isNewGround);
}

} // namespace retake::prover
