#pragma once

#include "runtime/content/project.h"
#include <QString>

namespace retake {

/// Ready triggers for an entity, to start from.
struct Recipe {
    QString name;
    QString help;
    List triggers;
    std::string variable; ///< To be declared, if any.
};

const std::vector<Recipe>& recipes();

/// Adds the action "interact" if any of the triggers waits for it and the project lacks it.
Project withInteractAction(const Project& project, const List& triggers);

} // namespace retake
