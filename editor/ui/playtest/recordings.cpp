#include "editor/ui/playtest/recordings.h"

#include "editor/ui/common/workbench.h"

namespace retake {

Recordings& Recordings::of(Workbench& workbench) {
    auto* recordings = workbench.findChild<Recordings*>({}, Qt::FindDirectChildrenOnly);
    return recordings ? *recordings : *new Recordings(&workbench);
}

const Recording* Recordings::current() const {
    const auto found = std::ranges::find(all_, current_, &Recording::number);
    return found == all_.end() ? nullptr : &*found;
}

void Recordings::put(Recording recording) {
    current_ = recording.number;
    if (const auto found = std::ranges::find(all_, current_, &Recording::number); found != all_.end()) {
        *found = std::move(recording);
    } else {
        all_.push_back(std::move(recording));
    }
    emit changed();
}

void Recordings::setShownTick(std::optional<std::int64_t> tick) {
    if (std::exchange(shownTick_, tick) != tick) {
        emit shownTickChanged();
    }
}

} // namespace retake
