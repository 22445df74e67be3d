#include "editor/cli/subcommand.h"

#include "editor/core/qt_types.h"
#include "runtime/base/text.h"
#include "runtime/storage/project_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

std::string usageOf(const Subcommand& subcommand) {
    return fromQt("usage: retake " + subcommand.name + ' ' + subcommand.operands.join(' ') + " [OPTIONS]\n");
}

void printHelp(const Subcommand& subcommand, const QList<QCommandLineOption>& options) {
    std::cout << usageOf(subcommand) << fromQt(subcommand.summary) << "\n\n";
    for (const QCommandLineOption& option : options) {
        QStringList flags;
        for (const QString& name : option.names()) {
            flags << (name.size() == 1 ? "-" : "--") + name;
        }
        const QString left = flags.join(", ") + ' ' + option.valueName();
        std::cout << "  " << fromQt(left.leftJustified(19) + ' ' + option.description()) << '\n';
    }
}

} // namespace

QString Call::required(const QString& option) const {
    if (value(option).isEmpty()) {
        throw WrongCall{"--" + fromQt(option) + " must be given"};
    }
    return value(option);
}

std::optional<std::int64_t> Call::wholeNumber(const QString& option, std::int64_t lowest) const {
    if (!isSet(option)) {
        return std::nullopt;
    }
    const std::string text = fromQt(value(option));
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!number || *number < lowest) {
        throw WrongCall{"--" + fromQt(option) + " takes a whole number from " + std::to_string(lowest) +
                        ", not " + inQuotes(text)};
    }
    return number;
}

int Subcommand::call(const QStringList& arguments) const {
    const auto all = options + QList<QCommandLineOption>{{QStringList{"h", "help"}, "show this text"}};
    Call call;
    call.addOptions(all);
    try {
        if (!call.parse(QStringList{name} + arguments)) {
            throw WrongCall{fromQt(call.errorText())};
        }
        if (call.isSet("help")) {
            printHelp(*this, all);
            return Done;
        }
        const QStringList given = call.positionalArguments();
        if (given.size() != operands.size()) {
            throw WrongCall{given.size() < operands.size()
                                ? fromQt(operands[given.size()]) + " must be given"
                                : "unexpected argument " + inQuotes(fromQt(given[operands.size()]))};
        }
        if (given.contains("")) {
            throw WrongCall{fromQt(operands[given.indexOf("")]) + " cannot be empty"};
        }
        return run(call);
    } catch (const WrongCall& wrong) {
        std::cerr << Diagnostic{"", 0, wrong.message}.text() << '\n' << usageOf(*this);
        return WronglyCalled;
    } catch (const Failure& failure) {
        return report(call, {failure.diagnostic}, {});
    }
}

OpenedProject::OpenedProject(const Call& call, Needs needs)
    : files(std::make_shared<const FolderFiles>(projectFolder(call.operand(0)))),
      project(needs == Needs::Settings ? readProject(files, problems)
                                       : openProject(files, problems, settingsDamage)) {}

QCommandLineOption jsonOption() {
    return {"json", "print the result as one JSON object"};
}

Diagnostics diagnosticsOf(const Problems& problems) {
    Diagnostics diagnostics;
    diagnostics.reserve(problems.size());
    for (const Problem& problem : problems) {
        diagnostics.push_back(problem.diagnostic);
    }
    return diagnostics;
}

int report(const Diagnostics& problems) {
    for (const Diagnostic& problem : problems) {
        std::cerr << problem.text() + '\n';
    }
    return hasErrors(problems) ? Faulty : Done;
}

int report(const Call& call, const Diagnostics& problems, QJsonObject result) {
    if (call.optionNames().contains("json")) {
        QJsonArray listed;
        for (const Diagnostic& problem : problems) {
            listed.append(QJsonObject{{"file", toQt(problem.file)},
                                      {"line", std::max(problem.line, 1)},
                                      {"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                      {"message", toQt(problem.message)}});
        }
        result["ok"] = !hasErrors(problems);
        result["problems"] = listed;
        std::cout << QJsonDocument(result).toJson().toStdString();
    }
    return report(problems);
}

} // namespace retake::cli
