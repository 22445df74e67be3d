#pragma once

#include "editor/tools/tool.h"

namespace retake {

/// For `LevelFocus::pickEntity`: takes the next click wherever it falls, rather than an entity.
struct PlacePicker {
    QString prompt;
    std::function<void(const Pointer&)> clicked;
    /// Shows what a click there would do.
    std::function<void(const Overlay&, const Pointer&)> preview;

    /// Only the canvas knows the place, so an entity that is picked elsewhere does nothing.
    void operator()(Id) const {}

    /// Null unless one is waiting.
    static const PlacePicker* of(const LevelFocus& focus) {
        return focus.entityPicker().target<PlacePicker>();
    }
};

} // namespace retake
