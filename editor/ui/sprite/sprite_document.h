#pragma once

#include "editor/ui/sprite/sprite_focus.h"

class QSpinBox;

namespace retake {

class FrameStrip;
class PixelEditor;

/// The pixel editor on one frame of a sprite, above its timeline.
class SpriteDocument : public Document {
public:
    SpriteDocument(Workbench& workbench, const std::string& name);
    ~SpriteDocument() override;

    SpriteFocus& focus() { return focus_; }
    PixelEditor& editor() const { return *editor_; }
    /// Puts the keyboard in the box for the selected frames' duration.
    void editDuration();
    /// Brings the canvas up to date, as after the onion skin is switched.
    void refresh();

    QWidget* makeInspector() override;
    bool shows(const Change& change) const override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override;
    bool supports(EditAction action) const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTimeline();
    void showOnionSkins();

    SpriteFocus focus_;
    PixelEditor* editor_;
    FrameStrip* strip_;
    QSpinBox* duration_;
    QWidget* timeline_;
    QWidget* advice_;
};

} // namespace retake
