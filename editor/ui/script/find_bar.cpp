#include "editor/ui/script/find_bar.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace retake {
namespace {

constexpr std::size_t mostMarked = 5000;

} // namespace

FindBar::FindBar(Workbench& workbench, LuaEditor& editor, const std::string& script)
    : workbench_(workbench), editor_(editor), fields_("find", [this] {
          refresh();
          selectFrom(editor_.selectedRange().start, true);
      }) {
    setAutoFillBackground(true);
    auto* finding = new QHBoxLayout;
    finding->addWidget(makeIconButton("rename", tr("Replace (%1)").arg(keyOf("script.replace", "Ctrl+H")),
                                      [this] { replacing_->setVisible(replacing_->isHidden()); }));
    fields_.addFindingTo(*finding);
    finding->addWidget(makeIconButton("chevron-up",
                                      tr("Previous (%1)").arg(keyOf("script.find_previous", "Shift+F3")),
                                      [this] { findNext(false); }));
    finding->addWidget(makeIconButton("chevron-down", tr("Next (%1)").arg(keyOf("script.find_next", "F3")),
                                      [this] { findNext(true); }));
    finding->addWidget(makeIconButton("close", tr("Close (Esc)"), [this] { dismiss(); }));

    auto* replacing = new QHBoxLayout(replacing_);
    replacing->setContentsMargins(finding->itemAt(0)->sizeHint().width() + 3, 0, 0, 0);
    replacing->setSpacing(3);
    replacing->addWidget(fields_.replacement, 1);
    replacing->addWidget(makeTextButton("find:replace", tr("Replace"), [this] { replaceOne(); }));
    replacing->addWidget(makeTextButton("find:replaceAll", tr("Replace All"),
                                        [this, script] { fields_.replaceAll(workbench_, {script}); }));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(finding);
    layout->addWidget(replacing_);
    setTabOrder(fields_.text, fields_.replacement);
    editor.installEventFilter(this);
    hide();
}

void FindBar::open(bool replacing) {
    replacing_->setVisible(replacing);
    show();
    fields_.begin(editor_.selectedText());
    refresh();
}

void FindBar::dismiss() {
    editor_.setFocus();
    hide();
    editor_.showMatches({});
}

void FindBar::refresh() {
    if (isHidden()) {
        return;
    }
    matches_ = fields_.search().matchesIn(editor_.source());
    std::vector<TextRange> ranges;
    for (std::size_t index = 0; index < std::min(matches_.size(), mostMarked); ++index) {
        ranges.push_back(matches_[index].range);
    }
    editor_.showMatches(ranges);
    showStatus();
}

void FindBar::showStatus() {
    const auto selected = std::ranges::find(matches_, editor_.selectedRange(), &TextMatch::range);
    fields_.setStatus(matches_.empty() ? tr("Not found")
                      : selected == matches_.end()
                          ? tr("%1 found").arg(matches_.size())
                          : tr("%1 of %2").arg(selected - matches_.begin() + 1).arg(matches_.size()));
}

void FindBar::selectFrom(int position, bool forward) {
    if (!matches_.empty()) {
        const auto next = std::ranges::lower_bound(matches_, position, {},
                                                   [](const TextMatch& match) { return match.range.start; });
        const auto count = std::ssize(matches_);
        editor_.selectRange(matches_[(next - matches_.begin() + (forward ? 0 : count - 1)) % count].range);
    }
    showStatus();
}

void FindBar::findNext(bool forward) {
    if (fields_.text->text().isEmpty()) {
        open(false);
    }
    show();
    refresh();
    selectFrom(forward ? editor_.selectedRange().end : editor_.selectedRange().start, forward);
}

void FindBar::replaceOne() {
    refresh();
    if (const auto selected = std::ranges::find(matches_, editor_.selectedRange(), &TextMatch::range);
        selected != matches_.end()) {
        const TextMatch match = *selected;
        workbench_.workspace().endMerging();
        editor_.replaceRange(match.range, match.replacement);
    }
    findNext(true);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (fields_.replacement->hasFocus()) {
        replaceOne();
    } else {
        findNext(!event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

bool FindBar::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        !isHidden()) {
        dismiss();
        return true;
    }
    return false;
}

} // namespace retake
