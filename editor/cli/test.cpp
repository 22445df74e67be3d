#include "editor/analysis/take_check.h"
#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/base/text.h"
#include "runtime/storage/disk.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamWriter>
#include <QtConcurrentMap>

#include <iostream>

namespace retake::cli {
namespace {

struct Result {
    AssetKey key;
    TakeCheck check;
    double seconds = 0;
    bool updated = false;
    std::string summary;

    bool failed() const { return check.outcome && !check.passed(); }
    bool damaged() const { return !check.outcome; }
};

/// Only a take that then passes is written. It is judged with its old trace, which counts its goals.
void update(const OpenedProject& opened, Result& result) {
    const Take& take = *opened.project.find<Take>(result.key.name);
    const TakeOutcome outcome = *result.check.outcome;
    const Take renewed = withRunKept(take, outcome);
    const std::string file = result.key.path();
    if (renewed.props == take.props ||
        !judge(Take(renewed.props.with("trace", take.props.record()["trace"])), file, outcome).passed()) {
        return;
    }
    saveProject(*opened.files, opened.project, opened.project.with(result.key.name, renewed));
    result.updated = true;
    result.check = judge(renewed, file, outcome);
    if (outcome.trace.goals.size() < goalsKept(take)) {
        result.check.problems.push_back({file, take.props.record()["expect"].line(),
                                         "the run that was kept reached a goal that this one does not; "
                                         "add \"goal: true\" to have that fail",
                                         Severity::Warning});
    }
}

std::string summaryOf(const Project& project, const Result& result) {
    const TakeCheck& check = result.check;
    if (check.passed()) {
        return describeExpectations(*project.find<Take>(result.key.name), *check.outcome);
    }
    const std::string& first = check.problems.front().message;
    return first.substr(0, first.find('\n')) +
           (check.differsAt ? "; it first differs at " + tickText(*check.differsAt) : "");
}

Result test(const OpenedProject& opened, const std::string& name, bool updating) {
    QElapsedTimer clock;
    clock.start();
    Result result{{AssetKind::Take, name}, *checkTake(opened.project, name)};
    try {
        if (updating && result.check.outcome) {
            update(opened, result);
        }
    } catch (const Failure& failure) {
        result.check.problems.insert(result.check.problems.begin(), failure.diagnostic);
    }
    result.summary = summaryOf(opened.project, result);
    result.seconds = double(clock.elapsed()) / 1000;
    return result;
}

/// One that lies in another file, such as a script, says which take met it.
Diagnostics problemsOf(const Result& result) {
    Diagnostics problems = result.check.problems;
    for (Diagnostic& problem : problems) {
        if (problem.file != result.key.path()) {
            problem.message = "in the take " + inQuotes(result.key.name) + ", " + problem.message;
        }
    }
    return problems;
}

QJsonObject jsonOf(const Result& result) {
    QJsonObject object{{"name", toQt(result.key.name)},
                       {"file", toQt(result.key.path())},
                       {"passed", result.check.passed()},
                       {"updated", result.updated},
                       {"summary", toQt(result.summary)}};
    if (result.check.outcome) {
        object["ticks"] = qint64(result.check.outcome->ticks);
        object["state"] = toQt(result.check.outcome->state);
    }
    if (result.check.differsAt) {
        object["differs_at"] = qint64(*result.check.differsAt);
    }
    return object;
}

void writeCase(QXmlStreamWriter& xml, const Result& result) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", "takes");
    xml.writeAttribute("name", toQt(result.key.name));
    xml.writeAttribute("file", toQt(result.key.path()));
    xml.writeAttribute("time", QString::number(result.seconds, 'f', 3));
    if (!result.check.passed()) {
        xml.writeStartElement(result.damaged() ? "error" : "failure");
        xml.writeAttribute("message", toQt(result.summary));
        for (const Diagnostic& problem : result.check.problems) {
            xml.writeCharacters(toQt(problem.text() + '\n'));
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

std::string junitOf(const std::string& title, const std::vector<Result>& results, double seconds) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", toQt(title));
        xml.writeAttribute("tests", QString::number(results.size()));
        xml.writeAttribute("failures", QString::number(std::ranges::count_if(results, &Result::failed)));
        xml.writeAttribute("errors", QString::number(std::ranges::count_if(results, &Result::damaged)));
        xml.writeAttribute("time", QString::number(seconds, 'f', 3));
    }
    for (const Result& result : results) {
        writeCase(xml, result);
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

int run(const Call& call) {
    const QString junitFile = call.isSet("junit") ? call.required("junit") : QString();
    const std::int64_t jobs = call.wholeNumber("jobs", 1).value_or(QThread::idealThreadCount());
    const OpenedProject opened(call);
    const std::vector<std::string> names = opened.project.names(AssetKind::Take);
    // Settings with a fault give another game, whose results must not be kept.
    const bool updating = call.isSet("update") && !hasErrors(opened.problems);
    std::ostream silence(nullptr);
    std::ostream& out = call.isSet("json") ? silence : std::cout;

    QElapsedTimer clock;
    clock.start();
    QThreadPool pool;
    pool.setMaxThreadCount(int(std::min(jobs, std::ssize(names) + 1)));
    const QFuture<Result> running = QtConcurrent::mapped(
        &pool, names, [&](const std::string& name) { return test(opened, name, updating); });

    Diagnostics problems = opened.problems;
    std::vector<Result> results;
    QJsonArray listed;
    int passed = 0;
    for (int index = 0; index < std::ssize(names); ++index) {
        const Result& result = results.emplace_back(running.resultAt(index));
        const char* word = !result.check.passed() ? "FAILED   " : result.updated ? "updated  " : "passed   ";
        out << word << result.key.name << ": " << result.summary << '\n' << std::flush;
        std::ranges::copy(problemsOf(result), std::back_inserter(problems));
        listed.append(jsonOf(result));
        passed += result.check.passed() ? 1 : 0;
    }
    pool.waitForDone();
    if (names.empty()) {
        problems.push_back(
            {settingsPath, 0, "the project has no takes; Play > Keep as Test makes one", Severity::Warning});
    }
    try {
        if (!junitFile.isEmpty()) {
            QDir().mkpath(QFileInfo(junitFile).path());
            writeFile(fromQt(junitFile),
                      junitOf(opened.project.settings->title, results, double(clock.elapsed()) / 1000));
        }
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic);
    }
    const int failed = int(names.size()) - passed;
    const int status = report(call, problems, {{"takes", listed}, {"passed", passed}, {"failed", failed}});
    out << passed << " passed, " << failed << " failed\n";
    return status;
}

} // namespace

Subcommand testSubcommand() {
    return {"test",
            {"PROJECT"},
            "Replays every take and checks what it expects.",
            {{"junit", "also write the results as JUnit XML", "FILE"},
             {"update", "renew the state hashes and traces of takes that do all else that they expect"},
             {"jobs", "replay N takes at once; the default is one for each core", "N"},
             jsonOption()},
            run};
}

} // namespace retake::cli
