#include "editor/ui/script/assistant.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/core/workspace.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/script/lua_editor.h"
#include "runtime/content/lua_tokens.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QToolTip>
#include <QTreeWidget>

#include <Qsci/qscilexer.h>

namespace retake {
namespace {

constexpr int mostRows = 8;
constexpr std::size_t mostListed = 300;
constexpr int popupWidth = 440;
constexpr int hintWidth = 640;

QString plainHelp(const std::string& markdown) {
    return translated(markdown).remove('`');
}

QString richText(const CallHint& hint) {
    const auto escaped = [](const std::string& text) { return toQt(text).toHtmlEscaped(); };
    return QString("<code>%1<b style='color:%2'>%3</b>%4</code><br><span style='color:%5'>%6</span>")
        .arg(escaped(hint.before), theme().accent.name(), escaped(hint.parameter), escaped(hint.after),
             theme().faint.name(), plainHelp(hint.help).toHtmlEscaped());
}

} // namespace

ScriptAssistant::ScriptAssistant(LuaEditor& editor, const Workspace& workspace, std::string script)
    : QObject(&editor),
      editor_(editor),
      workspace_(workspace),
      script_(std::move(script)),
      popup_(new QFrame(&editor)),
      list_(new QTreeWidget),
      help_(makeLabel({}, "faint")),
      hint_(new QLabel(&editor)) {
    popup_->setObjectName("completion");
    list_->setObjectName("suggestions");
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    help_->setWordWrap(true);
    help_->setMargin(6);
    auto* layout = new QVBoxLayout(popup_);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addWidget(help_);
    hint_->setObjectName("callTip");
    hint_->setTextFormat(Qt::RichText);
    hint_->setMargin(5);
    hint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    dismiss();
    restyle();

    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(list_, &QTreeWidget::itemClicked, this, &ScriptAssistant::accept);
    connect(&editor, &LuaEditor::typed, this, [this] {
        complete();
        showHint();
    });
    connect(&editor, &LuaEditor::cursorPositionChanged, this, &ScriptAssistant::followCursor);
    // An error's note that comes or goes above the caret moves its line.
    connect(&editor, &LuaEditor::SCN_PAINTED, this, [this] {
        if (!hint_->isHidden() && hint_->geometry().intersects(editor_.placeOf(editor_.cursorAt()))) {
            showHint();
        }
    });
    connect(editor.verticalScrollBar(), &QScrollBar::actionTriggered, this, &ScriptAssistant::dismiss);
    connect(&editor, &LuaEditor::nameHovered, this, [this](const QString& name, const QPoint& place) {
        if (const std::optional<CallHint> hint = hintFor(fromQt(name))) {
            QToolTip::showText(place, richText(*hint), &editor_);
        }
    });
}

void ScriptAssistant::restyle() {
    const QString frame =
        QString("background: %1; border: 1px solid %2;").arg(theme().panel.name(), theme().line.name());
    popup_->setStyleSheet("#completion {" + frame + "}");
    hint_->setStyleSheet(frame);
}

void ScriptAssistant::ask() {
    editor_.setFocus();
    wasAsked_ = true;
    complete();
    showHint();
}

void ScriptAssistant::followCursor() {
    if (!popup_->isHidden() && editor_.cursorAt() != completedAt_) {
        complete();
    }
    if (!hint_->isHidden()) {
        showHint();
    }
}

void ScriptAssistant::complete() {
    const int oldStart = completion_.start;
    completedAt_ = editor_.cursorAt();
    completion_ = editor_.isReadOnly()
                      ? Completion()
                      : completionAt(workspace_.project(), script_, editor_.source(), completedAt_);
    wasAsked_ = wasAsked_ && (popup_->isHidden() || completion_.start == oldStart);
    std::vector<Suggestion>& suggestions = completion_.suggestions;
    if (suggestions.empty() || (!completion_.isWanted && !wasAsked_)) {
        popup_->hide();
        wasAsked_ = false;
        return;
    }
    suggestions.resize(std::min(suggestions.size(), mostListed));
    list_->clear();
    for (const Suggestion& suggestion : suggestions) {
        auto* row = new QTreeWidgetItem(list_, {toQt(suggestion.text) + "  ", toQt(suggestion.detail)});
        row->setFont(0, editor_.lexer()->defaultFont());
        row->setForeground(1, theme().faint);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    showList();
}

void ScriptAssistant::showList() {
    const Suggestion& chosen = completion_.suggestions[list_->currentIndex().row()];
    help_->setText(plainHelp(chosen.help));
    help_->setHidden(chosen.help.empty());
    popup_->ensurePolished();
    const QRect line = editor_.placeOf(completion_.start);
    const int width = std::min(popupWidth, editor_.width());
    const int helpHeight = chosen.help.empty() ? 0 : help_->heightForWidth(width - 2);
    const int rowHeight = std::max(1, list_->sizeHintForRow(0));
    const int roomBelow = editor_.height() - line.bottom();
    const int wantedRows = std::min(list_->topLevelItemCount(), mostRows);
    const bool isBelow = roomBelow >= std::min(line.top(), wantedRows * rowHeight + 60);
    const int rows =
        std::clamp(((isBelow ? roomBelow : line.top()) - helpHeight - 4) / rowHeight, 1, wantedRows);
    const int height = rows * rowHeight + helpHeight + 2;
    list_->setFixedHeight(rows * rowHeight);
    popup_->setFixedSize(width, height);
    popup_->move(std::clamp(line.left() - 6, 0, editor_.width() - width),
                 isBelow ? line.bottom() + 1 : line.top() - height);
    popup_->show();
    popup_->raise();
}

void ScriptAssistant::showHint() {
    const std::optional<CallHint> hint = callHintAt(editor_.source(), editor_.cursorAt());
    if (hint) {
        hint_->setText(richText(*hint));
        hint_->setWordWrap(false);
        const int width = std::min({hint_->sizeHint().width() + 2, hintWidth, editor_.width()});
        hint_->setWordWrap(true);
        const int height = hint_->heightForWidth(width);
        const QRect line = editor_.placeOf(editor_.cursorAt());
        hint_->setGeometry(std::clamp(line.left() - width / 3, 0, editor_.width() - width),
                           line.top() >= height ? line.top() - height : line.bottom() + 1, width, height);
    }
    hint_->setVisible(hint && (popup_->isHidden() || !hint_->geometry().intersects(popup_->geometry())));
}

void ScriptAssistant::accept() {
    // The cursor may have moved since it last said so.
    if (editor_.cursorAt() != completedAt_) {
        dismiss();
        return;
    }
    std::string text = completion_.suggestions[list_->currentIndex().row()].text;
    const std::string_view source = editor_.source();
    std::size_t end =
        std::find_if_not(source.begin() + completedAt_, source.end(), isWordLetter) - source.begin();
    if (completion_.quote) {
        const std::size_t closing =
            source.find_first_of(std::string{completion_.quote} + ",)}\r\n", completedAt_);
        end = closing != std::string_view::npos && source[closing] == completion_.quote ? closing + 1
                                                                                        : completedAt_;
        if (const std::size_t quote = text.find(completion_.quote); quote != std::string::npos) {
            text.insert(quote, "\\");
        }
        text += completion_.quote;
    }
    popup_->hide();
    wasAsked_ = false;
    editor_.replaceRange({completion_.start, int(end)}, text);
    showHint();
}

void ScriptAssistant::dismiss() {
    popup_->hide();
    hint_->hide();
    wasAsked_ = false;
}

bool ScriptAssistant::takeKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && (!popup_->isHidden() || !hint_->isHidden())) {
        dismiss();
        return true;
    }
    if (popup_->isHidden()) {
        return false;
    }
    const int count = list_->topLevelItemCount();
    const int row = list_->currentIndex().row();
    const auto choose = [this](int next) {
        list_->setCurrentItem(list_->topLevelItem(next));
        showList();
        return true;
    };
    switch (key.key()) {
    case Qt::Key_Up:
        return choose((row + count - 1) % count);
    case Qt::Key_Down:
        return choose((row + 1) % count);
    case Qt::Key_PageUp:
        return choose(std::max(row - mostRows, 0));
    case Qt::Key_PageDown:
        return choose(std::min(row + mostRows, count - 1));
    case Qt::Key_Tab:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        accept();
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Home:
    case Qt::Key_End:
        popup_->hide();
        return false;
    default:
        return false;
    }
}

bool ScriptAssistant::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress && watched == &editor_) {
        return takeKey(*static_cast<QKeyEvent*>(event));
    }
    const bool pointsAway =
        watched != &editor_ && (type == QEvent::MouseButtonPress || type == QEvent::Wheel);
    if (pointsAway || type == QEvent::FocusOut || type == QEvent::Hide) {
        dismiss();
    } else if (type == QEvent::PaletteChange && watched == &editor_) {
        restyle();
    }
    return false;
}

} // namespace retake
