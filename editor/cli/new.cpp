#include "editor/cli/subcommand.h"
#include "editor/core/templates.h"

namespace retake::cli {
namespace {

int run(const Call& call) {
    createProject(call.operand(0), call.value("template"), call.value("title"));
    return Done;
}

} // namespace

Subcommand newSubcommand() {
    return {
        "new",
        {"DIR"},
        "Makes a project from a template, in a new or empty folder.",
        {{"template", "one of: " + templateNames().join(", ") + "; the default is empty", "NAME", "empty"},
         {"title", "the game's title", "TEXT"}},
        run};
}

} // namespace retake::cli
