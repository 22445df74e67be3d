#pragma once

#include "editor/tools/level_focus.h"
#include "editor/tools/overlay.h"

#include <QPointer>

namespace retake {

/// What other features draw over every level's canvas, under the marks of entities and tools.
class CanvasMarks : public QObject {
    Q_OBJECT

public:
    using Painter = std::function<void(const Overlay&, const LevelFocus&)>;
    /// From the bottom up.
    enum class Depth { Shading, Lines };

    /// Each workspace has one.
    static CanvasMarks& of(Workspace& workspace);

    /// It is called for as long as `owner` lives.
    void add(QObject* owner, Depth depth, Painter painter);
    void paint(const Overlay& overlay, const LevelFocus& focus) const;

signals:
    /// Emit it to have the canvases painted again.
    void changed();

private:
    using QObject::QObject;

    std::multimap<Depth, std::pair<QPointer<QObject>, Painter>> painters_;
};

} // namespace retake
