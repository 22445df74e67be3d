#include "editor/ui/versions/conflicts_panel.h"

#include "editor/core/conflicts.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/figure.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/versions/cell_marks.h"
#include "editor/ui/versions/comparison.h"
#include "editor/ui/versions/side_panel.h"
#include "editor/ui/versions/two_versions.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace retake {
namespace {

constexpr QColor disputedColor{0xff, 0x5c, 0xd6};
constexpr std::size_t mostRows = 500;

QString valueText(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return valueText(List{point->x, point->y});
    }
    QStringList parts;
    for (const Value& element : value.list()) {
        parts << (element.as<Record>() ? '(' + valueText(element) + ')' : valueText(element));
    }
    for (const auto& [key, inner] : value.record()) {
        parts << toQt(key) + ' ' + valueText(inner);
    }
    return !value.isSet() ? tr("not set") : parts.isEmpty() ? toQt(value.text()) : parts.join(", ");
}

/// Nothing when the level lacks the entity.
std::optional<Box> boundsOf(const Project& project, const Level& level, Id entity) {
    const Layer* layer = level.layerOfEntity(entity);
    if (!layer) {
        return std::nullopt;
    }
    return Figure(project, *layer->entities.find(entity),
                  Vec2::of(level.placed(layer->id()).value_or(PlacedLayer()).offset))
        .bounds();
}

/// A conflict as the panel lists it.
struct Row {
    Conflict conflict;
    QString title;
    QString detail;
    Place place;
    std::optional<Box> area;
    std::array<QString, 2> choices; ///< What mine and theirs come to, where pictures may not tell.
};

Row rowOf(const Project&, const Level& level, const CellConflict& cells) {
    const PlacedLayer layer = level.placed(cells.layer).value_or(PlacedLayer{level.findLayer(cells.layer)});
    return {cells,
            layerTitle(*layer.layer),
            tr("%1 at %2, %3")
                .arg(counted(std::ssize(cells.cells), "%n cell", "%n cells"))
                .arg(cells.bounds.x)
                .arg(cells.bounds.y),
            {.layer = cells.layer},
            areaOf(layer, cells.bounds)};
}

Row rowOf(const Project& project, const Level& level, const FieldConflict& field) {
    Row row{field,
            field.entity  ? toQt(entityLabel(*level.findEntity(field.entity)->props))
            : field.layer ? layerTitle(*level.findLayer(field.layer))
                          : tr("Level"),
            field.field.empty() ? tr("deleted and changed") : fieldTitle(field.field),
            {.layer = field.layer, .entity = field.entity},
            boundsOf(project, level, field.entity),
            {tr("changed"), tr("changed")}};
    if (field.field.empty()) {
        row.choices[std::size_t(field.deletedBy)] = tr("deleted");
    } else {
        row.choices = {valueText(mineIn(level, field)), valueText(field.theirs)};
    }
    return row;
}

class ConflictsPanel : public SidePanel {
public:
    explicit ConflictsPanel(Workbench& workbench) : SidePanel(workbench, "conflicts", tr("Merge Conflicts")) {
        advice_->setText(tr("Both sides changed these places. The level shows mine until you choose."));
        pictures_->setCaptions(tr("Mine"), tr("Theirs"));
        auto* buttons = new QGridLayout;
        buttons->setHorizontalSpacing(8);
        for (const Side side : {Side::Mine, Side::Theirs}) {
            const bool isMine = side == Side::Mine;
            auto* one = new QPushButton(isMine ? tr("Keep Mine") : tr("Keep Theirs"));
            auto* all = new QPushButton(isMine ? tr("All Mine") : tr("All Theirs"));
            one->setObjectName(isMine ? "keepMine" : "keepTheirs");
            all->setObjectName(isMine ? "allMine" : "allTheirs");
            all->setToolTip(tr("For every conflict in this level"));
            one->setProperty("role", "primary");
            connect(one, &QPushButton::clicked, this, [this, side] { settle(side, false); });
            connect(all, &QPushButton::clicked, this, [this, side] { settle(side, true); });
            QLabel* value = values_[std::size_t(side)];
            value->setAlignment(Qt::AlignHCenter);
            value->setFixedWidth(pictureSize.width());
            buttons->addWidget(value, 0, int(side));
            buttons->addWidget(one, 1, int(side));
            buttons->addWidget(all, 2, int(side));
        }
        column_->addWidget(list_, 1);
        column_->addWidget(pictures_);
        column_->addLayout(buttons);

        connect(list_, &QTreeWidget::currentItemChanged, this, &ConflictsPanel::showSelected);
        connect(list_, &QTreeWidget::itemClicked, this, &ConflictsPanel::goToSelected);
        connect(&workbench, &Workbench::documentChanged, this, &ConflictsPanel::refresh);
        connect(&workbench.workspace(), &Workspace::stateChanged, this, &ConflictsPanel::refresh);
        CanvasMarks::of(workbench.workspace())
            .add(this, CanvasMarks::Depth::Lines,
                 [this](const Overlay& overlay, const LevelFocus& focus) { paint(overlay, focus); });
    }

private:
    const Row* selected() const {
        const int index = list_->currentIndex().row();
        return index >= 0 && index < std::ssize(rows_) ? &rows_[index] : nullptr;
    }

    void refresh() {
        const LevelFocus* focus = workbench_.levelFocus();
        const bool isNeeded = focus && hasConflicts(focus->level());
        if (!isNeeded && isHidden()) {
            return;
        }
        const int wasSelected = list_->currentIndex().row();
        rows_.clear();
        list_->clear();
        setVisible(isNeeded);
        if (isNeeded) {
            name_ = focus->levelName();
            for (const Conflict& conflict : conflictsOf(focus->level())) {
                if (rows_.size() < mostRows) {
                    addRow(std::visit(
                        [&](const auto& each) { return rowOf(focus->project(), focus->level(), each); },
                        conflict));
                }
            }
            list_->setCurrentItem(list_->topLevelItem(std::clamp(wasSelected, 0, int(rows_.size()) - 1)));
        }
    }

    void addRow(Row row) {
        row.place.asset = {AssetKind::Level, name_};
        auto* item = new QTreeWidgetItem(list_, {row.title, row.detail});
        item->setIcon(0, icon(row.place.entity  ? "prefab"
                              : row.place.layer ? "layer-tiles"
                                                : "level",
                              disputedColor));
        item->setForeground(1, theme().faint);
        item->setToolTip(1, plainTip(row.detail));
        rows_.push_back(std::move(row));
    }

    Project withSettled(const Project& project, const std::vector<Conflict>& conflicts, Side side) const {
        return project.with(name_, settled(require<Level>(project, name_), conflicts, side));
    }

    void showSelected() {
        const Row* row = selected();
        theirPlace_.reset();
        if (row && workbench_.project().find<Level>(name_)) {
            const auto version = [&](Side side) {
                return updateRuleLayers(workbench_.project(),
                                        withSettled(workbench_.project(), {row->conflict}, side),
                                        workbench_.workspace().ruleCache());
            };
            const Project theirs = version(Side::Theirs);
            theirPlace_ = boundsOf(theirs, *theirs.find<Level>(name_), row->place.entity);
            pictures_->showPlace(version(Side::Mine), theirs, row->place,
                                 row->area && theirPlace_ ? row->area->united(*theirPlace_) : row->area);
            for (std::size_t side = 0; side < values_.size(); ++side) {
                values_[side]->setText(fontMetrics().elidedText(row->choices[side].simplified(),
                                                                Qt::ElideRight, pictureSize.width()));
                values_[side]->setToolTip(plainTip(row->choices[side].left(2000)));
            }
        }
        emit CanvasMarks::of(workbench_.workspace()).changed();
    }

    void goToSelected() {
        if (const Row* row = selected()) {
            goTo(Place(row->place), std::optional(row->area));
        }
    }

    void settle(Side side, bool all) {
        const Level* level = workbench_.project().find<Level>(name_);
        if (!level || !selected()) {
            return;
        }
        const std::vector<Conflict> conflicts = all ? conflictsOf(*level) : std::vector{selected()->conflict};
        workbench_.workspace().edit(
            side == Side::Mine ? tr("Keep Mine") : tr("Keep Theirs"),
            [&](const Project& project) { return withSettled(project, conflicts, side); });
        if (rows_.empty()) {
            workbench_.notify(
                tr("Every conflict in this level is settled. Save, and then finish the merge in "
                   "git if it came from there."));
        }
        goToSelected();
    }

    void paint(const Overlay& overlay, const LevelFocus& focus) const {
        if (rows_.empty() || focus.levelName() != name_) {
            return;
        }
        for (const PlacedLayer& layer : focus.level().placedLayers()) {
            std::vector<Point> chunks;
            layer.layer->disputed.forEachChunk([&](Point chunk, const auto&) { chunks.push_back(chunk); });
            paintCells(
                overlay, layer, chunks,
                [&](Point cell) { return layer.layer->disputed.at(cell).has_value(); }, disputedColor,
                QBrush(disputedColor, Qt::BDiagPattern));
        }
        for (const Row& row : rows_) {
            if (const std::optional<Box> box = boundsOf(focus.project(), focus.level(), row.place.entity)) {
                overlay.outline(overlay.toScreen(*box).adjusted(-3, -3, 3, 3), disputedColor, 0.2);
            }
        }
        const auto label = [&](Box box, const QString& text) {
            const QRectF screen = overlay.toScreen(box);
            overlay.label({screen.center().x(), screen.top() - 6}, text, disputedColor);
        };
        if (const Row* row = selected(); row && row->area) {
            const bool isElsewhere = theirPlace_ && *theirPlace_ != *row->area;
            label(*row->area, isElsewhere ? tr("Mine") : tr("Mine or theirs?"));
            if (isElsewhere) {
                overlay.outline(overlay.toScreen(*theirPlace_), disputedColor);
                label(*theirPlace_, tr("Theirs"));
            }
        }
    }

    QTreeWidget* list_ = makeDetailList("conflictList");
    TwoVersions* pictures_ = new TwoVersions(pictureSize);
    std::array<QLabel*, 2> values_{makeLabel({}), makeLabel({})};
    std::string name_;
    std::vector<Row> rows_;
    std::optional<Box> theirPlace_; ///< Of the selected conflict's entity.
};

} // namespace

QWidget* makeConflictsPanel(Workbench& workbench) {
    return new ConflictsPanel(workbench);
}

} // namespace retake
