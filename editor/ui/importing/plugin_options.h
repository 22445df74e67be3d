#pragma once

#include "editor/host/catalog.h"

namespace retake {

class Workbench;

/// Asks nothing of a plugin that has no options. Nothing when the user cancels.
std::optional<Record> askPluginOptions(Workbench& workbench, const PluginOffer& offer, const QString& action,
                                       const QString& file, const Record& values = {});

} // namespace retake
