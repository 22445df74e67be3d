#pragma once

#include "editor/ui/palette/palette_swatches.h"

class QToolButton;

namespace retake {

/// Something to do to a palette's entries, in its document or in the colour bar.
struct EntryCommand {
    QString id;
    QString text;
    QString icon;
    int section = 0;
    std::function<void(PaletteSwatches&)> run;
    int leastSelected = 0;
};

const std::vector<EntryCommand>& entryCommands();
/// Says what to do instead when it cannot be run now.
void runEntryCommand(const QString& id, PaletteSwatches& swatches);
/// Those whose ids begin with `prefix`.
void addEntryCommands(QMenu& menu, PaletteSwatches& swatches, const QString& prefix = {});
QToolButton* makeEntryButton(const QString& id, PaletteSwatches& swatches);

} // namespace retake
