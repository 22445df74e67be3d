#include "editor/analysis/take_import.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/trail/canvas_parts.h"
#include "editor/ui/trail/heat_painter.h"
#include "editor/ui/trail/legend.h"
#include "editor/ui/trail/parts.h"
#include "editor/ui/trail/retaker.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace retake {
namespace {

/// Every take is played again after an edit, so edits get time to end.
constexpr int calmMilliseconds = 400;

struct Survey {
    Heat heat;
    Diagnostics leftOut;
};

/// Adds up runs on the worker, and remembers each one's heat for as long as it holds.
class Surveyor {
public:
    using Report = std::function<void(int done, int all)>;

    /// The window's runs count as they were played, and the project's takes against today's content.
    Survey survey(const Project& project, std::vector<Recording> runs, const std::stop_token& stop,
                  const Report& report) {
        Survey survey;
        std::vector<std::string> files(runs.size());
        for (const std::string& name : project.names(AssetKind::Take)) {
            const AssetKey key{AssetKind::Take, name};
            const auto* take = project.find<Take>(name);
            if (!take) {
                survey.leftOut.push_back(project.whyMissing(key));
            } else if (std::ranges::none_of(
                           runs, [&](const Recording& run) { return isSameRun(run.take, *take); })) {
                runs.push_back({0, *take, project});
                files.push_back(key.path());
            }
        }
        std::erase_if(known_, [&](const Known& known) {
            return std::ranges::none_of(runs, [&](const Recording& run) { return known.isOf(run); });
        });
        for (std::size_t index = 0; index < runs.size() && !stop.stop_requested(); ++index) {
            try {
                addHeat(survey.heat, heatOfRun(runs[index], files[index], stop,
                                               [&] { report(int(index), int(runs.size())); }));
            } catch (const Failure& failure) {
                survey.leftOut.push_back(failure.diagnostic);
            }
        }
        return survey;
    }

private:
    struct Known {
        Recording run;
        Heat heat;

        bool isOf(const Recording& other) const {
            return run.number == other.number && run.take.props == other.take.props &&
                   !differsInPlay(run.project, other.project);
        }
    };

    Heat heatOfRun(const Recording& run, const std::string& file, const std::stop_token& stop,
                   const std::function<void()>& begins) {
        if (const auto found =
                std::ranges::find_if(known_, [&](const Known& known) { return known.isOf(run); });
            found != known_.end()) {
            return found->heat;
        }
        begins();
        TrailTracer tracer(run.project, run.take, file);
        tracer.repeat(editsOf(run));
        if (!tracer.advance(stop)) {
            return {};
        }
        known_.push_back({run, heatOf(tracer.trail())});
        return known_.back().heat;
    }

    std::vector<Known> known_;
};

/// From the colour of one run to that of all.
class HeatScale : public QWidget {
public:
    HeatScale() { setFixedSize(72, 8); }

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        for (int x = 0; x < width(); ++x) {
            painter.fillRect(x, 0, 1, height(), QColor(heatColor(x / (width() - 1.0)).rgb()));
        }
    }
};

class HeatMap : public QObject {
public:
    explicit HeatMap(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), marks_(CanvasMarks::of(workbench.workspace())) {
        shown_ =
            addTrailToggle(workbench, {.id = "trail.heat", .text = tr("Show Heat Map"), .icon = "heat"},
                           tr("Where the project's takes and this window's runs went, and died."), false);
        makeLegend();
        marks_.add(this, CanvasMarks::Depth::Shading,
                   [this](const Overlay& overlay, const LevelFocus& focus) { paint(overlay, focus); });

        calm_.setSingleShot(true);
        calm_.callOnTimeout(this, &HeatMap::start);
        connect(shown_, &QAction::toggled, this, &HeatMap::start);
        connect(&workbench.workspace(), &Workspace::changed, this, [this] {
            job_.cancel();
            calm_.start(calmMilliseconds);
        });
        // A run counts once its game stands still.
        const Recordings& recordings = Recordings::of(workbench);
        still_.setSingleShot(true);
        still_.callOnTimeout(this, &HeatMap::start);
        connect(&recordings, &Recordings::changed, this, [this] { still_.start(calmMilliseconds); });
        connect(&recordings, &Recordings::shownTickChanged, this, [this] {
            if (still_.isActive()) {
                still_.start(calmMilliseconds);
            }
        });
        connect(&workbench, &Workbench::documentChanged, this, &HeatMap::describe);
        connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& why) {
            survey_ = {{}, {why}};
        });
        connect(&job_, &BackgroundJob::finished, this, [this] {
            progress_.clear();
            refresh();
        });
    }

private:
    void makeLegend() {
        legend_ = new Legend(workbench_, "heatLegend", makeLabel(tr("Heat map")), shown_);
        const auto addRow = [this](QCheckBox* box, std::initializer_list<QWidget*> parts) {
            auto* row = new QWidget;
            auto* layout = new QHBoxLayout(row);
            layout->setContentsMargins(0, 1, 4, 1);
            layout->addWidget(box, 1);
            for (QWidget* part : parts) {
                layout->addWidget(part);
            }
            legend_->add(row);
            box->setChecked(true);
            box->setFocusPolicy(Qt::NoFocus);
            connect(box, &QCheckBox::toggled, this, &HeatMap::refresh);
        };
        paths_->setObjectName("paths");
        deaths_->setObjectName("deaths");
        addRow(paths_, {least_, new HeatScale, most_});
        addRow(deaths_, {deathCount_});
        note_->label().setProperty("role", "faint");
        legend_->add(note_);
        auto* import = new QPushButton(tr("Import Takes…"));
        import->setFocusPolicy(Qt::NoFocus);
        connect(import, &QPushButton::clicked, this, [this] { workbench_.trigger("trail.import"); });
        legend_->add(import);
    }

    void start() {
        job_.cancel();
        if (shown_->isChecked()) {
            job_.start([this, surveyor = surveyor_, project = workbench_.project(),
                        runs = Recordings::of(workbench_).all()](const std::stop_token& stop,
                                                                 const BackgroundJob::Post& post) {
                const Survey survey = surveyor->survey(project, runs, stop, [&](int done, int all) {
                    post([this, done, all] {
                        progress_ = tr("Replaying %1 of %2…").arg(done + 1).arg(all);
                        describe();
                    });
                });
                post([this, survey] { survey_ = survey; });
            });
        } else {
            survey_ = {};
        }
        describe();
    }

    const LevelHeat& heatIn(const LevelFocus* focus) const {
        static const LevelHeat none;
        const auto found = focus ? survey_.heat.find(focus->levelName()) : survey_.heat.end();
        return found == survey_.heat.end() ? none : found->second;
    }

    void paint(const Overlay& overlay, const LevelFocus& focus) {
        const LevelHeat& heat = heatIn(&focus);
        if (heat.runs == 0) {
            return;
        }
        kept_.paint(overlay, focus.levelName(), [&](const Overlay& kept) {
            // Bright art would drown the colours.
            kept.painter.fillRect(kept.toScreen(kept.viewport), QColor(12, 12, 24, 110));
            if (paths_->isChecked()) {
                paintPathHeat(kept, heat);
            }
            if (deaths_->isChecked()) {
                paintDeathHeat(kept, focus.level(), heat);
            }
        });
    }

    void refresh() {
        kept_.outdate();
        describe();
        emit marks_.changed();
    }

    void describe() {
        const LevelHeat& heat = heatIn(workbench_.levelFocus());
        least_->setVisible(heat.runs > 1);
        most_->setText(counted(heat.runs, "%n run", "%n runs"));
        deathCount_->setText(heat.deaths.empty()
                                 ? tr("none")
                                 : tr("%1 in %2")
                                       .arg(heat.deathCount())
                                       .arg(counted(int(heat.deaths.size()), "%n place", "%n places")));
        QStringList reasons;
        for (const Diagnostic& why : survey_.leftOut) {
            reasons << translatedMessage(why);
        }
        note_->setToolTip(reasons.isEmpty() ? QString() : plainTip(reasons.mid(0, 10).join('\n')));
        note_->setText(
            job_.isBusy() ? progress_
            : !reasons.isEmpty()
                ? tr("%1 cannot be replayed.").arg(counted(int(reasons.size()), "%n take", "%n takes"))
            : heat.runs == 0 ? tr("Play this level (%1), or import takes.").arg(keyOf("play.start", "F5"))
                             : "");
        legend_->setWanted(shown_->isChecked());
    }

    Workbench& workbench_;
    CanvasMarks& marks_;
    Survey survey_;
    QString progress_;
    KeptMarks kept_;
    QTimer calm_;
    QTimer still_;
    QAction* shown_ = nullptr;
    Legend* legend_ = nullptr;
    QCheckBox* paths_ = new QCheckBox(tr("Paths"));
    QCheckBox* deaths_ = new QCheckBox(tr("Deaths"));
    QLabel* least_ = makeLabel("1", "faint");
    QLabel* most_ = makeLabel({}, "faint");
    QLabel* deathCount_ = makeLabel({}, "faint");
    Legend::Row* note_ = new Legend::Row;
    std::shared_ptr<Surveyor> surveyor_ = std::make_shared<Surveyor>();
    BackgroundJob job_;
};

} // namespace

void installHeatMap(Workbench& workbench) {
    new HeatMap(workbench);
}

} // namespace retake
