#pragma once

#include <QString>

#include <functional>
#include <optional>

class QAction;
class QLabel;
class QLineEdit;
class QPainter;
class QRectF;
class QToolBar;
class QToolButton;
class QWidget;

namespace retake {

// Small parts that give every panel the same look.

/// Always plain text, so that people's names for things are never read as markup. See `applyTheme` for roles.
QLabel* makeLabel(const QString& text, const char* role = nullptr);
/// Keeps a tooltip that holds people's text from being read as markup.
QString plainTip(const QString& text);
QToolButton* makeIconButton(const QString& iconName, const QString& tip,
                            const std::function<void()>& clicked);
QToolButton* makeIconButton(QAction* action);
QToolBar* makeToolBar();
QLineEdit* makeSearchField(const QString& placeholder);
/// What an empty panel shows: what to do next, and a button that does it if `button` is not empty.
QWidget* makeEmptyState(const QString& iconName, const QString& advice, const QString& button = {},
                        const std::function<void()>& clicked = {});
/// The squares that show through clear pixels.
void paintChecker(QPainter& painter, const QRectF& area);

/// Asks for a line of text. `fault` says why an answer will not do, or is empty; it is shown while typing.
std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label,
                               const QString& initial,
                               const std::function<QString(const QString&)>& fault = {});

} // namespace retake
