#include "editor/core/script_tooling.h"

#include "editor/core/saving.h"
#include "runtime/script/reference.h"

namespace retake {
namespace {

constexpr const char* settingsFile = ".luarc.json";
constexpr const char* settings = R"({
    "runtime.version": "Lua 5.4",
    "runtime.path": ["scripts/?.lua"],
    "runtime.builtin": {"debug": "disable", "io": "disable", "os": "disable"},
    "workspace.library": [".retake/lua"],
    "diagnostics.disable": ["lowercase-global", "duplicate-set-field"]
}
)";

bool usesAnnotations(const FolderFiles& folder) {
    return folder.exists(settingsFile) &&
           folder.read(settingsFile).find(annotationsFolder) != std::string::npos;
}

void writeAnnotations(const FolderFiles& folder) {
    writeFiles(folder,
               {{annotationsFolder + std::string("/retake.lua"), script::languageServerAnnotations()}});
}

} // namespace

bool setUpLanguageServer(const FolderFiles& folder) {
    writeAnnotations(folder);
    if (!folder.exists(settingsFile)) {
        writeFiles(folder, {{settingsFile, settings}});
    }
    return usesAnnotations(folder);
}

void refreshAnnotations(const FolderFiles& folder) {
    if (usesAnnotations(folder)) {
        writeAnnotations(folder);
    }
}

} // namespace retake
