#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/parts.h"
#include "editor/ui/versions/two_versions.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace retake {
namespace {

using Keys = QList<QKeySequence>;

Keys usualKeys(const Command& command) {
    return {command.keys.begin(), command.keys.end()};
}

/// Also in the tooltip, which ends with its first key.
void applyKeys(QAction& action, const Keys& keys) {
    const auto suffixOf = [](const QKeySequence& key) {
        return key.isEmpty() ? QString() : " (" + key.toString(QKeySequence::NativeText) + ')';
    };
    const QString tip = action.toolTip();
    const QString old = suffixOf(action.shortcut());
    action.setShortcuts(keys);
    action.setToolTip((tip.endsWith(old) ? tip.chopped(old.size()) : tip) + suffixOf(action.shortcut()));
}

/// Only what differs from the usual is stored, so later versions can bring new keys.
void changeKeys(const Command& command, QAction& action, const Keys& keys) {
    applyKeys(action, keys);
    if (keys == usualKeys(command)) {
        QSettings().remove(keySetting(command.id));
    } else {
        QSettings().setValue(keySetting(command.id), QKeySequence::listToString(keys));
    }
}

class ShortcutsDialog : public QDialog {
public:
    explicit ShortcutsDialog(Workbench& workbench) : QDialog(&workbench), commands_(workbench.commands()) {
        setObjectName("shortcuts");
        setWindowTitle(tr("Shortcuts"));
        setAttribute(Qt::WA_DeleteOnClose);
        std::erase_if(commands_, [](const auto& each) { return each.first.id.startsWith("file.recent"); });
        std::ranges::stable_sort(commands_, {}, [](const auto& each) { return each.first.menu; });
        for (const auto& [command, action] : commands_) {
            new QTreeWidgetItem(list_, {translated(fromQt(command.menu.section('/', 0, 0))) + " › " +
                                        QString(command.text).remove("…")});
        }
        QLineEdit* search = makeSearchField(tr("Search commands and keys"));
        search->setObjectName("shortcutSearch");
        key_->setAccessibleName(tr("New key"));
        note_->setObjectName("shortcutNote");
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(tr("New key")));
        row->addWidget(key_, 1);
        const auto button = [this](const QString& text, const char* name,
                                   const std::function<void()>& clicked) {
            auto* made = new QPushButton(text);
            made->setObjectName(name);
            made->setAutoDefault(false);
            connect(made, &QPushButton::clicked, this, clicked);
            return made;
        };
        row->addWidget(button(tr("No Key"), "noKey", [this] { assign({}); }));
        row->addWidget(button(tr("Usual Key"), "usualKey", [this] { assign(usualKeys(selected().first)); }));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(button(tr("Reset All"), "resetKeys", [this] { resetAll(); }),
                           QDialogButtonBox::ResetRole);
        auto* column = new QVBoxLayout(this);
        column->addWidget(search);
        column->addWidget(list_, 1);
        column->addLayout(row);
        column->addWidget(note_);
        column->addWidget(buttons);
        resize(560, 540);

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::narrow);
        connect(list_, &QTreeWidget::itemClicked, key_, qOverload<>(&QWidget::setFocus));
        connect(key_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& typed) {
            if (!typed.isEmpty()) {
                assign({typed[0]});
                key_->clear();
                list_->setFocus();
            }
        });
        list_->setCurrentItem(list_->topLevelItem(0));
        showKeys(tr("Click a command, then press its new key."));
    }

private:
    const std::pair<Command, QAction*>& selected() const {
        return commands_[std::max(list_->currentIndex().row(), 0)];
    }

    void narrow(const QString& text) {
        QTreeWidgetItem* first = nullptr;
        for (QTreeWidgetItemIterator row(list_); *row; ++row) {
            (*row)->setHidden(
                !((*row)->text(0) + '\n' + (*row)->text(1)).contains(text.trimmed(), Qt::CaseInsensitive));
            first = first || (*row)->isHidden() ? first : *row;
        }
        if (first) {
            list_->setCurrentItem(first);
        }
    }

    /// Takes the keys from the commands that could be enabled at the same time.
    void assign(const Keys& keys) {
        const auto& [chosen, chosenAction] = selected();
        QStringList losers;
        for (const auto& [command, action] : commands_) {
            const bool canMeet = !chosen.scope || !command.scope || inScope(*chosen.scope, command.scope) ||
                                 inScope(*command.scope, chosen.scope);
            Keys kept = action->shortcuts();
            if (action != chosenAction && canMeet &&
                kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
                changeKeys(command, *action, kept);
                losers << command.text;
            }
        }
        changeKeys(chosen, *chosenAction, keys);
        showKeys(losers.isEmpty() ? QString() : tr("Taken from: %1").arg(losers.join(", ")));
    }

    void resetAll() {
        for (const auto& [command, action] : commands_) {
            if (QSettings().contains(keySetting(command.id))) {
                changeKeys(command, *action, usualKeys(command));
            }
        }
        showKeys({});
    }

    void showKeys(const QString& note) {
        for (int index = 0; index < std::ssize(commands_); ++index) {
            const auto& [command, action] = commands_[index];
            QTreeWidgetItem* row = list_->topLevelItem(index);
            row->setText(1, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)
                                .replace("; ", tr("  or  ")));
            row->setForeground(1, action->shortcuts() == usualKeys(command) ? theme().faint : theme().accent);
        }
        note_->setText(note);
    }

    std::vector<std::pair<Command, QAction*>> commands_;
    QTreeWidget* list_ = makeDetailList("shortcutList");
    QKeySequenceEdit* key_ = new QKeySequenceEdit;
    QLabel* note_ = makeLabel({}, "faint");
};

} // namespace

void installShortcuts(Workbench& workbench) {
    workbench.addCommand({"edit.shortcuts", tr("Shortcuts…"), "Edit", 9, "settings"},
                         [&workbench] { (new ShortcutsDialog(workbench))->open(); });
    const QSettings settings;
    for (const auto& [command, action] : workbench.commands()) {
        if (const QVariant stored = settings.value(keySetting(command.id)); stored.isValid()) {
            Keys keys = QKeySequence::listFromString(stored.toString());
            keys.removeAll(QKeySequence());
            applyKeys(*action, keys);
        }
    }
}

} // namespace retake
