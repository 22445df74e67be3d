#include "editor/core/images.h"
#include "runtime/storage/disk.h"
#include "tests/bench/ratios.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

// Two whole programs on one map: `retake import` into a new project, and Tiled reading and writing it.
namespace retake::bench {
namespace {

constexpr int side = 2048;

std::string layerData(Random& random, double filled, bool isCsv) {
    std::vector<std::uint32_t> ids(std::size_t(side) * side);
    std::ranges::generate(ids, [&] { return random.unit() < filled ? random.between(1U, 256U) : 0; });
    if (!isCsv) {
        const QByteArray packed =
            qCompress(reinterpret_cast<const uchar*>(ids.data()), std::ssize(ids) * 4, 1);
        return R"(<data encoding="base64" compression="zlib">)" + packed.sliced(4).toBase64().toStdString();
    }
    std::string text = R"(<data encoding="csv">)";
    for (std::size_t index = 0; index < ids.size(); ++index) {
        text.append(index > 0 ? "," : "")
            .append(index % side == 0 ? "\n" : "")
            .append(std::to_string(ids[index]));
    }
    return text;
}

/// Four layers of random tiles: one full, and three 30% filled.
void writeMap(const QTemporaryDir& folder, bool isCsv) {
    QImage sheet(256, 256, QImage::Format_ARGB32);
    sheet.fill(Qt::darkGreen);
    writeFile(folder.filePath("sheet.png").toStdU16String(), encodePng(sheet));
    const std::string size = "width=\"" + std::to_string(side) + "\" height=\"" + std::to_string(side) + '"';
    std::string text = R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" )" +
                       size +
                       R"(><tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">)"
                       R"(<image source="sheet.png"/></tileset>)";
    Random random(1);
    for (const double filled : {1.0, 0.3, 0.3, 0.3}) {
        text.append("<layer ")
            .append(size)
            .append(">")
            .append(layerData(random, filled, isCsv))
            .append("</data></layer>\n");
    }
    writeFile(folder.filePath("map.tmx").toStdU16String(), text + "</map>\n");
}

void measure(benchmark::State& state, bool isTiled, bool isCsv) {
    const QTemporaryDir folder;
    writeMap(folder, isCsv);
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
