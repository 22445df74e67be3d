#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/shell/parts.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>

namespace retake {
namespace {

constexpr const char* dismissedKey = "guide/dismissed";

/// One line of advice at a time. It moves on by itself once that has been done.
class Guide : public QWidget {
public:
    enum Stage { Paint, Place, Play, Rewind, Bend, Export, Done };

    explicit Guide(Workbench& workbench)
        : workbench_(workbench), rewinder_(*workbench.findChild<Rewinder*>()) {
        setObjectName("guide");
        count_->setProperty("role", "accent");
        advice_->setObjectName("guideAdvice");
        advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* close =
            makeIconButton("close", tr("Close the guide. Help brings it back."), [this] { goTo(Done); });
        close->setObjectName("closeGuide");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(4, 0, 8, 0);
        row->addWidget(close);
        row->addWidget(
            makeIconButton("chevron-right", tr("Skip this step"), [this] { goTo(Stage(stage_ + 1)); }));
        row->addWidget(count_);
        row->addWidget(advice_, 1);
        workbench.statusBar()->addWidget(this, 1);
        connect(&workbench.workspace(), &Workspace::stateChanged, this, &Guide::follow);
        connect(&rewinder_, &Rewinder::changed, this, &Guide::follow);
        connect(workbench.command("file.export"), &QAction::triggered, this, [this] {
            if (stage_ == Export) {
                goTo(Done);
            }
        });
        hide();
        if (!QSettings().value(dismissedKey).toBool() &&
            workbench.project().assetsOf(AssetKind::Level).size() == 1 && !isDone(Paint) && !isDone(Place)) {
            goTo(Paint);
        }
    }

    void goTo(Stage stage) {
        stage_ = stage;
        atStart_ = workbench_.project().get<Level>(workbench_.project().settings->firstLevel);
        setVisible(stage != Done);
        if (stage == Done) {
            QSettings().setValue(dismissedKey, true);
            return;
        }
        const std::array advice{
            tr("Pick a tile in the Palette on the right, and drag over the level to paint some ground."),
            tr("Open the Palette's Prefabs tab. Pick the hero and click above the ground, then place a goal "
               "and some coins."),
            tr("Press Play (%1). Arrows run, and Space jumps.").arg(keyOf("play.start", "F5")),
            tr("Drag the timeline under the game to the left to rewind."),
            tr("Pick a tile and paint a block on the line of your run. The same run bends to it."),
            tr("Press Export (%1) to make a game that you can hand out.")
                .arg(keyOf("file.export", "Ctrl+E"))};
        count_->setText(tr("Step %1 of %2").arg(stage + 1).arg(advice.size()));
        advice_->setText(advice[stage]);
    }

private:
    bool isDone(Stage stage) const {
        const Level* level = workbench_.project().find<Level>(workbench_.project().settings->firstLevel);
        switch (stage) {
        case Paint:
            return !level || std::ranges::any_of(level->layers, [](const Ptr<Layer>& layer) {
                return !layer->cells.empty();
            });
        case Place:
            return !level || level->entityCount() >= 2;
        case Play:
            return rewinder_.hasGame();
        case Bend:
            return level != atStart_.get();
        default:
            return stage == Rewind && rewinder_.isRewound() && rewinder_.hasGame();
        }
    }

    void follow() {
        if (isDone(stage_)) {
            goTo(Stage(stage_ + 1));
        }
    }

    Workbench& workbench_;
    const Rewinder& rewinder_;
    Stage stage_ = Done;
    Ptr<Level> atStart_; ///< As it was when this stage began.
    QLabel* count_ = makeLabel({});
    QLabel* advice_ = makeLabel({}, "plain");
};

} // namespace

void installGuide(Workbench& workbench) {
    auto* guide = new Guide(workbench);
    workbench.addCommand({"help.guide", tr("Guide Me Through the First Steps"), "Help"},
                         [guide] { guide->goTo(Guide::Paint); });
}

} // namespace retake
