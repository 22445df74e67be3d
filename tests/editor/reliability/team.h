#pragma once

#include "tests/editor/cli/program.h"
#include "tests/editor/core/project_folder.h"
#include "tests/editor/reliability/edits.h"
#include "tests/support/test.h"

namespace retake::test {

/// The project in a git repository that has the merge driver.
struct Team : ProjectFolder {
    Team() {
        qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
        qputenv("GIT_CEILING_DIRECTORIES", QDir::tempPath().toUtf8());
        git({"init", "--initial-branch=mine"});
        QCOMPARE(run({"git-setup", path()}).status, 0);
        QCOMPARE(run({"format", path()}).status, 0);
        commit([](const Project& project) { return project; });
    }

    Outcome git(const QStringList& arguments) const {
        return runProgram(
            "git",
            QStringList{"-C", path(), "-c", "user.name=Test", "-c", "user.email=test@localhost"} + arguments);
    }

    Project project() const { return Workspace(path()).project(); }

    void commit(const Edit& edit) const {
        Workspace workspace(path());
        QVERIFY(workspace.edit("Edit", edit));
        workspace.save();
        git({"add", "--all"});
        QCOMPARE(git({"commit", "--message=Edit"}).status, 0);
    }

    /// Commits each on a branch of its own, and gives the status of merging them.
    int merge(const Edit& mine, const Edit& theirs) const {
        git({"checkout", "-B", "theirs"});
        commit(theirs);
        git({"checkout", "mine"});
        commit(mine);
        return git({"merge", "--no-edit", "theirs"}).status;
    }
};

} // namespace retake::test
