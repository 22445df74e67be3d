#include "editor/ui/palette/palette_swatches.h"
#include "editor/core/wording.h"

namespace retake {

PaletteSwatches::PaletteSwatches(Workbench& workbench, std::vector<int> columnChoices, int largest)
    : SwatchGrid(std::move(columnChoices), largest),
      workbench_(workbench),
      adjustment_(workbench.workspace()) {
    connect(this, &SwatchGrid::selectionChanged, this, &PaletteSwatches::endAdjusting);
    connect(this, &SwatchGrid::dropped, this, [this](int before) {
        rearrange(tr("Move colours"),
                  [&](const Project& old) { return withEntriesMoved(old, *owner_, selection(), before); });
    });
}

void PaletteSwatches::showOwner(const AssetKey& owner) {
    owner_ = owner;
    family_ = PaletteFamily::of(workbench_.project(), owner);
    family_.images.clear();
    setColors(family_.colors(), family_.props.ranges);
    emit refreshed();
}

void PaletteSwatches::showOnly(std::vector<Color> colors, std::vector<ColorRange> ranges) {
    owner_.reset();
    family_ = {};
    setColors(std::move(colors), std::move(ranges));
    emit refreshed();
}

void PaletteSwatches::adjustColor(int entry, Color color) {
    adjustment_.apply(tr("Change colour"), [&, owner = *owner_](const Project& start) {
        return withColor(start, owner, entry, color);
    });
}

void PaletteSwatches::addColor(bool beside) {
    const int from = current();
    const int last = family_.size();
    const Color color = from >= 0 && colors()[from].alpha() != 0 ? colors()[from] : Color::white();
    for (int later = from + 1; later < last; ++later) {
        beside = beside && !family_.lockOn(later);
    }
    const int entry = beside && from >= 0 ? from + 1 : last;
    if (workbench_.workspace().edit(tr("Add colour"), [&](const Project& old) {
            const Project next = withColorAdded(old, *owner_, color);
            return entry == last ? next : withEntriesMoved(next, *owner_, {last}, entry).project;
        })) {
        select({entry});
        emit added(entry);
    }
}

bool PaletteSwatches::rearrange(const QString& label, const std::function<Rearranged(const Project&)>& edit) {
    Entries followed;
    int first = -1;
    const bool done = workbench_.workspace().edit(label, [&](const Project& old) {
        const Rearranged result = edit(old);
        for (const int entry : selection()) {
            followed.insert(result.places[entry]);
        }
        first = current() < 0 ? -1 : result.places[current()];
        return result.project;
    });
    if (done) {
        select(std::move(followed), first);
    }
    return done;
}

std::optional<std::size_t> PaletteSwatches::selectedRange() const {
    for (std::size_t position = ranges().size(); !selection().empty() && position-- > 0;) {
        const ColorRange& range = ranges()[position];
        if (range.contains(*selection().begin()) && range.contains(*selection().rbegin())) {
            return position;
        }
    }
    return std::nullopt;
}

void PaletteSwatches::selectRange(const ColorRange& range) {
    Entries entries;
    for (int entry = range.first; entry <= range.last; ++entry) {
        entries.insert(entry);
    }
    select(std::move(entries));
}

} // namespace retake
