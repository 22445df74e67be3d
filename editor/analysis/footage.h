#pragma once

#include "editor/analysis/picture_history.h"
#include "runtime/game/input_track.h"
#include "runtime/script/debugger.h"
#include "runtime/world/game_output.h"

#include <mutex>

namespace retake {

/// How a game stood at a tick.
struct Standing {
    std::string level;
    int deaths = 0;
    bool won = false;

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// Something that was done to a running game other than by its input.
struct Intervention {
    using Work = std::function<void(World&, ScriptDebugger&)>;

    std::int64_t tick = 0; ///< How many had been finished.
    bool halted = false;   ///< It was done while the debugger held a script.
    bool edits = false;    ///< The game could notice it.
    Work work;             ///< Empty for the end of a halt.
    Resume resume = Resume::Continue;
    /// The first tick whose picture was made after it.
    std::int64_t shownAt = std::numeric_limits<std::int64_t>::max();
};

/// All that is recorded of a run: enough to show any tick, and to bring a new game to it. A RecordedRun
/// writes it, and any thread may read it meanwhile.
class Footage {
public:
    /// Past this, the oldest pictures are forgotten. Their ticks can still be resumed.
    static constexpr std::size_t mostPictureBytes = std::size_t(160) << 20;
    /// Past this, no more pickups and triggers are noted.
    static constexpr std::size_t mostMoments = 50'000;

    /// `start` is a take with no input, and `planned` the input that is being replayed, if any.
    Footage(Project project, Take start, InputTrack planned);
    /// That of `earlier` up to a tick. With `follows`, the rest of its input is planned.
    Footage(const Footage& earlier, std::int64_t tick, bool follows);

    /// As it was at the start.
    const Project& project() const { return project_; }
    /// How many ticks have been played.
    std::int64_t length() const;
    /// The same with those that are planned.
    std::int64_t plannedLength() const;
    /// The input of `plannedLength` ticks.
    Take take() const;
    /// Whether more than its input has had a say.
    bool wasEdited() const;
    /// Those interventions that the game could notice, and after which it was played on.
    std::vector<Intervention> edits() const;

    /// Nothing for a tick that has not been played, or whose picture has been forgotten.
    std::optional<KeptPicture> picture(std::int64_t tick) const;
    std::int64_t firstPicture() const;
    Standing standing(std::int64_t tick) const;
    /// In the order of their ticks, without the first `known`. They never change.
    std::vector<Moment> moments(std::size_t known = 0) const;

    std::size_t pictureBytes() const;
    void trimPictures(std::size_t mostBytes);

private:
    friend class RecordedRun;

    template <class T>
    using ByTick = std::deque<std::pair<std::int64_t, T>>;

    const InputTrack& longestInput() const {
        return planned_.length() > played_.length() ? planned_ : played_;
    }

    const Project project_;
    const Take start_;

    mutable std::mutex mutex_; ///< Guards all below, though the writer may read all but pictures without it.
    InputTrack played_;
    InputTrack planned_;
    PictureHistory pictures_;
    std::vector<Intervention> interventions_;
    std::vector<Moment> moments_;
    ByTick<Standing> standings_;   ///< Where it changed.
    ByTick<std::uint64_t> hashes_; ///< Of the state, at some ticks.
};

} // namespace retake
