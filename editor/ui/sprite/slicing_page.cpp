#include "editor/ui/sprite/slicing_page.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/assets/picture_view.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSpinBox>

namespace retake {

/// A sheet with its slices outlined and numbered.
class SlicesView : public PictureView {
public:
    std::function<void(Point)> clicked;

    void showSlices(Slices slices, bool areApart) {
        areApart_ = areApart;
        slices_ = std::move(slices);
        update();
    }

protected:
    void paintMarks(const Overlay& overlay) override {
        QPainter& painter = overlay.painter;
        int frame = 0;
        for (const std::vector<Rect>& row : slices_) {
            for (const Rect area : row) {
                const QString number = QString::number(frame++);
                if (!Box::of(area).overlaps(overlay.viewport)) {
                    continue;
                }
                const QRectF box = overlay.toScreen(Box::of(area));
                painter.setPen(overlay.accent);
                painter.drawRect(box);
                const QSizeF size(fontMetrics().horizontalAdvance(number) + 6, 14);
                const bool above = slices_.size() == 1 || areApart_;
                if (size.width() <= box.width() && (above || box.height() >= 2 * size.height())) {
                    const QRectF tag(box.topLeft() - QPointF(0, above ? size.height() : 0), size);
                    painter.fillRect(tag, overlay.accent);
                    painter.setPen(theme().onAccent);
                    painter.drawText(tag, Qt::AlignCenter, number);
                }
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            clicked(toPlane(event->position()).floored());
        }
    }

private:
    Slices slices_;
    bool areApart_ = false;
};

PixelPair::PixelPair(const QString& name, int least, const std::function<void()>& changed) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QSpinBox*& box : boxes_) {
        box = new QSpinBox;
        box->setObjectName(name + (layout->count() == 0 ? ".x" : ".y"));
        box->setRange(least, limits::imageSide);
        box->setSuffix(tr(" px"));
        connect(box, &QSpinBox::valueChanged, this, changed);
        layout->addWidget(box, 1);
    }
}

Point PixelPair::value() const {
    return {boxes_[0]->value(), boxes_[1]->value()};
}

void PixelPair::setValue(Point value) {
    boxes_[0]->setValue(value.x);
    boxes_[1]->setValue(value.y);
}

SlicingPage::SlicingPage(QWidget* source)
    : view_(new SlicesView),
      rows_(new QFormLayout),
      by_(new QComboBox),
      size_(new PixelPair("frame", 1, [this] { slice(); })),
      margin_(new PixelPair("margin", 0, [this] { slice(); })),
      spacing_(new PixelPair("spacing", 0, [this] { slice(); })),
      skipEmpty_(new QCheckBox(tr("Skip empty frames"))),
      join_(new QSpinBox),
      anchor_(new QComboBox),
      keyed_(new QCheckBox(tr("Make it clear"))),
      clipPerRow_(new QCheckBox(tr("A clip for each row"))) {
    view_->setObjectName("slices");
    view_->setAdvice(tr("Choose an image."));
    view_->setFocusPolicy(Qt::ClickFocus);
    view_->setMinimumSize(380, 300);
    view_->clicked = [this](Point at) {
        if (image_ && image_->pixel(at).alpha() != 0) {
            setKey(image_->pixel(at));
            keyed_->setChecked(true);
            slice();
        }
    };
    by_->setObjectName("by");
    by_->addItems({tr("Grid"), tr("Islands")});
    by_->setToolTip(tr("Islands are the separate shapes in the image, wherever they lie"));
    join_->setObjectName("join");
    join_->setRange(0, 256);
    join_->setSuffix(tr(" px"));
    join_->setToolTip(tr("Pieces with a gap of at most this are one frame"));
    anchor_->setToolTip(tr("The part of each island that stays in place, which becomes the pivot"));
    for (const auto& [name, part] :
         std::initializer_list<std::pair<QString, QPointF>>{{tr("Bottom"), {0.5, 1}},
                                                            {tr("Centre"), {0.5, 0.5}},
                                                            {tr("Top"), {0.5, 0}},
                                                            {tr("Bottom left"), {0, 1}},
                                                            {tr("Left"), {0, 0.5}},
                                                            {tr("Top left"), {0, 0}},
                                                            {tr("Bottom right"), {1, 1}},
                                                            {tr("Right"), {1, 0.5}},
                                                            {tr("Top right"), {1, 0}}}) {
        anchor_->addItem(name, part);
    }
    skipEmpty_->setChecked(true);
    keyed_->setObjectName("keyed");
    clipPerRow_->setObjectName("clipPerRow");
    QLabel* advice = makeLabel(tr("Click the picture to choose the key."), "faint");

    rows_->setContentsMargins({});
    rows_->addRow(tr("Image"), source);
    rows_->addRow(tr("Slice by"), by_);
    rows_->addRow(tr("Frame size"), size_);
    rows_->addRow(tr("Margin"), margin_);
    rows_->addRow(tr("Spacing"), spacing_);
    rows_->addRow("", skipEmpty_);
    rows_->addRow(tr("Join gaps of"), join_);
    rows_->addRow(tr("Align at"), anchor_);
    rows_->addRow("", clipPerRow_);
    rows_->addRow(tr("Colour key"), keyed_);
    rows_->addRow(advice);
    auto* side = new QWidget;
    side->setFixedWidth(280);
    side->setLayout(rows_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->setSpacing(12);
    layout->addWidget(side);
    layout->addWidget(view_, 1);

    connect(by_, &QComboBox::currentIndexChanged, this, &SlicingPage::slice);
    connect(join_, &QSpinBox::valueChanged, this, &SlicingPage::slice);
    for (const QCheckBox* box : {skipEmpty_, keyed_}) {
        connect(box, &QCheckBox::toggled, this, &SlicingPage::slice);
    }
    slice();
}

void SlicingPage::showImage(Ptr<Image> image) {
    image_ = std::move(image);
    const Slicing guess = image_ ? guessedSlicing(*image_) : Slicing();
    settingUp_ = true;
    by_->setCurrentIndex(int(guess.by));
    size_->setValue(guess.frameSize);
    margin_->setValue(guess.margin);
    spacing_->setValue(guess.spacing);
    keyed_->setChecked(guess.colorKey.alpha() != 0);
    setKey(guess.colorKey.alpha() != 0 || !image_ ? guess.colorKey : image_->pixel({}));
    settingUp_ = false;
    slice();
}

Slicing SlicingPage::slicing() const {
    return {.by = Slicing::By(by_->currentIndex()),
            .colorKey = keyed_->isChecked() ? key_ : Color{},
            .clipPerRow = clipPerRow_->isChecked(),
            .frameSize = size_->value(),
            .margin = margin_->value(),
            .spacing = spacing_->value(),
            .skipEmpty = skipEmpty_->isChecked(),
            .join = join_->value(),
            .anchor = fromQt(anchor_->currentData().toPointF())};
}

void SlicingPage::setKey(Color key) {
    key_ = key.alpha() == 0 ? Color{0xffff00ff} : Color{key.argb | 0xff000000};
    QPixmap swatch(16, 16);
    swatch.fill(toQt(key_));
    keyed_->setIcon(swatch);
}

void SlicingPage::slice() {
    if (settingUp_) {
        return;
    }
    const Slicing now = slicing();
    for (QWidget* row :
         std::initializer_list<QWidget*>{size_, margin_, spacing_, skipEmpty_, join_, anchor_}) {
        rows_->setRowVisible(row, (row == join_ || row == anchor_) == (now.by == Slicing::By::Islands));
    }
    slices_.clear();
    try {
        slices_ = image_ ? findSlices(*image_, now) : Slices();
        fault_ = !slices_.empty() ? ""
                 : image_         ? tr("this finds no frame in the image")
                                  : tr("choose an image");
    } catch (const Failure& failure) {
        fault_ = translatedMessage(failure.diagnostic.message);
    }
    view_->setPicture(image_ ? toQImage(Art{image_, image_->rect(), now.colorKey}) : QImage());
    view_->showSlices(slices_, now.by == Slicing::By::Islands);
    emit sliced();
}

} // namespace retake
