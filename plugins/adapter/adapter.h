#pragma once

#include "editor/formats/map_source.h"
#include "editor/sdk/plugin.h"
#include "runtime/storage/files.h"

// Between the plugin interface and the runtime's types, for the plugins that are built with Retake.
namespace retake {

/// Fails the job with what `work` throws.
void guarded(sdk::Job& job, const std::function<void()>& work);
/// Throws once the user has cancelled.
void reportProgress(sdk::Job& job, double share);

void serveImport(sdk::ImportJob& job, const std::function<Imported(const MapSource&)>& read);

using LevelWriter = std::vector<FileContent>(const Project&, const std::string& level,
                                             const std::string& fileName, std::vector<std::string>& remarks);
void serveConversion(sdk::ConvertJob& job, LevelWriter& write);

} // namespace retake
