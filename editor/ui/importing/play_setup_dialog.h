#pragma once

#include "runtime/base/diagnostic.h"

#include <QString>

namespace retake {

class Workbench;

/// Opens the level that the player seems to start in, and asks what is solid and who the player is. After an
/// import, `imported` names its files and `remarks` are listed.
void openPlaySetup(Workbench& workbench, const std::vector<std::string>& levels, const QString& imported = {},
                   const Diagnostics& remarks = {});

} // namespace retake
