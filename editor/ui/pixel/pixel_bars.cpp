#include "editor/ui/pixel/pixel_bars.h"

#include "editor/tools/pixels/pixel_inks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/pixel/pixel_canvas.h"

#include "editor/core/wording.h"
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>
#include <QWidgetAction>

namespace retake {
namespace {

QIcon patternIcon(const DitherPattern& pattern) {
    constexpr int side = 8;
    QImage picture(side, side, QImage::Format_ARGB32);
    for (int index = 0; index < side * side; ++index) {
        const Point at{index % side, index / side};
        picture.setPixelColor(at.x, at.y, pattern.covers(at) ? theme().text : theme().field);
    }
    QIcon sharp;
    for (const int scale : {2, 3, 4}) {
        sharp.addPixmap(QPixmap::fromImage(picture.scaled(picture.size() * scale)));
    }
    return sharp;
}

} // namespace

void PixelToolStrip::add(QAction* action) {
    if (action) {
        QToolButton* button = buttons_.emplace_back(makeIconButton(action));
        button->setParent(this);
        button->show();
        arrange();
    }
}

void PixelToolStrip::arrange() {
    constexpr int side = 27;
    constexpr int margin = 3;
    const int count = int(buttons_.size());
    const int fitting = std::max(1, (height() - margin) / side);
    const int columns = std::clamp((count + fitting - 1) / fitting, 1, 3);
    for (int index = 0; index < count; ++index) {
        buttons_[index]->setGeometry(margin + index % columns * side, margin + index / columns * side,
                                     side - 1, side - 1);
    }
    setFixedWidth(columns * side + 2 * margin - 1);
}

PixelOptionBar::PixelOptionBar(Workbench& workbench, PixelFocus& focus, PixelCanvas& canvas)
    : workbench_(workbench),
      focus_(focus),
      canvas_(canvas),
      size_(new QSpinBox),
      pattern_(makeIconButton({}, tr("Dither pattern"), {})),
      sizeAction_(own(size_)),
      patternAction_(own(pattern_)),
      fit_(new QAction(icon("zoom-fit"), tr("Zoom to Fit"), this)) {
    setObjectName("pixelOptions");
    setIconSize({18, 18});
    setMovable(false);

    size_->setObjectName("brushSize");
    size_->setRange(1, PixelChoices::largestBrush);
    size_->setSuffix(tr(" px"));
    size_->setToolTip(tr("Brush size (+ and -)"));
    size_->setFocusPolicy(Qt::ClickFocus);
    size_->setKeyboardTracking(false);
    connect(size_, &QSpinBox::valueChanged, this, [this](int size) {
        focus_.choose([size](PixelChoices& choices) { choices.size = size; });
        canvas_.setFocus();
    });
    setMinimumHeight(size_->sizeHint().height() + 6);

    auto* patterns = new QMenu(pattern_);
    for (int index = 0; index < int(ditherPatterns.size()); ++index) {
        patterns->addAction(
            patternIcon(ditherPatterns[index]), tr(ditherPatterns[index].name), this,
            [this, index] { focus_.choose([index](PixelChoices& choices) { choices.pattern = index; }); });
    }
    pattern_->setObjectName("ditherPattern");
    pattern_->setMenu(patterns);
    pattern_->setPopupMode(QToolButton::InstantPopup);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    gap_ = own(gap);
    connect(fit_, &QAction::triggered, &canvas, &PixelCanvas::fit);
    connect(&focus, &PixelFocus::choicesChanged, this, [this] {
        const QSignalBlocker quiet(size_);
        size_->setValue(focus_.choices().size);
        pattern_->setIcon(patternIcon(ditherPatterns.at(focus_.choices().pattern)));
        refresh();
    });
    refresh();
}

QAction* PixelOptionBar::own(QWidget* widget) {
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(widget);
    return action;
}

void PixelOptionBar::addExtra(QAction* action) {
    extras_.append(action);
    refresh();
}

QList<QAction*> PixelOptionBar::wanted() const {
    using enum PixelToolKind;
    const PixelChoices& choices = focus_.choices();
    const auto among = [&](std::initializer_list<PixelToolKind> tools) {
        return !canvas_.markTool() && std::ranges::count(tools, choices.tool) > 0;
    };
    const bool brushes = among({Pencil, Eraser, Line, Rectangle, Ellipse});
    const bool paints = brushes || among({Fill});
    QList<QAction*> list;
    const auto add = [&](bool applies, const QStringList& ids) {
        for (const QString& id : applies ? ids : QStringList()) {
            list.append(workbench_.command("pixel." + id));
        }
    };
    list.append(brushes ? sizeAction_ : nullptr);
    add(brushes, {"round"});
    add(among({Pencil, Eraser}), {"perfect"});
    add(among({Rectangle, Ellipse}), {"filled"});
    add(among({Fill, Wand}), {"contiguous"});
    add(paints && !among({Eraser}), {"shade"});
    add(brushes, {"replace"});
    add(paints, {"dither"});
    list.append(paints && choices.dithers ? patternAction_ : nullptr);
    add(paints, {"mirrorX", "mirrorY"});
    add(among({Select, Lasso, Wand, Move}), {"flipHorizontal", "flipVertical", "turnLeft", "turnRight"});
    list.append(gap_);
    list.append(extras_);
    add(true, {"wrap"});
    add(canvas_.hasCycles(), {"cycle"});
    add(canvas_.hasGrid(), {"tileGrid"});
    add(true, {"pixelGrid"});
    list.append(fit_);
    list.removeAll(nullptr);
    return list;
}

void PixelOptionBar::refresh() {
    if (const QList<QAction*> list = wanted(); list != actions()) {
        for (QAction* action : actions()) {
            removeAction(action);
        }
        addActions(list);
    }
}

} // namespace retake
