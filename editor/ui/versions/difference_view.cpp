#include "editor/ui/versions/difference_view.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace retake {
namespace {

QTreeWidgetItem* rowOf(const Difference& difference, const QString& iconName) {
    auto* row = new QTreeWidgetItem({difference.title, difference.detail});
    row->setIcon(0, icon(iconName, colorOf(difference.fate).darker(isLightTheme() ? 140 : 100)));
    row->setForeground(1, theme().faint);
    for (const int column : {0, 1}) {
        row->setToolTip(column, plainTip(difference.title + ": " + difference.detail));
    }
    return row;
}

} // namespace

DifferenceView::DifferenceView(QSize pictureSize)
    : list_(makeDetailList("differences")), pictures_(new TwoVersions(pictureSize)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(list_, 1);
    column->addWidget(pictures_);
    list_->setItemsExpandable(false);
    connect(list_, &QTreeWidget::currentItemChanged, this, &DifferenceView::showPictures);
    const auto tell = [this] {
        if (const Difference* difference = selected()) {
            emit clicked(Difference(*difference));
        }
    };
    connect(list_, &QTreeWidget::itemClicked, this, tell);
    connect(list_, &QTreeWidget::itemActivated, this, tell);
}

void DifferenceView::setComparison(ProjectComparison comparison) {
    const std::optional<Place> wasSelected = selected() ? std::optional(selected()->place) : std::nullopt;
    list_->clear();
    comparison_ = std::move(comparison);
    QTreeWidgetItem* chosen = nullptr;
    for (const Difference& file : comparison_.files) {
        QTreeWidgetItem* row = rowOf(file, file.place.asset ? iconName(file.place.asset->kind) : "settings");
        list_->addTopLevelItem(row);
        for (const Difference& part : file.parts) {
            row->addChild(rowOf(part, part.place.entity  ? "prefab"
                                      : part.place.layer ? "layer-tiles"
                                                         : "settings"));
            chosen = part.place == wasSelected ? row->child(row->childCount() - 1) : chosen;
        }
        chosen = file.place == wasSelected || (!chosen && file.area) ? row : chosen;
    }
    list_->expandAll();
    list_->setCurrentItem(chosen ? chosen : list_->topLevelItem(0));
}

const Difference* DifferenceView::selected() const {
    QTreeWidgetItem* row = list_->currentItem();
    QTreeWidgetItem* top = row && row->parent() ? row->parent() : row;
    const int index = list_->indexOfTopLevelItem(top);
    return index < 0    ? nullptr
           : row == top ? &comparison_.files[index]
                        : &comparison_.files[index].parts[top->indexOfChild(row)];
}

void DifferenceView::showPictures() {
    if (const Difference* difference = selected()) {
        pictures_->showPlace(comparison_.before, comparison_.after, difference->place, difference->area);
    } else {
        pictures_->hide();
    }
}

} // namespace retake
