#include "runtime/content/components.h"
#include "runtime/script/reference.h"

#include <set>
#include <sstream>

namespace retake::script {

namespace {

constexpr const char* origin = "Written from the declarations of Retake's bindings; do not edit.";

std::string inCell(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped.append(letter == '|' ? "\\" : "").push_back(letter);
    }
    return escaped;
}

void writeTable(std::ostream& out, const char* heading, const std::string& prefix,
                const std::vector<Entry>& entries) {
    out << "\n| " << heading << " |\n|---|---|\n";
    for (const Entry& entry : entries) {
        out << "| `" << prefix << inCell(entry.signature()) << "` | " << inCell(entry.help)
            << (entry.readOnly ? " Read only." : "") << " |\n";
    }
}

std::vector<Entry> entriesOf(const Field& component) {
    std::vector<Entry> entries;
    entries.reserve(component.schema->fields.size());
    for (const Field& field : component.schema->fields) {
        entries.push_back({.name = field.key,
                           .help = field.help + (field.unit.empty() ? "" : " (" + field.unit + ")"),
                           .type = luaTypeOf(field)});
    }
    return entries;
}

void annotateFunction(std::ostream& out, const std::string& prefix, const Entry& entry) {
    out << "\n---" << entry.help << '\n';
    std::string names;
    for (const Parameter& parameter : entry.parameters) {
        out << "---@param " << parameter.name << (parameter.optional ? "? " : " ") << parameter.type << '\n';
        names.append(names.empty() ? "" : ", ").append(parameter.name);
    }
    for (const std::string_view result : splitOutsideBrackets(entry.type, ',')) {
        out << "---@return " << result << '\n';
    }
    out << "function " << prefix << entry.name << '(' << names << ") end\n";
}

void annotateFields(std::ostream& out, const std::vector<Entry>& fields) {
    for (const Entry& field : fields) {
        out << "---@field " << field.name << ' ' << field.type << " # " << field.help << '\n';
    }
}

void annotateEntities(std::ostream& out) {
    const auto& components = Components::schema().fields;
    for (const Field& component : components) {
        out << "\n---@class Component." << component.key << '\n';
        annotateFields(out, entriesOf(component));
    }
    out << "\n---@class Entity\n";
    annotateFields(out, apiReference().properties);
    for (const Field& component : components) {
        annotateFields(
            out, {{.name = component.key, .help = component.help, .type = "Component." + component.key}});
    }
    out << "---@field [string] any # What a script stored, or a declared field.\nlocal Entity = {}\n";
    for (const Entry& method : apiReference().methods) {
        annotateFunction(out, "Entity:", method);
    }
}

void annotateModule(std::ostream& out, const ModuleEntries& module) {
    const std::string prefix = module.name.empty() ? "" : module.name + '.';
    if (!module.name.empty()) {
        out << '\n' << (module.help.empty() ? "" : "---" + module.help + '\n') << module.name << " = {}\n";
    }
    for (const Entry& entry : module.entries) {
        if (entry.isFunction) {
            annotateFunction(out, prefix, entry);
        } else {
            out << "\n---" << entry.help << "\n---@type " << entry.type << '\n'
                << prefix << entry.name << " = nil\n";
        }
    }
}

/// The types such as PrefabName that the text uses.
std::set<std::string> nameTypesIn(const std::string& text) {
    std::set<std::string> types;
    std::string word;
    for (const char letter : text) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
            word += letter;
            continue;
        }
        if (!kindNamedBy(word).empty()) {
            types.insert(word);
        }
        word.clear();
    }
    return types;
}

std::vector<std::string> namesOf(const std::vector<Entry>& entries) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) {
        names.push_back(entry.name);
    }
    return names;
}

void listForLuacheck(std::ostream& out, const std::string& table, const std::vector<std::string>& names) {
    out << (table.empty() ? "" : "        " + table + " = {fields = {\n");
    for (const std::string& name : names) {
        out << (table.empty() ? "        \"" : "            \"") << name << "\",\n";
    }
    out << (table.empty() ? "" : "        }},\n");
}

} // namespace

std::string referencePage() {
    const ApiReference& reference = apiReference();
    std::ostringstream out;
    out << "<!-- " << origin << " Build the target `api` to rewrite it. -->\n"
        << "# Script reference\n\n"
           "[Scripting](scripting.md) is the guide. These names are stable: later versions add to them, and "
           "change none.\n\n"
           "Positions are level pixels, with x to the right and y down; an entity's position is at its feet. "
           "Speeds are pixels a\nsecond, times are seconds and angles are degrees clockwise. `?` marks what "
           "may be `nil`. A type such as `PrefabName`\nis a string that names one of the project's.\n"
           "\n## Callbacks\n";
    writeTable(out, "Global function | Is called", "", reference.callbacks);
    out << "\n## Entities\n";
    writeTable(out, "Property | Meaning", "", reference.properties);
    writeTable(out, "Method | Gives or does", "e:", reference.methods);
    for (const ModuleEntries& module : reference.modules) {
        out << "\n## " << (module.name.empty() ? "Globals" : '`' + module.name + '`') << '\n'
            << (module.help.empty() ? "" : '\n' + module.help + '\n');
        writeTable(out, "Name | Gives or does", module.name.empty() ? "" : module.name + '.', module.entries);
    }
    out << "\n## Types\n";
    writeTable(out, "Type | Meaning", "", reference.types);
    out << "\n## Components\n\nA script reads and sets these as in `self.sprite.opacity = 0.5`.\n";
    for (const Field& component : Components::schema().fields) {
        out << "\n### `" << component.key << "`\n\n" << component.help << '\n';
        writeTable(out, "Field | Meaning", "", entriesOf(component));
    }
    return out.str();
}

std::string languageServerAnnotations() {
    const ApiReference& reference = apiReference();
    std::ostringstream body;
    for (const Entry& type : reference.types) {
        body << "\n---" << type.help << "\n---@alias " << type.name << ' ' << type.type << '\n';
    }
    annotateEntities(body);
    for (const Entry& callback : reference.callbacks) {
        annotateFunction(body, "", callback);
    }
    for (const ModuleEntries& module : reference.modules) {
        annotateModule(body, module);
    }
    std::ostringstream out;
    out << "---@meta\n-- " << origin << "\n\n";
    for (const std::string& type : nameTypesIn(body.str())) {
        out << "---@alias " << type << " string\n";
    }
    return out.str() + body.str();
}

std::string luacheckSettings() {
    const ApiReference& reference = apiReference();
    std::ostringstream out;
    out << "-- " << origin << "\ninclude_files = {\"**/scripts/**/*.lua\"}\nmax_line_length = 110\n"
        << "-- A callback need not use all its parameters.\nunused_args = false\nstd = {\n    globals = {\n";
    listForLuacheck(out, "", namesOf(reference.callbacks));
    listForLuacheck(out, "", {"fields", "vars"});
    out << "    },\n    read_globals = {\n";
    listForLuacheck(out, "", {"_G"});
    for (const auto& [table, names] : reference.standard) {
        listForLuacheck(out, table, names);
    }
    for (const ModuleEntries& module : reference.modules) {
        std::vector<std::string> names = namesOf(module.entries);
        std::erase(names, "vars");
        listForLuacheck(out, module.name, names);
    }
    out << "    },\n}\n"
        << R"(files["**/scripts/editor"] = {
    globals = {"command", "generator", "outcomes"},
    read_globals = {"project", "levels", "layers", "cells", "entities", "selection"},
}
)";
    return out.str();
}

} // namespace retake::script
