#include "editor/ui/shell/panel_tabs.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QMouseEvent>
#include <QTabBar>
#include <QTimer>

#include <algorithm>

namespace retake {
namespace {

void showTitleBar(QDockWidget& dock, bool shown) {
    if (const QWidget* blank = dock.titleBarWidget(); shown == (blank != nullptr)) {
        dock.setTitleBarWidget(shown ? nullptr : new QWidget);
        delete blank;
    }
}

void sendMouse(QWidget& widget, QEvent::Type type, QPointF onScreen) {
    QMouseEvent event(type, widget.mapFromGlobal(onScreen), onScreen,
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&widget, &event);
}

/// Qt drags tabs only together with floating groups of panels, which the editor does not have.
class PanelTabs : public QObject {
public:
    explicit PanelTabs(QMainWindow& window) : QObject(&window), window_(window) {
        settle_.setSingleShot(true);
        settle_.callOnTimeout(this, &PanelTabs::follow);
        for (const QDockWidget* dock : docks()) {
            connect(dock, &QDockWidget::visibilityChanged, &settle_, qOverload<>(&QTimer::start));
            connect(dock, &QDockWidget::dockLocationChanged, &settle_, qOverload<>(&QTimer::start));
            connect(dock, &QDockWidget::topLevelChanged, &settle_, qOverload<>(&QTimer::start));
        }
        follow();
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove) {
            return false;
        }
        auto& bar = static_cast<QTabBar&>(*watched);
        const auto& mouse = static_cast<const QMouseEvent&>(*event);
        const QPoint place = mouse.position().toPoint();
        if (event->type() == QEvent::MouseButtonPress || mouse.buttons() != Qt::LeftButton) {
            held_ = mouse.button() == Qt::LeftButton ? bar.tabText(bar.tabAt(place)) : QString();
            return false;
        }
        const int slack = 2 * QApplication::startDragDistance();
        if (held_.isEmpty() || bar.rect().adjusted(-slack, -slack, slack, slack).contains(place)) {
            return false;
        }
        const QString title = std::exchange(held_, {});
        for (QDockWidget* dock : docks()) {
            if (dock->windowTitle() == title) {
                sendMouse(bar, QEvent::MouseButtonRelease, mouse.globalPosition());
                startDragging(*dock, mouse.globalPosition());
            }
        }
        return true;
    }

private:
    QList<QDockWidget*> docks() const {
        return window_.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    }

    void follow() {
        for (QDockWidget* dock : docks()) {
            const QList<QDockWidget*> others = window_.tabifiedDockWidgets(dock);
            const auto isHidden = [](const QDockWidget* other) { return other->isHidden(); };
            showTitleBar(*dock, dock->isFloating() || std::all_of(others.begin(), others.end(), isHidden));
        }
        for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            bar->installEventFilter(this);
        }
    }

    /// As if by its title bar. The panel then holds the mouse until it is dropped.
    static void startDragging(QDockWidget& dock, QPointF pointer) {
        showTitleBar(dock, true);
        dock.layout()->activate();
        const QPointF title = dock.mapToGlobal(QPointF(24, 8));
        sendMouse(dock, QEvent::MouseButtonPress, title);
        // The pointer itself may be too near the title to count as a drag.
        sendMouse(dock, QEvent::MouseMove, title + QPointF(2 * QApplication::startDragDistance(), 0));
        sendMouse(dock, QEvent::MouseMove, pointer);
    }

    QMainWindow& window_;
    QTimer settle_;
    QString held_; ///< The title of the tab that is pressed.
};

} // namespace

void installPanelTabs(QMainWindow& window) {
    new PanelTabs(window);
}

} // namespace retake
