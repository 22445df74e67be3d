#include "editor/ui/script/completion.h"

#include "editor/core/qt_types.h"
#include "editor/core/script_context.h"
#include "editor/core/wording.h"
#include "editor/scripting/editor_script.h"
#include "editor/ui/script/known_names.h"
#include "runtime/base/text.h"
#include "runtime/content/editor_scripts.h"
#include "runtime/content/script_fields.h"

#include <set>
#include <utility>

namespace retake {
namespace {

using script::apiReference;
using script::Entry;

/// The text up to a position, with a letter added so that its last token is the one being typed.
struct Typing {
    Typing(std::string_view source, int position) : text(std::string(source.substr(0, position)) + 'x') {
        isInCode = !tokens.empty() &&
                   tokens.back().text.data() + tokens.back().text.size() == text.data() + text.size();
        for (std::size_t index = isInCode ? 1 : 0; index < tokens.size(); ++index) {
            context.advance();
        }
    }

    std::string text;
    std::vector<LuaToken> tokens = luaTokens(text);
    ScriptContext context{tokens};
    bool isInCode = false;
};

std::string folded(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    }
    return lower;
}

const script::ApiReference& referenceFor(const std::string& script) {
    return isEditorScript({AssetKind::Script, script}) ? scripting::editorReference() : apiReference();
}

bool isProvided(const std::string& table) {
    return table == "vars" || apiReference().module(table) || apiReference().standard.contains(table);
}

/// Keeps those that fit what is typed, each once.
class Gatherer {
public:
    explicit Gatherer(std::string_view typed) : typed_(folded(typed)) {}

    void add(std::string_view text, std::string detail = "", std::string help = "") {
        const std::string name = folded(text);
        const bool begins = name.starts_with(typed_);
        const bool hasPart = std::ranges::any_of(
            std::string_view("_/-"), [&](char gap) { return name.find(gap + typed_) != std::string::npos; });
        if ((begins || hasPart) && !text.empty() && seen_.emplace(text).second) {
            (begins ? best_ : others_).push_back({std::string(text), std::move(detail), std::move(help)});
        }
    }

    void add(const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            add(entry.name, entry.isFunction ? entry.signature().substr(entry.name.size()) : entry.type,
                entry.help);
        }
    }

    void add(const Schema& schema) {
        for (const Field& field : schema.fields) {
            add(field.key, field.schema ? fromQt(tr("component")) : script::luaTypeOf(field), field.help);
        }
    }

    void add(const std::vector<std::string>& names, const std::string& detail = "") {
        for (const std::string& name : names) {
            add(name, detail);
        }
    }

    /// The script's other words that come after `mark`; with none, those that are no members.
    void addWords(std::string_view source, int typedAt, std::string_view mark) {
        std::string_view before;
        std::string owner;
        for (const LuaToken& token : luaTokens(source)) {
            const bool fits =
                mark.empty() ? before != "." && before != ":" : before == mark && !isProvided(owner);
            if (token.isWord() && fits && token.text.data() != source.data() + typedAt) {
                add(token.text);
            }
            owner = std::exchange(before, token.text);
        }
    }

    std::vector<Suggestion> finish() && {
        std::ranges::sort(best_, {}, &Suggestion::text);
        std::ranges::sort(others_, {}, &Suggestion::text);
        best_.insert(best_.end(), others_.begin(), others_.end());
        return std::move(best_);
    }

private:
    std::string typed_;
    std::set<std::string> seen_;
    std::vector<Suggestion> best_;
    std::vector<Suggestion> others_;
};

void addStrings(Gatherer& found, const Project& project, const std::string& script, const std::string& type) {
    for (const std::string& choice : alternativesOf(type)) {
        if (choice.starts_with('"')) {
            found.add(choice.substr(1, choice.size() - 2));
        } else if (const std::optional<AssetKind> kind = assetKindNamedBy(choice)) {
            found.add(project.names(*kind), std::string(infoOf(*kind).noun));
        } else if (const std::string named = script::kindNamedBy(choice); !named.empty()) {
            found.add(namesForScript(project, named, script), named);
        }
    }
}

/// False when the owner is an entity or one of the script's own tables.
bool addMembers(Gatherer& found, const Project& project, const std::string& script,
                const ScriptContext& context) {
    const std::string owner(context.before(2));
    if (context.before(3) == ".") {
        const Field* component = Components::schema().find(owner);
        if (component) {
            found.add(*component->schema);
        }
        return component != nullptr;
    }
    if (const script::ModuleEntries* module = referenceFor(script).module(owner)) {
        found.add(module->entries);
    } else if (apiReference().standard.contains(owner)) {
        found.add(apiReference().standard.at(owner));
    } else if (owner == "vars") {
        found.add(namesForScript(project, "variable", script), "variable");
    } else {
        return false;
    }
    return true;
}

void addEntityMembers(Gatherer& found, const Project& project, const std::string& script) {
    found.add(scriptFields(project, script).schema);
    for (const Prefab* prefab : prefabsRunning(project, script)) {
        found.add(schemaOf(prefab->props->fields));
    }
    if (!isEditorScript({AssetKind::Script, script})) {
        found.add(apiReference().properties);
        found.add(Components::schema());
    }
}

void addGlobals(Gatherer& found, const std::string& script) {
    for (const script::ModuleEntries& module : referenceFor(script).modules) {
        module.name.empty() ? found.add(module.entries)
                            : found.add(module.name, fromQt(tr("module")), module.help);
    }
    for (const auto& [table, names] : apiReference().standard) {
        table.empty() ? found.add(names) : found.add(table, fromQt(tr("module")));
    }
    const std::string keywords = luaKeywords + std::string(" true false nil");
    for (const std::string_view keyword : words(keywords)) {
        found.add(keyword, "keyword");
    }
}

void addCallbacks(Gatherer& found, const std::string& script) {
    for (const Entry& callback : referenceFor(script).callbacks) {
        std::string names;
        for (const script::Parameter& parameter : callback.parameters) {
            names.append(names.empty() ? "" : ", ").append(parameter.name);
        }
        found.add(callback.name + '(' + names + ')', fromQt(tr("callback")), callback.help);
    }
}

CallHint hintOf(const Entry& entry, std::string_view owner, int argument) {
    const std::vector<script::Parameter>& parameters = entry.parameters;
    const int count = int(parameters.size());
    const int current =
        count > 0 && parameters.back().name == "..." ? std::min(argument, count - 1) : argument;
    CallHint hint{std::string(owner) + entry.name + '(', "", "", entry.help};
    for (int index = 0; index < count; ++index) {
        (index <= current ? hint.before : hint.after) += index > 0 ? ", " : "";
        (index < current    ? hint.before
         : index == current ? hint.parameter
                            : hint.after) += parameters[index].text();
    }
    hint.after += entry.type.empty() ? ")" : "): " + entry.type;
    return hint;
}

} // namespace

Completion completionAt(const Project& project, const std::string& script, std::string_view source,
                        int position) {
    const Typing typing(source, position);
    if (!typing.isInCode || (!typing.tokens.back().isWord() && !typing.tokens.back().isQuoted())) {
        return {};
    }
    const LuaToken& last = typing.tokens.back();
    const ScriptContext& context = typing.context;
    Completion completion{int(last.text.data() - typing.text.data()) + int(last.isQuoted()), {}, true};
    const std::string_view typed = source.substr(completion.start, position - completion.start);
    const std::string_view before = context.before(1);
    Gatherer found(typed);
    if (last.isQuoted()) {
        completion.quote = last.text.front();
        addStrings(found, project, script, context.expectedType());
    } else if (before == ":") {
        found.add(referenceFor(script).methods);
        found.addWords(source, completion.start, before);
    } else if (before == ".") {
        if (!addMembers(found, project, script, context)) {
            addEntityMembers(found, project, script);
            found.addWords(source, completion.start, before);
        }
    } else if (before == "function" && context.before(2) != "local") {
        completion.isWanted = !typed.empty();
        addCallbacks(found, script);
    } else if (const std::vector<Entry> keys = context.expectedKeys(); !keys.empty()) {
        completion.isWanted = !typed.empty();
        found.add(keys);
    } else {
        completion.isWanted =
            typed.size() > 1 && before != "local" && before != "for" && before != "function";
        addGlobals(found, script);
        found.addWords(source, completion.start, "");
    }
    completion.suggestions = std::move(found).finish();
    // Enter after a whole word must still start a new line.
    completion.isWanted =
        completion.isWanted &&
        (completion.quote || std::ranges::count(completion.suggestions, typed, &Suggestion::text) == 0);
    return completion;
}

std::optional<CallHint> callHintAt(std::string_view source, int position) {
    const Typing typing(source, position);
    const ScriptContext::OpenCall call = typing.context.call();
    return typing.isInCode && call.entry ? std::optional(hintOf(*call.entry, call.owner, call.argument))
                                         : std::nullopt;
}

std::optional<CallHint> hintFor(std::string_view name) {
    const std::size_t start = name.find_last_of(".:") + 1;
    const std::string_view owner = name.substr(0, start);
    const Entry* entry = owner.ends_with(':')
                             ? script::findEntry(apiReference().methods, name.substr(start))
                             : findMember(owner.substr(0, start == 0 ? 0 : start - 1), name.substr(start));
    return entry && entry->isFunction ? std::optional(hintOf(*entry, owner, -1)) : std::nullopt;
}

Diagnostics unknownMembers(std::string_view source) {
    const std::vector<LuaToken> tokens = luaTokens(source);
    const auto textAt = [&](std::size_t index) { return index < tokens.size() ? tokens[index].text : ""; };
    std::set<std::string_view> taken;
    std::vector<std::size_t> suspects;
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        const std::string_view name = tokens[index].text;
        if (!apiReference().module(name) || textAt(index - 1) == ".") {
            continue;
        }
        if (textAt(index + 1) != "." || textAt(index + 3) == "=" || textAt(index - 1) == "function") {
            // The script has a variable of this name, or adds to the module.
            taken.insert(name);
        } else if (tokens[index + 2].isWord() && !findMember(name, textAt(index + 2))) {
            suspects.push_back(index);
        }
    }
    Diagnostics problems;
    for (const std::size_t index : suspects) {
        if (!taken.contains(textAt(index))) {
            problems.push_back(
                {"", tokens[index].line,
                 fromQt(tr("no %1 in %2").arg(toQt(inQuotes(textAt(index + 2))), toQt(textAt(index)))),
                 Severity::Warning});
        }
    }
    return problems;
}

} // namespace retake
