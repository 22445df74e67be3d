#include "editor/ui/generate/generate_dialog.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/generate/option_sliders.h"
#include "runtime/generation/generators.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace retake {
namespace {

constexpr int highestSeed = 999'999;
constexpr int dialogWidth = 310;
constexpr int patienceMilliseconds = 300;

QComboBox* makeBox(const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QIcon swatch(Color color) {
    QPixmap square(12, 12);
    square.fill(toQt(color));
    return square;
}

Rect boundsOf(const CellMap& mask) {
    Rect bounds;
    mask.forEachCell([&](Point cell, Cell) { bounds = bounds.united(Rect::at(cell, {1, 1})); });
    return bounds;
}

/// Input that could edit, as opposed to panning and zooming.
bool couldEdit(const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return static_cast<const QMouseEvent&>(event).button() != Qt::MiddleButton;
    case QEvent::MouseMove:
        return !static_cast<const QMouseEvent&>(event).buttons().testFlag(Qt::MiddleButton);
    case QEvent::KeyPress:
    case QEvent::ContextMenu:
    case QEvent::DragEnter:
        return true;
    default:
        return false;
    }
}

} // namespace

GenerateDialog::GenerateDialog(Workbench& bench, std::shared_ptr<GenerateMemory> memory)
    : QDialog(&bench),
      bench_(bench),
      memory_(std::move(memory)),
      level_(bench.levelFocus()->levelName()),
      selection_{bench.levelFocus()->layer(), bench.levelFocus()->cells(), bench.levelFocus()->entities()},
      viewport_(bench.levelFocus()->viewport),
      gesture_(bench.workspace(), tr("Generate")),
      generators_(listGenerators(bench.project())),
      generatorBox_(makeBox("generator")),
      areaBox_(makeBox("area")),
      layerBox_(makeBox("layer")),
      seed_(new QSpinBox),
      help_(makeLabel({}, "faint")),
      status_(makeLabel({})) {
    setObjectName("generateDialog");
    setWindowTitle(tr("Generate"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const ListedGenerator& listed : generators_) {
        generatorBox_->addItem(icon(listed.isScript ? "script" : "wand"), listed.title, listed.id);
    }
    generatorBox_->setCurrentIndex(std::max(generatorBox_->findData(memory_->generator), 0));
    if (!selection_.cells.empty()) {
        areaBox_->addItem(tr("The selection"), true);
    }
    areaBox_->addItem(
        bench.levelFocus()->level().props->endless ? tr("What is in view") : tr("The whole level"), false);
    seed_->setObjectName("seed");
    seed_->setRange(0, highestSeed);
    seed_->setValue(memory_->seed);
    listLayers();
    layOut();

    soon_.setSingleShot(true);
    soon_.callOnTimeout(this, &GenerateDialog::start);
    slow_.setSingleShot(true);
    slow_.callOnTimeout(this, [this] { tell(tr("Generating…")); });
    connect(generatorBox_, &QComboBox::currentIndexChanged, this, &GenerateDialog::showGenerator);
    connect(layerBox_, &QComboBox::currentIndexChanged, this, &GenerateDialog::showOutcomes);
    connect(areaBox_, &QComboBox::currentIndexChanged, &soon_, qOverload<>(&QTimer::start));
    connect(seed_, &QSpinBox::valueChanged, &soon_, qOverload<>(&QTimer::start));
    const auto fail = [this](const Diagnostic& why) {
        isCurrent_ = false;
        tell(why.file.empty() ? translatedMessage(why.message) : translatedMessage(why), true);
    };
    connect(&job_, &BackgroundJob::failed, this, [this, fail](const Diagnostic& why) {
        preview(gesture_.start());
        fail(why);
    });
    connect(&bench.workspace(), &Workspace::refused, this, fail);
    connect(&job_, &BackgroundJob::finished, this, [this] {
        slow_.stop();
        if (std::exchange(isAccepted_, false) && isCurrent_) {
            accept();
        }
    });
    // Any other edit ends the gesture, or changes what it started from.
    const auto leave = [this] {
        if (!isEditing_) {
            soon_.stop();
            job_.cancel();
            QMetaObject::invokeMethod(this, &QDialog::reject, Qt::QueuedConnection);
        }
    };
    connect(&bench.workspace(), &Workspace::changed, this, leave);
    connect(&bench.workspace(), &Workspace::wasSaved, this, leave);
    connect(&bench, &Workbench::documentChanged, this, leave);
    qApp->installEventFilter(this);
    showGenerator();
    placeBesideCanvas();
}

void GenerateDialog::listLayers() {
    const auto& level = require<Level>(gesture_.start(), level_);
    const Layer* active = level.findLayer(selection_.layer);
    const Id wanted =
        active && active->props->kind == LayerKind::Rules ? active->props->source : selection_.layer;
    const auto usesTerrain = [&](const Layer& tiles) {
        return std::ranges::any_of(tiles.tilesets, [&](const std::string& name) {
            const Tileset* tileset = gesture_.start().find<Tileset>(name);
            return tileset && !tileset->props->terrainSets.empty();
        });
    };
    const auto merit = [&](const Layer& layer) {
        const bool isValues = layer.props->kind == LayerKind::Values;
        return !isValues && !usesTerrain(layer) ? 0 : layer.id() == wanted ? 4 : isValues ? 3 : 2;
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        const Layer& layer = *placed.layer;
        // Every tile layer can be left alone or emptied; it needs more than those two.
        const bool takesTerrain =
            layer.props->kind == LayerKind::Tiles && inksFor(gesture_.start(), layer, {}, 1).size() > 2;
        if (!placed.locked && (layer.props->kind == LayerKind::Values || takesTerrain)) {
            layers_.insert(layers_.begin(), layer);
            layerBox_->insertItem(0, icon(takesTerrain ? "terrain" : "layer-values"),
                                  toQt(layer.props->name));
        }
    }
    const auto best = std::ranges::max_element(layers_, {}, merit);
    const int chosen =
        int((best != layers_.end() && merit(*best) > 0 ? best : layers_.end()) - layers_.begin());
    Layer fresh = newLayer(level, LayerKind::Values);
    fresh.props = fresh.props.with("legend", {});
    layers_.push_back(std::move(fresh));
    layerBox_->addItem(icon("add"), tr("A new value layer"));
    layerBox_->setCurrentIndex(chosen);
}

void GenerateDialog::layOut() {
    QToolButton* dice = makeIconButton("dice", tr("Another seed"), [this] {
        seed_->setValue((seed_->value() + QRandomGenerator::global()->bounded(1, highestSeed)) %
                        (highestSeed + 1));
    });
    dice->setObjectName("dice");
    auto* seeding = new QWidget;
    auto* seedLine = new QHBoxLayout(seeding);
    seedLine->setContentsMargins({});
    seedLine->addWidget(seed_, 1);
    seedLine->addWidget(dice);
    auto* general = new QWidget;
    QFormLayout* rows = makeRows(general);
    addRow(*rows, tr("Fill"), areaBox_);
    addRow(*rows, tr("Seed"), seeding, tr("The same seed and options give the same result."));

    writing_ = new QWidget;
    rows = makeRows(writing_);
    rows->setContentsMargins(0, 8, 0, 0);
    rows->addRow(makeLabel(tr("What it writes"), "heading"));
    addRow(*rows, tr("Layer"), layerBox_,
           tr("A value layer, which rules can dress, or a tile layer to paint with terrain."));

    auto* content = new QWidget;
    auto* body = new QVBoxLayout(content);
    body->setContentsMargins({});
    body->setSpacing(4);
    body->addWidget(general);
    body->addWidget(writing_);
    body->addStretch();
    body_ = body;
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole);
    confirm_->setObjectName("confirm");
    confirm_->setProperty("role", "primary");
    confirm_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    help_->setWordWrap(true);
    status_->setWordWrap(true);
    status_->setObjectName("status");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(generatorBox_);
    layout->addWidget(help_);
    layout->addWidget(scroll, 1);
    layout->addWidget(status_);
    layout->addWidget(buttons);
}

/// Over the panels on the right, which rest anyway.
void GenerateDialog::placeBesideCanvas() {
    const QRect window = bench_.geometry();
    resize(dialogWidth, std::min(580, window.height() - 90));
    move(window.right() - dialogWidth - 2, window.top() + 34);
}

const ListedGenerator& GenerateDialog::generator() const {
    return generators_[generatorBox_->currentIndex()];
}

const Layer& GenerateDialog::layer() const {
    return layers_[layerBox_->currentIndex()];
}

void GenerateDialog::showGenerator() {
    help_->setText(generator().help);
    delete options_;
    options_ = new OptionSliders(gesture_.start(), generator().options, memory_->options[generator().id]);
    options_->changed = [this] { soon_.start(); };
    body_->insertWidget(1, options_);
    writing_->setVisible(!generator().outcomes.empty());
    showOutcomes();
}

void GenerateDialog::showOutcomes() {
    delete outcomes_;
    outcomes_ = new QWidget;
    QFormLayout* rows = makeRows(outcomes_);
    inks_.clear();
    inkBoxes_.clear();
    const std::vector<LegendEntry>& outcomes = generator().outcomes;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const auto& inks =
            inks_.emplace_back(inksFor(gesture_.start(), layer(), outcomes[index], int(index)));
        QComboBox* box = inkBoxes_.emplace_back(makeBox("outcome." + toQt(outcomes[index].name).toLower()));
        for (const auto& [name, ink] : inks) {
            box->addItem(ink.kind >= OutcomeInk::Kind::Value ? swatch(ink.value.color) : QIcon(), toQt(name));
        }
        box->setCurrentIndex(int(likeliestInk(inks, layer(), outcomes[index])));
        connect(box, &QComboBox::currentIndexChanged, &soon_, qOverload<>(&QTimer::start));
        addRow(*rows, translated(labelOf(outcomes[index].name)), box);
    }
    body_->insertWidget(3, outcomes_);
    soon_.start();
}

void GenerateDialog::start() {
    memory_->generator = generator().id;
    memory_->seed = seed_->value();
    memory_->options[generator().id] = options_->values();

    GeneratorTask task{gesture_.start(), level_, selection_};
    if (!generator().outcomes.empty() || !require<Level>(task.project, level_).findLayer(selection_.layer)) {
        task.selection.layer = layer().id();
        task.project =
            withLevel(task.project, level_, [&](Level& level) { level = level.withLayer(layer()); });
    }
    const auto& level = require<Level>(task.project, level_);
    const PlacedLayer placed = *level.placed(task.selection.layer);
    task.selection.cells = areaBox_->currentData().toBool() ? selection_.cells : CellMap();
    task.grid = placed.grid;
    task.area = !task.selection.cells.empty() ? boundsOf(task.selection.cells)
                : level.props->endless
                    ? placed.grid.cellsIn(viewport_.translated(-Vec2::of(placed.offset)).covering())
                    : placed.cells;
    task.options = options_->values();
    task.seed = std::uint64_t(seed_->value());
    std::map<int, OutcomeInk> inks;
    for (std::size_t index = 0; index < inks_.size(); ++index) {
        inks[int(index)] = inks_[index][inkBoxes_[index]->currentIndex()].second;
    }

    isCurrent_ = false;
    slow_.start(patienceMilliseconds);
    job_.start([this, task, inks, run = generator().run](const std::stop_token& stop,
                                                         const BackgroundJob::Post& post) {
        generation::checkArea(task.area);
        Generated made = run(task, stop);
        if (!made.plan.empty() && !stop.stop_requested()) {
            made.project = withPlan(made.project, {task.level, task.selection.layer, task.selection.cells},
                                    task.area, made.plan, inks);
        }
        post([this, project = std::move(made.project), size = task.area.size()] {
            isCurrent_ = true;
            tell(tr("%1 × %2 cells. The wheel zooms, the middle button pans.").arg(size.x).arg(size.y));
            preview(project);
        });
    });
}

void GenerateDialog::preview(const Project& project) {
    const QScopedValueRollback editing(isEditing_, true);
    gesture_.replace([project](const Project&) { return project; });
}

void GenerateDialog::tell(const QString& text, bool isError) {
    status_->setText(text);
    status_->setStyleSheet("color: " + (isError ? theme().error : theme().faint).name());
    confirm_->setEnabled(!isError);
}

void GenerateDialog::done(int result) {
    if (result == Accepted && (soon_.isActive() || job_.isBusy())) {
        isAccepted_ = true;
        return;
    }
    qApp->removeEventFilter(this);
    soon_.stop();
    job_.cancel();
    isEditing_ = true;
    if (result == Accepted && isCurrent_) {
        gesture_.commit();
        if (LevelFocus* focus = bench_.levelFocus(); focus &&
                                                     layerBox_->currentIndex() == layerBox_->count() - 1 &&
                                                     focus->level().findLayer(layer().id())) {
            focus->setLayer(layer().id());
        }
    }
    gesture_.cancel();
    QDialog::done(result);
}

bool GenerateDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut && watched->parent() == &bench_) {
        return !watched->objectName().startsWith("view.zoom");
    }
    if (!watched->isWidgetType() || static_cast<QWidget*>(watched)->window() != &bench_) {
        return false;
    }
    const bool isEscape =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (isEscape || (event->type() == QEvent::Close && watched == &bench_)) {
        reject();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        activateWindow();
    }
    return couldEdit(*event);
}

} // namespace retake
