#include "runtime/player/player.h"

#include "runtime/audio/mixer.h"
#include "runtime/game/pacer.h"
#include "runtime/game/run.h"
#include "runtime/game/save_file.h"
#include "runtime/input/controllers.h"
#include "runtime/player/png.h"
#include "runtime/player/system.h"
#include "runtime/player/take_recorder.h"
#include "runtime/player/window.h"
#include "runtime/render/surface.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/pack.h"
#include "runtime/world/sound.h"

#include <SDL.h>

#include <chrono>
#include <cstring>
#include <ostream>
#include <utility>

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

/// What only a game in a window has.
struct Stage {
    using Clock = std::chrono::steady_clock;

    Stage(const Settings& settings, const Image* icon) : window(settings, icon) {}

    Window window;
    Controllers controllers;
    Mixer mixer;
    Pacer pacer;
    Clock::time_point lastFrame = Clock::now();
};

class Player {
public:
    Player(PlayOptions options, std::ostream& out, std::ostream& errors)
        : options_(std::move(options)), out_(out), errors_(errors) {}

    /// False when the game cannot start.
    bool start(const Project& project) {
        return reportingFailure([&] {
            begin(project);
            if (failed_) {
                return false;
            }
            if (options_.records) {
                whileRecording([&] { recorder_.emplace(takeFoldersOf(*project.settings, options_)); });
            }
            frame_.emplace(run_->screenSize());
            if (!options_.headless) {
                Settings settings = *project.settings;
                settings.title += recorder_ ? " (recording a take)" : "";
                stage_.emplace(settings, project.find<Image>(packedIconName));
                joinPage(settings, queue_);
            }
            return true;
        });
    }

    /// One frame of a window, or the whole of a headless game. False once it is over.
    bool advance() {
        return reportingFailure([this] {
            if (!stage_) {
                runHeadless();
            } else if (runFrame(*stage_)) {
                return true;
            }
            finish();
            return false;
        });
    }

    bool failed() const { return failed_; }

private:
    bool reportingFailure(const std::function<bool()>& work) {
        try {
            return work();
        } catch (const Failure& failure) {
            report(failure.diagnostic);
            return false;
        }
    }

    void finish() {
        stage_.reset();
        saveRecording();
        if (recorder_) {
            out_ << "This run is saved as " << recorder_->fileName() << '\n';
        }
        run_->render(*frame_);
        passOnOutput(nullptr);
        if (options_.headless) {
            out_ << run_->closingLine(*frame_) << '\n' << std::flush;
        }
        if (!options_.screenshotFile.empty()) {
            writeFile(pathOf(options_.screenshotFile), encodePng(*frame_));
        }
    }

    void report(Diagnostic problem) {
        failed_ = failed_ || problem.severity == Severity::Error;
        if (problem.file.empty()) {
            problem.file = settingsPath;
        }
        errors_ << problem.text() << '\n';
    }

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
            if (options_.drawsEveryTick) {
                run_->render(*frame_);
            }
            passOnOutput(nullptr);
        }
    }

    bool runFrame(Stage& stage) {
        const std::int64_t last = options_.ticks.value_or(INT64_MAX);
        if (run_->ticks() >= last || run_->quits() || !stage.window.pump(queue_)) {
            return false;
        }
        if (stage.window.hasFocus()) {
            stage.controllers.pump(queue_, orDefaults(run_->game().project().settings->input));
        }
        const auto before = std::exchange(stage.lastFrame, Stage::Clock::now());
        const int due = stage.pacer.advance(std::chrono::duration<double>(stage.lastFrame - before).count());
        for (int count = 0; count < due && run_->ticks() < last; ++count) {
            run_->step();
            passOnOutput(&stage.mixer);
            if (run_->ticks() % ticksBetweenRecordings == 0) {
                saveRecording();
            }
        }
        if (due > 0) {
            run_->render(*frame_);
            stage.window.show(*frame_);
        } else {
            // The display is faster than the game, or does not make us wait.
            idle(stage.pacer.secondsToNextTick());
        }
        return true;
    }

    PlayOptions options_;
    std::ostream& out_;
    std::ostream& errors_;
    InputQueue queue_;
    std::optional<Run> run_;
    std::optional<TakeRecorder> recorder_;
    std::optional<Surface> frame_;
    std::optional<Stage> stage_;
    bool failed_ = false;
};

} // namespace

std::filesystem::path executableFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return pathOf(folder ? folder.get() : "");
}

int play(const Project& project, const PlayOptions& options, std::ostream& out, std::ostream& errors) {
    const auto player = std::make_shared<Player>(options, out, errors);
    if (!player->start(project)) {
        return 1;
    }
    if (options.headless) {
        player->advance();
    } else {
        repeatFrames([player] { return player->advance(); });
    }
    return player->failed() ? 1 : 0;
}

} // namespace retake
