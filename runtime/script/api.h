#pragma once

#include "runtime/world/handle.h"

#include <span>
#include <string_view>

// The one declaration of what scripts can use. The Lua tables, docs/api.md, completion, call tips, the
// language server's annotations and .luacheckrc all come from it.
//
// To add bindings, write a NAME_api.cpp like sound_api.cpp, list it in api.cpp, and build the target `api`,
// which rewrites docs/api.md and .luacheckrc.
//
// Signatures have the Lua language server's types: "play(name: SoundName, volume?: number): boolean". A type
// such as PrefabName or CollisionLayerName is a string that names an asset of that kind, or what
// `FieldOptions::names` calls "collision_layer"; the editor offers those names. Help is Markdown.
namespace retake::script {

class Call;

/// A Failure that it throws becomes an error at the line that called it. With a signature such as
/// "dt: number" it is a constant, and runs once to give its value.
struct Function {
    const char* signature;
    const char* help;
    int steps; ///< What a call costs, before any work that grows with its arguments.
    int (*run)(Call&);
};

/// Of entities, as in "x: number". A setter finds the new value at the index `assigned`.
struct Property {
    const char* signature;
    const char* help;
    int (*get)(Call&, Handle);
    void (*set)(Call&, Handle) = nullptr;
};

inline constexpr int assigned = 3;

/// What has no code of its own: a callback, or a type such as "Cell: {column: integer, row: integer}".
struct Description {
    const char* signature;
    const char* help;
};

/// One file's bindings. Several files may add to one module.
struct Api {
    const char* module = ""; ///< The table that holds `functions`. With none they are globals.
    const char* help = "";   ///< Comes before the module's table in the reference.
    std::span<const Function> functions;
    std::span<const Function> methods; ///< Of entities. Argument 1 is the entity, which signatures leave out.
    std::span<const Property> properties;
    std::span<const Description> callbacks;
    std::span<const Description> types;
};

/// In the order of the reference.
std::span<const Api> allApis();

constexpr std::string_view nameIn(std::string_view signature) {
    return signature.substr(0, signature.find_first_of("(:"));
}

constexpr bool isConstant(std::string_view signature) {
    return signature.substr(nameIn(signature).size()).starts_with(':');
}

} // namespace retake::script
