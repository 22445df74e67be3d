#pragma once

#include <QStringList>

#include <functional>

class QAction;
class QLabel;
class QMimeData;
class QPushButton;
class QSpinBox;
class QToolBar;
class QWidget;

// Small widgets that the tileset's dialog and panels share. Each gets an object name.
namespace retake {

inline constexpr int panelMargin = 8;

struct ToolChoice {
    const char* name;
    const char* iconName;
    QString text;
    QString tip;
};

/// Buttons of which one is down, at first the first. `chosen` gets its position.
QList<QAction*> addChoices(QToolBar& bar, std::initializer_list<ToolChoice> choices,
                           const std::function<void(int)>& chosen);
QAction* addTool(QToolBar& bar, const ToolChoice& tool, const std::function<void()>& run);
QToolBar* makeLabelledToolBar();

QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& clicked,
                        const char* role = nullptr);
QSpinBox* makeSpinBox(const char* name, int least, int most, const QString& unit);
/// Faint text that wraps.
QLabel* makeNote(const QString& text = {});
/// A null part is a gap that takes the spare room; without one, the parts share it.
QWidget* makeRow(std::initializer_list<QWidget*> parts);
QWidget* makeFieldRow(const QString& label, QWidget* field);
QWidget* makeColumn(std::initializer_list<QWidget*> parts, int margin = 0);

/// Empty when the dialog is cancelled.
QStringList askImageFiles(QWidget* parent, const QString& projectFolder);
QStringList droppedFiles(const QMimeData& data);

} // namespace retake
