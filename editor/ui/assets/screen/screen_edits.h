#pragma once

#include "runtime/content/project.h"
#include "runtime/world/screen.h"

namespace retake {

enum class NewPart { Text, Bar, Button, PauseMenu, TitleMenu, ControlsMenu, EmptyMenu };

/// An entity that has something on the screen.
struct ScreenEntity {
    Id id;
    std::string label;
    const char* iconName;
};

/// Those with a menu that is closed are among them.
std::vector<ScreenEntity> screenEntitiesOf(const Project& project, const Level& level);

/// Adds the entity `id` at `position` in the level, and any action that it needs. `taken` are areas of the
/// screen for it to keep clear of.
Project withNewPart(const Project& project, const std::string& level, NewPart kind, Id id, Vec2 position,
                    const std::vector<ScreenPart>& taken);
/// Adds a copy of the part's entity as `id`, just below it on the screen.
Project withPartCopied(const Project& project, const std::string& level, const ScreenPart& part, Id id);
/// Makes the part cover `area`. With `reanchor` it keeps to the third of the screen that it is then in.
Project withPartAt(const Project& project, const std::string& level, const ScreenPart& part, Rect area,
                   bool reanchor);

} // namespace retake
