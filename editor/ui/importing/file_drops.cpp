#include "editor/ui/importing/file_drops.h"

#include "editor/ui/common/workbench.h"
#include "editor/ui/tileset/parts.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>

namespace retake {
namespace {

/// Watches the whole application, since any text field would take a file as its address.
class FileDrops : public QObject {
public:
    FileDrops(Workbench& workbench, std::function<void(const QStringList&)> dropped)
        : QObject(&workbench), workbench_(workbench), dropped_(std::move(dropped)) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) ||
            !covers(watched)) {
            return false;
        }
        auto* drop = static_cast<QDropEvent*>(event);
        const QStringList files = droppedFiles(*drop->mimeData());
        if (files.isEmpty()) {
            return false;
        }
        // The program that they come from would delete files that had been moved.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (type == QEvent::Drop) {
            dropped_(files);
        }
        return true;
    }

private:
    /// What a document declines comes by again, on its way to the widget around it.
    bool covers(QObject* watched) const {
        const auto* widget = qobject_cast<QWidget*>(watched);
        if (!widget || dynamic_cast<const Document*>(widget)) {
            return false;
        }
        const QWidget* top = widget->window();
        return (qobject_cast<const QDockWidget*>(top) ? top->parentWidget() : top) == &workbench_;
    }

    Workbench& workbench_;
    std::function<void(const QStringList&)> dropped_;
};

} // namespace

void acceptFileDrops(Workbench& workbench, std::function<void(const QStringList&)> dropped) {
    workbench.setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(new FileDrops(workbench, std::move(dropped)));
    // The other features have not added their panels yet.
    QMetaObject::invokeMethod(
        &workbench,
        [&workbench] {
            for (QDockWidget* panel : workbench.findChildren<QDockWidget*>()) {
                panel->setAcceptDrops(true);
            }
        },
        Qt::QueuedConnection);
}

} // namespace retake
