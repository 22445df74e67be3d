#include "editor/ui/level/level_inspector.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/inspector/form.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace retake {
namespace {

FormSource activeLayerSource(LevelFocus& focus) {
    FormSource source{&LayerProps::schema()};
    source.read = [&focus](const Project& project) {
        const auto* level = project.find<Level>(focus.levelName());
        const Layer* layer = level ? level->findLayer(focus.layer()) : nullptr;
        return layer ? std::vector{FormSubject{layer->props.record()}} : std::vector<FormSubject>();
    };
    source.write = [&focus](const Project& project, const RecordChange& change) {
        return withLayer(project, focus.levelName(), focus.layer(), [&](Layer& layer) {
            layer.props = Props<LayerProps>(change(0, layer.props.record()));
        });
    };
    source.focus = &focus;
    return source;
}

QWidget* makeRow(std::initializer_list<QWidget*> parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    // In line with the rows of a form.
    layout->setContentsMargins(10, 6, 6, 0);
    layout->setSpacing(3);
    for (QWidget* part : parts) {
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());
        layout->addWidget(part, qobject_cast<QLabel*>(part) ? 2 : 3);
    }
    return row;
}

/// Chooses the value layer that a rule layer reads.
QWidget* makeSourceRow(LevelFocus& focus) {
    auto* choice = new QComboBox;
    choice->setObjectName("ruleSource");
    choice->setPlaceholderText(tr("Choose a value layer"));
    QWidget* row = makeRow({makeLabel(tr("Reads"), "faint"), choice});
    const auto show = [&focus, choice, row] {
        const Layer* active = focus.level().findLayer(focus.layer());
        const bool applies = active && active->props->kind == LayerKind::Rules;
        row->setHidden(!applies);
        choice->clear();
        for (const Ptr<Layer>& layer : focus.level().layers) {
            if (applies && layer->props->kind == LayerKind::Values) {
                choice->addItem(toQt(layer->props->name), qulonglong(layer->id().bits));
            }
        }
        choice->setCurrentIndex(applies ? choice->findData(qulonglong(active->props->source.bits)) : -1);
    };
    QObject::connect(&focus, &LevelFocus::layerChanged, row, show);
    QObject::connect(&focus.workspace(), &Workspace::stateChanged, row, show, Qt::QueuedConnection);
    QObject::connect(choice, &QComboBox::activated, row, [&focus, choice] {
        focus.workspace().edit(tr("Change Source"), [&](const Project& project) {
            return withLayer(project, focus.levelName(), focus.layer(), [&](Layer& layer) {
                layer.props = layer.props.with("source", Id{choice->currentData().toULongLong()});
            });
        });
    });
    QMetaObject::invokeMethod(row, show, Qt::QueuedConnection);
    return row;
}

/// Whether a layer is sorted by depth while the layers that are drawn next to it are not.
bool sortsAlone(const Level& level, Id layer) {
    std::vector<const Layer*> drawn;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.layer->props->kind != LayerKind::Group && placed.layer->props->kind != LayerKind::Values) {
            drawn.push_back(placed.layer);
        }
    }
    const auto sorts = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(drawn) && drawn[index]->props->depthSort;
    };
    const std::ptrdiff_t own = std::ranges::find(drawn, layer, &Layer::id) - drawn.begin();
    return sorts(own) && !sorts(own - 1) && !sorts(own + 1);
}

/// Depth sorting takes two layers, which its tick box does not show. Says so when it is ticked on one.
void adviseOnDepthSort(LevelFocus& focus, QObject* owner) {
    QObject::connect(&focus.workspace(), &Workspace::changed, owner, [&focus](const Change& change) {
        const auto* before = change.diff.find({AssetKind::Level, focus.levelName()})
                                 ? change.before.find<Level>(focus.levelName())
                                 : nullptr;
        const Layer* old = before ? before->findLayer(focus.layer()) : nullptr;
        const Layer* now = old ? focus.level().findLayer(focus.layer()) : nullptr;
        if (change.cause == Change::Cause::Edit && now && now->props->depthSort && !old->props->depthSort &&
            sortsAlone(focus.level(), focus.layer())) {
            emit focus.advised(
                tr("For entities to pass behind tall tiles, tick Depth sort on both layers and keep "
                   "them next to each other."));
        }
    });
}

QWidget* makeLevelPage(Workbench& bench, LevelFocus& focus) {
    FormSource source = FormSource::ofAsset({AssetKind::Level, focus.levelName()});
    source.focus = &focus;
    // Resizing has to move or drop cells, which a plain field would not.
    source.shows = [](const Field& field) { return field.key != "size"; };

    auto* resize = new QPushButton;
    const auto showSize = [&focus, resize] {
        const LevelProps& props = *focus.level().props;
        resize->setText(props.endless ? tr("Give it edges…")
                                      : tr("%1 × %2 cells…").arg(props.size.x).arg(props.size.y));
    };
    showSize();
    QObject::connect(&focus.workspace(), &Workspace::stateChanged, resize, showSize);
    QObject::connect(resize, &QPushButton::clicked, &bench, [&bench] { bench.trigger("level.resize"); });
    return scrolling({makeRow({makeLabel(tr("Size"), "faint"), resize}), new Form(bench, source)});
}

} // namespace

QWidget* makeLevelInspector(Workbench& bench, LevelFocus& focus) {
    auto* layerForm = new Form(bench, activeLayerSource(focus));
    auto* pages = new QTabWidget;
    pages->addTab(makeEntityInspector(bench, focus), tr("Entity"));
    pages->addTab(scrolling({makeSourceRow(focus), layerForm}), tr("Layer"));
    pages->addTab(makeLevelPage(bench, focus), tr("Level"));
    pages->setCurrentIndex(1);
    adviseOnDepthSort(focus, pages);

    QObject::connect(&focus, &LevelFocus::entitiesChanged, pages, [&focus, pages] {
        if (!focus.entities().empty()) {
            pages->setCurrentIndex(0);
        }
    });
    QObject::connect(&focus, &LevelFocus::layerChanged, pages, [&focus, pages, layerForm] {
        layerForm->refresh();
        const Layer* layer = focus.level().findLayer(focus.layer());
        if (layer && (layer->props->kind != LayerKind::Entities || focus.entities().empty())) {
            pages->setCurrentIndex(1);
        }
    });
    return pages;
}

} // namespace retake
