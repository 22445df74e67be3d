#include "editor/ui/script/search_fields.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/inspector/inputs.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace retake {
namespace {

/// After a replacement, undo means the project's.
class SearchInput : public QLineEdit {
public:
    SearchInput(const QString& name, const QString& placeholder) {
        setObjectName(name);
        setPlaceholderText(placeholder);
        setMinimumWidth(60);
    }

protected:
    bool event(QEvent* event) override { return !asksForUndoKeys(*event) && QLineEdit::event(event); }
};

} // namespace

QToolButton* makeTextButton(const QString& name, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

SearchFields::SearchFields(const QString& prefix, const std::function<void()>& changed)
    : text(new SearchInput(prefix + ":text", tr("Find"))),
      replacement(new SearchInput(prefix + ":replacement", tr("Replace with"))),
      status_(makeLabel({}, "faint")) {
    options_ = {makeTextButton(prefix + ":case", tr("Aa"), changed),
                makeTextButton(prefix + ":words", tr("Word"), changed),
                makeTextButton(prefix + ":pattern", ".*", changed)};
    options_[0]->setToolTip(tr("Match capitals"));
    options_[1]->setToolTip(tr("Match whole words"));
    options_[2]->setToolTip(tr("Use a regular expression; \\1 in the replacement is its first group"));
    for (QToolButton* option : options_) {
        option->setCheckable(true);
    }
    status_->setObjectName(prefix + ":status");
    status_->setMinimumWidth(70);
    status_->setIndent(4);
    QObject::connect(text, &QLineEdit::textChanged, text, changed);
}

TextSearch SearchFields::search() const {
    return {text->text(), replacement->text(), options_[0]->isChecked(), options_[1]->isChecked(),
            options_[2]->isChecked()};
}

void SearchFields::addFindingTo(QBoxLayout& row) const {
    row.addWidget(text, 1);
    for (QToolButton* option : options_) {
        row.addWidget(option);
    }
    row.addWidget(status_);
}

void SearchFields::begin(const QString& selection) const {
    if (!selection.isEmpty() && !selection.contains('\n')) {
        text->setText(search().isPattern ? QRegularExpression::escape(selection) : selection);
    }
    text->selectAll();
    text->setFocus();
}

void SearchFields::setStatus(const QString& status) const {
    const QString fault = search().fault();
    status_->setText(!fault.isEmpty() ? tr("Bad pattern") : text->text().isEmpty() ? "" : status);
    status_->setToolTip(fault);
}

void SearchFields::replaceAll(Workbench& workbench, const std::vector<std::string>& scripts) const {
    int count = 0;
    if (workbench.workspace().edit(tr("Replace all"), [&](const Project& old) {
            return search().replacedIn(old, scripts, count);
        })) {
        workbench.notify(count == 0 ? tr("Nothing to replace")
                                    : counted(count, "Replaced %n match", "Replaced %n matches"));
    }
}

} // namespace retake
