#pragma once

#include "editor/ui/common/workbench.h"

#include <QTimer>

class QLabel;

namespace retake {

class LevelCanvas;

/// A level's canvas, with its tools beside it.
class LevelDocument : public Document {
public:
    LevelDocument(Workbench& bench, const std::string& level);
    ~LevelDocument() override;

    LevelCanvas& canvas() const { return *canvas_; }

    QWidget* makeInspector() override;
    void goTo(const Place& place) override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override;
    bool supports(EditAction) const override { return true; }
    LevelFocus* levelFocus() override { return &focus_; }

private:
    QWidget* makeToolStrip();
    QWidget* makeOptionBar();
    QWidget* makeStatusLine();
    void showStatus();
    void matchToolToLayer();
    void matchLayerToTool();

    Workbench& bench_;
    LevelFocus focus_;
    LevelCanvas* canvas_;
    Id lastCellLayer_;
    QLabel* hint_ = nullptr;
    QLabel* position_ = nullptr;
    QTimer statusTimer_;
};

} // namespace retake
