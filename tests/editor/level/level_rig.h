#pragma once

#include "editor/core/level_edits.h"
#include "editor/ui/level/level_canvas.h"
#include "editor/ui/level/level_document.h"

#include <QTemporaryDir>

namespace retake::test {

/// A window on the level "cave", in a project whose tileset "sheet" has 12 x 4 solid tiles of one colour
/// each.
class LevelRig {
public:
    explicit LevelRig(const LevelProps& props = smallLevel(GridShape::Square));

    static LevelProps smallLevel(GridShape shape = GridShape::Square);
    static Color colorOf(Point tile);

    Workbench& bench() const { return *bench_; }
    Workspace& workspace() const { return bench_->workspace(); }
    LevelFocus& focus() const { return *bench_->levelFocus(); }
    LevelCanvas& canvas() const { return static_cast<LevelDocument*>(bench_->document())->canvas(); }
    const Level& level() const { return focus().level(); }
    const Layer& layer() const { return *level().findLayer(focus().layer()); }

    void edit(const std::function<void(Level&)>& change) const;
    /// A value layer, which becomes active, under a rule layer that draws it with the 47 tiles. Returns the
    /// latter.
    Id addRules() const;
    void pick(Rect block) const;

    QPoint at(Point cell) const;
    void hover(Point cell, Qt::KeyboardModifiers modifiers = {}) const;
    void press(Point cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void release(Point cell, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) const;
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    void click(Point cell, Qt::KeyboardModifiers modifiers = {}) const {
        drag(cell, cell, Qt::LeftButton, modifiers);
    }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Runs the command, and has `fill` fill in its dialog before that is accepted.
    void answer(const QString& command, const std::function<void(QWidget&)>& fill) const;

    /// The active layer's cells: "." for empty, a value's digit, or a tile's column as a letter.
    QString cells(Rect area) const;
    int cellCount() const;
    Color shownAt(Point cell) const;

private:
    QTemporaryDir folder_;
    std::unique_ptr<Workbench> bench_;
};

} // namespace retake::test
