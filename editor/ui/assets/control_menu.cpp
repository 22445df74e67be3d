#include "editor/ui/assets/control_menu.h"

#include "editor/core/qt_types.h"
#include "runtime/input/controllers.h"

#include "editor/core/wording.h"
#include <QKeyEvent>
#include <QMenu>
#include <QTimer>

namespace retake {
namespace {

/// Empty for a key that no action can have.
std::string controlOfKey(int key) {
    static const std::map<int, std::string> renamed{
        {Qt::Key_Return, "enter"}, {Qt::Key_Shift, "shift"}, {Qt::Key_Control, "ctrl"}, {Qt::Key_Alt, "alt"}};
    const std::string name =
        renamed.contains(key) ? renamed.at(key) : fromQt(QKeySequence(key).toString().toLower());
    return std::ranges::count(controlNames(), name) > 0 ? name : "";
}

class ControlMenu : public QMenu {
public:
    ControlMenu(QWidget* parent, std::function<void(const std::string&)> chosen)
        : QMenu(parent), chosen_(std::move(chosen)) {
        setAttribute(Qt::WA_DeleteOnClose);
        addAction(tr("Press a key or a controller button, or choose:"))->setEnabled(false);
        QMenu* keyboard = addMenu(tr("Keyboard"));
        QMenu* mouse = addMenu(tr("Mouse"));
        QMenu* controller = addMenu(tr("Controller"));
        QMenu* letters = keyboard->addMenu(tr("Letters"));
        QMenu* digits = keyboard->addMenu(tr("Digits"));
        for (const std::string& control : controlNames()) {
            QMenu* home = keyboard;
            if (control.size() == 1) {
                home = control[0] <= '9' ? digits : letters;
            } else if (control.find('_') != std::string::npos) {
                home = control.starts_with("mouse") ? mouse : controller;
            }
            home->addAction(translated(controlLabel(control)), this, [this, &control] { chosen_(control); });
        }
        // What is held already, such as a stick that has drifted, is no press.
        nextControl();
        connect(&poll_, &QTimer::timeout, this, [this] {
            if (const int control = isVisible() ? nextControl() : -1; control >= 0) {
                choose(controlNames()[control]);
            }
        });
        poll_.start(16);
    }

protected:
    bool event(QEvent* event) override {
        const std::string control =
            event->type() == QEvent::KeyPress ? controlOfKey(static_cast<QKeyEvent*>(event)->key()) : "";
        if (control.empty()) {
            return QMenu::event(event);
        }
        choose(control);
        return true;
    }

private:
    int nextControl() {
        controllers_.pump(presses_, {.stickThreshold = 0.6});
        return presses_.nextFrame({}).control;
    }

    void choose(const std::string& control) {
        close();
        chosen_(control);
    }

    std::function<void(const std::string&)> chosen_;
    Controllers controllers_;
    InputQueue presses_;
    QTimer poll_;
};

} // namespace

QMenu* makeControlMenu(QWidget* parent, std::function<void(const std::string&)> chosen) {
    return new ControlMenu(parent, std::move(chosen));
}

} // namespace retake
