#pragma once

#include "editor/core/place.h"
#include "editor/tools/tool.h"

#include <QWidget>

namespace retake {

/// One tab of the workbench. It shows the workspace's current project, and holds no content of its own.
class Document : public QWidget {
public:
    /// Shown in the inspector panel while this tab is in front. It is asked for once, and the workbench then
    /// owns it and deletes it before the document. May be null.
    virtual QWidget* makeInspector() { return nullptr; }
    virtual void goTo(const Place&) {}
    /// Whether a change to other assets shows here, as a sprite shows its image. An undo of it then leaves
    /// this tab in front.
    virtual bool shows(const Change&) const { return false; }
    /// Shows the place that an undo or a redo changed.
    virtual void reveal(const Change&) {}
    virtual void perform(EditAction) {}
    virtual bool supports(EditAction) const { return false; }
    /// For an image, the part to bring into view or to edit, such as one tile.
    virtual void showArea(Rect) {}
    /// Not null for a level.
    virtual LevelFocus* levelFocus() { return nullptr; }
};

} // namespace retake
