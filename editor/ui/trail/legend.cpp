#include "editor/ui/trail/legend.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace retake {
namespace {

constexpr int margin = 8;
constexpr int markWidth = 22;

} // namespace

Legend::Row::Row(std::function<void(QPainter&, QRectF)> paint)
    : paint_(std::move(paint)), label_(makeLabel({})) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(paint_ ? markWidth + 6 : 0, 1, 4, 1);
    layout->addWidget(label_, 1);
}

void Legend::Row::setText(const QString& text) {
    label_->setText(text);
    setVisible(!text.isEmpty());
}

void Legend::Row::paintEvent(QPaintEvent*) {
    if (paint_) {
        QPainter painter(this);
        paint_(painter, QRectF(0, 0, markWidth, height()));
    }
}

Legend::Legend(Workbench& workbench, const QString& name, QWidget* title, QAction* toggle)
    : QFrame(&workbench), workbench_(workbench), rows_(new QVBoxLayout(this)) {
    setObjectName(name);
    setProperty("legend", true);
    setCursor(Qt::ArrowCursor);
    hide();
    QToolButton* close = makeIconButton("close", tr("Hide"), [toggle] { toggle->setChecked(false); });
    close->setIconSize({12, 12});
    auto* header = new QHBoxLayout;
    header->addWidget(title);
    header->addStretch();
    header->addWidget(close);
    rows_->setContentsMargins(8, 3, 4, 5);
    rows_->setSpacing(1);
    rows_->setSizeConstraint(QLayout::SetFixedSize);
    rows_->addLayout(header);
    connect(&workbench, &Workbench::documentChanged, this, &Legend::followFront);
}

void Legend::add(QWidget* row) {
    rows_->addWidget(row);
}

void Legend::setWanted(bool wanted) {
    wanted_ = wanted;
    followFront();
}

void Legend::followFront() {
    QWidget* canvas = workbench_.levelFocus() ? workbench_.document()->focusProxy() : nullptr;
    if (QWidget* home = canvas ? canvas : &workbench_; home != parentWidget()) {
        setParent(home);
    }
    setVisible(wanted_ && canvas);
    rows_->activate();
    arrangeAll();
}

void Legend::arrangeAll() const {
    int top = margin;
    for (QWidget* card : parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (card->property("legend").toBool() && !card->isHidden()) {
            card->move(margin, top);
            top += card->height() + margin / 2;
        }
    }
}

/// The canvas beneath would paint.
void Legend::mousePressEvent(QMouseEvent* event) {
    event->accept();
}

} // namespace retake
