#pragma once

#include "editor/core/checks.h"
#include "editor/core/folder_files.h"

#include <QCommandLineParser>

class QJsonObject;

namespace retake::cli {

enum ExitStatus { Done = 0, Faulty = 1, WronglyCalled = 2 };

/// Thrown for arguments that make no sense, whatever the project holds.
struct WrongCall {
    std::string message;
};

/// The arguments of one run of a subcommand.
class Call : public QCommandLineParser {
public:
    QString operand(int index) const { return positionalArguments().at(index); }
    /// Each throws a WrongCall when the option is not as it asks.
    QString required(const QString& option) const;
    std::optional<std::int64_t> wholeNumber(const QString& option, std::int64_t lowest) const;
};

struct Subcommand {
    QString name;
    QStringList operands;
    QString summary;
    QList<QCommandLineOption> options;
    /// Returns the exit status. It may throw a WrongCall or a Failure instead.
    int (*run)(const Call& call);

    /// Reads the arguments that follow the name, and runs it or prints its help.
    int call(const QStringList& arguments) const;
};

Subcommand newSubcommand();
Subcommand checkSubcommand();
Subcommand listSubcommand();
Subcommand formatSubcommand();
Subcommand renderSubcommand();
Subcommand playSubcommand();
Subcommand testSubcommand();
Subcommand importSubcommand();
Subcommand convertSubcommand();
Subcommand pluginsSubcommand();
Subcommand solveSubcommand();
Subcommand exportSubcommand();
Subcommand scriptSubcommand();
Subcommand apiSubcommand();
Subcommand textsSubcommand();
Subcommand gitSetupSubcommand();
Subcommand mergeSubcommand();

/// The project that a call's first operand names.
struct OpenedProject {
    enum class Needs { Settings, AssetsOnly };

    explicit OpenedProject(const Call& call, Needs needs = Needs::Settings);

    Ptr<FolderFiles> files;
    Diagnostics problems;
    Diagnostics settingsDamage; ///< Why project.yaml cannot be read, where it is not needed.
    Project project;
};

QCommandLineOption jsonOption();
Diagnostics diagnosticsOf(const Problems& problems);
/// Prints the problems to standard error, and returns the exit status that they call for.
int report(const Diagnostics& problems);
/// The same; with --json it also prints `result`, with the problems added, to standard output.
int report(const Call& call, const Diagnostics& problems, QJsonObject result);

} // namespace retake::cli
