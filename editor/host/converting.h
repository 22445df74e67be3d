#pragma once

#include "editor/host/catalog.h"
#include "editor/host/plugin_call.h"
#include "runtime/content/project.h"

namespace retake {

struct Conversion {
    QStringList files; ///< Absolute; the one that was asked for is last.
    Diagnostics remarks;
};

/// By the file's extension. Null when there is none.
Ptr<PluginOffer> converterFor(const QString& file);
/// Such as ".tmx .tmj .csv".
QString convertibleExtensions();

/// Writes a level as `file`, with what it needs beside it. It never writes over a file of the project, which
/// is in `projectFolder`. Throws a Failure that says why it could not. Safe on any thread.
Conversion convertLevel(const Project& project, const QString& projectFolder, const std::string& level,
                        const QString& file, const PluginCall& call = {});

} // namespace retake
