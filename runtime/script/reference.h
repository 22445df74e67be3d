#pragma once

#include "runtime/content/schema.h"

#include <map>

// The bindings' declarations, taken apart for those who show them.
namespace retake::script {

struct Parameter {
    std::string name;
    std::string type;
    bool optional = false;

    /// "volume?: number".
    std::string text() const;
};

/// A function, constant, property, method, callback or type.
struct Entry {
    std::string name;
    std::string help;
    bool isFunction = false;
    bool readOnly = false;
    std::vector<Parameter> parameters;
    std::string type; ///< For a function, of its results.

    static Entry parse(std::string_view signature, std::string_view help);
    std::string signature() const;
};

struct ModuleEntries {
    std::string name; ///< Empty for the globals.
    std::string help;
    std::vector<Entry> entries;
};

struct ApiReference {
    std::vector<Entry> callbacks;
    std::vector<Entry> properties;
    std::vector<Entry> methods;
    std::vector<ModuleEntries> modules;
    std::vector<Entry> types;
    /// The part of Lua's own library that scripts have, by table; the globals are under "".
    std::map<std::string, std::vector<std::string>> standard;

    const ModuleEntries* module(std::string_view name) const;
};

const ApiReference& apiReference();
const Entry* findEntry(const std::vector<Entry>& entries, std::string_view name);

/// Splits at each `separator` that no bracket or quote encloses, and trims the parts.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator);
/// "collision_layer" for the type CollisionLayerName. Empty for a type that names nothing.
std::string kindNamedBy(std::string_view type);
/// The field's type as signatures write it.
std::string luaTypeOf(const Field& field);

/// docs/api.md.
std::string referencePage();
/// A definition file for the Lua language server.
std::string languageServerAnnotations();
/// A .luacheckrc.
std::string luacheckSettings();

} // namespace retake::script
