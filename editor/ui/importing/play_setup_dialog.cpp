#include "editor/ui/importing/play_setup_dialog.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/formats/play_setup.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace retake {
namespace {

constexpr int dialogWidth = 520;

QString labelOf(const MapFeature& obstacle) {
    const QString owner = toQt(obstacle.owner);
    const QString name = obstacle.name.empty() ? QString::number(obstacle.number) : toQt(obstacle.name);
    switch (obstacle.kind) {
    case MapFeature::Kind::Value:
        return tr("%1, a value of %2").arg(name, owner);
    case MapFeature::Kind::Terrain:
        return tr("%1, a terrain of %2").arg(name, owner);
    case MapFeature::Kind::Tiles:
        return tr("All tiles of the layer %1").arg(owner);
    case MapFeature::Kind::Shapes:
        break;
    }
    return tr("Boxes and circles of the layer %1").arg(owner);
}

QPixmap swatchOf(const MapFeature& obstacle) {
    constexpr int side = 14;
    if (obstacle.color.alpha() == 0) {
        return icon(obstacle.kind == MapFeature::Kind::Shapes ? "layer-entities" : "layer-tiles")
            .pixmap(side);
    }
    QPixmap swatch(side, side);
    swatch.fill(toQt(obstacle.color));
    return swatch;
}

QComboBox* makeCollisionBox(const MapFeature& obstacle) {
    auto* box = new QComboBox;
    box->setObjectName("collision " + toQt(obstacle.name.empty() ? obstacle.owner : obstacle.name));
    box->setAccessibleName(labelOf(obstacle));
    box->addItem(icon("no-collision"), tr("Open"), int(Collision::None));
    box->addItem(icon("solid"), tr("Solid"), int(Collision::Solid));
    box->addItem(icon("one-way"), tr("One-way"), int(Collision::OneWay));
    if (obstacle.kind != MapFeature::Kind::Shapes) {
        box->addItem(icon("ladder"), tr("Ladder"), int(Collision::Ladder));
    }
    box->addItem(icon("hazard"), tr("Hazard"), int(Collision::Hazard));
    return box;
}

QWidget* makeRemarkList(const Diagnostics& remarks) {
    if (remarks.empty()) {
        return makeLabel(tr("Everything was carried over."), "faint");
    }
    auto* list = new QListWidget;
    list->setObjectName("remarks");
    list->setIconSize({16, 16});
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setFixedHeight(std::min(16 + 40 * int(remarks.size()), 136));
    for (const Diagnostic& remark : remarks) {
        const bool isError = remark.severity == Severity::Error;
        const QString text = (isError ? toQt(remark.file) + ": " : "") + translatedMessage(remark.message);
        list->addItem(
            new QListWidgetItem(isError ? icon("error", theme().error) : icon("warning", theme().warning),
                                isError ? text : capitalised(text)));
    }
    return list;
}

class PlaySetupDialog : public QDialog {
public:
    PlaySetupDialog(Workbench& workbench, PlaySetup setup, const QString& imported,
                    const Diagnostics& remarks)
        : QDialog(&workbench),
          workbench_(workbench),
          setup_(std::move(setup)),
          players_(playerChoices(workbench.project(), setup_.levels)) {
        setObjectName("playSetup");
        setWindowTitle(imported.isEmpty() ? tr("Make Playable") : tr("Import"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 16, 18, 16);
        layout->setSpacing(10);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addStrut(dialogWidth);

        QLabel* title = makeLabel({}, "title");
        title->ensurePolished();
        title->setText(title->fontMetrics().elidedText(imported.isEmpty() ? toQt(setup_.player.level)
                                                                          : tr("Imported %1").arg(imported),
                                                       Qt::ElideMiddle, dialogWidth));
        layout->addWidget(title);
        if (!remarks.empty()) {
            layout->addWidget(makeLabel(tr("Adapted or left out, as Problems lists too"), "heading"));
        }
        if (!imported.isEmpty()) {
            layout->addWidget(makeRemarkList(remarks));
            layout->addWidget(makeLabel(tr("To play it"), "heading"));
        }
        layout->addLayout(makeChoices());
        layout->addWidget(makeObstacleList());
        layout->addLayout(makeButtons());
        showCollisions();
    }

private:
    QLayout* makeChoices() {
        auto* style = new QComboBox;
        style->setObjectName("style");
        style->addItem(icon("jump-arc"), tr("Platformer: runs and jumps"));
        style->addItem(icon("top-down"), tr("Top-down: walks in every direction"));
        style->setCurrentIndex(int(setup_.style));
        connect(style, &QComboBox::currentIndexChanged, this, [this](int index) {
            setup_.style = PlayStyle(index);
            // The user's own choices stand.
            if (!isChosenByHand_) {
                guessCollisions(setup_);
                showCollisions();
            }
        });
        auto* player = new QComboBox;
        player->setObjectName("player");
        player->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const PlayerChoice& choice : players_) {
            player->addItem(icon(choice.entity ? "prefab" : "add"), toQt(choice.label));
        }
        connect(player, &QComboBox::currentIndexChanged, this,
                [this](int index) { setup_.player = players_.at(index); });
        auto* form = new QFormLayout;
        form->addRow(tr("Game"), style);
        form->addRow(tr("Player"), player);
        return form;
    }

    QWidget* makeObstacleList() {
        if (setup_.obstacles.empty()) {
            return makeLabel(tr("It has no tiles, values or boxes that could be solid."), "faint");
        }
        auto* rows = new QWidget;
        auto* grid = new QGridLayout(rows);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(4);
        grid->setColumnStretch(1, 1);
        for (MapFeature& obstacle : setup_.obstacles) {
            const int row = int(boxes_.size());
            QLabel* swatch = makeLabel({});
            swatch->setPixmap(swatchOf(obstacle));
            QLabel* label = makeLabel(labelOf(obstacle));
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            QComboBox* box = boxes_.emplace_back(makeCollisionBox(obstacle));
            connect(box, &QComboBox::activated, this, [this, box, &obstacle] {
                obstacle.wanted = Collision(box->currentData().toInt());
                isChosenByHand_ = true;
            });
            grid->addWidget(swatch, row, 0);
            grid->addWidget(label, row, 1);
            grid->addWidget(box, row, 2);
        }
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setWidget(rows);
        area->setFixedHeight(std::min(rows->sizeHint().height(), 230));
        return area;
    }

    QLayout* makeButtons() {
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(tr("Level > Make Playable asks again."), "faint"), 1);
        const auto add = [&](const char* name, const QString& text, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, run);
            row->addWidget(button);
            return button;
        };
        add("skip", tr("Not Now"), [this] { reject(); });
        add("apply", tr("Apply"), [this] { apply(false); });
        QPushButton* play = add("play", tr("Play"), [this] { apply(true); });
        play->setProperty("role", "primary");
        play->setDefault(true);
        play->setFocus();
        return row;
    }

    void showCollisions() {
        for (std::size_t index = 0; index < boxes_.size(); ++index) {
            boxes_[index]->setCurrentIndex(boxes_[index]->findData(int(setup_.obstacles[index].wanted)));
        }
    }

    void apply(bool thenPlay) {
        accept();
        if (!workbench_.workspace().edit(tr("Make Playable"),
                                         [this](const Project& old) { return withPlaySetup(old, setup_); })) {
            return;
        }
        workbench_.open({AssetKey{AssetKind::Level, setup_.player.level}});
        if (thenPlay) {
            workbench_.activateWindow();
            workbench_.trigger("play.start");
        }
    }

    Workbench& workbench_;
    PlaySetup setup_;
    std::vector<PlayerChoice> players_;
    std::vector<QComboBox*> boxes_; ///< One for each obstacle.
    bool isChosenByHand_ = false;
};

} // namespace

void openPlaySetup(Workbench& workbench, const std::vector<std::string>& levels, const QString& imported,
                   const Diagnostics& remarks) {
    PlaySetup setup = guessPlaySetup(workbench.project(), levels, fromQt(imported));
    workbench.open({AssetKey{AssetKind::Level, setup.player.level}});
    (new PlaySetupDialog(workbench, std::move(setup), imported, remarks))->open();
}

} // namespace retake
