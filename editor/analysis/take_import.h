#pragma once

#include "runtime/content/project.h"

#include <QStringList>

namespace retake {

/// Takes from outside the project, such as those that testers send.
struct ReadTakes {
    /// With the names that their files suggest.
    std::vector<std::pair<std::string, Take>> takes;
    /// How many were left out because the project, or an earlier file, has the same run.
    int known = 0;
    /// One for each file that is damaged, or that the project cannot replay.
    Diagnostics refusals;
};

/// Whether the two start alike and have the same inputs.
bool isSameRun(const Take& a, const Take& b);

/// Safe on any thread.
ReadTakes readTakeFiles(const Project& project, const QStringList& files);
/// Replaces nothing: a name that is in use gets a number.
Project withTakes(Project project, const ReadTakes& read);

} // namespace retake
