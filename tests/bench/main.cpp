#include "tests/bench/ratios.h"

#include <QApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <clocale>
#include <iostream>

namespace {

/// Notes each benchmark's real time, and each counter as NAME/COUNTER, on its way to the reporter that the
/// command line chose.
class Recorder : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override { return display_->ReportContext(context); }
    void Finalize() override { display_->Finalize(); }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            failed = failed || run.error_occurred;
            // With repetitions the median comes last, and so is the one kept.
            if (!run.error_occurred &&
                (run.run_type == Run::RT_Iteration || run.aggregate_name == "median")) {
                const benchmark::BenchmarkName& name = run.run_name;
                const std::string key = name.function_name + (name.args.empty() ? "" : "/" + name.args);
                figures[key] = run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit);
                for (const auto& [counter, value] : run.counters) {
                    figures[std::string(key).append("/").append(counter)] = value;
                }
            }
        }
        display_->ReportRuns(runs);
    }

    /// Keeps JSON and CSV output free of the table.
    std::ostream& tableStream() const {
        return dynamic_cast<benchmark::ConsoleReporter*>(display_) ? std::cout : std::cerr;
    }

    std::map<std::string, double> figures;
    bool failed = false;

private:
    benchmark::BenchmarkReporter* display_ = benchmark::CreateDefaultDisplayReporter();
};

} // namespace

int main(int argc, char** argv) {
    // Benchmarks need no display or sound card, and leave the user's settings alone.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_VIDEODRIVER", "dummy");
    qputenv("SDL_AUDIODRIVER", "dummy");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    // Without a screen, Qt warns of this whenever a window is laid out.
    static const QtMessageHandler print =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.contains("propagateSizeHints")) {
                print(type, context, text);
            }
        });
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Retake");

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    Recorder recorder;
    benchmark::RunSpecifiedBenchmarks(&recorder);
    benchmark::Shutdown();
    return retake::bench::printRatios(recorder.figures, recorder.tableStream()) && !recorder.failed ? 0 : 1;
}
