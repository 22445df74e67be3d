#include "editor/analysis/recorded_run.h"

#include "runtime/base/phrase.h"
#include "runtime/content/diff.h"

#include <utility>

namespace retake {
namespace {

/// Like edits that come closer together than this, as in a drag, are one moment.
constexpr int ticksBetweenEdits = ticksPerSecond / 2;

GameStart startOf(const Take& take) {
    const TakeProps& props = *take.props;
    return {props.level, props.start, props.seed, props.variables, props.savedGame};
}

/// Empty if the game has no use for what changed.
std::string titleOf(const ProjectDiff& changes) {
    std::vector<std::string> files(changes.settings ? 1 : 0, settingsPath);
    for (const AssetChange& change : changes.assets) {
        if (change.key.kind != AssetKind::Take && change.key.kind != AssetKind::Stamp) {
            files.push_back(change.key.path());
        }
    }
    return files.size() > 1 ? phrase("%1 and %2 more", files[0], files.size() - 1)
           : files.empty()  ? ""
                            : files[0];
}

template <class T>
void append(std::vector<T>& target, std::vector<T>& source) {
    std::ranges::move(source, std::back_inserter(target));
}

} // namespace

RecordedRun::RecordedRun(const Project& project, const GameStart& start, Controls controls)
    : run_(project, start, controls.live),
      debugger_(game().world(), stopHandler()),
      onStop_(std::move(controls.onStop)),
      footage_(std::make_shared<Footage>(project, run_.recording(), InputTrack())) {
    keepTick(nullptr);
}

RecordedRun::RecordedRun(const Project& project, const Take& take, const std::string& file, Controls controls)
    : run_(project, take, file, controls.live),
      debugger_(game().world(), stopHandler()),
      onStop_(std::move(controls.onStop)),
      footage_(std::make_shared<Footage>(project, run_.recording(),
                                         InputTrack::read(take, project.settings->actions, file))) {
    keepTick(nullptr);
}

RecordedRun::RecordedRun(const Resumption& from, Controls controls)
    : run_(from.footage->project(), startOf(from.footage->start_), controls.live),
      debugger_(game().world(), stopHandler()),
      onStop_(std::move(controls.onStop)),
      footage_(std::make_shared<Footage>(*from.footage, from.tick, from.follows)),
      catchingUp_(true) {}

void RecordedRun::step(const std::function<void()>& beforeDrawing) {
    InputFrame input;
    if (replaying() && !run_.replaying()) {
        input = footage_->planned_.at(ticks());
        run_.step(input);
    } else {
        input = run_.step();
    }
    if (beforeDrawing) {
        beforeDrawing();
    }
    keepTick(&input);
}

void RecordedRun::apply(const Project& next) {
    if (const ProjectDiff changes = diff(game().project(), next); !changes.empty()) {
        stale_ = true;
        intervene(titleOf(changes), [next](World& world, ScriptDebugger& debugger) {
            world.apply(next);
            debugger.followProject();
        });
    }
}

void RecordedRun::stopFollowing() {
    if (!run_.replaying()) {
        const std::lock_guard lock(footage_->mutex_);
        footage_->planned_ = {};
    }
}

const DrawList& RecordedRun::picture() {
    if (halted_) {
        draw();
    } else if (stale_) {
        keepTick(nullptr);
    }
    return list_;
}

void RecordedRun::keepHash() {
    auto& hashes = footage_->hashes_;
    if (!halted_ && !stale_ && (hashes.empty() || hashes.back().first < ticks())) {
        const std::uint64_t hash = game().stateHash();
        const std::lock_guard lock(footage_->mutex_);
        hashes.emplace_back(ticks(), hash);
    }
}

GameOutput RecordedRun::takeOutput() {
    gatherOutput();
    GameOutput taken = std::exchange(output_, {});
    std::swap(taken.moments, output_.moments);
    return taken;
}

ScriptDebugger::StopHandler RecordedRun::stopHandler() {
    return [this](const ScriptStop& stop) { return halt(stop); };
}

/// The debugger is steered again as it was, so each halt comes again at the same line.
Resume RecordedRun::halt(const ScriptStop& stop) {
    if (catchingUp_) {
        while (const Intervention* next = nextIntervention(true)) {
            if (!next->work) {
                wasStepping_ = next->resume != Resume::Continue;
                return next->resume;
            }
            repeat(*next);
        }
        return Resume::Continue;
    }
    const bool isLeftOver = std::exchange(wasStepping_, false) && stop.cause == ScriptStop::Cause::Step;
    halted_ = true;
    const Resume how = onStop_ && !isLeftOver ? onStop_(stop) : Resume::Continue;
    halted_ = false;
    const std::lock_guard lock(footage_->mutex_);
    footage_->interventions_.push_back({.tick = ticks(), .halted = true, .resume = how});
    return how;
}

void RecordedRun::note(const std::string& title, Intervention::Work work) {
    if (!title.empty()) {
        stale_ = true;
        if (title != lastEdit_ || ticks() > lastEditAt_ + ticksBetweenEdits) {
            output_.moments.push_back(
                {.kind = Moment::Kind::Edit, .level = game().levelName(), .title = title});
        }
        lastEdit_ = title;
        lastEditAt_ = ticks();
    }
    const std::lock_guard lock(footage_->mutex_);
    footage_->interventions_.push_back({ticks(), halted_, !title.empty(), std::move(work)});
}

void RecordedRun::gatherOutput() {
    GameOutput fresh = game().takeOutput();
    append(output_.problems, fresh.problems);
    append(output_.log, fresh.log);
    append(output_.sounds, fresh.sounds);
    append(output_.moments, fresh.moments);
}

void RecordedRun::draw() {
    list_.clear(Rect::at({}, run_.screenSize()));
    game().draw(list_);
}

/// With no input, it keeps the same tick anew.
void RecordedRun::keepTick(const InputFrame* input) {
    draw();
    gatherOutput();
    stale_ = false;
    const std::int64_t tick = ticks();
    const Standing standing{game().levelName(), game().deaths(), game().won()};

    Footage& footage = *footage_;
    std::unique_lock lock(footage.mutex_);
    if (input) {
        footage.played_.append(*input);
    }
    footage.pictures_.put(tick, list_, run_.screenSize());
    footage.pictures_.trimTo(Footage::mostPictureBytes);
    for (auto each = footage.interventions_.rbegin();
         each != footage.interventions_.rend() && each->shownAt > tick; ++each) {
        each->shownAt = tick;
    }
    for (Moment& moment : std::exchange(output_.moments, {})) {
        const bool isMinor = moment.kind == Moment::Kind::Pickup || moment.kind == Moment::Kind::Trigger;
        if (!isMinor || footage.moments_.size() < Footage::mostMoments) {
            moment.tick = tick;
            footage.moments_.push_back(std::move(moment));
        }
    }
    if (footage.standings_.empty() || footage.standings_.back().second != standing) {
        footage.standings_.emplace_back(tick, standing);
    }
    if (!footage.hashes_.empty() && footage.hashes_.back().first == tick) {
        footage.hashes_.pop_back();
    }
    lock.unlock();
    if (tick > 0 && tick % ticksPerSecond == 0) {
        keepHash();
    }
}

bool RecordedRun::catchUp() {
    if (!catchingUp_) {
        return false;
    }
    // A tick's hash and picture were kept after some of what was done there, and before the rest.
    const auto& interventions = footage_->interventions_;
    const auto repeatThoseShownBy = [&](std::int64_t tick) {
        while (repeated_ < interventions.size() && interventions[repeated_].shownAt <= tick) {
            const Intervention* next = nextIntervention(false);
            if (!next) {
                break;
            }
            repeat(*next);
        }
    };
    repeatThoseShownBy(ticks());
    catchingUp_ = ticks() < footage_->played_.length();
    check();
    if (catchingUp_) {
        repeatThoseShownBy(ticks() + 1);
        run_.step(footage_->played_.at(ticks()));
    }
    game().takeOutput();
    return catchingUp_;
}

/// Null unless the next is of this tick, and of that kind.
const Intervention* RecordedRun::nextIntervention(bool halted) {
    const auto& all = footage_->interventions_;
    // Only a run that has turned out otherwise misses a halt.
    while (repeated_ < all.size() && all[repeated_].tick < ticks()) {
        ++repeated_;
    }
    const bool isDue =
        repeated_ < all.size() && all[repeated_].tick == ticks() && all[repeated_].halted == halted;
    return isDue ? &all[repeated_++] : nullptr;
}

void RecordedRun::repeat(const Intervention& intervention) {
    try {
        intervention.work(game().world(), debugger_);
    } catch (const Failure&) {
        // It was refused the first time too.
        return;
    }
}

/// Compares the state once a second and at the last hash that was kept, and at the end the picture too.
void RecordedRun::check() {
    const auto& hashes = footage_->hashes_;
    bool differs = false;
    if (!differsAt_ && !hashes.empty() && (ticks() % ticksPerSecond == 0 || ticks() == hashes.back().first)) {
        const auto kept = std::ranges::lower_bound(hashes, std::pair(ticks(), std::uint64_t(0)));
        differs = kept != hashes.end() && kept->first == ticks() && kept->second != game().stateHash();
    }
    if (!catchingUp_) {
        draw();
        if (const std::optional<KeptPicture> kept = footage_->picture(ticks())) {
            Compositor compositor;
            Surface then;
            Surface now(run_.screenSize());
            kept->drawOn(then, compositor);
            compositor.draw(list_, now);
            differs = differs || then.hash() != now.hash();
        }
    }
    if (differs && !differsAt_) {
        differsAt_ = ticks();
    }
}

} // namespace retake
