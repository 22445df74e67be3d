#pragma once

#include "editor/cli/subcommand.h"
#include "editor/host/catalog.h"

// Each option of a plugin is a flag: `tile_size` is --tile-size VALUE.
namespace retake::cli {

/// Of all plugins in that role.
QList<QCommandLineOption> pluginFlags(PluginRole role);
/// Those that were given. Throws a WrongCall for a value that does not fit, or a flag of another plugin.
Record pluginOptions(const Call& call, const PluginOffer& offer);

} // namespace retake::cli
