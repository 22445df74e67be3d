#pragma once

#include "editor/ui/inspector/bound_field.h"

namespace retake {

/// A piece of a form.
struct FormPart {
    QWidget* widget = nullptr;
    /// Brings the widget up to date with the model, in place. Call it only while the widget lives.
    std::function<void()> sync;
};

/// Whether one editor beside a label can hold the field: any scalar, and lists of indices or of words.
bool fitsOneRow(const Field& field);
FormPart makeEditor(const BoundField& bound);

FormPart makeNumberEditor(const BoundField& bound);
FormPart makePointEditor(const BoundField& bound);
/// Dragging `handle` sideways changes the number of every subject by the same amount.
void addScrubbing(QWidget* handle, const BoundField& bound);

FormPart makeAssetEditor(const BoundField& bound);
FormPart makeEntityEditor(const BoundField& bound);
/// For the clip of a sprite component.
FormPart makeClipEditor(const BoundField& bound);

/// The widgets in a line. Those without a fixed width share the room.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets, int spacing = 2);

} // namespace retake
