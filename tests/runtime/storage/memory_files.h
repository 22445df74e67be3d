#pragma once

#include "runtime/content/project.h"
#include "runtime/storage/files.h"

namespace retake::test {

/// A project's files, by path.
using Folder = std::map<std::string, std::string>;

/// Throws what `readProject` throws. Adds a minimal project.yaml unless `bare` or the folder has one.
Project opened(Folder folder, Diagnostics* problems = nullptr, bool bare = false);
/// Everything but images.
Folder saved(const Project& project);
/// Each problem of loading everything, or the one that stopped it, on a line of its own.
std::string problemsOf(const Folder& folder);
/// The message of the Failure that `work` throws, or empty.
std::string failureOf(const std::function<void()>& work);

} // namespace retake::test

/// Checks that there is exactly one problem, and how it starts and what it says.
#define VERIFY_PROBLEM(problems, start, phrase)                                                              \
    do {                                                                                                     \
        const QString reported = QString::fromStdString(problems).trimmed();                                 \
        QVERIFY2(reported.startsWith(start) && reported.contains(phrase) && !reported.contains('\n'),        \
                 qPrintable(reported.left(600)));                                                            \
    } while (false)
