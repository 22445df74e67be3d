#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/host/declared_texts.h"

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call&) {
    std::cout << R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n")"
              << '\n';
    for (const std::string& text : declaredTexts()) {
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
            "Prints the names and help of fields and plugins as a template for translators.",
            {},
            run};
}

} // namespace retake::cli
