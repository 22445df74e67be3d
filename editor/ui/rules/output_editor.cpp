#include "editor/ui/rules/output_editor.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/rules/rule_pictures.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace retake {
namespace {

constexpr int pictureSide = 32;
/// A careless drag over a huge sheet must not make a rule of a million tiles.
constexpr int largestRandomSide = 32;

int largestStampSide() {
    return int(RuleOutput::schema().find("size")->max);
}

QToolButton* makeMode(const QString& iconName, const QString& name, const QString& tip) {
    QToolButton* button = makeIconButton(iconName, tip, {});
    button->setObjectName(name);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    return button;
}

} // namespace

class OutputEditor::Picker : public TilePicker {
public:
    explicit Picker(const std::vector<RuleOutput>& outputs) : outputs_(outputs) {}

    /// Whether the last pick was made with Shift or Ctrl.
    bool adds() const { return adds_; }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        adds_ = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        TilePicker::mouseReleaseEvent(event);
    }

    void paintMarks(const Overlay& overlay) override {
        for (const RuleOutput& output : outputs_) {
            const Box box = boxOf(output.tile).united(boxOf(output.tile + output.size - Point{1, 1}));
            overlay.outline(overlay.toScreen(box), overlay.accent, 0.15);
        }
        TilePicker::paintMarks(overlay);
    }

private:
    const std::vector<RuleOutput>& outputs_;
    bool adds_ = false;
};

OutputEditor::OutputEditor()
    : strip_(new QListWidget),
      asStamp_(makeMode("stamp", "asStamp", tr("A dragged block is one stamp of several tiles"))) {
    picker_ = new Picker(outputs_);
    picker_->setMinimumSize(140, 80);
    QToolButton* atRandom =
        makeMode("dice", "atRandom", tr("A dragged block is tiles to pick from at random"));
    atRandom->setChecked(true);

    strip_->setObjectName("outputs");
    strip_->setFlow(QListView::LeftToRight);
    strip_->setIconSize({pictureSide, pictureSide});
    strip_->setFixedHeight(pictureSide + 18);
    strip_->setSelectionMode(QAbstractItemView::NoSelection);
    strip_->setFocusPolicy(Qt::NoFocus);
    strip_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    strip_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(1);
    heading->addWidget(makeLabel(tr("Place one of"), "heading"), 1);
    heading->addWidget(atRandom);
    heading->addWidget(asStamp_);
    QLabel* hint = makeLabel(tr("Click or drag to pick. Shift adds."), "faint");
    hint->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(strip_);
    layout->addWidget(picker_, 1);
    layout->addWidget(hint);

    connect(picker_, &TilePicker::picked, this, &OutputEditor::pick);
    connect(strip_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (index.row() < std::ssize(outputs_)) {
            std::vector<RuleOutput> rest = outputs_;
            rest.erase(rest.begin() + index.row());
            emit chosen(rest);
        }
    });
}

void OutputEditor::showOutputs(const Project& project, const std::string& tileset,
                               const std::vector<RuleOutput>& outputs) {
    outputs_ = outputs;
    picker_->showTileset(project, tileset);
    picker_->update();

    strip_->clear();
    for (const RuleOutput& output : outputs) {
        QPixmap picture(QSize(pictureSide, pictureSide) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(theme().canvas);
        QPainter painter(&picture);
        paintOutput(painter, {0, 0, pictureSide, pictureSide}, project, tileset, output);
        painter.end();
        auto* item = new QListWidgetItem(picture, {}, strip_);
        item->setSizeHint({pictureSide + 8, pictureSide + 6});
        item->setToolTip(tr("Tile %1, %2. Click to take it out.").arg(output.tile.x).arg(output.tile.y));
    }
    if (outputs.empty()) {
        auto* advice = new QListWidgetItem(picker_->tileset() ? tr("Nothing yet: pick a tile below.")
                                                              : tr("Choose a tileset in the inspector."),
                                           strip_);
        advice->setFlags(Qt::NoItemFlags);
    }
}

void OutputEditor::pick(Rect block) {
    picker_->setBlock({});
    std::vector<RuleOutput> next = picker_->adds() ? outputs_ : std::vector<RuleOutput>();
    const int largest = asStamp_->isChecked() ? largestStampSide() : largestRandomSide;
    block = block.intersected(Rect::at(block.topLeft(), {largest, largest}));
    if (asStamp_->isChecked()) {
        next.push_back({block.topLeft(), block.size()});
    } else {
        const Ptr<Tileset> tileset = picker_->tileset();
        for (int y = block.y; y < block.bottom(); ++y) {
            for (int x = block.x; x < block.right(); ++x) {
                if (tileset && (tileset->props->kind == TilesetKind::Sheet || tileset->find({x, y}))) {
                    next.push_back({{x, y}});
                }
            }
        }
    }
    emit chosen(next);
}

} // namespace retake
