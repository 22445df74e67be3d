#include "editor/cli/subcommand.h"
#include "editor/core/git.h"

#include <QCoreApplication>

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    setUpGitMerging(FolderFiles(projectFolder(call.operand(0))), QCoreApplication::applicationFilePath());
    std::cout
        << "Git now merges this project with Retake. Commit .gitattributes, and run this in each clone.\n";
    return Done;
}

} // namespace

Subcommand gitSetupSubcommand() {
    return {"git-setup",
            {"PROJECT"},
            "Has git merge levels cell by cell, and other assets field by field.",
            {},
            run};
}

} // namespace retake::cli
