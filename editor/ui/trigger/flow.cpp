#include "editor/ui/trigger/flow.h"

#include <QWidget>

#include <utility>

namespace retake {
namespace {

constexpr int lineHeight = 24;
constexpr int wordGap = 5;
constexpr int lineGap = 2;

} // namespace

WordFlow::WordFlow(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

WordFlow::~WordFlow() {
    qDeleteAll(items_);
}

QSize WordFlow::sizeHint() const {
    return {120, lineHeight};
}

void WordFlow::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    arrange(area, true);
}

int WordFlow::arrange(QRect area, bool places) const {
    QPoint at;
    int height = lineHeight;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        QSize size = item->sizeHint().expandedTo(item->minimumSize());
        const bool expands = item->widget()->sizePolicy().horizontalPolicy() == QSizePolicy::Expanding;
        size.setWidth(std::min(expands ? item->minimumSize().width() : size.width(), area.width()));
        if (at.x() > 0 && at.x() + size.width() > area.width()) {
            at = {0, at.y() + std::exchange(height, lineHeight) + lineGap};
        }
        size = {expands ? area.width() - at.x() : size.width(), std::max(size.height(), lineHeight)};
        if (places) {
            item->setGeometry({area.topLeft() + at, size});
        }
        height = std::max(height, size.height());
        at.rx() += size.width() + wordGap;
    }
    return at.y() + height;
}

} // namespace retake
