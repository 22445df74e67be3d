#include "editor/cli/subcommand.h"
#include "runtime/script/reference.h"

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    const QString format = call.value("format");
    if (format != "markdown" && format != "lua" && format != "luacheck") {
        throw WrongCall{"--format is one of: markdown, lua, luacheck"};
    }
    std::cout << (format == "markdown" ? script::referencePage()
                  : format == "lua"    ? script::languageServerAnnotations()
                                       : script::luacheckSettings());
    return Done;
}

} // namespace

Subcommand apiSubcommand() {
    return {
        "api",
        {},
        "Prints the reference of what scripts can use.",
        {{"format", "markdown, the default; lua, for the Lua language server; or luacheck, for a .luacheckrc",
          "FORMAT", "markdown"}},
        run};
}

} // namespace retake::cli
