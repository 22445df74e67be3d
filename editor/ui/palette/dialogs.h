#pragma once

#include "editor/ui/common/workbench.h"

// Each asks, and then makes one undo step or writes one file.
namespace retake {

void askToConvertToIndexed(Workbench& workbench, const std::string& image);
void askToConvertToTrueColor(Workbench& workbench, const std::string& image);
/// `image` is offered first, and may be empty.
void askToExtractPalette(Workbench& workbench, const std::string& image);
void askToExportPalette(Workbench& workbench, const std::string& palette);

} // namespace retake
