#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/host/declared_texts.h"
#include "editor/scripting/editor_script.h"
#include "runtime/script/reference.h"

#include <iostream>

namespace retake::cli {
namespace {

void addHelp(std::set<std::string>& texts, const script::ApiReference& api) {
    const auto add = [&](const std::vector<script::Entry>& entries) {
        for (const script::Entry& entry : entries) {
            texts.insert(entry.help);
        }
    };
    for (const auto* entries : {&api.callbacks, &api.properties, &api.methods, &api.types}) {
        add(*entries);
    }
    for (const script::ModuleEntries& each : api.modules) {
        texts.insert(each.help);
        add(each.entries);
    }
}

int run(const Call&) {
    std::set<std::string> texts = declaredTexts();
    addHelp(texts, script::apiReference());
    addHelp(texts, scripting::editorReference());
    texts.erase("");
    std::cout << R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n")"
              << '\n';
    for (const std::string& text : texts) {
        const QString escaped =
            toQt(text).replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)");
        std::cout << "\nmsgid \"" << fromQt(escaped) << "\"\nmsgstr \"\"\n";
    }
    return Done;
}

} // namespace

Subcommand textsSubcommand() {
    return {"texts",
            {},
            "Prints the words of fields, plugins, messages and the Lua API as a template for translators.",
            {},
            run};
}

} // namespace retake::cli
