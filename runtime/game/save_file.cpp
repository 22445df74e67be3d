#include "runtime/game/save_file.h"

#include "runtime/base/phrase.h"
#include "runtime/content/saved_data.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

namespace retake {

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
                            error ? phrase("%1; the game starts afresh", failure.diagnostic.message)
                                  : phrase("%1; the game starts afresh, and the file is kept as %2",
                                           failure.diagnostic.message, nameOf(aside.filename())),
                            Severity::Warning});
        return {};
    }
}

void writeSaveFile(const std::filesystem::path& path, const Record& saved) {
    try {
        replaceFile(path, writeYaml(saved, SavedData::schema(), nameOf(path)));
    } catch (const Failure& failure) {
        throw Failure(nameOf(path), 0, phrase("the game is not saved: %1", failure.diagnostic.message));
    }
}

} // namespace retake
