#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/sound_preview.h"
#include "editor/ui/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLocale>
#include <QPainter>

namespace retake {
namespace {

class WaveView : public QWidget {
public:
    explicit WaveView(const SoundPreview& preview) : preview_(preview) { setObjectName("preview"); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        const auto& [sound, peaks, seconds, problem] = preview_.loaded();
        if (peaks.empty()) {
            icon("sound", theme().faint).paint(&painter, width() / 2 - 32, height() / 2 - 64, 64, 64);
            painter.setPen(problem ? theme().error : theme().faint);
            painter.drawText(rect().adjusted(24, height() / 2 + 12, -24, 0),
                             Qt::AlignHCenter | Qt::TextWordWrap,
                             problem                ? translatedMessage(problem->message)
                             : preview_.isLoading() ? tr("Reading the sound…")
                                                    : "");
            return;
        }
        const int bars = std::max((width() - 48) / 3, 1);
        for (int bar = 0; bar < bars; ++bar) {
            const auto first = peaks.begin() + std::ssize(peaks) * bar / bars;
            const auto last = peaks.begin() + std::ssize(peaks) * (bar + 1) / bars;
            const float peak = *std::max_element(first, std::max(last, first + 1));
            const int reach = std::max(1, roundToInt(peak * std::min(height() / 2 - 24, 160)));
            const bool isAhead = preview_.isPlaying() && bar > preview_.progress() * bars;
            painter.fillRect(24 + bar * 3, height() / 2 - reach, 2, 2 * reach,
                             isAhead ? theme().faint : theme().accent);
        }
    }

private:
    const SoundPreview& preview_;
};

class SoundDocument : public AssetDocument {
public:
    SoundDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Sound, name}),
          preview_(new SoundPreview(workbench, this)),
          view_(new WaveView(*preview_)),
          button_(addButton("play", tr("Listen"), [this] { preview_->toggle(key().name); })) {
        body().addWidget(view_);
        connect(preview_, &SoundPreview::changed, this, &SoundDocument::showState);
    }

protected:
    void refresh() override { preview_->load(key().name); }
    void hideEvent(QHideEvent*) override { preview_->stop(); }

private:
    void showState() {
        view_->update();
        if (const QString text = preview_->isPlaying() ? tr("Stop") : tr("Listen"); text != button_->text()) {
            button_->setText(text);
            button_->setIcon(icon(preview_->isPlaying() ? "stop" : "play"));
        }
        if (const Sound* sound = isVisible() ? project().find<Sound>(key().name) : nullptr) {
            QStringList facts{tr("Sound"), QLocale::c().formattedDataSize(std::ssize(sound->bytes), 1)};
            if (const double seconds = preview_->loaded().seconds; seconds > 0) {
                facts.insert(1, QString::number(seconds, 'f', 2) + " s");
            }
            setSummary(facts);
        }
    }

    SoundPreview* preview_;
    WaveView* view_;
    QAction* button_;
};

} // namespace

Document* makeSoundDocument(Workbench& workbench, const std::string& name) {
    return new SoundDocument(workbench, name);
}

} // namespace retake
