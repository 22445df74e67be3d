#include "editor/ui/palette/palette_section.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace retake {
namespace {

constexpr int rowHeight = 22;

} // namespace

PaletteSection::PaletteSection(PaletteSwatches& swatches, const QString& title)
    : swatches_(swatches),
      workbench_(swatches.workbench()),
      heading_(makeLabel(title, "heading")),
      column_(new QVBoxLayout(this)),
      bar_(new QHBoxLayout) {
    column_->setContentsMargins(6, 4, 6, 2);
    column_->setSpacing(2);
    column_->addLayout(bar_);
    bar_->setSpacing(0);
    bar_->addWidget(heading_, 1);
    connect(&swatches, &PaletteSwatches::refreshed, this, [this] { refresh(); });
    connect(&swatches, &SwatchGrid::selectionChanged, this, [this] { refresh(); });
}

QToolButton* PaletteSection::addButton(const QString& name, const QString& iconName, const QString& tip,
                                       const std::function<void()>& clicked) {
    QToolButton* button = makeSmallButton(iconName, tip, clicked);
    button->setObjectName(name);
    bar_->addWidget(button);
    return button;
}

PaletteListSection::PaletteListSection(PaletteSwatches& swatches, const QString& title, const QString& advice)
    : PaletteSection(swatches, title), list_(new QListWidget), advice_(makeLabel(advice, "faint")) {
    list_->setObjectName(title.toLower());
    list_->setIconSize({14, 14});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    advice_->setWordWrap(true);
    column_->addWidget(list_);
    column_->addWidget(advice_);
}

void PaletteListSection::showRows(std::vector<Row> rows) {
    if (rows != rows_) {
        rows_ = std::move(rows);
        const QSignalBlocker quiet(list_);
        while (list_->count() > int(rows_.size())) {
            delete list_->takeItem(list_->count() - 1);
        }
        for (int index = 0; index < int(rows_.size()); ++index) {
            QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
            const Row& row = rows_[index];
            item->setText(row.text);
            item->setIcon(icon(row.iconName, row.iconName == "warning" ? theme().warning : QColor()));
            item->setToolTip(plainTip(row.tip));
            item->setSizeHint({0, rowHeight});
        }
        list_->setFixedHeight(std::min(list_->count(), 6) * rowHeight + 2);
    }
    list_->setVisible(!rows_.empty());
    advice_->setVisible(rows_.empty());
}

} // namespace retake
