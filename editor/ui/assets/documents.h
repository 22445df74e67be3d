#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

Document* makePrefabDocument(Workbench& workbench, const std::string& name);
Document* makeSoundDocument(Workbench& workbench, const std::string& name);
Document* makeFontDocument(Workbench& workbench, const std::string& name);
Document* makeTakeDocument(Workbench& workbench, const std::string& name);
Document* makeStampDocument(Workbench& workbench, const std::string& name);
Document* makeSettingsPage(Workbench& workbench);

} // namespace retake
