#include "editor/ui/common/theme.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/playtest/live_game.h"

#include <QPainter>
#include <QPointer>
#include <QTimer>

#include "editor/core/wording.h"
#include <deque>

namespace retake {
namespace {

constexpr std::size_t mostFrames = 600;
constexpr std::size_t framesAveraged = 60;
constexpr int barWidth = 2;
constexpr double budget = 1000.0 / ticksPerSecond;

struct GraphPart {
    const char* name;
    double FrameTime::*time;
    QRgb color;
};

constexpr GraphPart graphParts[] = {{QT_TR_NOOP("Scripts"), &FrameTime::scripts, 0xe8a33d},
                                    {QT_TR_NOOP("Physics"), &FrameTime::physics, 0x4fb477},
                                    {QT_TR_NOOP("Drawing"), &FrameTime::drawing, 0x4d9be6},
                                    {QT_TR_NOOP("Other"), &FrameTime::other, 0x8a8f9c}};

/// The least of 0.1, 0.2, 0.5, 1, 2, 5... that holds the time.
double roundedUp(double milliseconds) {
    for (double decade = 0.1;; decade *= 10) {
        for (const int step : {1, 2, 5}) {
            if (step * decade >= milliseconds) {
                return step * decade;
            }
        }
    }
}

/// A bar for each frame, the newest on the right. The game is timed only while it shows.
class FrameGraph : public QWidget {
public:
    explicit FrameGraph(LiveGame& live) : live_(&live) {
        setObjectName("frameGraph");
        setAccessibleName(tr("Frame time"));
        setMinimumSize(200, 60);
        setToolTip(tr("The time that each frame took. The figures are the mean of the last second.\n"
                      "A game keeps its speed while frames take less than 16.7 ms."));
        redraw_.setSingleShot(true);
        redraw_.setInterval(100);
        redraw_.callOnTimeout(this, [this] {
            setAccessibleDescription(figures().join(", "));
            update();
        });
        connect(&live, &LiveGame::started, this, [this] { frames_.clear(); });
        connect(&live, &LiveGame::timed, this, [this](const FrameTime& time) {
            frames_.push_front(time);
            frames_.resize(std::min(frames_.size(), mostFrames));
            if (!redraw_.isActive()) {
                redraw_.start();
            }
        });
    }

protected:
    void showEvent(QShowEvent*) override { live_->setTimed(true); }
    void hideEvent(QHideEvent*) override {
        if (live_) {
            live_->setTimed(false);
        }
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().panel);
        if (frames_.empty()) {
            painter.setPen(theme().faint);
            painter.drawText(rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                             tr("While you play, this shows where the time of each frame goes."));
            return;
        }
        const int line = fontMetrics().height() + 6;
        paintLegend(painter, QRect(8, 0, width() - 16, line));
        paintBars(painter, QRect(8, line, width() - 16, height() - line - 6));
    }

private:
    QStringList figures() const {
        QStringList texts;
        const std::size_t count = std::min(frames_.size(), framesAveraged);
        for (const GraphPart& part : graphParts) {
            double mean = 0;
            for (std::size_t index = 0; index < count; ++index) {
                mean += frames_[index].*part.time / double(count);
            }
            texts << tr("%1 %2 ms").arg(tr(part.name)).arg(mean, 0, 'f', 2);
        }
        return texts;
    }

    void paintLegend(QPainter& painter, QRect area) const {
        const QStringList texts = figures();
        const int each = std::min(area.width() / int(texts.size()), 140);
        painter.setPen(theme().text);
        for (int index = 0; index < texts.size(); ++index) {
            const QRect cell(area.x() + index * each, area.y(), each, area.height());
            painter.fillRect(cell.x(), cell.center().y() - 3, 8, 8, QColor(graphParts[index].color));
            painter.drawText(cell.adjusted(12, 0, 0, 0), Qt::AlignVCenter,
                             fontMetrics().elidedText(texts[index], Qt::ElideRight, each - 14));
        }
    }

    void paintBars(QPainter& painter, QRect area) const {
        const auto count = std::min(std::ssize(frames_), std::ptrdiff_t(area.width() / barWidth));
        std::vector<double> totals(count);
        std::transform(frames_.begin(), frames_.begin() + count, totals.begin(),
                       [](const FrameTime& frame) { return frame.total(); });
        // A lone spike is cut off, so that it does not flatten all the rest.
        std::ranges::sort(totals);
        const double top = roundedUp(1.25 * totals[(count - 1) * 97 / 100]);
        const double scale = area.height() / top;

        painter.fillRect(area, theme().field);
        painter.setClipRect(area);
        for (int index = 0; index < count; ++index) {
            double y = area.bottom() + 1;
            for (const GraphPart& part : graphParts) {
                const double height = frames_[index].*part.time * scale;
                y -= height;
                painter.fillRect(QRectF(area.right() + 1 - (index + 1) * barWidth, y, barWidth, height),
                                 QColor(part.color));
            }
        }
        if (top > budget) {
            painter.setPen(QPen(theme().error, 1, Qt::DashLine));
            const double y = area.bottom() - budget * scale;
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        }
        const QString label = tr(" %1 ms ").arg(top);
        const QRect plate(area.topLeft(), fontMetrics().size(0, label));
        painter.fillRect(plate, theme().field);
        painter.setPen(theme().faint);
        painter.drawText(plate, Qt::AlignCenter, label);
    }

    QPointer<LiveGame> live_;
    std::deque<FrameTime> frames_; ///< The newest first.
    QTimer redraw_;
};

} // namespace

QWidget* makeFrameGraph(Workbench& workbench) {
    return new FrameGraph(LiveGame::of(workbench));
}

} // namespace retake
