#pragma once

#include "editor/tools/level_focus.h"
#include "editor/tools/overlay.h"

namespace retake {

struct Pointer {
    Vec2 position;                         ///< In level pixels.
    double zoom = 1;                       ///< Screen points per level pixel, for the reach of handles.
    Qt::MouseButton button = Qt::NoButton; ///< The one that began the drag.
    Qt::KeyboardModifiers modifiers;

    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// Born on press. Destroying it before `release` takes back what it did, as Escape does.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void paint(const Overlay&) const {}
};

/// One way to use the pointer in one level.
class Tool {
public:
    explicit Tool(LevelFocus& focus) : focus_(focus) {}
    virtual ~Tool() = default;

    /// Null when the press is all there is to it.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    /// The second press of a double click.
    virtual std::unique_ptr<Drag> doubleClick(const Pointer& pointer) { return press(pointer); }
    /// Is offered keys before any command. Returns whether it used the key.
    virtual bool key(Qt::Key, Qt::KeyboardModifiers) { return false; }
    /// The tool is put away: it drops whatever it was in the middle of.
    virtual void leave() {}

    /// What a click here would do, for the canvas to show without doing it. May be empty.
    virtual Edit preview(const Pointer&) const { return {}; }
    /// `hover` is set while the pointer is over the canvas and not dragging.
    virtual void paint(const Overlay&, const std::optional<Pointer>& /*hover*/) const {}
    virtual Qt::CursorShape cursor(const Pointer&) const { return Qt::CrossCursor; }
    /// One line on how to use it, for the status bar.
    virtual QString hint() const = 0;

protected:
    LevelFocus& focus() const { return focus_; }

private:
    LevelFocus& focus_;
};

/// The commands of the Edit and View menus, which each kind of document carries out in its own way.
enum class EditAction {
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    SelectNone,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ActualSize
};

} // namespace retake
