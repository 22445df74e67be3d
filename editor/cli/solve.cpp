#include "editor/analysis/take_check.h"
#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/prover/prover.h"
#include "runtime/base/text.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <iostream>
#include <unistd.h>

namespace retake::cli {
namespace {

double secondsOf(const Call& call) {
    constexpr int day = 86400;
    if (!call.isSet("seconds")) {
        return SearchLimits().seconds;
    }
    const double seconds = call.value("seconds").toDouble();
    if (seconds > 0 && seconds <= day) {
        return seconds;
    }
    throw WrongCall{"--seconds takes a number above 0 and up to " + std::to_string(day) + ", not " +
                    inQuotes(fromQt(call.value("seconds")))};
}

/// From the end of the route to the nearest goal, as the crow flies.
std::optional<int> shortfallOf(const Proof& proof) {
    std::optional<int> least;
    for (const Vec2 goal : proof.route.empty() ? std::vector<Vec2>() : proof.goals) {
        least = std::min(least.value_or(INT_MAX), roundToInt((goal - proof.route.back()).length()));
    }
    return least;
}

QString howFar(const Proof& proof) {
    if (proof.route.empty()) {
        return "no try has left the start";
    }
    const Point end = proof.route.back().rounded();
    const std::optional<int> shortfall = shortfallOf(proof);
    return QString("the best try ends at %1, %2").arg(end.x).arg(end.y) +
           (shortfall ? QString(", %1 pixels from a goal").arg(*shortfall) : QString());
}

Proof search(const Project& project, const std::string& level, double seconds) {
    if (!isatty(STDERR_FILENO)) {
        return prove(project, level, {seconds});
    }
    const auto wipe = qScopeGuard([] { std::cerr << "\r\033[K"; });
    return prove(project, level, {seconds}, [](const Proof& soFar) {
        std::cerr << "\r\033[K" << int(soFar.seconds) << " s: " << fromQt(howFar(soFar));
    });
}

int run(const Call& call) {
    const double seconds = secondsOf(call);
    const QString output = call.isSet("output") ? call.required("output") : QString();
    OpenedProject opened(call);
    const std::string level = fromQt(call.operand(1));
    const Proof proof = search(opened.project, level, seconds);

    QJsonObject result{
        {"found", proof.take.has_value()}, {"seconds", proof.seconds}, {"tried", qint64(proof.effort)}};
    QString verdict;
    if (proof.take) {
        const TakeOutcome outcome =
            outcomeOf(opened.project, *proof.take, "", Tracing::Player).value_or(TakeOutcome());
        for (const auto& [tick, error] : outcome.errors) {
            opened.problems.push_back(error);
        }
        const std::int64_t ticks = outcome.ticks;
        result["ticks"] = qint64(ticks);
        verdict = QString("route found in %1 s: it reaches the goal in %2 ticks")
                      .arg(proof.seconds, 0, 'f', 1)
                      .arg(ticks);
        if (!output.isEmpty()) {
            QFileInfo(output).dir().mkpath(".");
            writeFile(output.toStdU16String(),
                      writeAsset({AssetKind::Take, level}, withRunKept(*proof.take, outcome))[0].bytes);
            result["take"] = output;
            verdict += "\nwrote " + output;
        }
    } else {
        if (!proof.route.empty()) {
            const Point end = proof.route.back().rounded();
            result["end"] = QJsonArray{end.x, end.y};
        }
        if (const std::optional<int> shortfall = shortfallOf(proof)) {
            result["distance"] = *shortfall;
        }
        verdict = QString("no route found in %1 s: ").arg(proof.seconds, 0, 'f', 1) + howFar(proof);
        opened.problems.push_back({AssetKey{AssetKind::Level, level}.path(), 1,
                                   "no route found; there may be one, and --seconds searches longer"});
    }
    if (!call.isSet("json")) {
        std::cout << fromQt(verdict) << '\n' << std::flush;
    }
    return report(call, opened.problems, result);
}

} // namespace

Subcommand solveSubcommand() {
    return {"solve",
            {"PROJECT", "LEVEL"},
            "Looks for a run that reaches the level's goal, and replays it.",
            {{{"o", "output"}, "write the run as a take, such as takes/route.take.yaml", "TAKE"},
             {"seconds", "give up after this long; the default is 10", "N"},
             jsonOption()},
            run};
}

} // namespace retake::cli
