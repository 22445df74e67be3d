#include "editor/ui/shell/picker.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/parts.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace retake {
namespace {

constexpr int rowHeight = 28;
constexpr int mostRowsShown = 12;
/// Of a match in what is shown at the right: a shortcut, or a file.
constexpr int asideCost = 50;
/// Of a word whose letters lie apart.
constexpr int scatteredCost = 100;

std::optional<int> wordCost(const QString& word, const QString& text) {
    if (const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0) {
        return at == 0 ? 0 : text[at - 1].isLetterOrNumber() ? 4 : 1;
    }
    qsizetype at = -1;
    for (const QChar letter : word) {
        at = text.indexOf(letter, at + 1, Qt::CaseInsensitive);
        if (at < 0) {
            return std::nullopt;
        }
    }
    return scatteredCost + int(at);
}

/// How well the words of `query` fit the text, lower being better; nothing when they do not.
std::optional<int> matchCost(const QString& query, const QString& text) {
    int total = 0;
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        const std::optional<int> cost = wordCost(word, text);
        if (!cost) {
            return std::nullopt;
        }
        total += *cost;
    }
    return total;
}

class ChoiceDelegate : public QStyledItemDelegate {
public:
    ChoiceDelegate(const std::vector<Choice>& choices, QObject* parent)
        : QStyledItemDelegate(parent), choices_(choices) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, rowHeight}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Choice& choice = choices_[index.data(Qt::UserRole).toInt()];
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->fillRect(option.rect,
                              option.state & QStyle::State_Selected ? theme().selection : theme().raised);
        }
        choice.icon.paint(painter, QRect(option.rect.topLeft() + QPoint(8, 5), QSize(18, 18)));
        QRect room = option.rect.adjusted(34, 0, -8, 0);
        const QFontMetrics& metrics = option.fontMetrics;
        painter->setPen(theme().faint);
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, choice.keys);
        room.setRight(room.right() - metrics.horizontalAdvance(choice.keys) - 8);
        for (const auto& [text, color] :
             {std::pair(choice.title, theme().text), {choice.context, theme().faint}}) {
            painter->setPen(color);
            painter->drawText(room, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, room.width()));
            room.setLeft(room.left() + metrics.horizontalAdvance(text) + 10);
        }
    }

private:
    const std::vector<Choice>& choices_;
};

class Picker : public QFrame {
public:
    Picker(QWidget& window, const QString& prompt, std::vector<Choice> choices)
        : QFrame(&window, Qt::Popup),
          choices_(std::move(choices)),
          search_(makeSearchField(prompt)),
          list_(new QListWidget),
          nothing_(makeLabel(tr("Nothing matches."), "faint")) {
        setObjectName("picker");
        setAttribute(Qt::WA_DeleteOnClose);
        list_->setItemDelegate(new ChoiceDelegate(choices_, list_));
        list_->setUniformItemSizes(true);
        list_->setMouseTracking(true);
        list_->setFocusPolicy(Qt::NoFocus);
        nothing_->setAlignment(Qt::AlignCenter);
        nothing_->setFixedHeight(rowHeight);
        search_->setFixedWidth(std::min(560, window.width() - 40));
        search_->installEventFilter(this);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 8, 8, 8);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->addWidget(search_);
        layout->addWidget(list_);
        layout->addWidget(nothing_);

        connect(search_, &QLineEdit::textChanged, this, &Picker::filter);
        connect(list_, &QListWidget::itemClicked, this, &Picker::choose);
        filter({});
        move(window.mapToGlobal(QPoint((window.width() - sizeHint().width()) / 2, 56)));
        show();
        search_->setFocus();
    }

    bool eventFilter(QObject*, QEvent* event) override {
        switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
            QApplication::sendEvent(list_, event);
            return true;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            choose(list_->currentItem());
            return true;
        default:
            return false;
        }
    }

private:
    void filter(const QString& query) {
        // The cost, then the shorter title, then the order that they came in.
        std::vector<std::tuple<int, qsizetype, int>> ranked;
        for (int index = 0; index < int(choices_.size()); ++index) {
            const Choice& choice = choices_[index];
            std::optional<int> cost = matchCost(query, choice.title + ' ' + choice.context);
            if (choice.keys.contains(query.trimmed(), Qt::CaseInsensitive)) {
                cost = std::min(cost.value_or(asideCost), asideCost);
            }
            if (cost) {
                ranked.emplace_back(*cost, query.isEmpty() ? 0 : choice.title.size(), index);
            }
        }
        std::sort(ranked.begin(), ranked.end());
        if (!ranked.empty() && std::get<0>(ranked.front()) < scatteredCost) {
            std::erase_if(ranked, [](const auto& rank) { return std::get<0>(rank) >= scatteredCost; });
        }
        list_->clear();
        for (const auto& [cost, length, index] : ranked) {
            (new QListWidgetItem(choices_[index].title, list_))->setData(Qt::UserRole, index);
        }
        list_->setCurrentRow(0);
        list_->setFixedHeight(std::min(list_->count(), mostRowsShown) * rowHeight);
        list_->setVisible(!ranked.empty());
        nothing_->setVisible(ranked.empty());
    }

    void choose(const QListWidgetItem* item) {
        if (item) {
            QTimer::singleShot(0, parentWidget(), choices_[item->data(Qt::UserRole).toInt()].choose);
            close();
        }
    }

    std::vector<Choice> choices_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* nothing_;
};

std::vector<Choice> commandChoices(const Workbench& workbench) {
    std::vector<Choice> choices;
    for (const auto& [command, action] : workbench.commands()) {
        if (action->isEnabled() && action->isVisible() && command.id != "view.commands") {
            QStringList menus = command.menu.split('/');
            for (QString& menu : menus) {
                menu = translated(fromQt(menu));
            }
            choices.push_back({action->icon(), action->text().replace("&&", "&"), menus.join(" › "),
                               action->shortcut().toString(QKeySequence::NativeText),
                               [&workbench, id = command.id] { workbench.trigger(id); }});
        }
    }
    return choices;
}

std::vector<Choice> assetChoices(Workbench& workbench) {
    std::vector<Choice> choices;
    for (const Ptr<AssetSlot>& slot : workbench.project().everySlot()) {
        const AssetKey& key = slot->key();
        choices.push_back({icon(iconName(key.kind)), toQt(key.name), translated(infoOf(key.kind).noun),
                           toQt(key.path()), [&workbench, key] { workbench.open({key}); }});
    }
    return choices;
}

} // namespace

void showPicker(QWidget& window, const QString& prompt, std::vector<Choice> choices) {
    new Picker(window, prompt, std::move(choices));
}

void installPickers(Workbench& workbench) {
    workbench.addCommand(
        {"view.commands", tr("Command Palette…"), "View", 0, "palette-commands", {"Ctrl+Shift+P"}},
        [&workbench] { showPicker(workbench, tr("Run a command"), commandChoices(workbench)); });
    workbench.addCommand({"view.assets", tr("Go to Asset…"), "View", 0, "search", {"Ctrl+P"}}, [&workbench] {
        showPicker(workbench, tr("Open an asset"), assetChoices(workbench));
    });
}

} // namespace retake
