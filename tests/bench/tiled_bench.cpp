#include "tests/bench/big_map.h"
#include "tests/bench/ratios.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

// Two whole programs on one map: `retake import` into a new project, and Tiled reading and writing it.
namespace retake::bench {
namespace {

void measure(benchmark::State& state, bool isTiled, bool isCsv) {
    const QTemporaryDir folder;
    writeBigMap(folder, isCsv);
    const QString map = folder.filePath("map.tmx");
    for ([[maybe_unused]] const auto round : state) {
        const QTemporaryDir output;
        const int status =
            isTiled ? QProcess::execute("tiled", {"--export-map", "tmx", map, output.filePath("map.tmx")})
                    : QProcess::execute(QCoreApplication::applicationDirPath() + "/retake",
                                        {"import", map, "--into", output.filePath("game")});
        if (status != 0) {
            state.SkipWithError("the program failed");
            return;
        }
    }
}

bool registerAll() {
    for (const std::string encoding : {"csv", "zlib"}) {
        for (const std::string program : {"retake", "tiled"}) {
            if (program == "retake" || !QStandardPaths::findExecutable("tiled").isEmpty()) {
                benchmark::RegisterBenchmark(
                    std::string("import/").append(encoding).append("/").append(program).c_str(), measure,
                    program == "tiled", encoding == "csv")
                    ->UseRealTime()
                    ->Unit(benchmark::kMillisecond);
            }
        }
    }
    return true;
}

[[maybe_unused]] const bool registered = registerAll();
const Ratio fromCsv = Ratio::atLeast("import/csv/tiled", "import/csv/retake", 1);
const Ratio fromZlib = Ratio::atLeast("import/zlib/tiled", "import/zlib/retake", 1);

} // namespace
} // namespace retake::bench
