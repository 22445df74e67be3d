#pragma once

#include <QToolBar>

#include <vector>

class QSpinBox;
class QToolButton;

namespace retake {

class PixelCanvas;
class PixelFocus;
class Workbench;

/// A column of tools, which becomes two or more where it is too short.
class PixelToolStrip : public QWidget {
public:
    /// Does nothing for null.
    void add(QAction* action);

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    void arrange();

    std::vector<QToolButton*> buttons_;
};

/// The options that matter to the chosen tool, and those of the view.
class PixelOptionBar : public QToolBar {
public:
    PixelOptionBar(Workbench& workbench, PixelFocus& focus, PixelCanvas& canvas);

    void addExtra(QAction* action);
    void refresh();

private:
    QAction* own(QWidget* widget);
    QList<QAction*> wanted() const;

    Workbench& workbench_;
    PixelFocus& focus_;
    PixelCanvas& canvas_;
    QSpinBox* size_;
    QToolButton* pattern_;
    QAction* sizeAction_;
    QAction* patternAction_;
    QAction* gap_;
    QAction* fit_;
    QList<QAction*> extras_;
};

} // namespace retake
