#include "editor/core/names.h"
#include "editor/scripting/editor_script.h"
#include "runtime/base/text.h"
#include "runtime/content/editor_scripts.h"
#include "runtime/content/script_fields.h"

namespace retake::scripting {
namespace {

constexpr std::size_t mostOutcomes = 16;

/// The strings of `outcomes = {"floor", "wall"}`.
std::vector<std::string> outcomesIn(std::string_view source) {
    const std::vector<LuaToken> tokens = luaTokens(source);
    const auto textAt = [&](std::size_t index) { return index < tokens.size() ? tokens[index].text : ""; };
    std::vector<std::string> names;
    int depth = 0;
    for (std::size_t index = 0; index < tokens.size(); depth += tokens[index++].nesting()) {
        if (depth != 0 || textAt(index) != "outcomes" || textAt(index + 1) != "=" ||
            textAt(index + 2) != "{") {
            continue;
        }
        for (index += 3;
             index < tokens.size() && tokens[index].isPlainString() && names.size() < mostOutcomes;
             index += 2) {
            names.emplace_back(textAt(index).substr(1, textAt(index).size() - 2));
            if (textAt(index + 1) == "}") {
                break;
            }
        }
        break;
    }
    return names;
}

} // namespace

ScriptOutline outlineOf(const Script& script) {
    const std::vector<std::string> functions = functionsOf(script);
    ScriptOutline outline{std::ranges::count(functions, "command") > 0,
                          std::ranges::count(functions, "generator") > 0};
    const std::string_view source = withoutByteOrderMark(script.bytes);
    if (source.starts_with("-- ")) {
        outline.help = source.substr(3, source.find_first_of("\r\n") - 3);
    }
    outline.options = script.declared ? script.declared->schema : Schema();
    outline.outcomes = outcomesIn(source);
    return outline;
}

std::map<std::string, ScriptOutline> editorScripts(const Project& project) {
    std::map<std::string, ScriptOutline> found;
    for (const std::string& name : project.names(AssetKind::Script)) {
        if (const Script* script =
                isEditorScript({AssetKind::Script, name}) ? project.find<Script>(name) : nullptr) {
            found[name] = outlineOf(*script);
        }
    }
    return found;
}

std::string titleOf(const std::string& script) {
    std::string stem = script.substr(script.rfind('/') + 1);
    std::ranges::replace(stem, '-', '_');
    return labelOf(stem);
}

Value optionFromText(const Field& field, const std::string& text) {
    if (field.type != Type::List && field.type != Type::Point) {
        return text;
    }
    const bool hasPairs = field.element && field.element->type == Type::Point;
    List parts;
    for (const std::string_view part : script::splitOutsideBrackets(text, hasPairs ? ';' : ',')) {
        parts.push_back(hasPairs ? optionFromText(*field.element, std::string(part)) : std::string(part));
    }
    return parts;
}

} // namespace retake::scripting
