#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/common/theme.h"
#include "runtime/audio/mixer.h"

#include <QAction>
#include <QBoxLayout>
#include <QLocale>
#include <QPainter>
#include <QTimer>
#include <QtEndian>

namespace retake {
namespace {

struct Waveform {
    std::vector<float> peaks; ///< From 0 to 1, for equal stretches of time.
    double seconds = 0;
};

/// Empty unless the bytes are a WAV file of plain 8-bit or 16-bit samples.
Waveform waveformOf(std::string_view file) {
    constexpr std::size_t stretches = 2048;
    std::string_view format;
    std::string_view samples;
    for (std::size_t at = 12; file.starts_with("RIFF") && at + 8 <= file.size();) {
        const std::size_t size = qFromLittleEndian<quint32>(&file[at + 4]);
        if (file.substr(at, 4) == "fmt ") {
            format = file.substr(at + 8, size);
        } else if (file.substr(at, 4) == "data") {
            samples = file.substr(at + 8, size);
        }
        at += 8 + size + size % 2;
    }
    if (format.size() < 16 || qFromLittleEndian<quint16>(format.data()) != 1) {
        return {};
    }
    const quint32 bytesPerSecond = qFromLittleEndian<quint32>(&format[8]);
    const std::size_t width = qFromLittleEndian<quint16>(&format[14]) / 8;
    if (bytesPerSecond == 0 || (width != 1 && width != 2)) {
        return {};
    }
    const std::size_t count = samples.size() / width;
    Waveform waveform{std::vector<float>(std::min(count, stretches)),
                      double(samples.size()) / bytesPerSecond};
    for (std::size_t index = 0; index < count; ++index) {
        const float level = width == 1 ? float(quint8(samples[index]) - 128) / 128
                                       : float(qFromLittleEndian<qint16>(&samples[index * 2])) / 32768;
        float& peak = waveform.peaks[index * waveform.peaks.size() / count];
        peak = std::max(peak, std::abs(level));
    }
    return waveform;
}

class WaveView : public QWidget {
public:
    Waveform waveform;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        const std::vector<float>& peaks = waveform.peaks;
        if (peaks.empty()) {
            icon("sound", theme().faint).paint(&painter, width() / 2 - 32, height() / 2 - 32, 64, 64);
            return;
        }
        const int bars = std::max((width() - 48) / 3, 1);
        for (int bar = 0; bar < bars; ++bar) {
            const auto first = peaks.begin() + std::ssize(peaks) * bar / bars;
            const auto last = peaks.begin() + std::ssize(peaks) * (bar + 1) / bars;
            const float peak = *std::max_element(first, std::max(last, first + 1));
            const int reach = std::max(1, roundToInt(peak * std::min(height() / 2 - 24, 160)));
            painter.fillRect(24 + bar * 3, height() / 2 - reach, 2, 2 * reach, theme().accent);
        }
    }
};

/// There can be only one mixer, so this one lives just while it plays, and gives way to a playtest.
class SoundDocument : public AssetDocument {
public:
    SoundDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Sound, name}) {
        button_ = addButton("play", "Listen", [this] { mixer_ ? stop() : play(); });
        view_->setObjectName("preview");
        body().addWidget(view_);
        connect(&watch_, &QTimer::timeout, this, [this] {
            if (mixer_->playingCount() == 0 || gameRuns()) {
                stop();
            }
        });
    }

protected:
    void refresh() override {
        if (const Ptr<Sound> sound = project().get<Sound>(key().name); sound != shown_) {
            shown_ = sound;
            view_->waveform = waveformOf(sound->bytes);
            view_->update();
            QStringList facts{"Sound", QLocale::c().formattedDataSize(std::ssize(sound->bytes), 1)};
            if (view_->waveform.seconds > 0) {
                facts.insert(1, QString::number(view_->waveform.seconds, 'f', 2) + " s");
            }
            setSummary(facts);
        }
    }

    void hideEvent(QHideEvent*) override { stop(); }

private:
    bool gameRuns() const {
        const QAction* stopGame = workbench().command("play.stop");
        return stopGame && stopGame->isEnabled();
    }

    void play() {
        if (gameRuns()) {
            workbench().notify("Stop the game to listen to a sound.");
            return;
        }
        mixer_.emplace();
        if (const std::optional<Diagnostic> problem = mixer_->play(project(), key().name)) {
            workbench().notify(*problem);
        } else if (!mixer_->hasDevice()) {
            workbench().notify("There is no sound card to play it on.");
        }
        button_->setIcon(icon("stop"));
        button_->setText("Stop");
        watch_.start(50);
    }

    void stop() {
        watch_.stop();
        mixer_.reset();
        button_->setIcon(icon("play"));
        button_->setText("Listen");
    }

    WaveView* view_ = new WaveView;
    QAction* button_;
    Ptr<Sound> shown_;
    std::optional<Mixer> mixer_;
    QTimer watch_;
};

} // namespace

Document* makeSoundDocument(Workbench& workbench, const std::string& name) {
    return new SoundDocument(workbench, name);
}

} // namespace retake
