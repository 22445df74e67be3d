#include "runtime/script/reference.h"

#include "runtime/script/api.h"
#include "runtime/script/library.h"

#include <algorithm>

namespace retake::script {

namespace {

constexpr std::string_view nameSuffix = "Name";

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

/// The first `wanted` that no bracket or quote encloses.
std::size_t findOutsideBrackets(std::string_view text, char wanted) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            quoted = !quoted;
        } else if (!quoted && depth == 0 && letter == wanted) {
            return at;
        } else if (!quoted) {
            depth += int(std::string_view("({[<").find(letter) != std::string_view::npos) -
                     int(std::string_view(")}]>").find(letter) != std::string_view::npos);
        }
    }
    return text.size();
}

std::string typeAfterColon(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon == std::string_view::npos ? "" : std::string(trimmed(text.substr(colon + 1)));
}

std::string nameTypeOf(std::string_view kind) {
    std::string type;
    for (bool capital = true; const char letter : kind) {
        const bool gap = letter == '_' || letter == ' ';
        if (!gap) {
            type += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        capital = gap;
    }
    return type.append(nameSuffix);
}

/// Lists the table on top, and the tables in it.
void listLibrary(lua_State* lua, const std::string& table, ApiReference& reference) {
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const std::string name(checkText(lua, -2));
        if (lua_istable(lua, -1)) {
            listLibrary(lua, name, reference);
        } else if (name != "randomseed") { // It is there only to say why it is not needed.
            names.push_back(name);
        }
    }
    std::sort(names.begin(), names.end());
    reference.standard[table] = std::move(names);
}

template <class Declared>
void addEntries(std::vector<Entry>& entries, std::span<const Declared> declared) {
    for (const Declared& one : declared) {
        entries.push_back(Entry::parse(one.signature, one.help));
        if constexpr (std::is_same_v<Declared, Property>) {
            entries.back().readOnly = !one.set;
        }
    }
}

ApiReference gatherReference() {
    ApiReference reference;
    for (const Api& api : allApis()) {
        addEntries(reference.callbacks, api.callbacks);
        addEntries(reference.properties, api.properties);
        addEntries(reference.methods, api.methods);
        addEntries(reference.types, api.types);
        if (api.functions.empty()) {
            continue;
        }
        auto module = std::ranges::find(reference.modules, api.module, &ModuleEntries::name);
        if (module == reference.modules.end()) {
            module = reference.modules.insert(module, {api.module});
        }
        module->help.append(module->help.empty() || !*api.help ? "" : " ").append(api.help);
        addEntries(module->entries, api.functions);
    }
    Random random;
    Sandbox().run("", [&](lua_State* lua) {
        pushStandardLibrary(lua, random);
        listLibrary(lua, "", reference);
    });
    return reference;
}

} // namespace

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!trimmed(text).empty()) {
        const std::size_t end = findOutsideBrackets(text, separator);
        parts.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string Parameter::text() const {
    return name + (optional ? "?: " : ": ") + type;
}

Entry Entry::parse(std::string_view signature, std::string_view help) {
    Entry entry{std::string(nameIn(signature)), std::string(help)};
    signature.remove_prefix(entry.name.size());
    entry.isFunction = signature.starts_with('(');
    if (entry.isFunction) {
        signature.remove_prefix(1);
        const std::size_t end = findOutsideBrackets(signature, ')');
        for (const std::string_view part : splitOutsideBrackets(signature.substr(0, end), ',')) {
            const std::string_view name = nameIn(part);
            const bool optional = name.ends_with('?');
            entry.parameters.push_back(
                {std::string(name.substr(0, name.size() - optional)), typeAfterColon(part), optional});
        }
        signature.remove_prefix(end);
    }
    entry.type = typeAfterColon(signature);
    return entry;
}

std::string Entry::signature() const {
    std::string list;
    for (const Parameter& parameter : parameters) {
        list.append(list.empty() ? "" : ", ").append(parameter.text());
    }
    return name + (isFunction ? "(" + list + ")" : "") + (type.empty() ? "" : ": " + type);
}

const ModuleEntries* ApiReference::module(std::string_view name) const {
    const auto found = std::ranges::find(modules, name, &ModuleEntries::name);
    return found == modules.end() ? nullptr : &*found;
}

const ApiReference& apiReference() {
    static const ApiReference reference = gatherReference();
    return reference;
}

const Entry* findEntry(const std::vector<Entry>& entries, std::string_view name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &*found;
}

std::string kindNamedBy(std::string_view type) {
    std::string kind;
    if (type.ends_with(nameSuffix)) {
        for (const char letter : type.substr(0, type.size() - nameSuffix.size())) {
            const bool capital = letter >= 'A' && letter <= 'Z';
            kind += capital && !kind.empty() ? "_" : "";
            kind += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return kind;
}

std::string luaTypeOf(const Field& field) {
    switch (field.type) {
    case Type::Bool:
        return "boolean";
    case Type::Int:
        return "integer";
    case Type::Number:
        return "number";
    case Type::Color:
        return "Color";
    case Type::Point:
        return "Point";
    case Type::EntityRef:
        return "Entity?";
    case Type::Record:
        return "table";
    case Type::AssetRef:
        return field.asset ? nameTypeOf(infoOf(*field.asset).noun) : "string";
    case Type::List: {
        const std::string element = luaTypeOf(*field.element);
        return element.find_first_of("|?") == std::string::npos ? element + "[]" : "(" + element + ")[]";
    }
    case Type::Enum: {
        std::string choices;
        for (const std::string& choice : field.choices) {
            choices.append(choices.empty() ? "\"" : "|\"").append(choice).append("\"");
        }
        return choices;
    }
    default:
        return field.names.empty() ? "string" : nameTypeOf(field.names);
    }
}

} // namespace retake::script
