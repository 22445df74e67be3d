#include "editor/core/midi.h"

#include "editor/core/qt_types.h"
#include "runtime/audio/sound_device.h"
#include "runtime/base/hash.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

#include <fluidsynth.h>

namespace retake {
namespace {

/// Its licence is MIT, so people may sell games with music made from it.
constexpr const char* soundFont = "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3";
constexpr int samplesPerBlock = 64;
constexpr int longestMinutes = 20;
constexpr float gain = 0.6F;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// False when it was cancelled. Throws a Failure with no file.
bool synthesise(const Sound& midi, const QString& oggPath, const std::function<bool()>& cancelled) {
    static std::once_flag silenced;
    std::call_once(silenced, [] {
        for (int level = 0; level < LAST_LOG_LEVEL; ++level) {
            fluid_set_log_function(level, nullptr, nullptr);
        }
    });
    const Owned<fluid_settings_t> settings(new_fluid_settings(), delete_fluid_settings);
    fluid_settings_setstr(settings.get(), "audio.file.name", QFile::encodeName(oggPath).constData());
    fluid_settings_setstr(settings.get(), "audio.file.type", "oga");
    fluid_settings_setint(settings.get(), "audio.period-size", samplesPerBlock);
    fluid_settings_setstr(settings.get(), "player.timing-source", "sample");
    fluid_settings_setint(settings.get(), "synth.lock-memory", 0);
    // Only the instruments that are played get decompressed.
    fluid_settings_setint(settings.get(), "synth.dynamic-sample-loading", 1);
    fluid_settings_setnum(settings.get(), "synth.sample-rate", samplesPerSecond);
    fluid_settings_setnum(settings.get(), "synth.gain", gain);
    const Owned<fluid_synth_t> synth(new_fluid_synth(settings.get()), delete_fluid_synth);
    if (fluid_synth_sfload(synth.get(), soundFont, 1) == FLUID_FAILED) {
        throw Failure("", 0,
                      phrase("MIDI needs the instruments in %1; install the package fluidr3mono-gm-soundfont",
                             soundFont));
    }
    const Owned<fluid_player_t> player(new_fluid_player(synth.get()), delete_fluid_player);
    const Owned<fluid_file_renderer_t> file(new_fluid_file_renderer(synth.get()), delete_fluid_file_renderer);
    const auto renderBlock = [&] {
        if (!file || fluid_file_renderer_process_block(file.get()) != FLUID_OK) {
            throw Failure("", 0, phrase("cannot write its sound to %1", fromQt(oggPath)));
        }
    };
    fluid_player_add_mem(player.get(), midi.bytes.data(), midi.bytes.size());
    fluid_player_play(player.get());
    // The file is read as the first block is made.
    renderBlock();
    const int length = fluid_player_get_total_ticks(player.get());
    if (length <= 0) {
        throw Failure("", 0,
                      phrase("this MIDI file is damaged or empty; save it again as a standard MIDI file"));
    }

    // It ends with its last beat, not its last echo, so that it loops in time.
    for (int block = 0; fluid_player_get_status(player.get()) == FLUID_PLAYER_PLAYING &&
                        fluid_player_get_current_tick(player.get()) < length;
         ++block) {
        if (cancelled && cancelled()) {
            return false;
        }
        if (block > longestMinutes * 60 * samplesPerSecond / samplesPerBlock) {
            throw Failure("", 0, phrase("MIDI music can last at most %1 minutes", longestMinutes));
        }
        renderBlock();
    }
    constexpr int fadingBlocks = 6;
    for (int left = fadingBlocks - 1; left >= 0; --left) {
        fluid_synth_set_gain(synth.get(), gain * float(left) / fadingBlocks);
        renderBlock();
    }
    return true;
}

void keep(const QString& path, const QByteArray& bytes) {
    // Where this fails, the sound is only made again next time.
    QDir().mkpath(QFileInfo(path).path());
    if (QSaveFile file(path); file.open(QIODevice::WriteOnly)) {
        file.write(bytes);
        file.commit();
    }
}

} // namespace

Ptr<Sound> playableSound(const std::string& name, const Ptr<Sound>& sound, const QString& projectFolder,
                         const std::function<bool()>& cancelled) {
    if (!isMidi(*sound)) {
        return sound;
    }
    const QString kept =
        projectFolder + "/.retake/midi/" + toQt(hexText(Hasher().add(sound->bytes).value())) + ".ogg";
    if (QFile file(kept); !projectFolder.isEmpty() && file.open(QIODevice::ReadOnly)) {
        return share(Sound(file.readAll().toStdString()));
    }
    QTemporaryFile ogg;
    ogg.open();
    try {
        if (!synthesise(*sound, ogg.fileName(), cancelled)) {
            return nullptr;
        }
    } catch (const Failure& failure) {
        throw Failure(AssetKey{AssetKind::Sound, name}.path(), 0, failure.diagnostic.message);
    }
    const QByteArray bytes = ogg.readAll();
    if (!projectFolder.isEmpty()) {
        keep(kept, bytes);
    }
    return share(Sound(bytes.toStdString()));
}

Project withPlayableSounds(Project project, const QString& projectFolder,
                           const std::function<bool()>& cancelled) {
    for (const std::string& name : project.names(AssetKind::Sound)) {
        const Ptr<Sound> sound = project.get<Sound>(name);
        const Ptr<Sound> playable = sound ? playableSound(name, sound, projectFolder, cancelled) : nullptr;
        if (playable && playable != sound) {
            project = project.withAsset({AssetKind::Sound, name}, playable);
        }
    }
    return project;
}

Ptr<Sound> MidiRenderer::rendered(const std::string& name, const Ptr<Sound>& midi) {
    const auto [entry, isNew] = jobs_.try_emplace(midi);
    Job& job = entry->second;
    if (isNew) {
        job.work = std::async(std::launch::async, [this, name, midi] {
            return playableSound(name, midi, folder_, [this] { return cancelled_.load(); });
        });
    }
    if (job.work.valid() && job.work.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        job.result = job.work.get();
    }
    return job.result;
}

} // namespace retake
