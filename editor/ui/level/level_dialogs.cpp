#include "editor/ui/level/level_dialogs.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/common/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace retake {
namespace {

/// Rows of labelled inputs above a pair of buttons.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& verb) : QDialog(parent) {
        setWindowTitle(title);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        confirm = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        confirm->setProperty("role", "primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(rows, 1);
        layout->addWidget(buttons);
        confirm->setDefault(true);
    }

    QFormLayout* rows = new QFormLayout;
    QPushButton* confirm = nullptr;
};

class SizeInput : public QWidget {
public:
    SizeInput(const QString& name, Point size, int most, const QString& unit) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        for (QSpinBox* box : {across_, down_}) {
            box->setRange(1, most);
            box->setObjectName(name + (box == across_ ? "Width" : "Height"));
            layout->addWidget(box, 1);
            QLabel* after = makeLabel(box == across_ ? "×" : unit, "faint");
            // Rows with different units then line up.
            after->setMinimumWidth(box == across_ ? 0 : std::max(after->sizeHint().width(), 48));
            layout->addWidget(after);
        }
        setValue(size);
    }

    Point value() const { return {across_->value(), down_->value()}; }

    void setValue(Point size) {
        across_->setValue(size.x);
        down_->setValue(size.y);
    }

    void onChange(const std::function<void()>& changed) {
        connect(across_, &QSpinBox::valueChanged, this, changed);
        connect(down_, &QSpinBox::valueChanged, this, changed);
    }

private:
    QSpinBox* across_ = new QSpinBox;
    QSpinBox* down_ = new QSpinBox;
};

/// A few cells of the grid.
QPixmap sketchOf(const Grid& grid, QSize size, double pixelRatio) {
    QPixmap sketch(size * pixelRatio);
    sketch.setDevicePixelRatio(pixelRatio);
    sketch.fill(theme().canvas);
    const Box bounds = Box::of(grid.pixelsOf({0, 0, 6, 4}));
    const double zoom =
        std::min((size.width() - 16) / bounds.size().x, (size.height() - 16) / bounds.size().y);
    QPainter painter(&sketch);
    const Overlay overlay{painter,
                          Box::around(bounds.center(), Vec2::of({size.width(), size.height()}) / zoom), zoom};
    for (int index = 23; index >= 0; --index) {
        overlay.outline(overlay.toScreen(grid.cellOutline({index % 6, index / 6})),
                        index == 0 ? theme().accent : theme().faint, index == 0 ? 0.4 : 0.08);
    }
    return sketch;
}

class NewLevelDialog : public FormDialog {
public:
    NewLevelDialog(Workbench& bench, const LevelProps& like, bool hasModel)
        : FormDialog(&bench, tr("New Level"), tr("Create")),
          project_(bench.project()),
          like_(like),
          cell_(new SizeInput("cell", like.cellSize, limits::cellPixels, tr("pixels"))),
          size_(new SizeInput("level", like.size, limits::cellsPerSide, tr("cells"))) {
        name_->setText(toQt(unusedName(project_, AssetKind::Level, "level")));
        name_->selectAll();
        shape_->setObjectName("gridShape");
        shape_->addItems({tr("Square"), tr("Isometric"), tr("Staggered"), tr("Hexagonal")});
        shape_->setCurrentIndex(int(like.shape));
        stagger_->addItems({tr("Odd columns"), tr("Even columns"), tr("Odd rows"), tr("Even rows")});
        stagger_->setCurrentIndex(int(like.staggerAxis) * 2 + int(like.staggerIndex));
        hexSide_->setRange(0, limits::cellPixels);
        hexSide_->setValue(like.hexSide);
        endless_->setChecked(like.endless);
        sameLayers_->setChecked(hasModel);

        rows->addRow(tr("Name"), name_);
        rows->addRow(tr("Grid"), shape_);
        rows->addRow(tr("Cell"), cell_);
        rows->addRow(tr("Shifted"), stagger_);
        rows->addRow(tr("Hexagon side"), hexSide_);
        rows->addRow(tr("Size"), size_);
        rows->addRow("", endless_);
        rows->addRow("", sameLayers_);
        rows->setRowVisible(sameLayers_, hasModel);
        rows->addRow(sketch_);
        rows->addRow(problem_);
        layout()->setSizeConstraint(QLayout::SetFixedSize);

        const auto changed = [this] { refresh(); };
        connect(shape_, &QComboBox::currentIndexChanged, this, [this] { suggestCell(); });
        connect(name_, &QLineEdit::textChanged, this, changed);
        connect(stagger_, &QComboBox::currentIndexChanged, this, changed);
        connect(hexSide_, &QSpinBox::valueChanged, this, changed);
        connect(endless_, &QCheckBox::toggled, this, changed);
        cell_->onChange(changed);
        refresh();
        name_->setFocus();
    }

    std::string name() const { return fromQt(name_->text().trimmed()); }
    bool copiesLayers() const { return sameLayers_->isChecked(); }

    LevelProps props() const {
        LevelProps props;
        props.shape = GridShape(shape_->currentIndex());
        props.cellSize = cell_->value();
        if (props.isStaggered()) {
            props.staggerAxis = StaggerAxis(stagger_->currentIndex() / 2);
            props.staggerIndex = StaggerIndex(stagger_->currentIndex() % 2);
        }
        props.hexSide = props.shape == GridShape::Hexagonal ? hexSide_->value() : props.hexSide;
        props.size = size_->value();
        props.endless = endless_->isChecked();
        props.background = like_.background;
        // Maps on the other grids are seen from above.
        props.gravity = props.shape == like_.shape         ? like_.gravity
                        : props.shape == GridShape::Square ? props.gravity
                                                           : 0;
        return props;
    }

private:
    void suggestCell() {
        static constexpr std::array<Point, 4> usual{{{16, 16}, {32, 16}, {32, 16}, {28, 32}}};
        const bool same = GridShape(shape_->currentIndex()) == like_.shape;
        cell_->setValue(same ? like_.cellSize : usual[shape_->currentIndex()]);
        hexSide_->setValue(same ? like_.hexSide : 16);
        sameLayers_->setChecked(same && sameLayers_->isVisible());
        refresh();
    }

    void refresh() {
        const LevelProps chosen = props();
        rows->setRowVisible(stagger_, chosen.isStaggered());
        rows->setRowVisible(hexSide_, chosen.shape == GridShape::Hexagonal);
        size_->setEnabled(!chosen.endless);
        sketch_->setPixmap(sketchOf(chosen, {380, 120}, devicePixelRatioF()));
        problem_->setText(translatedMessage(newNameFault(project_, {AssetKind::Level, name()})));
        confirm->setEnabled(problem_->text().isEmpty());
    }

    Project project_;
    LevelProps like_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* shape_ = new QComboBox;
    SizeInput* cell_;
    QComboBox* stagger_ = new QComboBox;
    QSpinBox* hexSide_ = new QSpinBox;
    SizeInput* size_;
    QCheckBox* endless_ = new QCheckBox(tr("Endless: grows wherever you paint"));
    QCheckBox* sameLayers_ = new QCheckBox(tr("Same layers as the level in front"));
    QLabel* sketch_ = new QLabel;
    QLabel* problem_ = makeLabel({}, "error");
};

/// A tileset's name above its tiles.
TilePicker* addTileChoice(QBoxLayout& columns, const Project& project, const QString& heading,
                          const TileName& start) {
    auto* names = new QComboBox;
    auto* picker = new TilePicker;
    picker->setObjectName(heading);
    picker->setMinimumSize(320, 280);
    for (const std::string& name : project.names(AssetKind::Tileset)) {
        names->addItem(toQt(name));
    }
    names->setCurrentText(toQt(start.tileset));
    const auto show = [project, names, picker] {
        picker->showTileset(project, fromQt(names->currentText()));
    };
    QObject::connect(names, &QComboBox::currentTextChanged, picker, show);
    show();
    picker->setBlock(start.tileset.empty() ? Rect{} : Rect::at(start.tile, {1, 1}));

    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(heading, "heading"));
    column->addWidget(names);
    column->addWidget(picker, 1);
    columns.addLayout(column);
    return picker;
}

TileName tileInHand(const Stamp& stamp) {
    const bool hasTile = !stamp.empty() && !stamp.sheets[0].holdsValues;
    const Cell cell = hasTile ? stamp.sheets[0].cells.at(stamp.area.topLeft()) : Cell();
    return cell.empty() ? TileName() : TileName{stamp.sheets[0].tilesets[cell.tileset()], cell.tile()};
}

} // namespace

void askNewLevel(Workbench& bench) {
    const LevelFocus* focus = bench.levelFocus();
    const Level model = focus ? focus->level() : Level();
    NewLevelDialog dialog(bench, *model.props, focus != nullptr);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    Level level = blankLevel(dialog.props());
    if (dialog.copiesLayers()) {
        level.layers = emptiedLevel(model).layers;
    }
    const bool made = bench.workspace().edit(tr("New Level"), [&](const Project& project) {
        Project next = project.with(dialog.name(), level);
        if (!project.slot(AssetKind::Level, project.settings->firstLevel)) {
            next.settings = next.settings.with("first_level", dialog.name());
        }
        return next;
    });
    if (made) {
        bench.open({AssetKey{AssetKind::Level, dialog.name()}});
    }
}

void askResize(Workbench& bench, LevelFocus& focus) {
    const Level level = focus.level();
    const Rect used = usedCells(level);
    const Rect now = level.props->endless && !used.empty() ? used : Rect::at({}, level.props->size);
    FormDialog dialog(&bench, tr("Resize Level"), tr("Resize"));
    auto* size = new SizeInput("level", now.size(), limits::cellsPerSide, tr("cells"));
    QLabel* warning = makeLabel({}, "error");

    auto* anchors = new QGridLayout;
    anchors->setSpacing(2);
    anchors->setColumnStretch(3, 1);
    QButtonGroup anchor;
    for (int index = 0; index < 9; ++index) {
        auto* button = new QPushButton(QString("↖↑↗←•→↙↓↘").mid(index, 1));
        button->setObjectName(QString("anchor%1").arg(index));
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setFixedSize(38, 30);
        button->setChecked(index == 0);
        anchor.addButton(button, index);
        anchors->addWidget(button, index / 3, index % 3);
    }
    dialog.rows->addRow(tr("Now"), makeLabel(tr("%1 × %2 cells").arg(now.width).arg(now.height)));
    dialog.rows->addRow(tr("New size"), size);
    dialog.rows->addRow(tr("Keep the level at"), anchors);
    dialog.rows->addRow(warning);

    const auto chosen = [&] {
        const Point lost = now.size() - size->value();
        const Point shift{lost.x * (anchor.checkedId() % 3) / 2, lost.y * (anchor.checkedId() / 3) / 2};
        return Rect::at(now.topLeft() + shift, size->value());
    };
    const auto warn = [&] {
        warning->setText(chosen().united(used) == chosen() ? "" : tr("This cuts off part of what is there."));
    };
    size->onChange(warn);
    QObject::connect(&anchor, &QButtonGroup::idClicked, &dialog, warn);
    if (dialog.exec() == QDialog::Accepted) {
        focus.selectCells({});
        bench.workspace().edit(tr("Resize Level"), [&](const Project& project) {
            return withLevel(project, focus.levelName(),
                             [&](Level& changed) { changed = resized(changed, chosen()); });
        });
    }
}

void askReplaceTile(Workbench& bench, LevelFocus& focus) {
    FormDialog dialog(&bench, tr("Replace Tile"), tr("Replace"));
    auto* columns = new QHBoxLayout;
    TilePicker* from =
        addTileChoice(*columns, bench.project(), tr("Replace"), tileInHand(focus.choices().stamp));
    TilePicker* to = addTileChoice(*columns, bench.project(), tr("With"), {});
    auto* everywhere = new QCheckBox(tr("In every level"));
    dialog.rows->addRow(columns);
    dialog.rows->addRow(everywhere);
    const auto judge = [&] { dialog.confirm->setEnabled(!from->block().empty() && !to->block().empty()); };
    for (TilePicker* picker : {from, to}) {
        QObject::connect(picker, &TilePicker::picked, &dialog, [picker, judge](Rect block) {
            picker->setBlock(Rect::at(block.topLeft(), {1, 1}));
            judge();
        });
    }
    judge();
    if (dialog.exec() != QDialog::Accepted || from->block().empty() || to->block().empty()) {
        return;
    }

    int count = 0;
    const bool done = bench.workspace().edit(tr("Replace Tile"), [&](const Project& project) {
        Project next = project;
        for (const std::string& name :
             everywhere->isChecked() ? project.names(AssetKind::Level) : std::vector{focus.levelName()}) {
            const int before = count;
            Level level = withTileReplaced(require<Level>(project, name),
                                           {from->tilesetName(), from->block().topLeft()},
                                           {to->tilesetName(), to->block().topLeft()}, count);
            next = count > before ? next.with(name, std::move(level)) : next;
        }
        return next;
    });
    if (done) {
        bench.notify(count == 1 ? tr("Replaced 1 tile.") : tr("Replaced %1 tiles.").arg(count));
    }
}

} // namespace retake
