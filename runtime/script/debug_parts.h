#pragma once

namespace retake {
class ScriptHost;
}

namespace retake::script {

struct Context;
class Modules;
class Sandbox;

/// What a debugger reaches of a host.
struct HostParts {
    Sandbox& sandbox;
    Context& context;
    Modules& modules;
};

/// `host` is one that `makeLuaHost` made.
HostParts partsOf(ScriptHost& host);

} // namespace retake::script
