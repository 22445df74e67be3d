#include "editor/analysis/footage.h"

namespace retake {
namespace {

/// Those of a sorted list that lie at the tick or before it.
template <class List, class TickOf>
List upTo(const List& list, std::int64_t tick, TickOf tickOf) {
    return List(list.begin(), std::ranges::upper_bound(list, tick, {}, tickOf));
}

constexpr auto tickOfPair = [](const auto& pair) { return pair.first; };

} // namespace

Footage::Footage(Project project, Take start, InputTrack planned)
    : project_(std::move(project)), start_(std::move(start)), planned_(std::move(planned)) {}

Footage::Footage(const Footage& earlier, std::int64_t tick, bool follows)
    : project_(earlier.project_), start_(earlier.start_) {
    const std::lock_guard lock(earlier.mutex_);
    tick = std::clamp<std::int64_t>(tick, 0, earlier.played_.length());
    for (std::int64_t each = 0; each < tick; ++each) {
        played_.append(earlier.played_.at(each));
    }
    planned_ = follows ? earlier.longestInput() : InputTrack();
    pictures_ = earlier.pictures_;
    pictures_.cutAt(tick + 1);
    interventions_ = upTo(earlier.interventions_, tick, &Intervention::shownAt);
    moments_ = upTo(earlier.moments_, tick, &Moment::tick);
    standings_ = upTo(earlier.standings_, tick, tickOfPair);
    hashes_ = upTo(earlier.hashes_, tick, tickOfPair);
}

std::int64_t Footage::length() const {
    const std::lock_guard lock(mutex_);
    return played_.length();
}

std::int64_t Footage::plannedLength() const {
    const std::lock_guard lock(mutex_);
    return longestInput().length();
}

Take Footage::take() const {
    std::unique_lock lock(mutex_);
    const InputTrack input = longestInput();
    lock.unlock();
    TakeProps props = *start_.props;
    props.inputs = input.text(project_.settings->actions);
    return Take(Props<TakeProps>::of(props));
}

std::vector<Intervention> Footage::edits() const {
    const std::lock_guard lock(mutex_);
    std::vector<Intervention> found;
    std::ranges::copy_if(interventions_, std::back_inserter(found), [this](const Intervention& each) {
        return each.edits && each.tick < played_.length();
    });
    return found;
}

bool Footage::wasEdited() const {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(interventions_, &Intervention::edits);
}

std::optional<KeptPicture> Footage::picture(std::int64_t tick) const {
    const std::lock_guard lock(mutex_);
    return pictures_.at(tick);
}

std::int64_t Footage::firstPicture() const {
    const std::lock_guard lock(mutex_);
    return pictures_.first();
}

Standing Footage::standing(std::int64_t tick) const {
    const std::lock_guard lock(mutex_);
    const auto later = std::ranges::upper_bound(standings_, tick, {}, tickOfPair);
    return later == standings_.begin() ? Standing() : std::prev(later)->second;
}

std::vector<Moment> Footage::moments(std::size_t known) const {
    const std::lock_guard lock(mutex_);
    return {moments_.begin() + std::ptrdiff_t(std::min(known, moments_.size())), moments_.end()};
}

std::size_t Footage::pictureBytes() const {
    const std::lock_guard lock(mutex_);
    return pictures_.bytes();
}

void Footage::trimPictures(std::size_t mostBytes) {
    const std::lock_guard lock(mutex_);
    pictures_.closeBlock();
    pictures_.trimTo(mostBytes);
}

} // namespace retake
