#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/picture_view.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "runtime/game/input_track.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

// The assets that are only looked at here, or are edited through their forms alone.
namespace retake {
namespace {

/// Paints with a function, on the canvas colour.
class Sketch : public QWidget {
public:
    explicit Sketch(std::function<void(QPainter&, QRect)> paint) : paint_(std::move(paint)) {
        setObjectName("preview");
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        painter.setPen(theme().faint);
        paint_(painter, rect().adjusted(24, 24, -24, -24));
    }

private:
    std::function<void(QPainter&, QRect)> paint_;
};

class StampDocument : public AssetDocument {
public:
    StampDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Stamp, name}) {
        view_->setObjectName("preview");
        view_->setAdvice(tr("It holds no tiles to show."));
        body().addWidget(view_);
        setZoomed(view_);
    }

protected:
    void refresh() override {
        const StampProps& stamp = *project().find<SavedStamp>(key().name)->props;
        view_->setPicture(pictureOf(project(), key()));
        setSummary({tr("Stamp"), tr("%1 cells").arg(sizeText(stamp.size)),
                    counted(std::ssize(stamp.layers), "%n layer", "%n layers")});
    }

private:
    PictureView* view_ = new PictureView;
};

class TakeDocument : public AssetDocument {
public:
    TakeDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Take, name}) {
        play_ = addButton("play", tr("Play Take"), [&workbench] { workbench.trigger("play.take"); });
        if (workbench.command("takes.expect_front")) {
            addButton("keep-test", tr("Expectations"),
                      [&workbench] { workbench.trigger("takes.expect_front"); });
        }
        body().addWidget(new Sketch([this](QPainter& painter, QRect area) { paintLanes(painter, area); }));
    }

protected:
    void refresh() override {
        const Take& take = *project().find<Take>(key().name);
        actions_ = project().settings->actions;
        problem_.clear();
        try {
            track_ = InputTrack::read(take, actions_, key().path());
        } catch (const Failure& failure) {
            track_ = {};
            problem_ = translatedMessage(failure.diagnostic);
        }
        play_->setVisible(workbench().command("play.take") != nullptr);
        play_->setEnabled(problem_.isEmpty());
        setSummary({tr("Take"),
                    tr("starts in %1")
                        .arg(take.props->level.empty() ? tr("the first level") : toQt(take.props->level)),
                    secondsText(track_.length()), counted(track_.length(), "%n tick", "%n ticks")});
        update();
    }

private:
    static QString secondsText(std::int64_t ticks) {
        return QString::number(double(ticks) / ticksPerSecond, 'f', 1) + " s";
    }

    /// A lane for each action, filled where it is held.
    void paintLanes(QPainter& painter, QRect area) const {
        if (track_.length() == 0) {
            painter.setPen(problem_.isEmpty() ? theme().faint : theme().error);
            painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                             problem_.isEmpty() ? tr("It holds no input. Record a take from the Play menu.")
                                                : problem_);
            return;
        }
        constexpr int nameWidth = 90;
        QRect lane(area.left() + nameWidth, area.top(), area.width() - nameWidth, 20);
        painter.drawText(lane, Qt::AlignLeft, "0 s");
        painter.drawText(lane, Qt::AlignRight, secondsText(track_.length()));
        for (int action = 0; action < std::min(int(actions_.size()), limits::actions); ++action) {
            lane.translate(0, 26);
            painter.setPen(theme().text);
            painter.drawText(QRect(area.left(), lane.top(), nameWidth - 8, lane.height()), Qt::AlignVCenter,
                             toQt(actions_[action].name));
            painter.fillRect(lane, theme().raised);
            for (int x = 0; x < lane.width(); ++x) {
                if (track_.at(track_.length() * x / lane.width()).held(action)) {
                    painter.fillRect(lane.left() + x, lane.top(), 1, lane.height(), theme().accent);
                }
            }
        }
    }

    QAction* play_;
    std::vector<Action> actions_;
    InputTrack track_;
    QString problem_;
};

} // namespace

Document* makeStampDocument(Workbench& workbench, const std::string& name) {
    return new StampDocument(workbench, name);
}

Document* makeTakeDocument(Workbench& workbench, const std::string& name) {
    return new TakeDocument(workbench, name);
}

} // namespace retake
