#pragma once

#include "editor/tools/pixels/pixel_focus.h"

// What can be done to the selected pixels, or where none are selected to all of the layer's area. Each may
// throw a Failure.
namespace retake {

/// Where the selection lies. Nothing when there is none.
std::optional<Stance> selectionPose(const PixelFocus& focus);

/// One undo step of placing a floating piece. Destroying it before `commit` takes it back.
class Handling {
public:
    /// Takes up the piece that floats, or else lifts the selection. With `copies`, it leaves one behind.
    Handling(PixelFocus& focus, const QString& label, bool copies = false);
    /// Brings in a piece from elsewhere.
    Handling(PixelFocus& focus, const QString& label, Piece piece, Point corner);
    ~Handling();

    /// Where the piece was at first.
    const Stance& start() const { return start_; }
    void place(const Stance& pose);
    void commit();

private:
    PixelFocus& focus_;
    Gesture gesture_;
    Ptr<Image> imageBefore_;
    std::optional<PixelFocus::Selection> before_; ///< Nothing once committed.
    Floating floating_;
    Stance start_;
};

void nudgeSelection(PixelFocus& focus, Point by);
void flipSelection(PixelFocus& focus, bool horizontally);
void turnSelection(PixelFocus& focus, bool clockwise);
void invertSelection(PixelFocus& focus);
/// A piece that floats gives back what lay under it.
void eraseSelection(PixelFocus& focus, const QString& label);
void fillSelection(PixelFocus& focus);
/// The second colour becomes the first.
void replaceColor(PixelFocus& focus);

/// To the system's clipboard. With `merged`, as all layers show together.
void copyPixels(const PixelFocus& focus, bool merged = false);
/// Floats the clipboard's picture, in the nearest colours of an indexed image: where it was copied from if
/// that is in `view`, or else in the middle of that.
void pastePixels(PixelFocus& focus, Rect view);

} // namespace retake
