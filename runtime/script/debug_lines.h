#pragma once

#include <string>
#include <string_view>

// Lines of scripts, counted from 1.
namespace retake {

class Project;

/// Where a line of `before` is in `after`. One that was removed gives what took its place.
int followLine(std::string_view before, std::string_view after, int line);
/// The same for the script at `file`. The line stays if either project lacks the script.
int followLine(const Project& before, const Project& after, const std::string& file, int line);

/// The first line from `line` on at which a game can stop: no comment, nor just a function's heading or a
/// word like `else`. With none left, it is `line`.
int firstStoppingLine(std::string_view source, int line);
/// Whether that line of the script at `file` holds only the word `end`.
bool isBareEnd(const Project& project, const std::string& file, int line);

} // namespace retake
