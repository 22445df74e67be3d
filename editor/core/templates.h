#pragma once

#include <QStringList>

namespace retake {

/// The folder that holds bin/ and share/.
QString installFolder();

/// The folder that holds a folder for each template.
QString templatesFolder();
/// "empty" first.
QStringList templateNames();

/// Copies a template into `folder`, which must be empty or not exist yet. Without a title, the empty template
/// takes the folder's name and the others keep theirs. Throws a Failure that says why it could not.
void createProject(const QString& folder, const QString& templateName, const QString& title = {});

} // namespace retake
