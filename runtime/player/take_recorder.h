#pragma once

#include "runtime/content/take.h"

#include <filesystem>

namespace retake {

/// Beside an exported game that records.
inline constexpr const char* sentTakesFolder = "takes-to-send";

/// Keeps one run in a file of its own, named after the time at which it began.
class TakeRecorder {
public:
    /// Uses the first of `folders` that can be written to. Throws a Failure if none can.
    explicit TakeRecorder(const std::vector<std::filesystem::path>& folders);

    /// Replaces the file all at once. Throws a Failure that names it.
    void save(const Take& take) const;
    /// In UTF-8.
    std::string fileName() const;

private:
    std::filesystem::path file_;
};

} // namespace retake
