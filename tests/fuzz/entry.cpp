#include "runtime/base/diagnostic.h"
#include "runtime/storage/disk.h"
#include "tests/fuzz/readers.h"

#include <QGuiApplication>

#include <clocale>

// usage: RETAKE_READER=NAME retake-fuzz CORPUS [libFuzzer's flags]
// A CORPUS that is a folder first gets the reader's seeds.
namespace {

std::string readerName() {
    return qgetenv("RETAKE_READER").toStdString();
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int onlyItsName = 1;
    [[maybe_unused]] static const auto* application = new QGuiApplication(onlyItsName, *argv);
    std::setlocale(LC_NUMERIC, "C");
    if (*argc > 1 && std::filesystem::is_directory((*argv)[1])) {
        int count = 0;
        for (const std::string& seed : retake::fuzz::seedsOf(readerName())) {
            retake::writeFile(std::filesystem::path((*argv)[1]) / ("seed-" + std::to_string(count++)), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto& read = retake::fuzz::readers().at(readerName());
    try {
        read({bytes, size});
    } catch (const retake::Failure&) {
        // A refusal is a right answer.
    }
    return 0;
}
