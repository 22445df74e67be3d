#pragma once

#include "runtime/content/project.h"

// The words that fields can name, other than assets: see `FieldOptions::names`.
namespace retake {

/// Those of that kind which the project declares or uses, sorted. `level` may be null. Levels that have not
/// been loaded are not searched.
std::vector<std::string> knownNames(const Project& project, const Level* level, const std::string& kind);

/// The same for the kinds "hit_box", "attachment_point" and "frame_event" in one sprite, or "clip". Nothing
/// for any other kind.
std::optional<std::vector<std::string>> namesInSprite(const Project& project, const std::string& sprite,
                                                      const std::string& kind);
/// The named ranges of a palette, or of its base.
std::vector<std::string> rangeNames(const Project& project, const std::string& palette);

/// Changes the fields of the settings and of every prefab and level that name `from`, and for a variable each
/// {from} in a text. Scripts are left alone.
Project withUsesRenamed(Project project, const std::string& kind, const std::string& from,
                        const std::string& to);

/// The global functions that a script defines, in its order.
std::vector<std::string> functionsOf(const Script& script);

/// Declares a whole number that starts at 0, unless the project declares that name.
Project withVariable(const Project& project, const std::string& name);

} // namespace retake
