#include "editor/ui/palette/palette_document.h"

#include "editor/art/color_keys.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/palette/art_preview.h"
#include "editor/ui/palette/color_editor.h"
#include "editor/ui/palette/entry_commands.h"
#include "editor/ui/palette/palette_panels.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QSplitter>
#include <QToolButton>

namespace retake {
namespace {

class PaletteDocument : public AssetDocument {
public:
    PaletteDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Palette, name}),
          swatches_(new PaletteSwatches(workbench, {16, 8, 32}, 40)) {
        addButton("swap", tr("New Swap…"), [&workbench] { workbench.trigger("palette.swap"); });
        addButton("export", tr("Export…"), [&workbench] { workbench.trigger("palette.export"); });
        auto* halves = new QSplitter(Qt::Vertical);
        halves->addWidget(makeTop());
        halves->addWidget(preview_);
        halves->setChildrenCollapsible(false);
        halves->setStretchFactor(1, 1);
        halves->setSizes({290, 300});
        body().addWidget(halves);
        setZoomed(preview_);
        setFocusProxy(swatches_);

        swatches_->setMovable(true);
        swatches_->setFocusPolicy(Qt::StrongFocus);
        swatches_->showOwner(key());
        setContextMenu(swatches_, [this](QMenu& menu) { addEntryCommands(menu, *swatches_); });
        connect(swatches_, &SwatchGrid::pressed, this, [this](int entry) {
            if (!swatches_->selection().contains(entry)) {
                swatches_->select({entry});
            }
        });
        connect(swatches_, &SwatchGrid::selectionChanged, this, [this] {
            glimpse_.start();
            showSelection();
        });
        connect(editor_, &ColorEditor::edited, this, [this](Color color) {
            glimpse_.stop();
            if (swatches_->current() >= 0) {
                swatches_->adjustColor(swatches_->current(), color);
            }
        });
        connect(editor_, &ColorEditor::finished, swatches_, &PaletteSwatches::endAdjusting);
        connect(preview_, &ArtPreview::entryClicked, this, &PaletteDocument::pickEntry);
        glimpse_.setSingleShot(true);
        glimpse_.setInterval(600);
        connect(&glimpse_, &QTimer::timeout, this, &PaletteDocument::showSelection);
    }

    // A field that loses the focus while it is destroyed would reach for the members.
    ~PaletteDocument() override { editor_->blockSignals(true); }

    QWidget* makeInspector() override {
        return scrolling({makeShiftPanel(*swatches_), makeRangePanel(*swatches_), makeSwapPanel(*swatches_),
                          makeImagePanel(*swatches_)});
    }

    bool shows(const Change& change) const override {
        const PaletteFamily& family = swatches_->family();
        return change.diff.find({AssetKind::Palette, family.base}) != nullptr;
    }

    bool supports(EditAction action) const override { return action != EditAction::Cut; }

    void perform(EditAction action) override {
        switch (action) {
        case EditAction::Copy:
            return copy();
        case EditAction::Paste:
            return paste();
        case EditAction::Duplicate:
            return runEntryCommand("insert", *swatches_);
        case EditAction::Delete:
            return runEntryCommand("delete", *swatches_);
        case EditAction::SelectAll:
            return swatches_->selectRange({.last = swatches_->family().size() - 1});
        case EditAction::SelectNone:
            return swatches_->select({});
        default:
            return AssetDocument::perform(action);
        }
    }

protected:
    void refresh() override {
        swatches_->showOwner(key());
        const PaletteFamily& family = swatches_->family();
        std::vector<Ptr<Image>> images;
        std::vector<std::vector<Color>> keys;
        for (const std::string& name : family.props.images) {
            if (const Ptr<Image> image = project().get<Image>(name);
                image && isInStep(*image, family.props)) {
                images.push_back(image);
                keys.push_back(colorKeysOf(project(), name));
            }
        }
        preview_->setColors(family.colors(), family.props.ranges);
        preview_->setImages(images, std::move(keys));
        if (!haveSameUse(std::exchange(images_, images), images)) {
            swatches_->setCounts({});
            counting_.start([project = project(), key = key(), any = !images.empty()] {
                return any ? PaletteFamily::of(project, key).useCounts() : UseCounts();
            });
        }
        vga_->setChecked(family.props.vga);
        setSummary({family.swap.empty() ? tr("Palette") : tr("Swap of %1").arg(toQt(family.base)),
                    counted(family.size(), "%n colour", "%n colours")});
        showSelection();
    }

private:
    static bool haveSameUse(const std::vector<Ptr<Image>>& some, const std::vector<Ptr<Image>>& others) {
        return std::ranges::equal(some, others, [](const Ptr<Image>& a, const Ptr<Image>& b) {
            const auto sameIndices = [](const Image& one, const Image& other) {
                return one.size() == other.size() && Image::differences(one, other).empty();
            };
            return a->palette().size() == b->palette().size() && sameIndices(*a, *b) &&
                   std::ranges::equal(a->layers(), b->layers(), [&](const auto& one, const auto& other) {
                       return sameIndices(*one.pixels, *other.pixels);
                   });
        });
    }

    QToolButton* makeMenuButton(const QString& prefix, const QString& iconName, const QString& tip) {
        QToolButton* button = makeIconButton(iconName, tip, {});
        button->setObjectName("colors." + (prefix.isEmpty() ? iconName : prefix));
        connect(button, &QToolButton::clicked, this, [this, button, prefix] {
            QMenu* menu = makePopup(this);
            addEntryCommands(*menu, *swatches_, prefix);
            popUnder(menu, button);
        });
        return button;
    }

    QWidget* makeTop() {
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(0);
        for (QToolButton* button :
             {makeEntryButton("add", *swatches_), makeMenuButton("ramp", "ramp", tr("Ramp")),
              makeEntryButton("cycle", *swatches_), makeEntryButton("lock", *swatches_),
              makeMenuButton("sort", "sort", tr("Sort")),
              makeMenuButton("merge", "merge", tr("Merge and tidy")),
              makeEntryButton("delete", *swatches_)}) {
            buttons->addWidget(button);
        }
        buttons->addStretch();
        highlight_->setObjectName("highlight");
        highlight_->setCheckable(true);
        connect(highlight_, &QToolButton::toggled, this, &PaletteDocument::showSelection);
        buttons->addWidget(highlight_);
        vga_->setObjectName("vga");
        vga_->setToolTip(tr("Rounds red, green and blue to 64 levels each"));
        connect(vga_, &QCheckBox::clicked, this, [this](bool on) {
            workbench().workspace().edit(tr("VGA precision"),
                                         [&](const Project& old) { return withVga(old, key(), on); });
        });
        facts_->setObjectName("entry");
        facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        editor_->setFixedWidth(190);

        auto* top = new QWidget;
        top->setAutoFillBackground(true);
        auto* grid = new QGridLayout(top);
        grid->setContentsMargins(8, 0, 8, 6);
        grid->setVerticalSpacing(4);
        grid->addLayout(buttons, 0, 0);
        grid->addWidget(vga_, 0, 1);
        grid->addWidget(swatches_, 1, 0);
        grid->addWidget(editor_, 1, 1);
        grid->addWidget(facts_, 2, 0, 1, 2);
        return top;
    }

    void showSelection() {
        const int entry = swatches_->current();
        const Entries& selection = swatches_->selection();
        editor_->setEnabled(entry >= 0 && !swatches_->family().lockOn(entry));
        if (entry >= 0) {
            editor_->display(swatches_->colors()[entry], swatches_->family().props.vga);
        }
        facts_->setText(swatches_->colors().empty() ? tr("It has no colours yet. Add one with +.")
                        : entry < 0                 ? tr("Click a swatch or a pixel. Drag to select a run.")
                        : selection.size() == 1
                            ? swatches_->describe(entry)
                            : swatches_->describe(entry) + tr("  ·  %1 selected").arg(selection.size()));
        preview_->setHighlighted(highlight_->isChecked() || glimpse_.isActive() ? selection : Entries());
    }

    void pickEntry(int entry, Qt::KeyboardModifiers modifiers) {
        const bool adds = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        Entries entries = adds ? swatches_->selection() : Entries();
        if (entries.erase(entry) == 0) {
            entries.insert(entry);
        }
        swatches_->select(std::move(entries), entry);
        swatches_->setFocus();
    }

    void copy() const {
        QStringList lines;
        for (const int entry : swatches_->selection()) {
            lines.append(toQt(swatches_->colors()[entry].text()));
        }
        QApplication::clipboard()->setText(lines.join('\n'));
    }

    /// From the first selected entry on, or at the end.
    void paste() {
        static const QRegularExpression hex(R"(\b[0-9a-f]{6}([0-9a-f]{2})?\b)");
        const QString text = QApplication::clipboard()->text().left(1 << 16).toLower();
        workbench().workspace().edit(tr("Paste colours"), [&](const Project& old) {
            if (!text.contains(hex)) {
                throw Failure("", 0, fromQt(tr("the clipboard holds no colours such as #ff8a3d")));
            }
            PaletteFamily family = PaletteFamily::of(old, key());
            int entry = swatches_->selection().empty() ? family.size() : *swatches_->selection().begin();
            for (const QRegularExpressionMatch& match : hex.globalMatch(text)) {
                const Color color = *Color::parse('#' + fromQt(match.captured()));
                if (entry == family.size()) {
                    family.append(color);
                }
                family.requireFree({entry});
                family.setColor(entry++, color);
            }
            return family.writtenTo(old);
        });
    }

    PaletteSwatches* swatches_;
    ColorEditor* editor_ = new ColorEditor;
    ArtPreview* preview_ =
        new ArtPreview(tr("No art is painted with this palette yet. Add an image in the inspector."));
    QLabel* facts_ = makeLabel({}, "faint");
    QCheckBox* vga_ = new QCheckBox(tr("6-bit VGA colours"));
    QToolButton* highlight_ = makeIconButton("eye", tr("Keep the selected entries' pixels highlighted"), {});
    QTimer glimpse_;
    std::vector<Ptr<Image>> images_;
    BackgroundWork<UseCounts> counting_{[this](const UseCounts& counts) {
        swatches_->setCounts(counts);
        showSelection();
    }};
};

} // namespace

Document* makePaletteDocument(Workbench& workbench, const std::string& name) {
    return new PaletteDocument(workbench, name);
}

} // namespace retake
