#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/ui/shell/editor.h"
#include "runtime/base/text.h"

#include <QApplication>

#include <clocale>
#include <iostream>

namespace {

using namespace retake;
using namespace retake::cli;

void printHelp(const std::vector<Subcommand>& subcommands, std::ostream& out) {
    out << "usage: retake [PROJECT]\n"
           "       retake SUBCOMMAND ARGUMENTS\n"
           "Opens the editor. PROJECT is a folder or its project.yaml. Subcommands need no display.\n\n";
    for (const Subcommand& subcommand : subcommands) {
        out << "  " << fromQt(subcommand.name.leftJustified(11) + subcommand.summary) << '\n';
    }
    out << "\n`retake SUBCOMMAND --help` lists its options, and `retake --version` gives the version.\n";
}

/// Nothing when the arguments ask for the editor.
std::optional<int> runSubcommand(const QStringList& arguments) {
    if (arguments.isEmpty()) {
        return std::nullopt;
    }
    const std::vector subcommands{newSubcommand(),     checkSubcommand(),    listSubcommand(),
                                  formatSubcommand(),  renderSubcommand(),   playSubcommand(),
                                  testSubcommand(),    solveSubcommand(),    importSubcommand(),
                                  convertSubcommand(), exportSubcommand(),   pluginsSubcommand(),
                                  scriptSubcommand(),  gitSetupSubcommand(), mergeSubcommand(),
                                  apiSubcommand(),     textsSubcommand()};
    const QString& first = arguments.front();
    for (const Subcommand& subcommand : subcommands) {
        if (first == subcommand.name) {
            return subcommand.call(arguments.mid(1));
        }
    }
    if (first == "--help" || first == "-h" || first == "help") {
        printHelp(subcommands, std::cout);
        return Done;
    }
    if (first == "--version") {
        std::cout << "retake " RETAKE_VERSION "\n";
        return Done;
    }
    if (arguments.size() > 1 || (!first.contains('/') && !QFileInfo::exists(first))) {
        report({{"", 0, "no subcommand " + inQuotes(fromQt(first))}});
        printHelp(subcommands, std::cerr);
        return WronglyCalled;
    }
    projectFolder(first);
    return std::nullopt;
}

/// Without one Qt would abort.
bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Retake");
    QCoreApplication::setApplicationName("Retake");
    QCoreApplication::setApplicationVersion(RETAKE_VERSION);
    QStringList arguments;
    try {
        const QCoreApplication console(argc, argv);
        // Qt takes up the user's locale, and Lua would then read and write decimal commas.
        std::setlocale(LC_NUMERIC, "C");
        arguments = QCoreApplication::arguments().mid(1);
        if (const std::optional<int> status = runSubcommand(arguments)) {
            return *status;
        }
    } catch (const Failure& failure) {
        return report({failure.diagnostic});
    }
    if (!hasDisplay()) {
        return report({{"", 0, "the editor needs a display; `retake --help` lists what works without one"}});
    }

    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    if (const std::optional<Diagnostic> problem = startEditor(arguments.value(0))) {
        report({*problem});
    }
    return QApplication::exec();
}
