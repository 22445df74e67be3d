#include "runtime/game/save_file.h"

#include "runtime/content/saved_data.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

#include <unistd.h>

#include <cstdio>

namespace retake {
namespace {

std::string nameOf(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

bool writeAndSync(const std::filesystem::path& path, const std::string& text) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wb"), std::fclose);
    return file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
           std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

} // namespace

Record readSaveFile(const std::filesystem::path& path, Diagnostics& problems) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) {
        return {};
    }
    try {
        Diagnostics faults;
        Record saved = readYaml(readFile(path), nameOf(path));
        conform(SavedData::schema(), saved, nameOf(path), faults);
        if (const auto fault = std::ranges::find(faults, Severity::Error, &Diagnostic::severity);
            fault != faults.end()) {
            throw Failure(*fault);
        }
        return saved;
    } catch (const Failure& failure) {
        const std::filesystem::path aside = std::filesystem::path(path) += ".damaged";
        std::filesystem::rename(path, aside, error);
        problems.push_back({nameOf(path), failure.diagnostic.line,
                            failure.diagnostic.message + "; the game starts afresh" +
                                (error ? "" : ", and the file is kept as " + nameOf(aside.filename())),
                            Severity::Warning});
        return {};
    }
}

void writeSaveFile(const std::filesystem::path& path, const Record& saved) {
    const std::string text = writeYaml(saved, SavedData::schema(), nameOf(path));
    const std::filesystem::path aside = std::filesystem::path(path) += ".new";
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (!error && !writeAndSync(aside, text)) {
        error = {errno, std::generic_category()};
    }
    if (!error) {
        std::filesystem::rename(aside, path, error);
    }
    if (error) {
        throw Failure(nameOf(path), 0, "the game could not be saved: " + error.message());
    }
}

} // namespace retake
