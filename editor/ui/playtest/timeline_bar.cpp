#include "editor/ui/playtest/timeline_bar.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/install.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/playtest/timeline_track.h"

#include "editor/core/wording.h"
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

constexpr std::pair<double, const char*> speeds[] = {{0.25, "¼×"}, {0.5, "½×"}, {1, "1×"},
                                                     {2, "2×"},    {4, "4×"},   {8, "8×"}};

QString labelOf(const KeptRun& run, const Rewinder& rewinder) {
    QStringList parts{tr("Run %1").arg(run.number)};
    if (const std::optional<Resumption>& from = run.plan.resumption) {
        const auto earlier = std::ranges::find(rewinder.runs(), from->footage, &KeptRun::footage);
        parts << tr("from %1 at %2").arg(earlier->number).arg(timeText(from->tick));
    } else {
        parts << toQt(run.plan.take.empty() ? run.footage->standing(0).level : run.plan.take);
    }
    if (!rewinder.hasGame() || &run != &rewinder.runs().back()) {
        const std::int64_t length = run.footage->length();
        parts << timeText(length) + (run.footage->standing(length).won ? tr(", won") : "");
    }
    return parts.join(" · ");
}

QComboBox* makeChooser(const char* name, const QString& tip) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setToolTip(tip);
    chooser->setAccessibleName(tip);
    chooser->setFocusPolicy(Qt::NoFocus);
    return chooser;
}

QComboBox* makeRunChooser(Rewinder& rewinder) {
    QComboBox* chooser = makeChooser("runChooser", tr("The runs of this window"));
    chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chooser->setMinimumWidth(70);
    QObject::connect(chooser, &QComboBox::activated, &rewinder,
                     [&rewinder](int row) { rewinder.choose(row); });
    QObject::connect(&rewinder, &Rewinder::changed, chooser, [chooser, &rewinder, hadGame = false]() mutable {
        const std::vector<KeptRun>& runs = rewinder.runs();
        if (std::exchange(hadGame, rewinder.hasGame()) != rewinder.hasGame() ||
            chooser->count() != std::ssize(runs)) {
            chooser->clear();
            for (const KeptRun& run : runs) {
                chooser->addItem(labelOf(run, rewinder));
            }
            chooser->view()->setMinimumWidth(chooser->view()->sizeHintForColumn(0) + 24);
        }
        chooser->setCurrentIndex(runs.empty() ? -1 : rewinder.shown()->number - 1);
    });
    return chooser;
}

QComboBox* makeSpeedChooser(Workbench& workbench, Rewinder& rewinder) {
    QComboBox* chooser = makeChooser("speedChooser", tr("Speed of the game, of replays and of watching"));
    for (const auto& [speed, label] : speeds) {
        chooser->addItem(label, speed);
    }
    chooser->setCurrentIndex(chooser->findData(rewinder.speed()));
    QObject::connect(chooser, &QComboBox::currentIndexChanged, &rewinder,
                     [&rewinder](int row) { rewinder.setSpeed(speeds[row].first); });
    const auto shift = [chooser](int rows) {
        chooser->setCurrentIndex(std::clamp(chooser->currentIndex() + rows, 0, chooser->count() - 1));
    };
    workbench.addCommand({"play.slower", tr("Slower"), "Play/Rewind", 3}, [shift] { shift(-1); });
    workbench.addCommand({"play.faster", tr("Faster"), "Play/Rewind", 3}, [shift] { shift(1); });
    return chooser;
}

void addButton(QToolBar& bar, QAction* command, const QString& label) {
    bar.addAction(command);
    auto* button = static_cast<QToolButton*>(bar.widgetForAction(command));
    button->setObjectName(command->objectName() + ".button");
    button->setFocusPolicy(Qt::NoFocus);
    if (!label.isEmpty()) {
        command->setIconText(label);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace

void addTimelineButton(Workbench& workbench, QAction* command, const QString& label) {
    if (auto* bar = workbench.findChild<QToolBar*>("timelineCommands")) {
        addButton(*bar, command, label);
    }
}

QWidget* makeTimelineBar(Workbench& workbench, Rewinder& rewinder) {
    auto* track = new TimelineTrack(rewinder);

    auto* above = new QHBoxLayout;
    above->setContentsMargins(10, 0, 6, 0);
    above->setSpacing(1);
    above->addWidget(makeRunChooser(rewinder), 1);
    above->addSpacing(6);
    for (const QString id : {"play.rewind", "play.back", "play.watch", "play.step"}) {
        QToolButton* button = makeIconButton(workbench.command(id));
        button->setObjectName(id + ".button");
        button->setAutoRepeat(id != "play.watch");
        above->addWidget(button);
    }
    above->addSpacing(6);
    above->addWidget(makeSpeedChooser(workbench, rewinder));
    above->addSpacing(4);
    above->addWidget(makeIconButton("zoom-out", tr("Show more of the run"), [track] { track->zoom(0.5); }));
    above->addWidget(makeIconButton("zoom-in", tr("Show less of the run"), [track] { track->zoom(2); }));

    QToolBar* below = makeToolBar();
    below->setObjectName("timelineCommands");
    addButton(*below, workbench.command("play.resume"), tr("Play On"));
    addButton(*below, workbench.command("play.follow"), tr("Same Input"));
    addButton(*below, workbench.command("play.retake"), {});
    below->addSeparator();
    addButton(*below, workbench.command("play.gif"), {});

    auto* bar = new QWidget;
    bar->setObjectName("timeline");
    auto* layout = new QVBoxLayout(bar);
    layout->setContentsMargins(0, 5, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(above);
    layout->addWidget(track);
    layout->addWidget(below);
    return bar;
}

} // namespace retake
