#pragma once

#include <QStringList>

// What the editor remembers for its user, whichever project is open.
namespace retake {

/// The folders that still hold a project, the latest first.
QStringList recentProjects();
void noteRecentProject(const QString& folder);
/// Beside the latest project, or else in the user's documents.
QString folderForProjects();
/// With ~ for the home folder.
QString shortPath(const QString& path);

bool prefersLightTheme();
void setPrefersLightTheme(bool light);

} // namespace retake
