#include "editor/ui/palette/cycle_controls.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QToolButton>

namespace retake {
namespace {

class CycleControls : public QWidget {
public:
    explicit CycleControls(PaletteSwatches& swatches)
        : swatches_(swatches), adjustment_(swatches.workbench().workspace()) {
        direction_->setObjectName("cycle.direction");
        speed_->setToolTip(tr("Entries that each colour moves in a second"));
        speed_->setSuffix(" /s");
        speed_->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(direction_);
        row->addWidget(speed_, 1);
        connect(direction_, &QToolButton::clicked, this, [this] {
            adjustment_.end();
            change(tr("Cycling direction"),
                   [](ColorRange& range) { range.cycle = CycleMode(int(range.cycle) % 3 + 1); });
        });
        connect(speed_, &QSpinBox::valueChanged, this, [this](int speed) {
            change(tr("Cycling speed"), [speed](ColorRange& range) { range.speed = speed; });
        });
        connect(&swatches, &PaletteSwatches::refreshed, this, &CycleControls::refresh);
        connect(&swatches, &SwatchGrid::selectionChanged, this, [this] {
            adjustment_.end();
            refresh();
        });
        hide();
    }

private:
    void refresh() {
        const std::vector<ColorRange>& ranges = swatches_.ranges();
        position_ = std::ranges::find_if(ranges,
                                         [this](const ColorRange& range) {
                                             return range.cycle != CycleMode::Off &&
                                                    range.contains(swatches_.current());
                                         }) -
                    ranges.begin();
        // The swatches must not move under a drag that passes into a range.
        QSizePolicy policy = sizePolicy();
        policy.setRetainSizeWhenHidden(std::ranges::count(ranges, CycleMode::Off, &ColorRange::cycle) <
                                       std::ssize(ranges));
        setSizePolicy(policy);
        setVisible(position_ < ranges.size());
        if (position_ < ranges.size()) {
            const auto mode = std::size_t(ranges[position_].cycle) - 1;
            direction_->setIcon(icon(std::array{"arrow-right", "arrow-left", "swap"}[mode]));
            direction_->setToolTip(
                tr("Cycles %1. Click for another way.")
                    .arg(std::array{tr("forward"), tr("backward"), tr("to and fro")}[mode]));
            speed_->display(qRound(ranges[position_].speed));
        }
    }

    void change(const QString& label, const std::function<void(ColorRange&)>& alter) {
        ColorRange range = swatches_.ranges().at(position_);
        alter(range);
        adjustment_.apply(label, [&](const Project& start) {
            return withRange(start, *swatches_.owner(), position_, range);
        });
    }

    PaletteSwatches& swatches_;
    Adjustment adjustment_;
    std::size_t position_ = 0;
    QToolButton* direction_ = makeIconButton({}, {}, {});
    NumberBox* speed_ = new NumberBox("cycle.speed", 0, ticksPerSecond);
};

} // namespace

QWidget* makeCycleControls(PaletteSwatches& swatches) {
    return new CycleControls(swatches);
}

} // namespace retake
