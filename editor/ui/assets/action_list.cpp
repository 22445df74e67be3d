#include "editor/ui/assets/action_list.h"

#include "editor/analysis/take_check.h"
#include "editor/core/names.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/control_menu.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/base/text.h"
#include "runtime/content/input_settings.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace retake {
namespace {

/// Its children from left to right, in as many lines as they need.
class Chips : public QWidget {
public:
    void replace(std::vector<QWidget*> chips) {
        for (QWidget* old : std::exchange(chips_, std::move(chips))) {
            old->hide();
            old->deleteLater();
        }
        for (QWidget* chip : chips_) {
            chip->setParent(this);
            chip->show();
        }
        arrange();
    }

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    void arrange() {
        constexpr int chipHeight = 24;
        constexpr int gap = 4;
        QPoint next;
        for (QWidget* chip : chips_) {
            const int across = chip->sizeHint().width();
            if (next.x() > 0 && next.x() + across > width()) {
                next = {0, next.y() + chipHeight + gap};
            }
            chip->setGeometry({next, QSize(across, chipHeight)});
            next.rx() += across + gap;
        }
        setFixedHeight(next.y() + chipHeight);
    }

    std::vector<QWidget*> chips_;
};

Project withSetting(Project project, const Path& path, const Value& value) {
    project.settings = project.settings.withAt(path, value);
    return project;
}

/// Components, triggers and takes name their actions too. The first word of each line of a take is a count.
Project withActionRenamed(Project project, int index, const std::string& name) {
    const std::vector<Action> actions = project.settings->actions;
    if (name.empty() || std::ranges::count(actions, name, &Action::name) > 0) {
        throw Failure("", 0,
                      name.empty() ? fromQt(tr("an action needs a name"))
                                   : fromQt(tr("there is already an action %1").arg(toQt(inQuotes(name)))));
    }
    const std::string old = actions[index].name;
    const QRegularExpression word("(?<=[ \t]|[ \t][1-4]:)" + QRegularExpression::escape(toQt(old)) +
                                  "(?=\\s|$)");
    for (const std::string& each :
         old.empty() ? std::vector<std::string>() : project.names(AssetKind::Take)) {
        const Ptr<Take> take = project.get<Take>(each);
        if (QString inputs = take ? toQt(take->props->inputs) : ""; inputs.contains(word)) {
            project = project.with(
                each, Take(take->props.with("inputs", fromQt(inputs.replace(word, toQt(name))))));
        }
    }
    for (int entry = 0; entry < std::ssize(actions); ++entry) {
        if (entry == index || (!old.empty() && actions[entry].name == old)) {
            project = withSetting(project, {"actions", entry, "name"}, name);
        }
    }
    return old.empty() ? project : withUsesRenamed(project, "action", old, name);
}

/// Another entry of the same action, below this one, for the first player after the first who has none.
Project withEntryForAnotherPlayer(const Project& project, int index) {
    const Settings& settings = *project.settings;
    const Action& action = settings.actions.at(index);
    const auto hasOne = [&](int player) {
        return std::ranges::any_of(settings.actions, [&](const Action& other) {
            return other.name == action.name && other.player == player;
        });
    };
    int player = 2;
    for (; player < orDefaults(settings.input).players && hasOne(player); ++player) {
    }
    List entries = project.settings.record()["actions"].list();
    entries.insert(entries.begin() + index + 1, Action::schema().encode({action.name, {}, player}));
    return withSetting(project, {"actions"}, entries);
}

class ActionRow : public QWidget {
public:
    ActionRow(Workspace& workspace, int index) : workspace_(workspace), index_(index) {
        setObjectName(QString("actions.%1").arg(index));
        name_->setAccessibleName(tr("Name of the action"));
        name_->setFixedWidth(130);
        name_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        name_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\p{L}0-9_]*)"), name_));
        connect(name_, &QLineEdit::editingFinished, this, &ActionRow::rename);
        QToolButton* remove = makeIconButton("trash", tr("Remove this action"), [this] {
            workspace_.edit(tr("Remove action"), [this](const Project& old) {
                return withSetting(old, {"actions", index_}, {});
            });
        });
        player_->setObjectName("player");
        player_->setToolTip(tr(
            "Whose controls these are. Anyone's keys are the first player's; a controller is its owner's."));
        player_->addItems({tr("Anyone"), tr("Player 1"), tr("Player 2"), tr("Player 3"), tr("Player 4")});
        connect(player_, &QComboBox::activated, this,
                [this](int player) { set(tr("Change player"), "player", player == 0 ? Value() : player); });
        repeats_ = makeIconButton("repeat", tr("Counts as pressed again and again while it is held"), [this] {
            set(tr("Change repeating"), "repeats", repeats_->isChecked() ? Value(true) : Value());
        });
        repeats_->setObjectName("repeats");
        repeats_->setCheckable(true);
        another_ =
            makeIconButton("duplicate", tr("Give another player keys of their own for this action"), [this] {
                workspace_.edit(tr("Add controls"), [this](const Project& old) {
                    return withEntryForAnotherPlayer(old, index_);
                });
            });
        another_->setObjectName("another");
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(name_, 0, Qt::AlignTop);
        layout->addWidget(player_, 0, Qt::AlignTop);
        layout->addWidget(chips_, 1);
        layout->addWidget(another_, 0, Qt::AlignTop);
        layout->addWidget(repeats_, 0, Qt::AlignTop);
        layout->addWidget(remove, 0, Qt::AlignTop);
    }

    void display(const Action& action) {
        const bool hasSeveral = orDefaults(workspace_.project().settings->input).players > 1;
        name_->display(toQt(action.name));
        player_->setCurrentIndex(action.player);
        player_->setVisible(hasSeveral || action.player != 0);
        another_->setVisible(hasSeveral);
        repeats_->setChecked(action.repeats);
        if (controls_ == action.controls) {
            return;
        }
        controls_ = action.controls;
        std::vector<QWidget*> chips;
        for (const std::string& control : action.controls) {
            auto* chip = new QPushButton(icon("close", theme().faint), translated(controlLabel(control)));
            chip->setLayoutDirection(Qt::RightToLeft);
            chip->setIconSize({11, 11});
            chip->setStyleSheet("QPushButton { padding: 2px 6px; }");
            chip->setToolTip(tr("Remove"));
            chip->setFocusPolicy(Qt::NoFocus);
            connect(chip, &QPushButton::clicked, this, [this, control] { bind(control, false); });
            chips.push_back(chip);
        }
        QToolButton* add = makeIconButton("add", tr("Add a key or a button"), {});
        add->setObjectName("add");
        connect(add, &QToolButton::clicked, this, [this, add] {
            popUnder(makeControlMenu(this, [this](const std::string& control) { bind(control, true); }), add);
        });
        chips.push_back(add);
        chips_->replace(std::move(chips));
    }

    void startRenaming() {
        name_->setFocus();
        name_->selectAll();
    }

private:
    /// Null once an edit has removed it.
    const Action* action() const {
        const std::vector<Action>& actions = workspace_.project().settings->actions;
        return index_ < std::ssize(actions) ? &actions[index_] : nullptr;
    }

    void set(const QString& label, const char* key, const Value& value) {
        workspace_.edit(label, [&](const Project& old) {
            return withSetting(old, {"actions", index_, key}, value);
        });
    }

    void rename() {
        const std::string name = fromQt(name_->text());
        if (name_->isModified() && action() && action()->name != name) {
            name_->setModified(false);
            workspace_.edit(tr("Rename action"), [&](const Project& old) {
                return withStatesFollowingRename(old, withActionRenamed(old, index_, name));
            });
            name_->display(toQt(action()->name));
        }
    }

    void bind(const std::string& control, bool bound) {
        if (!action() || bound == (std::ranges::count(action()->controls, control) > 0)) {
            return;
        }
        List controls =
            valueAt(workspace_.project().settings.record(), {"actions", index_, "controls"}).list();
        std::erase_if(controls, [](const Value& each) { return !each.as<std::string>(); });
        std::erase(controls, Value(control));
        if (bound) {
            controls.emplace_back(control);
        }
        workspace_.edit(tr("Change controls"), [&](const Project& old) {
            return withSetting(old, {"actions", index_, "controls"}, controls);
        });
    }

    Workspace& workspace_;
    int index_;
    LineInput* name_ = new LineInput;
    QComboBox* player_ = new QComboBox;
    Chips* chips_ = new Chips;
    QToolButton* another_;
    QToolButton* repeats_;
    std::optional<std::vector<std::string>> controls_;
};

class ActionList : public QWidget {
public:
    explicit ActionList(Workspace& workspace) : workspace_(workspace), layout_(new QVBoxLayout(this)) {
        layout_->setContentsMargins(10, 6, 6, 6);
        auto* add = new QPushButton(icon("add"), tr("Add action"));
        add->setObjectName("actions:add");
        layout_->addWidget(add, 0, Qt::AlignLeft);
        connect(add, &QPushButton::clicked, this, &ActionList::addAction);
        connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
            if (change.diff.settings) {
                sync();
            }
        });
        sync();
    }

private:
    void sync() {
        const Props<Settings> settings = workspace_.project().settings;
        for (; rows_.size() > settings->actions.size(); rows_.pop_back()) {
            rows_.back()->hide();
            rows_.back()->deleteLater();
        }
        for (int index = 0; index < std::ssize(settings->actions); ++index) {
            if (index == std::ssize(rows_)) {
                layout_->insertWidget(index, rows_.emplace_back(new ActionRow(workspace_, index)));
            }
            rows_[index]->display(settings->actions[index]);
        }
    }

    void addAction() {
        const bool added = workspace_.edit(tr("Add action"), [](const Project& old) {
            const std::vector<Action>& actions = old.settings->actions;
            std::string name = "action";
            for (int number = 2; std::ranges::count(actions, name, &Action::name) > 0; ++number) {
                name = "action_" + std::to_string(number);
            }
            return withSetting(old, {"actions", int(actions.size())}, Record{{"name", name}});
        });
        if (added) {
            rows_.back()->show();
            rows_.back()->startRenaming();
        }
    }

    Workspace& workspace_;
    QVBoxLayout* layout_;
    std::vector<ActionRow*> rows_;
};

} // namespace

QWidget* makeActionList(Workbench& workbench) {
    return new ActionList(workbench.workspace());
}

} // namespace retake
