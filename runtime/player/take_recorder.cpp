#include "runtime/player/take_recorder.h"

#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"

#include <ctime>

namespace retake {
namespace {

std::filesystem::path unusedFileIn(const std::filesystem::path& folder) {
    const std::time_t now = std::time(nullptr);
    std::string stem(32, ' ');
    stem.resize(std::strftime(stem.data(), stem.size(), "run-%Y%m%d-%H%M%S", std::localtime(&now)));
    const std::string suffix(infoOf(AssetKind::Take).suffix);
    std::filesystem::path file = folder / (stem + suffix);
    std::error_code unreadable;
    for (int number = 2; std::filesystem::exists(file, unreadable); ++number) {
        file = folder / (stem + '-').append(std::to_string(number)).append(suffix);
    }
    return file;
}

} // namespace

TakeRecorder::TakeRecorder(const std::vector<std::filesystem::path>& folders) {
    for (const std::filesystem::path& folder : folders) {
        file_ = unusedFileIn(folder);
        try {
            save(Take());
            return;
        } catch (const Failure&) {
            if (&folder == &folders.back()) {
                throw;
            }
        }
    }
}

void TakeRecorder::save(const Take& take) const {
    replaceFile(file_, writeAsset({AssetKind::Take, "run"}, take).front().bytes);
}

std::string TakeRecorder::fileName() const {
    return nameOf(file_);
}

} // namespace retake
