#include "editor/ui/assets/sound_preview.h"

#include "editor/core/midi.h"
#include "runtime/audio/sound_device.h"

#include "editor/core/wording.h"
#include <QScopeGuard>
#include <QtConcurrentRun>

namespace retake {
namespace {

SoundPreview::Loaded decode(const std::string& name, const Ptr<Sound>& source, const QString& folder,
                            const std::atomic<bool>& cancelled) {
    constexpr std::size_t stretches = 2048;
    SoundPreview::Loaded loaded;
    try {
        const Ptr<Sound> playable = playableSound(name, source, folder, [&] { return cancelled.load(); });
        if (!playable) {
            return loaded;
        }
        loaded.sound = std::make_shared<DecodedSound>(name, *playable);
    } catch (const Failure& failure) {
        loaded.problem = failure.diagnostic;
        return loaded;
    }
    const std::span<const std::int16_t> samples = loaded.sound->samples();
    loaded.seconds = double(samples.size()) / 2 / samplesPerSecond;
    loaded.peaks.resize(std::min(samples.size(), stretches));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        float& peak = loaded.peaks[index * loaded.peaks.size() / samples.size()];
        peak = std::max(peak, std::abs(float(samples[index])) / 32768);
    }
    return loaded;
}

} // namespace

SoundPreview::SoundPreview(Workbench& workbench, QObject* parent) : QObject(parent), workbench_(workbench) {
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        loaded_ = watcher_.result();
        loading_ = false;
        playing_ ? play() : emit changed();
    });
    connect(&pulse_, &QTimer::timeout, this,
            [this] { loaded_.sound->isPreviewing() ? emit changed() : stop(); });
}

SoundPreview::~SoundPreview() {
    *cancelled_ = true;
    if (loaded_.sound) {
        loaded_.sound->stopPreview();
    }
}

void SoundPreview::load(const std::string& name) {
    const Ptr<Sound> source = workbench_.project().get<Sound>(name);
    if (!source || source == source_) {
        return;
    }
    stop();
    source_ = source;
    loaded_ = {};
    loading_ = true;
    *std::exchange(cancelled_, std::make_shared<std::atomic<bool>>()) = true;
    watcher_.setFuture(
        QtConcurrent::run([name, source, folder = workbench_.workspace().folder(), cancelled = cancelled_] {
            const auto atEnd = qScopeGuard(leaveSdl);
            return decode(name, source, folder, *cancelled);
        }));
    emit changed();
}

void SoundPreview::play() {
    playing_ = loading_ || loaded_.seconds > 0;
    if (loaded_.seconds > 0) {
        loaded_.sound->preview();
        sinceStart_.start();
        pulse_.start(33);
    } else if (loaded_.problem) {
        workbench_.notify(*loaded_.problem);
    } else if (loaded_.sound && !loaded_.sound->chunk()) {
        workbench_.notify(tr("There is no sound card to play it on."));
    }
    emit changed();
}

void SoundPreview::stop() {
    if (loaded_.sound) {
        loaded_.sound->stopPreview();
    }
    pulse_.stop();
    playing_ = false;
    emit changed();
}

double SoundPreview::progress() const {
    return pulse_.isActive() ? std::min(double(sinceStart_.elapsed()) / 1000 / loaded_.seconds, 1.0) : 0;
}

void SoundPreview::toggle(const std::string& name) {
    load(name);
    playing_ ? stop() : play();
}

} // namespace retake
