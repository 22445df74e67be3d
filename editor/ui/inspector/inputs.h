#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>

#include <functional>

class QMenu;
class QToolButton;

// The plain widgets that forms are made of. They know nothing of fields.
namespace retake {

/// Whether the event asks a focused widget if it wants the keys for undo or redo. An input whose every
/// keystroke is an edit declines, and so leaves them to the project's history.
bool asksForUndoKeys(const QEvent& event);

/// A line of text that leaves undo to the project.
class LineInput : public QLineEdit {
public:
    LineInput();

    /// Leaves the cursor alone when the text is already there. Nothing stands for mixed values.
    void display(const std::optional<QString>& value);

protected:
    bool event(QEvent* event) override;
};

/// A drop-down list that the wheel turns only while it has the focus.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    std::function<void()> aboutToOpen;

    void showPopup() override;

protected:
    /// Cuts a long name short with an ellipsis.
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

/// The name of a field, cut short if need be, with its marks.
class FieldLabel : public QWidget {
public:
    explicit FieldLabel(QString text, bool onRestart = false);

    void setOverridden(bool overridden);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    bool onRestart_;
    bool overridden_ = false;
};

/// The bar above a section. It is checked while the section is open.
class SectionHeader : public QAbstractButton {
public:
    /// A minor one heads an element of a list.
    explicit SectionHeader(bool minor);

    void setTitle(const QString& title, bool marked = false);
    void addButton(QWidget* button);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool minor_;
    bool marked_ = false;
};

QToolButton* makeSmallButton(const QString& iconName, const QString& tip,
                             const std::function<void()>& clicked);
/// A menu that deletes itself once closed, or with its parent.
QMenu* makePopup(QWidget* parent);
/// Opens it below the widget.
void popUnder(QMenu* menu, const QWidget* widget);
/// Gives the widget a menu on right-click, which `fill` makes afresh each time.
void setContextMenu(QWidget* widget, const std::function<void(QMenu&)>& fill);

} // namespace retake
