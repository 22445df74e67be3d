#pragma once

#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "editor/core/main_level.h"
#include "runtime/game/run.h"
#include "runtime/storage/project_reader.h"
#include "tests/support/test.h"

namespace retake::test {

/// A project of `projects/`, as it is on disk.
struct Sample {
    explicit Sample(const QString& name)
        : files(std::make_shared<const FolderFiles>(RETAKE_SOURCE_DIR "/projects/" + name)),
          project(readProject(files, problems)) {}

    Ptr<FolderFiles> files;
    Diagnostics problems;
    Project project;
};

/// Plays `inputs`, written as in a take, with the player put at `start`. Each of the game's problems fails
/// the test.
inline std::unique_ptr<Run> played(const Project& project, Vec2 start, const std::string& inputs,
                                   const std::string& level = "") {
    const Take take(Props<TakeProps>(Record{
        {"level", level.empty() ? mainLevelName(project) : level}, {"start", start}, {"inputs", inputs}}));
    auto run = std::make_unique<Run>(project, take, "take");
    while (run->replaying()) {
        run->step();
    }
    for (const Diagnostic& problem : run->game().takeOutput().problems) {
        QTest::qFail(problem.message.c_str(), __FILE__, __LINE__);
    }
    return run;
}

inline Vec2 heroOf(const Run& run) {
    return run.game().world().position(run.game().world().player());
}

inline Value scoreOf(const Run& run) {
    return run.game().world().variables()["score"];
}

} // namespace retake::test
