#pragma once

#include "editor/ui/pixel/image_users.h"
#include "editor/ui/pixel/pixel_editor.h"

class QLabel;

namespace retake {

class TilePicker;

/// An image's tab. When a tileset or a sprite cuts the image up, it can show one tile or frame alone.
class ImageDocument : public Document {
public:
    ImageDocument(Workbench& workbench, std::string name);

    bool hasTiles() const { return user_.grid.has_value(); }
    /// Between the whole sheet and the tile that was last shown or drawn on.
    void toggleTile();
    /// To a later or earlier tile in reading order.
    void stepTile(int by);

    QWidget* makeInspector() override;
    bool shows(const Change& change) const override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override { editor_->perform(action); }
    bool supports(EditAction action) const override { return editor_->supports(action); }
    /// An empty area is the whole sheet. One tile wraps around.
    void showArea(Rect area) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void findUser(Rect area);
    Point tileCount() const;
    Point tileAt(Point pixel) const;
    Rect areaOf(Rect tiles) const;
    void refresh();

    Workbench& workbench_;
    std::string name_;
    PixelEditor* editor_;
    ImageUser user_; ///< Whose grid and colour key it takes, if anything uses the image.
    Rect area_;
    Point tile_;
    QWidget* inspector_;
    QLabel* summary_;
    QWidget* sheet_;
    TilePicker* tiles_;
};

} // namespace retake
