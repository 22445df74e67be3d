#pragma once

#include "editor/ui/common/workbench.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace retake {

class DecodedSound;

/// Decodes one sound in the background, and plays it beside any game. Problems are shown to the user.
class SoundPreview : public QObject {
    Q_OBJECT

public:
    struct Loaded {
        Ptr<DecodedSound> sound;
        std::vector<float> peaks; ///< From 0 to 1, for equal stretches of time.
        double seconds = 0;
        std::optional<Diagnostic> problem;
    };

    SoundPreview(Workbench& workbench, QObject* parent);
    ~SoundPreview() override;

    /// Stops the sound before it. Does nothing if that is the same one, unchanged.
    void load(const std::string& name);
    bool isLoading() const { return loading_; }
    const Loaded& loaded() const { return loaded_; }

    /// It starts as soon as it is loaded.
    void play();
    void stop();
    bool isPlaying() const { return playing_; }
    /// How much of it has played, from 0 to 1.
    double progress() const;
    /// Plays that sound, or stops it if it is playing.
    void toggle(const std::string& name);

signals:
    /// Also many times a second while it plays.
    void changed();

private:
    Workbench& workbench_;
    Ptr<Sound> source_;
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
    QFutureWatcher<Loaded> watcher_;
    Loaded loaded_;
    bool loading_ = false;
    bool playing_ = false;
    QElapsedTimer sinceStart_;
    QTimer pulse_;
};

} // namespace retake
