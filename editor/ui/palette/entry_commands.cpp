#include "editor/ui/palette/entry_commands.h"

#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <QMenu>
#include <QToolButton>

namespace retake {
namespace {

using Run = std::function<void(PaletteSwatches&)>;
using EntryEdit = std::function<Project(const Project&, const AssetKey&, const PaletteSwatches&)>;

Run editing(const QString& label, const EntryEdit& edit) {
    return [=](PaletteSwatches& swatches) {
        swatches.workbench().workspace().edit(
            label, [&](const Project& old) { return edit(old, *swatches.owner(), swatches); });
    };
}

Run ramp(RampPath path) {
    return editing(
        tr("Ramp"), [path](const Project& old, const AssetKey& owner, const PaletteSwatches& shown) {
            return withRamp(old, owner, *shown.selection().begin(), *shown.selection().rbegin(), path);
        });
}

Run sort(ColorOrder order) {
    return [order](PaletteSwatches& swatches) {
        const Entries entries = swatches.selection().size() > 1 ? swatches.selection() : Entries();
        swatches.rearrange(tr("Sort colours"), [&](const Project& old) {
            return withEntriesSorted(old, *swatches.owner(), entries, order);
        });
    };
}

Run tidy(const QString& label, const QString& noneFound,
         Rearranged (*edit)(const Project&, const AssetKey&)) {
    return [=](PaletteSwatches& swatches) {
        const std::vector<Color> before = swatches.colors();
        swatches.select({});
        if (swatches.rearrange(label, [&](const Project& old) { return edit(old, *swatches.owner()); })) {
            const auto gone = std::ssize(before) - std::ssize(swatches.colors());
            swatches.workbench().notify(
                gone > 0 ? tr("Removed %1.").arg(counted(gone, "%n colour", "%n colours"))
                : before != swatches.colors()
                    ? tr("Locked entries keep their numbers, so the spare ones are black.")
                    : noneFound);
        }
    };
}

ColorRange selectedRun(const PaletteSwatches& swatches) {
    return {.first = *swatches.selection().begin(), .last = *swatches.selection().rbegin()};
}

/// The range that the selection stands for: the one with its ends, or the one around a single entry.
std::optional<std::size_t> meantRange(const PaletteSwatches& swatches) {
    const ColorRange run = selectedRun(swatches);
    const std::vector<ColorRange>& ranges = swatches.ranges();
    const auto same = std::ranges::find_if(
        ranges, [&](const ColorRange& range) { return range.first == run.first && range.last == run.last; });
    return same != ranges.end()    ? std::optional(std::size_t(same - ranges.begin()))
           : run.first == run.last ? swatches.selectedRange()
                                   : std::nullopt;
}

Project withCyclingToggled(const Project& old, const AssetKey& owner, const PaletteSwatches& swatches) {
    std::optional<std::size_t> position = swatches.selectedRange();
    if (!position || swatches.ranges()[*position].cycle == CycleMode::Off) {
        position = meantRange(swatches);
    }
    ColorRange range = position ? swatches.ranges()[*position] : selectedRun(swatches);
    if (range.first == range.last && range.cycle == CycleMode::Off) {
        throw Failure("", 0, fromQt(tr("drag across the colours that should cycle first")));
    }
    range.cycle = range.cycle == CycleMode::Off ? CycleMode::Forward : CycleMode::Off;
    return withRange(old, owner, position.value_or(swatches.ranges().size()), range);
}

Project withLockToggled(const Project& old, const AssetKey& owner, const PaletteSwatches& swatches) {
    const ColorRange* lock = swatches.family().lockOn(swatches.current());
    const std::optional<std::size_t> position =
        lock ? std::size_t(lock - swatches.family().props.ranges.data()) : meantRange(swatches);
    ColorRange range = position ? swatches.ranges()[*position] : selectedRun(swatches);
    range.locked = !range.locked;
    return withRange(old, owner, position.value_or(swatches.ranges().size()), range);
}

void merge(PaletteSwatches& swatches) {
    swatches.rearrange(tr("Merge colours"), [&](const Project& old) {
        return withEntriesMerged(old, *swatches.owner(), swatches.selection(), swatches.current());
    });
}

void erase(PaletteSwatches& swatches) {
    const int first = *swatches.selection().begin();
    if (swatches.rearrange(tr("Delete colours"), [&](const Project& old) {
            return withoutEntries(old, *swatches.owner(), swatches.selection());
        })) {
        swatches.select({std::min(first, swatches.family().size() - 1)});
    }
}

bool canRun(const EntryCommand& command, const PaletteSwatches& swatches) {
    return swatches.owner() && int(swatches.selection().size()) >= command.leastSelected;
}

const EntryCommand& commandCalled(const QString& id) {
    return *std::ranges::find(entryCommands(), id, &EntryCommand::id);
}

} // namespace

const std::vector<EntryCommand>& entryCommands() {
    const auto addRange = [](const Project& old, const AssetKey& owner, const PaletteSwatches& swatches) {
        return withRange(old, owner, swatches.ranges().size(), selectedRun(swatches));
    };
    static const std::vector<EntryCommand> commands{
        {"add", tr("Add Colour"), "add", 0, [](PaletteSwatches& swatches) { swatches.addColor(false); }},
        {"insert", tr("Insert Colour"), "", 0, [](PaletteSwatches& swatches) { swatches.addColor(true); }, 1},
        {"ramp.rgb", tr("Ramp Between Ends"), "ramp", 0, ramp(RampPath::Rgb), 2},
        {"ramp.hue", tr("Ramp by Hue"), "", 0, ramp(RampPath::Hue), 2},
        {"cycle", tr("Start or Stop Cycling"), "repeat", 1, editing(tr("Cycle colours"), withCyclingToggled),
         1},
        {"range", tr("Make Range"), "", 1, editing(tr("Make range"), addRange), 1},
        {"lock", tr("Lock or Unlock Colours"), "lock", 1, editing(tr("Lock colours"), withLockToggled), 1},
        {"sort.hue", tr("Sort by Hue"), "sort", 2, sort(ColorOrder::Hue)},
        {"sort.brightness", tr("Sort by Brightness"), "", 2, sort(ColorOrder::Brightness)},
        {"sort.saturation", tr("Sort by Saturation"), "", 2, sort(ColorOrder::Saturation)},
        {"sort.use", tr("Sort by Use"), "", 2, sort(ColorOrder::Use)},
        {"merge.selected", tr("Merge Selected Colours"), "merge", 3, merge, 2},
        {"merge.duplicates", tr("Merge Duplicate Colours"), "", 3,
         tidy(tr("Merge duplicates"), tr("No duplicate colours lie outside the ranges."),
              withoutDuplicateEntries)},
        {"merge.unused", tr("Remove Unused Colours"), "", 3,
         tidy(tr("Remove unused colours"), tr("No unused colours lie outside the ranges."),
              withoutUnusedEntries)},
        {"delete", tr("Delete Colours"), "trash", 3, erase, 1}};
    return commands;
}

void runEntryCommand(const QString& id, PaletteSwatches& swatches) {
    if (const EntryCommand& command = commandCalled(id); canRun(command, swatches)) {
        command.run(swatches);
    } else {
        swatches.workbench().notify(
            swatches.owner() ? tr("Drag across some swatches first.")
                             : tr("This image is true colour. Choose Art > Convert to Indexed first."));
    }
}

void addEntryCommands(QMenu& menu, PaletteSwatches& swatches, const QString& prefix) {
    int section = -1;
    for (const EntryCommand& command : entryCommands()) {
        if (command.id.startsWith(prefix)) {
            if (std::exchange(section, command.section) != command.section) {
                menu.addSeparator();
            }
            menu.addAction(icon(command.icon), command.text, &swatches,
                           [&command, &swatches] { runEntryCommand(command.id, swatches); })
                ->setEnabled(canRun(command, swatches));
        }
    }
}

QToolButton* makeEntryButton(const QString& id, PaletteSwatches& swatches) {
    const EntryCommand& command = commandCalled(id);
    QToolButton* button =
        makeIconButton(command.icon, command.text, [id, &swatches] { runEntryCommand(id, swatches); });
    button->setObjectName("colors." + id);
    return button;
}

} // namespace retake
