#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace retake::fuzz {

/// Each reads an input as far as opening or importing would. It throws a Failure for one that it refuses, and
/// anything else for a fault: what it accepted must check, save and read back.
const std::map<std::string, std::function<void(std::string_view)>>& readers();

/// Sound inputs for a reader to start from.
std::vector<std::string> seedsOf(const std::string& reader);

} // namespace retake::fuzz
