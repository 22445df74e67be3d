#pragma once

#include "runtime/base/diagnostic.h"

#include <memory>
#include <string_view>

namespace retake {

class ScriptHost;
class World;

/// Runs the Lua scripts of `world`'s entities, in a sandbox of its own. `world` must outlive it.
std::unique_ptr<ScriptHost> makeLuaHost(World& world);

/// The script's syntax error, if it has one. Runs nothing. `file` is its path in the project.
Diagnostics checkScript(const std::string& file, std::string_view source);

} // namespace retake
