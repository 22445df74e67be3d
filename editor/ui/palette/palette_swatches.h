#pragma once

#include "editor/art/palette_order.h"
#include "editor/ui/palette/parts.h"
#include "editor/ui/palette/swatch_grid.h"

namespace retake {

/// The entries of a palette or of an indexed image, and the edits of those that are selected.
class PaletteSwatches : public SwatchGrid {
    Q_OBJECT

public:
    PaletteSwatches(Workbench& workbench, std::vector<int> columnChoices, int largest);

    /// Call it again when the owner's colours or its palette change.
    void showOwner(const AssetKey& owner);
    /// Colours that are only there to choose from.
    void showOnly(std::vector<Color> colors, std::vector<ColorRange> ranges = {});

    Workbench& workbench() const { return workbench_; }
    /// Nothing when the colours cannot be edited.
    const std::optional<AssetKey>& owner() const { return owner_; }
    /// It holds no images, which would soon be out of date.
    const PaletteFamily& family() const { return family_; }

    /// The changes of one drag are one undo step.
    void adjustColor(int entry, Color color);
    void endAdjusting() { adjustment_.end(); }
    /// A copy of the current colour: after it with `beside`, or else at the end.
    void addColor(bool beside);
    /// The selection follows its entries. False when it was refused.
    bool rearrange(const QString& label, const std::function<Rearranged(const Project&)>& edit);
    /// The position of the last range that holds all of the selection.
    std::optional<std::size_t> selectedRange() const;
    void selectRange(const ColorRange& range);

signals:
    /// It shows its colours afresh.
    void refreshed();
    void added(int entry);

private:
    Workbench& workbench_;
    std::optional<AssetKey> owner_;
    PaletteFamily family_;
    Adjustment adjustment_;
};

} // namespace retake
