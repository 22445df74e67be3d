#pragma once

#include "runtime/content/project.h"

#include <QObject>

namespace retake {

class Footage;
class Workbench;

/// A run of the playtest, whether or not it has been saved as a take.
struct Recording {
    /// Counts the runs of this window. Resuming from an earlier tick starts the next.
    int number = 0;
    Take take;
    /// The content as it was when the run's first tick was played.
    Project project;
    /// Has the edits that were made while it ran. May be null.
    Ptr<Footage> footage;
};

/// What the playtest has recorded, for features that work on its runs.
class Recordings : public QObject {
    Q_OBJECT

public:
    /// Each workbench has one.
    static Recordings& of(Workbench& workbench);

    /// Oldest first.
    const std::vector<Recording>& all() const { return all_; }
    /// The one on the timeline, or the last one once the game is stopped. Null before the first.
    const Recording* current() const;
    /// The tick of `current` that the game's view shows. Nothing while no game runs.
    std::optional<std::int64_t> shownTick() const { return shownTick_; }

    // For the playtest.
    /// Adds it, or replaces the one with its number, and makes it current.
    void put(Recording recording);
    void setShownTick(std::optional<std::int64_t> tick);

signals:
    /// `current` is another or has grown: at once when the game pauses or stops, and about twice a second
    /// while it runs.
    void changed();
    void shownTickChanged();

    // Emit these to ask the playtest.
    /// Brings `current` up to the last tick before it returns.
    void refreshRequested();
    /// Replays a take against today's content. With a tick, it goes straight there and pauses.
    void watchRequested(const retake::Take& take, const QString& title, std::optional<std::int64_t> tick);
    /// Shows that tick of `current`.
    void seekRequested(std::int64_t tick);

private:
    using QObject::QObject;

    std::vector<Recording> all_;
    int current_ = 0;
    std::optional<std::int64_t> shownTick_;
};

} // namespace retake
