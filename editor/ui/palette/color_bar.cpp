#include "editor/ui/palette/color_bar.h"

#include "editor/art/color_match.h"
#include "editor/art/palette_art.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/palette/color_editor.h"
#include "editor/ui/palette/cycle_controls.h"
#include "editor/ui/palette/entry_commands.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

namespace retake {
namespace {

constexpr int barWidth = 124;
/// Where the workbench remembers what true colour is drawn with: a palette's name, or one of these two.
constexpr const char* sourceProperty = "swatchSource";
constexpr const char* starterSource = "/starter";
constexpr const char* ownSource = "/own";

/// One of the two colours in hand.
class HandButton : public QAbstractButton {
public:
    HandButton(const QString& name, const QString& tip) {
        setObjectName(name);
        setToolTip(tip);
        setAccessibleName(tip);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(26);
    }

    void display(Color color, const QString& label) {
        color_ = color;
        label_ = label;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().line);
        paintChecker(painter, rect().adjusted(1, 1, -1, -1));
        painter.fillRect(rect().adjusted(1, 1, -1, -1), toQt(color_));
        painter.setPen(color_.alpha() < 128 ? theme().text : inkOn(color_));
        painter.drawText(rect(), Qt::AlignCenter, label_);
    }

private:
    Color color_;
    QString label_;
};

} // namespace

class ColorBar::Parts {
public:
    Parts(ColorBar& bar, Workbench& workbench)
        : bar_(bar), workbench_(workbench), swatches_(new PaletteSwatches(workbench, {6, 8, 12, 16}, 20)) {
        layOut();
        connect(swatches_, &SwatchGrid::pressed, &bar, [this](int entry, Qt::MouseButton button) {
            hold(texelOf(entry), button == Qt::RightButton);
        });
        connect(swatches_, &SwatchGrid::doubleClicked, &bar, [this] { openEditor(false); });
        connect(swatches_, &SwatchGrid::selectionChanged, &bar, &ColorBar::changed);
        connect(swatches_, &PaletteSwatches::added, &bar, [this](int entry) {
            hold(Texel(entry), false);
            openEditor(false);
        });
        connect(square_, &ColorSquare::edited, &bar, [this] { pick(square_->color().rgba(), false); });
        connect(editor_, &ColorEditor::edited, &bar, [this](Color color) {
            if (swatches_->owner()) {
                swatches_->adjustColor(int(inHand[editsSecondary_]), color);
            } else {
                pick(color.argb, editsSecondary_);
            }
        });
        connect(editor_, &ColorEditor::finished, swatches_, &PaletteSwatches::endAdjusting);
        settle_.setSingleShot(true);
        settle_.setInterval(400);
        connect(&settle_, &QTimer::timeout, &bar, [this] { gatherOwnColors(); });
        connect(&workbench.workspace(), &Workspace::changed, &bar,
                [this](const Change& change) { follow(change.diff.touches(AssetKind::Palette)); });
    }

    std::array<Texel, 2> inHand{starterColors()[1].argb, 0};

    void showImage(const std::string& name) {
        if (name == name_) {
            return;
        }
        name_ = name;
        const bool isFirst = !image_;
        const auto* image = workbench_.project().find<Image>(name);
        source_ = fromQt(workbench_.property(sourceProperty).toString());
        ownColors_.clear();
        if (image && !image->isIndexed() && std::int64_t(image->size().x) * image->size().y <= 512 * 512) {
            ownColors_ = extractPalette({image});
        }
        if (source_.empty()) {
            source_ = ownColors_.size() > 3 && ownColors_.size() < 200 ? ownSource : starterSource;
        }
        follow(true);
        if (isFirst && image_) {
            pick(inHand[0], false);
        }
    }

    void pick(Texel texel, bool secondary) {
        if (!secondary && !swatches_->selection().contains(entryOf(texel))) {
            swatches_->select({entryOf(texel)});
        }
        hold(texel, secondary);
    }

    void step(int by) {
        if (const int count = int(swatches_->colors().size()); count > 0) {
            pick(texelOf(floorMod(nearestEntry() + by, count)), false);
        }
    }

    std::vector<Texel> ramp() const {
        Entries entries = swatches_->selection();
        if (entries.size() < 2 && !swatches_->colors().empty()) {
            const int entry = nearestEntry();
            auto [first, last] = runAround(swatches_->colors(), entry);
            for (const ColorRange& range : swatches_->ranges()) {
                if (range.contains(entry)) {
                    first = range.first;
                    last = std::min(range.last, int(swatches_->colors().size()) - 1);
                }
            }
            for (entries.clear(); first <= last; ++first) {
                entries.insert(first);
            }
        }
        std::vector<Texel> texels(entries.size());
        std::ranges::transform(entries, texels.begin(), [this](int entry) { return texelOf(entry); });
        return texels;
    }

private:
    void layOut() {
        auto* hands = new QHBoxLayout;
        hands->setSpacing(1);
        QToolButton* swap =
            makeSmallButton("swap", tr("Swap the two colours (%1)").arg(keyOf("pixel.swapColors", "X")),
                            [this] { bar_.swapColors(); });
        hands->addWidget(hands_[0], 3);
        hands->addWidget(swap);
        hands->addWidget(hands_[1], 2);
        for (const bool secondary : {false, true}) {
            connect(hands_[secondary], &QAbstractButton::clicked, &bar_,
                    [this, secondary] { openEditor(secondary); });
        }

        auto* buttons = new QHBoxLayout(entryButtons_);
        buttons->setContentsMargins({});
        buttons->setSpacing(0);
        QToolButton* open = makeIconButton("palette", tr("Open the palette"), [this] { openPalette(); });
        open->setObjectName("colors.open");
        QToolButton* more = makeIconButton("more", tr("More"), {});
        more->setObjectName("colors.more");
        connect(more, &QToolButton::clicked, &bar_, [this, more] { showMenu(more); });
        for (QToolButton* button :
             {makeEntryButton("add", *swatches_), makeEntryButton("cycle", *swatches_), open, more}) {
            buttons->addWidget(button);
        }
        sourceButton_->setObjectName("colors.source");
        sourceButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        sourceButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(sourceButton_, &QToolButton::clicked, &bar_, [this] { showMenu(sourceButton_); });
        square_->setFixedHeight(104);

        auto* column = new QVBoxLayout(&bar_);
        column->setContentsMargins(3, 4, 3, 4);
        column->setSpacing(3);
        column->addLayout(hands);
        column->addWidget(entryButtons_);
        column->addWidget(sourceButton_);
        column->addWidget(swatches_, 1);
        column->addWidget(makeCycleControls(*swatches_));
        column->addWidget(square_);
        entryButtons_->hide();

        popup_->setObjectName("picker");
        popup_->setFixedWidth(230);
        auto* inside = new QVBoxLayout(popup_);
        inside->setContentsMargins(8, 6, 8, 8);
        inside->addWidget(popupTitle_);
        inside->addWidget(editor_);
    }

    bool isIndexed() const { return image_ && image_->isIndexed(); }
    Color colorOf(Texel texel) const { return image_ ? image_->colorOf(texel) : Color{texel}; }
    Texel texelOf(int entry) const {
        const Color color = swatches_->colors()[entry];
        return isIndexed() ? Texel(entry) : color.alpha() == 0 ? 0 : color.argb;
    }

    /// -1 when no swatch has it.
    int entryOf(Texel texel) const {
        for (int entry = 0; entry < int(swatches_->colors().size()); ++entry) {
            if (texelOf(entry) == texel) {
                return entry;
            }
        }
        return -1;
    }

    int nearestEntry() const {
        const int current = swatches_->current();
        const int exact = current >= 0 && texelOf(current) == inHand[0] ? current : entryOf(inHand[0]);
        return exact >= 0 ? exact : ColorMatcher(swatches_->colors()).nearest(colorOf(inHand[0]));
    }

    void hold(Texel texel, bool secondary) {
        inHand[secondary] = texel;
        showHands();
        emit bar_.changed();
    }

    /// It is called on every move of a stroke, and then only compares two palettes.
    void follow(bool palettesChanged) {
        const Ptr<Image> now = workbench_.project().get<Image>(name_);
        if (!now || (now == image_ && !palettesChanged)) {
            return;
        }
        const Ptr<Image> old = std::exchange(image_, now);
        if (!now->isIndexed() && source_ == ownSource && now != old) {
            settle_.start();
        }
        if (old && !palettesChanged && old->isIndexed() == now->isIndexed() &&
            old->palette() == now->palette()) {
            return;
        }
        const Texel before = inHand[0];
        for (Texel& texel : inHand) {
            texel = carriedOver(old.get(), texel);
        }
        showSwatches();
        if (inHand[0] != before && swatches_->selection().size() < 2) {
            swatches_->select({entryOf(inHand[0])});
        }
        emit bar_.changed();
    }

    /// An entry whose colour was edited stays in hand. One that has moved or gone is looked for.
    Texel carriedOver(const Image* old, Texel texel) const {
        const Color color = old ? old->colorOf(texel) : Color{texel};
        if (!image_->isIndexed()) {
            return color.alpha() == 0 ? 0 : color.argb;
        }
        const std::vector<Color>& now = image_->palette();
        const bool stays = old && old->isIndexed() && texel < now.size() &&
                           (now[texel] == color || (now.size() == old->palette().size() &&
                                                    !std::ranges::is_permutation(now, old->palette())));
        return stays ? texel : Texel(ColorMatcher(now).nearest(color));
    }

    void showSwatches() {
        const Project& project = workbench_.project();
        const auto* palette = project.find<Palette>(source_);
        if (isIndexed()) {
            swatches_->showOwner({AssetKind::Image, name_});
        } else if (palette) {
            std::vector<ColorRange> ranges = project.find<Palette>(baseOf(project, source_))->props->ranges;
            for (ColorRange& range : ranges) {
                range.cycle = CycleMode::Off;
            }
            swatches_->showOnly(palette->props->colors, std::move(ranges));
        } else {
            swatches_->showOnly(source_ == ownSource ? ownColors_ : starterColors());
        }
        const QString title = palette                ? toQt(source_)
                              : source_ == ownSource ? tr("In this picture")
                                                     : tr("Starter");
        sourceButton_->setText(asMenuText(fromQt(bar_.fontMetrics().elidedText(title, Qt::ElideRight, 88))));
        sourceButton_->setVisible(!isIndexed());
        square_->setVisible(!isIndexed());
        entryButtons_->setVisible(isIndexed());
        showHands();
    }

    void showHands() {
        for (const int hand : {0, 1}) {
            hands_[hand]->display(colorOf(inHand[hand]), isIndexed() ? QString::number(inHand[hand]) : "");
        }
        swatches_->setInHand(entryOf(inHand[0]), entryOf(inHand[1]));
        square_->display(toQt(colorOf(inHand[0])));
        const Texel edited = inHand[editsSecondary_];
        const bool locked = isIndexed() && swatches_->family().lockOn(int(edited));
        editor_->display(colorOf(edited), swatches_->family().props.vga);
        editor_->setEnabled(!locked);
        popupTitle_->setText(!isIndexed() ? QString(editsSecondary_ ? tr("Right button") : tr("Left button"))
                             : locked     ? tr("Entry %1 is locked").arg(edited)
                                          : tr("Entry %1, wherever it is used").arg(edited));
    }

    void gatherOwnColors() {
        // A pause in the middle of a stroke is no time to change the swatches.
        if (QGuiApplication::mouseButtons() != Qt::NoButton) {
            settle_.start();
        } else {
            gathering_.start([image = image_] { return extractPalette({image.get()}); });
        }
    }

    void takeUpOwnColors(const std::vector<Color>& colors) {
        if (std::exchange(ownColors_, colors) != colors && !isIndexed() && source_ == ownSource &&
            workbench_.project().find<Image>(name_)) {
            showSwatches();
            swatches_->select({entryOf(inHand[0])});
        }
    }

    void openEditor(bool secondary) {
        editsSecondary_ = secondary;
        swatches_->endAdjusting();
        showHands();
        popup_->adjustSize();
        const QRect room = bar_.screen()->availableGeometry();
        const QPoint beside = bar_.mapToGlobal(QPoint(bar_.width(), 0));
        const bool fits = beside.x() + popup_->width() <= room.right();
        popup_->move(fits ? beside.x() : beside.x() - bar_.width() - popup_->width(),
                     std::min(beside.y(), room.bottom() - popup_->height()));
        popup_->show();
    }

    void openPalette() {
        const auto edit = [this](const Project& old) { return withPaletteFor(old, name_); };
        if (!paletteOfImage(workbench_.project(), name_).empty() ||
            workbench_.workspace().edit(tr("New palette"), edit)) {
            workbench_.open({AssetKey{AssetKind::Palette, paletteOfImage(workbench_.project(), name_)}});
        }
    }

    void chooseSource(const std::string& source) {
        source_ = source;
        workbench_.setProperty(sourceProperty, toQt(source));
        showSwatches();
        swatches_->select({entryOf(inHand[0])});
        if (source == ownSource) {
            gatherOwnColors();
        }
    }

    void showMenu(const QWidget* under) {
        if (!workbench_.project().find<Image>(name_)) {
            return;
        }
        QMenu* menu = makePopup(&bar_);
        const auto addSource = [&](const QString& text, const std::string& source) {
            menu->addAction(icon(source == source_ ? "check" : ""), text, &bar_,
                            [this, source] { chooseSource(source); });
        };
        if (isIndexed()) {
            addEntryCommands(*menu, *swatches_);
        } else {
            addSource(tr("Starter Colours"), starterSource);
            addSource(tr("Colours in This Picture"), ownSource);
            for (const std::string& name : workbench_.project().names(AssetKind::Palette)) {
                addSource(asMenuText(name), name);
            }
        }
        menu->addSeparator();
        for (const char* id : {"palette.swap", isIndexed() ? "image.true_color" : "image.indexed"}) {
            if (QAction* action = workbench_.command(id)) {
                menu->addAction(action);
            }
        }
        popUnder(menu, under);
    }

    ColorBar& bar_;
    Workbench& workbench_;
    std::string name_;
    Ptr<Image> image_;
    std::string source_;
    std::vector<Color> ownColors_;
    QTimer settle_;
    BackgroundWork<std::vector<Color>> gathering_{[this](const auto& colors) { takeUpOwnColors(colors); }};

    PaletteSwatches* swatches_;
    std::array<HandButton*, 2> hands_{new HandButton("colors.left", tr("The left button's colour")),
                                      new HandButton("colors.right", tr("The right button's colour"))};
    QWidget* entryButtons_ = new QWidget;
    QToolButton* sourceButton_ = makeIconButton("chevron-down", tr("Which swatches to draw with"), {});
    ColorSquare* square_ = new ColorSquare;
    QFrame* popup_ = new QFrame(&bar_, Qt::Popup);
    QLabel* popupTitle_ = makeLabel({}, "faint");
    ColorEditor* editor_ = new ColorEditor;
    bool editsSecondary_ = false;
};

ColorBar::ColorBar(Workbench& workbench) : parts_(std::make_unique<Parts>(*this, workbench)) {
    setObjectName("colorBar");
    setFixedWidth(barWidth);
    setAutoFillBackground(true);
}

ColorBar::~ColorBar() {
    // A field that loses the focus while it is destroyed would reach for the parts.
    for (ColorEditor* editor : findChildren<ColorEditor*>()) {
        editor->blockSignals(true);
    }
}

void ColorBar::showImage(const std::string& name) {
    parts_->showImage(name);
}

Texel ColorBar::inHand(bool secondary) const {
    return parts_->inHand[secondary];
}

void ColorBar::pick(Texel texel, bool secondary) {
    parts_->pick(texel, secondary);
}

void ColorBar::swapColors() {
    const auto [left, right] = parts_->inHand;
    pick(right);
    pick(left, true);
}

void ColorBar::step(int by) {
    parts_->step(by);
}

std::vector<Texel> ColorBar::ramp() const {
    return parts_->ramp();
}

} // namespace retake
