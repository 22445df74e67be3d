#pragma once

#include "editor/ui/common/workbench.h"

#include <QTimer>

namespace retake {

/// Calls `refresh` at the end of the current event whenever the level in front, its active layer or its view
/// changes, and after each undo step or reload.
inline void followFocus(Workbench& bench, QObject* receiver, const std::function<void()>& refresh) {
    auto* soon = new QTimer(receiver);
    soon->setSingleShot(true);
    soon->callOnTimeout(receiver, refresh);
    const auto start = qOverload<>(&QTimer::start);
    QObject::connect(&bench.workspace(), &Workspace::stateChanged, soon, start);
    QObject::connect(&bench, &Workbench::documentChanged, soon, [&bench, soon, start] {
        if (LevelFocus* focus = bench.levelFocus()) {
            QObject::connect(focus, &LevelFocus::layerChanged, soon, start, Qt::UniqueConnection);
            QObject::connect(focus, &LevelFocus::viewChanged, soon, start, Qt::UniqueConnection);
        }
        soon->start();
    });
    soon->start();
}

} // namespace retake
