#include "runtime/game/run.h"

#include "runtime/base/text.h"
#include "runtime/game/input_track.h"
#include "runtime/game/save_file.h"
#include "runtime/input/input_queue.h"
#include "runtime/render/compositor.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/start.h"
#include "runtime/world/world_state.h"

namespace retake {
namespace {

/// The start as a take can hold it, so that a recording replays as it was played.
GameStart recordable(const Project& project, GameStart start) {
    if (start.level.empty()) {
        start.level = firstLevelName(project);
    }
    start.seed &= 0xffffffff;
    if (start.position) {
        start.position = withinLimit(*start.position, limits::coordinate);
    }
    return start;
}

/// Throws a Failure at the take's own line if it names a level that cannot be loaded, or a value that the
/// project's variable cannot hold.
GameStart startOf(const Project& project, const Take& take, const std::string& file) {
    const TakeProps& props = *take.props;
    if (!props.level.empty() && !project.find<Level>(props.level)) {
        const int line = take.props.record()["level"].line();
        throw Failure(project.whyMissing({AssetKind::Level, props.level}, file, line));
    }
    Diagnostics problems;
    const Variables variables(*project.settings, props.variables, problems);
    if (!problems.empty()) {
        throw Failure(file, problems[0].line, problems[0].message);
    }
    return {props.level, props.start, props.seed, props.variables, props.savedGame};
}

/// Leaves out what nothing is listening for, so that takes stay short.
InputFrame liveFrame(InputQueue& queue, const WorldState& world) {
    InputFrame frame = queue.nextFrame(boundActions(world), orDefaults(world.project.settings->input));
    frame.pointer = withinLimit(Vec2::of(frame.pointer), limits::coordinate).rounded();
    frame.menuKeys = wantsMenuKeys(world) ? frame.menuKeys : 0;
    frame.control = isRebinding(world) ? frame.control : -1;
    if (!world.input.sticksWanted) {
        frame.sticks = {};
    }
    return frame;
}

} // namespace

struct Run::Parts {
    Parts(Project project, GameStart from, InputQueue* queue)
        : start(recordable(project, std::move(from))),
          actions(project.settings->actions),
          live(queue),
          game(std::move(project), start) {}

    void writeSaves() {
        const WorldState& world = game.world().state();
        if (saveFile.empty() || savedRevision(world) == writtenRevision) {
            return;
        }
        writtenRevision = savedRevision(world);
        writtenAt = game.tick();
        try {
            writeSaveFile(saveFile, savedData(world));
        } catch (const Failure& failure) {
            game.world().report(failure.diagnostic);
        }
    }

    GameStart start;
    std::vector<Action> actions;
    InputQueue* live;
    Game game;
    InputTrack replayed;
    InputTrack recorded;
    bool beganWithTake = false;
    std::filesystem::path saveFile;
    std::int64_t writtenRevision = 0;
    std::int64_t writtenAt = -ticksPerSecond;
    DrawList list;
    std::optional<Compositor> compositor; ///< Made when first needed, as it starts threads.
};

Run::Run(Project project, GameStart start, InputQueue* live)
    : parts_(std::make_unique<Parts>(std::move(project), std::move(start), live)) {}

Run::Run(Project project, const Take& take, const std::string& file, InputQueue* live) {
    InputTrack inputs = InputTrack::read(take, project.settings->actions, file);
    GameStart start = startOf(project, take, file);
    parts_ = std::make_unique<Parts>(std::move(project), std::move(start), live);
    parts_->replayed = std::move(inputs);
    parts_->beganWithTake = true;
}

Run::~Run() {
    parts_->writeSaves();
}

void Run::keepSavesIn(const std::filesystem::path& file) {
    parts_->saveFile = parts_->beganWithTake ? std::filesystem::path() : file;
}

bool Run::quits() const {
    return wantsToQuit(game().world().state());
}

InputFrame Run::step() {
    InputFrame frame = parts_->live ? liveFrame(*parts_->live, game().world().state()) : InputFrame{};
    if (replaying()) {
        frame = parts_->replayed.at(ticks());
    }
    step(frame);
    return frame;
}

void Run::step(const InputFrame& frame) {
    parts_->recorded.append(frame);
    parts_->game.step(frame);
    // A script may change them in every tick.
    if (ticks() >= parts_->writtenAt + ticksPerSecond) {
        parts_->writeSaves();
    }
}

void Run::apply(Project next) {
    parts_->game.apply(std::move(next));
}

Game& Run::game() {
    return parts_->game;
}

const Game& Run::game() const {
    return parts_->game;
}

std::int64_t Run::takeLength() const {
    return parts_->replayed.length();
}

Take Run::recording() const {
    const GameStart& start = parts_->start;
    return Take(Props<TakeProps>::of({.level = start.level,
                                      .start = start.position,
                                      .seed = start.seed,
                                      .variables = start.variables,
                                      .savedGame = start.savedGame,
                                      .inputs = parts_->recorded.text(parts_->actions)}));
}

void Run::render(Surface& surface) {
    if (!parts_->compositor) {
        parts_->compositor.emplace(Compositor::suggestedThreads());
    }
    parts_->list.clear(surface.rect());
    parts_->game.draw(parts_->list);
    parts_->compositor->draw(parts_->list, surface);
}

std::string Run::closingLine(const Surface& frame) const {
    return "ticks " + std::to_string(ticks()) + " state " + hexText(game().stateHash()) + " frame " +
           hexText(frame.hash());
}

} // namespace retake
