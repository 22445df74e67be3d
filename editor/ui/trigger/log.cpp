#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/triggers/trigger_marks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/trigger/install.h"
#include "runtime/world/trigger_log.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTimer>
#include <QTreeWidget>

namespace retake {
namespace {

constexpr int mostRows = 500;
/// A note like one of the last few counts there, so that a timer does not bury the rest.
constexpr int rowsThatMerge = 8;

class TriggerLog : public QStackedWidget {
public:
    explicit TriggerLog(Workbench& workbench) : workbench_(workbench) {
        addWidget(makeEmptyState("trigger",
                                 tr("Play the level to see which triggers fire, and why others do not.")));
        addWidget(tree_);
        tree_->setObjectName("triggerLog");
        tree_->setHeaderLabels({tr("Time"), tr("Trigger"), tr("Times"), tr("What happened"), tr("Level")});
        tree_->setRootIsDecorated(false);
        tree_->setUniformRowHeights(true);
        tree_->setFocusPolicy(Qt::NoFocus);
        for (const auto& [column, width] :
             {std::pair{Time, 64}, {Title, 220}, {Count, 48}, {LevelName, 80}}) {
            tree_->header()->resizeSection(column, width);
        }
        tree_->header()->moveSection(LevelName, Title);
        connect(tree_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
            const TriggerNote& note = static_cast<const Row*>(item)->note;
            if (workbench_.open({AssetKey{AssetKind::Level, note.level}, {}, note.owner}) && !note.owner) {
                workbench_.levelFocus()->selectEntities({});
            }
        });
        connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this] { workbench_.trigger("trigger.edit"); });

        LiveGame& game = LiveGame::of(workbench);
        const auto ask = [this, &game] {
            game.ask(this, takeTriggerNotes, [this](const std::vector<TriggerNote>& notes) { add(notes); });
        };
        connect(&game, &LiveGame::frameShown, this, ask);
        connect(&game, &LiveGame::started, this, [this, ask] {
            tree_->clear();
            setCurrentIndex(0);
            ask();
        });
        fading_.callOnTimeout(this, [this] {
            const LevelFocus* focus = workbench_.levelFocus();
            if (!focus || !isAnyTriggerLit(*focus)) {
                fading_.stop();
            }
            if (auto* canvas = focus ? workbench_.document()->findChild<QWidget*>("levelCanvas") : nullptr) {
                canvas->update();
            }
        });
    }

private:
    enum Column { Time, Title, Count, Reason, LevelName };

    struct Row : QTreeWidgetItem {
        TriggerNote note;
        int count = 0;
    };

    void add(const std::vector<TriggerNote>& notes) {
        const bool atEnd = tree_->verticalScrollBar()->value() == tree_->verticalScrollBar()->maximum();
        const LevelFocus* focus = workbench_.levelFocus();
        for (const TriggerNote& note : notes) {
            Row& row = rowFor(note);
            row.setText(Time, QString("%1 s").arg(double(note.tick) / ticksPerSecond, 0, 'f', 2));
            row.setText(Count, ++row.count > 1 ? QString::number(row.count) : "");
            if (focus && focus->levelName() == note.level) {
                flashTrigger(*focus, note.owner, note.fired);
                if (!fading_.isActive()) {
                    fading_.start(33);
                }
            }
        }
        if (!notes.empty() && atEnd) {
            setCurrentIndex(1);
            tree_->scrollToBottom();
        }
    }

    Row& rowFor(const TriggerNote& note) {
        const auto gist = [](const TriggerNote& each) {
            return std::tie(each.level, each.title, each.fired, each.reason);
        };
        const int count = tree_->topLevelItemCount();
        for (int index = count - 1; index >= std::max(count - rowsThatMerge, 0); --index) {
            if (auto* row = static_cast<Row*>(tree_->topLevelItem(index)); gist(row->note) == gist(note)) {
                row->note = note;
                return *row;
            }
        }
        if (count >= mostRows) {
            delete tree_->takeTopLevelItem(0);
        }
        auto* row = new Row;
        row->note = note;
        row->setIcon(Title, note.fired ? icon("trigger", theme().success) : icon("close", theme().warning));
        row->setText(LevelName, toQt(note.level));
        row->setText(Title, translatedMessage(note.title));
        row->setText(Reason, (note.fired ? tr("Fired") : tr("Did not fire")) +
                                 (note.reason.empty() ? "" : ": " + translatedMessage(note.reason)));
        for (const Column column : {Title, Reason}) {
            row->setToolTip(column, plainTip(row->text(column)));
        }
        tree_->addTopLevelItem(row);
        return *row;
    }

    Workbench& workbench_;
    QTreeWidget* tree_ = new QTreeWidget;
    QTimer fading_;
};

} // namespace

QWidget* makeTriggerLog(Workbench& workbench) {
    return new TriggerLog(workbench);
}

} // namespace retake
