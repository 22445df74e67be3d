#pragma once

#include "runtime/content/project.h"

#include <QString>

#include <future>

// MIDI is turned into OGG here, with FluidSynth, so that the player needs no synthesiser.
namespace retake {

/// The sound as a mixer can play it: MIDI as OGG, anything else as it is. The result is kept under
/// `projectFolder`, unless that is empty. Null once `cancelled` is true. Throws a Failure that names the
/// sound's file. It can take seconds; safe on any thread.
Ptr<Sound> playableSound(const std::string& name, const Ptr<Sound>& sound, const QString& projectFolder,
                         const std::function<bool()>& cancelled = {});

/// With every sound playable, under its old name.
Project withPlayableSounds(Project project, const QString& projectFolder,
                           const std::function<bool()>& cancelled = {});

/// Makes sounds playable in the background, for a game that cannot wait. Use it from one thread.
class MidiRenderer {
public:
    explicit MidiRenderer(QString projectFolder) : folder_(std::move(projectFolder)) {}
    ~MidiRenderer() { cancelled_ = true; }
    MidiRenderer(const MidiRenderer&) = delete;
    MidiRenderer& operator=(const MidiRenderer&) = delete;

    /// Null until it is ready. A Failure is thrown once, and the sound then stays null.
    Ptr<Sound> rendered(const std::string& name, const Ptr<Sound>& midi);

private:
    struct Job {
        std::future<Ptr<Sound>> work;
        Ptr<Sound> result;
    };

    QString folder_;
    std::atomic<bool> cancelled_ = false;
    std::map<Ptr<Sound>, Job> jobs_;
};

} // namespace retake
