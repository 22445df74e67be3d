#include "editor/ui/palette/palette_panels.h"

#include "editor/art/palette_art.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/palette/entry_commands.h"
#include "editor/ui/palette/palette_section.h"

#include "editor/core/wording.h"
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace retake {
namespace {

/// Goes straight to where it is clicked, and fills nothing, as it rests in the middle.
class ShiftSlider : public QSlider {
public:
    ShiftSlider() : QSlider(Qt::Horizontal) {
        setStyleSheet("QSlider::sub-page { background: transparent; }");
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        constexpr int handle = 12;
        const int span = width() - handle;
        const int at = event->pos().x() - handle / 2;
        if (std::abs(at - QStyle::sliderPositionFromValue(minimum(), maximum(), value(), span)) >
            handle / 2) {
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), at, span));
        }
        QSlider::mousePressEvent(event);
    }
};

class ShiftPanel : public PaletteSection {
public:
    explicit ShiftPanel(PaletteSwatches& swatches)
        : PaletteSection(swatches, {}), adjustment_(workbench_.workspace()) {
        revert_ = addButton("shift.revert", "revert", tr("Take the base's colours again"), [this] {
            edit(tr("Take base colours"),
                 [this](const Project& old) { return withBaseColors(old, owner(), swatches_.selection()); });
        });
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(3);
        grid->setHorizontalSpacing(8);
        column_->addLayout(grid);
        for (int row = 0; const QString& name : {tr("Hue"), tr("Saturation"), tr("Brightness")}) {
            const int reach = row == 0 ? 180 : 100;
            auto* slider = new ShiftSlider;
            auto* number = numbers_[row] = new NumberBox("shift." + name.toLower(), -reach, reach);
            sliders_[row] = slider;
            slider->setObjectName(number->objectName() + ".slider");
            slider->setRange(-reach, reach);
            number->setFixedWidth(44);
            grid->addWidget(makeLabel(name, "faint"), row, 0);
            grid->addWidget(slider, row, 1);
            grid->addWidget(number, row++, 2);
            connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
            connect(number, &QSpinBox::valueChanged, this, &ShiftPanel::shift);
        }
        connect(&swatches, &SwatchGrid::selectionChanged, this, [this] {
            adjustment_.end();
            refresh();
        });
    }

protected:
    void refresh() override {
        const auto count = std::ssize(swatches_.selection());
        heading_->setText(
            count == 0 ? tr("Shift all colours")
                       : tr("Shift %1").arg(counted(count, "%n selected colour", "%n selected colours")));
        revert_->setVisible(!family().swap.empty());
        for (std::size_t index = 0; index < numbers_.size(); ++index) {
            if (!adjustment_.isUnderWay()) {
                numbers_[index]->display(0);
            }
            const QSignalBlocker quiet(sliders_[index]);
            sliders_[index]->setValue(numbers_[index]->value());
        }
    }

private:
    void shift() {
        const ColorShift by{numbers_[0]->value(), numbers_[1]->value(), numbers_[2]->value()};
        adjustment_.apply(tr("Shift colours"), [&](const Project& start) {
            return withColorsShifted(start, owner(), swatches_.selection(), by);
        });
        refresh();
    }

    Adjustment adjustment_;
    QToolButton* revert_;
    std::array<QSlider*, 3> sliders_{};
    std::array<NumberBox*, 3> numbers_{};
};

class RangePanel : public PaletteListSection {
public:
    explicit RangePanel(PaletteSwatches& swatches)
        : PaletteListSection(swatches, tr("Ranges"),
                             tr("Drag across some swatches to name, lock or cycle them.")),
          form_(new Form(workbench_, source())) {
        addButton("ranges.add", "add", tr("Make a range of the selected entries"),
                  [this] { runEntryCommand("range", swatches_); });
        rename_ = addButton("ranges.rename", "rename", tr("Rename the range"), [this] { rename(); });
        remove_ = addButton("ranges.remove", "remove", tr("Remove the range; its colours stay"), [this] {
            edit(tr("Remove range"),
                 [this](const Project& old) { return withoutRange(old, owner(), *chosen_); });
        });
        column_->addWidget(form_);
        connect(list_, &QListWidget::currentRowChanged, this, &RangePanel::choose);
        connect(list_, &QListWidget::itemClicked, this, [this] { choose(list_->currentRow()); });
        connect(list_, &QListWidget::itemDoubleClicked, this, &RangePanel::rename);
    }

protected:
    void refresh() override {
        const std::vector<ColorRange>& ranges = swatches_.ranges();
        std::vector<Row> rows(ranges.size());
        std::ranges::transform(ranges, rows.begin(), [](const ColorRange& range) {
            return Row{toQt(range.name) + QString("   %1–%2").arg(range.first).arg(range.last),
                       range.locked                    ? "lock"
                       : range.cycle == CycleMode::Off ? "ramp"
                                                       : "repeat"};
        });
        // A range whose ends are being edited stays chosen, though the selection no longer fits it.
        const bool reselected = std::exchange(selection_, swatches_.selection()) != swatches_.selection();
        if (!choosing_ && (reselected || int(ranges.size()) != list_->count())) {
            chosen_ = swatches_.selectedRange();
        }
        showRows(std::move(rows));
        const QSignalBlocker quiet(list_);
        list_->setCurrentRow(chosen_ ? int(*chosen_) : -1);
        rename_->setEnabled(chosen_.has_value());
        remove_->setEnabled(chosen_.has_value());
        form_->setVisible(chosen_.has_value());
        form_->refresh();
    }

private:
    FormSource source() {
        const auto read = [this](const Project& project) {
            const auto* base = project.find<Palette>(family().base);
            return base && chosen_ && *chosen_ < base->props->ranges.size()
                       ? std::vector<FormSubject>{{ColorRange::schema().encode(
                             base->props->ranges[*chosen_])}}
                       : std::vector<FormSubject>();
        };
        const auto write = [this, read](const Project& project, const RecordChange& change) {
            const std::vector<FormSubject> subjects = read(project);
            if (subjects.empty()) {
                return project;
            }
            ColorRange range = ColorRange::schema().decode(change(0, subjects.front().own));
            range.last = std::min(range.last, family().size() - 1);
            // A number that is half typed may lie on the wrong side of the other end.
            return range.first > range.last ? project : withRange(project, owner(), *chosen_, range);
        };
        return {.schema = &ColorRange::schema(),
                .read = read,
                .write = write,
                .shows = [](const Field& field) { return field.key != "name"; }};
    }

    void choose(int row) {
        if (row >= 0) {
            chosen_ = row;
            choosing_ = true;
            swatches_.selectRange(swatches_.ranges()[row]);
            refresh();
            choosing_ = false;
        }
    }

    void rename() {
        const std::size_t position = *chosen_;
        ColorRange range = swatches_.ranges()[position];
        if (const auto name = askText(&workbench_, tr("Rename range"), tr("Name"), toQt(range.name))) {
            range.name = fromQt(*name);
            edit(tr("Rename range"),
                 [&](const Project& old) { return withRange(old, owner(), position, range); });
        }
    }

    std::optional<std::size_t> chosen_;
    Entries selection_;
    bool choosing_ = false;
    Form* form_;
    QToolButton* rename_;
    QToolButton* remove_;
};

class ImagePanel : public PaletteListSection {
public:
    explicit ImagePanel(PaletteSwatches& swatches)
        : PaletteListSection(swatches, tr("Images"), tr("Add the images that it should swap and cycle.")) {
        match_ = addButton("images.match", "apply", tr("Match the image to this palette"), [this] {
            edit(tr("Match image"),
                 [this](const Project& old) { return withImageListed(old, family().base, chosen()); });
        });
        add_ = addButton("images.add", "add", tr("Add an image, whose colours join the palette"),
                         [this] { offerImages(); });
        remove_ =
            addButton("images.remove", "remove", tr("Take the image off; it keeps its colours"), [this] {
                edit(tr("Remove image"), [this](const Project& old) {
                    List images = require<Palette>(old, family().base).props.record()["images"].list();
                    std::erase(images, Value(chosen()));
                    return withField(old, {AssetKind::Palette, family().base}, {"images"}, images);
                });
            });
        connect(list_, &QListWidget::currentRowChanged, this, &ImagePanel::refresh);
        connect(list_, &QListWidget::itemActivated, this, [this] {
            workbench_.open({AssetKey{AssetKind::Image, chosen()}});
        });
    }

protected:
    void refresh() override {
        std::vector<Row> rows;
        for (const std::string& name : family().props.images) {
            const bool fits = isInStepHere(name);
            rows.push_back({toQt(name), fits ? "image" : "warning",
                            fits ? tr("Double-click to open it")
                                 : tr("Its colours are not the palette's. Select it and match it.")});
        }
        showRows(std::move(rows));
        remove_->setEnabled(list_->currentItem() != nullptr);
        match_->setVisible(list_->currentItem() && !isInStepHere(chosen()));
    }

private:
    std::string chosen() const { return fromQt(list_->currentItem()->text()); }

    bool isInStepHere(const std::string& name) const {
        const auto* image = workbench_.project().find<Image>(name);
        return image && isInStep(*image, family().props);
    }

    void offerImages() {
        QMenu* menu = makePopup(this);
        for (const std::string& name : workbench_.project().names(AssetKind::Image)) {
            if (std::ranges::count(family().props.images, name) == 0) {
                menu->addAction(asMenuText(name), this, [this, name] {
                    edit(tr("Add image"),
                         [&](const Project& old) { return withImageListed(old, family().base, name); });
                });
            }
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("The project has no other images"))->setEnabled(false);
        }
        popUnder(menu, add_);
    }

    QToolButton* match_;
    QToolButton* add_;
    QToolButton* remove_;
};

class SwapPanel : public PaletteListSection {
public:
    explicit SwapPanel(PaletteSwatches& swatches)
        : PaletteListSection(swatches, tr("Swaps"),
                             tr("A swap gives an entity, layer or level other colours.")) {
        addButton("swaps.add", "add", tr("New swap"), [this] { workbench_.trigger("palette.swap"); });
        const auto open = [this](const QListWidgetItem* item) {
            workbench_.open({AssetKey{AssetKind::Palette, names_[list_->row(item)]}});
        };
        connect(list_, &QListWidget::itemClicked, this, open);
        connect(list_, &QListWidget::itemActivated, this, open);
    }

protected:
    void refresh() override {
        names_ = {family().base};
        std::vector<Row> rows{{toQt(family().base) + tr("   (base)"), "palette"}};
        int own = 0;
        for (const auto& [name, colors] : family().swaps) {
            own = name == family().swap ? int(names_.size()) : own;
            names_.push_back(name);
            rows.push_back({toQt(name), "swap"});
        }
        showRows(rows.size() > 1 ? std::move(rows) : std::vector<Row>());
        list_->setCurrentRow(own);
    }

private:
    std::vector<std::string> names_;
};

} // namespace

QWidget* makeShiftPanel(PaletteSwatches& swatches) {
    return new ShiftPanel(swatches);
}

QWidget* makeRangePanel(PaletteSwatches& swatches) {
    return new RangePanel(swatches);
}

QWidget* makeImagePanel(PaletteSwatches& swatches) {
    return new ImagePanel(swatches);
}

QWidget* makeSwapPanel(PaletteSwatches& swatches) {
    return new SwapPanel(swatches);
}

} // namespace retake
