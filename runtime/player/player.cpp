#include "runtime/player/player.h"

#include "runtime/audio/mixer.h"
#include "runtime/game/pacer.h"
#include "runtime/game/run.h"
#include "runtime/game/save_file.h"
#include "runtime/input/controllers.h"
#include "runtime/player/png.h"
#include "runtime/player/take_recorder.h"
#include "runtime/player/window.h"
#include "runtime/render/surface.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/world/sound.h"

#include <SDL.h>

#include <chrono>
#include <cstring>
#include <ostream>

namespace retake {

namespace {

constexpr std::int64_t headlessTicks = 10 * ticksPerSecond;
/// A game that crashes loses no more of its take than this.
constexpr std::int64_t ticksBetweenRecordings = 5 * ticksPerSecond;

std::filesystem::path pathOf(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// Empty when the user has no data folder.
std::filesystem::path inDataFolder(std::string title, const char* name) {
    const auto isUnsafe = [](unsigned char letter) {
        return letter < ' ' || std::strchr("\"\\/:*?<>|.", letter);
    };
    std::ranges::replace_if(title, isUnsafe, '_');
    const std::unique_ptr<char, decltype(&SDL_free)> folder(
        SDL_GetPrefPath("Retake games", title.empty() ? "Untitled" : title.c_str()), SDL_free);
    return folder ? pathOf(folder.get()) / name : std::filesystem::path();
}

/// Best first. A game may be installed where it cannot write.
std::vector<std::filesystem::path> takeFoldersOf(const Settings& settings, const PlayOptions& options) {
    if (!options.recordFolder.empty()) {
        return {pathOf(options.recordFolder)};
    }
    std::vector folders{executableFolder() / sentTakesFolder, inDataFolder(settings.title, sentTakesFolder)};
    std::erase(folders, std::filesystem::path());
    return folders;
}

class Player {
public:
    Player(const PlayOptions& options, std::ostream& out, std::ostream& errors)
        : options_(options), out_(out), errors_(errors) {}

    void play(const Project& project) {
        begin(project);
        if (failed_) {
            return;
        }
        if (options_.records) {
            whileRecording([&] { recorder_.emplace(takeFoldersOf(*project.settings, options_)); });
        }
        Surface frame(run_->screenSize());
        options_.headless ? runHeadless() : runInWindow(frame);
        saveRecording();
        if (recorder_) {
            out_ << "This run is saved as " << recorder_->fileName() << '\n';
        }
        run_->render(frame);
        passOnOutput(nullptr);
        if (options_.headless) {
            out_ << run_->closingLine(frame) << '\n' << std::flush;
        }
        if (!options_.screenshotFile.empty()) {
            writeFile(pathOf(options_.screenshotFile), encodePng(frame));
        }
    }

    void report(Diagnostic problem) {
        failed_ = failed_ || problem.severity == Severity::Error;
        if (problem.file.empty()) {
            problem.file = settingsPath;
        }
        errors_ << problem.text() << '\n';
    }

    bool failed() const { return failed_; }

private:
    void begin(const Project& project) {
        InputQueue* live = options_.headless ? nullptr : &queue_;
        if (options_.takeFile.empty()) {
            const auto saves =
                live && options_.keepsSaves ? inDataFolder(project.settings->title, "saved.yaml") : "";
            Diagnostics problems;
            run_.emplace(project,
                         GameStart{.level = options_.level, .savedGame = readSaveFile(saves, problems)},
                         live);
            run_->keepSavesIn(saves);
            for (const Diagnostic& problem : problems) {
                report(problem);
            }
            return;
        }
        Diagnostics problems;
        const std::string& file = options_.takeFile;
        const Ptr<Asset> asset = readAsset(AssetKind::Take, readFile(pathOf(file)), file, problems);
        for (const Diagnostic& problem : problems) {
            report(problem);
        }
        const Props<TakeProps>& props = static_cast<const Take&>(*asset).props;
        run_.emplace(project, Take(options_.level.empty() ? props : props.with("level", options_.level)),
                     file, live);
    }

    /// A full disk ends the recording, and not the game.
    void whileRecording(const std::function<void()>& work) {
        try {
            work();
        } catch (const Failure& failure) {
            recorder_.reset();
            report(failure.diagnostic);
        }
    }

    void saveRecording() {
        if (recorder_) {
            whileRecording([this] { recorder_->save(run_->recording()); });
        }
    }

    void passOnOutput(Mixer* mixer) {
        const GameOutput output = run_->game().takeOutput();
        for (const std::string& line : output.log) {
            out_ << line << '\n' << std::flush;
        }
        for (const Diagnostic& problem : output.problems) {
            report(problem);
        }
        if (mixer) {
            const World& world = run_->game().world();
            for (Diagnostic& problem :
                 mixer->play(world.project(), output.sounds, soundscapeOf(world.state()))) {
                report(std::move(problem));
            }
        }
    }

    void runHeadless() {
        const std::int64_t last =
            options_.ticks.value_or(options_.takeFile.empty() ? headlessTicks : run_->takeLength());
        while (run_->ticks() < last && !run_->game().world().runaway()) {
            run_->step();
            passOnOutput(nullptr);
        }
    }

    void runInWindow(Surface& frame) {
        using Clock = std::chrono::steady_clock;
        Settings settings = *run_->game().project().settings;
        settings.title += recorder_ ? " (recording a take)" : "";
        Window window(settings);
        Controllers controllers;
        Mixer mixer;
        Pacer pacer;
        const std::int64_t last = options_.ticks.value_or(INT64_MAX);
        Clock::time_point before = Clock::now();
        while (run_->ticks() < last && !run_->quits() && window.pump(queue_)) {
            if (window.hasFocus()) {
                controllers.pump(queue_, orDefaults(run_->game().project().settings->input));
            }
            const Clock::time_point now = Clock::now();
            const int due = pacer.advance(std::chrono::duration<double>(now - before).count());
            before = now;
            for (int count = 0; count < due && run_->ticks() < last; ++count) {
                run_->step();
                passOnOutput(&mixer);
                if (run_->ticks() % ticksBetweenRecordings == 0) {
                    saveRecording();
                }
            }
            if (due > 0) {
                run_->render(frame);
                window.show(frame);
            } else {
                // The display is faster than the game, or does not make us wait.
                SDL_Delay(static_cast<Uint32>(std::max(1.0, std::ceil(pacer.secondsToNextTick() * 1000))));
            }
        }
    }

    const PlayOptions& options_;
    std::ostream& out_;
    std::ostream& errors_;
    InputQueue queue_;
    std::optional<Run> run_;
    std::optional<TakeRecorder> recorder_;
    bool failed_ = false;
};

} // namespace

std::filesystem::path executableFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return pathOf(folder ? folder.get() : "");
}

int play(const Project& project, const PlayOptions& options, std::ostream& out, std::ostream& errors) {
    Player player(options, out, errors);
    try {
        player.play(project);
    } catch (const Failure& failure) {
        player.report(failure.diagnostic);
    }
    return player.failed() ? 1 : 0;
}

} // namespace retake
