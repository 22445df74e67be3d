#include "editor/ui/script/script_document.h"

#include "editor/core/checks.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/script/assistant.h"
#include "editor/ui/script/find_bar.h"
#include "runtime/base/text.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>

namespace retake {
namespace {

/// Long enough that a line which is being typed is not told off.
constexpr int checkMilliseconds = 600;
constexpr std::size_t mostMarked = 100;

} // namespace

ScriptDocument::ScriptDocument(Workbench& workbench, const std::string& name, Ptr<Reports> reports)
    : AssetDocument(workbench, {AssetKind::Script, name}),
      findBar_(new FindBar(workbench, *editor_, name)),
      assistant_(new ScriptAssistant(*editor_, workbench.workspace(), name)),
      reports_(std::move(reports)) {
    editor_->setObjectName("source");
    body().addWidget(findBar_);
    body().addWidget(editor_, 1);
    setFocusProxy(editor_);
    addButton("search", tr("Find"), [this] {
        findBar_->open(false);
    })->setToolTip(tr("Find and replace (%1)").arg(keyOf("script.find", "Ctrl+F")));
    load();
    editor_->selectRange({});

    settle_.setSingleShot(true);
    settle_.start(0);
    connect(&settle_, &QTimer::timeout, this, &ScriptDocument::check);
    connect(&workbench, &Workbench::reported, this,
            [this] { settle_.start(std::max(settle_.remainingTime(), 0)); });
    connect(editor_, &LuaEditor::edited, this, &ScriptDocument::store);
    connect(editor_, &LuaEditor::cursorPositionChanged, this, &ScriptDocument::summarise);
    connect(editor_, &LuaEditor::customContextMenuRequested, this, &ScriptDocument::showMenu);
}

void ScriptDocument::goTo(const Place& place) {
    load();
    if (place.line > 0) {
        editor_->goToLine(place.line);
    }
}

bool ScriptDocument::supports(EditAction action) const {
    return action != EditAction::ZoomToFit && action != EditAction::Delete;
}

void ScriptDocument::editAlone(const std::function<void()>& command) {
    workbench().workspace().endMerging();
    command();
    editor_->finishEdit();
    workbench().workspace().endMerging();
}

void ScriptDocument::perform(EditAction action) {
    editAlone([&] {
        switch (action) {
        case EditAction::Cut:
            return editor_->cut();
        case EditAction::Copy:
            return editor_->copy();
        case EditAction::Paste:
            return editor_->paste();
        case EditAction::Duplicate:
            return void(editor_->SendScintilla(LuaEditor::SCI_SELECTIONDUPLICATE));
        case EditAction::SelectAll:
        case EditAction::SelectNone:
            return editor_->selectAll(action == EditAction::SelectAll);
        case EditAction::ZoomIn:
            return editor_->zoomIn();
        case EditAction::ZoomOut:
            return editor_->zoomOut();
        default:
            return editor_->zoomTo(0);
        }
    });
}

void ScriptDocument::refresh() {
    load();
    summarise();
    findBar_->refresh();
    settle_.start(storing_ ? checkMilliseconds : 50);
}

void ScriptDocument::load() {
    const Ptr<Script> script = project().get<Script>(key().name);
    if (!script || script == shown_ || storing_) {
        return;
    }
    shown_ = script;
    const std::string_view source = withoutByteOrderMark(script->bytes);
    byteOrderMark_ = script->bytes.substr(0, script->bytes.size() - source.size());
    // Text in another encoding would be mixed with UTF-8.
    const std::string readable = fromQt(toQt(source));
    editor_->setReadOnly(readable != source);
    editor_->setSource(readable);
}

void ScriptDocument::store() {
    const std::string bytes = byteOrderMark_ + std::string(editor_->source());
    if (shown_ && bytes == shown_->bytes) {
        return;
    }
    const QScopedValueRollback storing(storing_, true);
    const auto edit = [&](const Project& old) {
        require<Script>(old, key().name);
        return old.with(key().name, Script(bytes));
    };
    workbench().workspace().edit(tr("Edit script"), edit,
                                 toQt(key().path()) + QString::number(editor_->cursorLine()));
    shown_ = project().get<Script>(key().name);
}

void ScriptDocument::check() {
    if (!shown_ || shown_ != project().get<Script>(key().name)) {
        return;
    }
    Diagnostics problems;
    for (const Problem& problem : checkAsset(project(), key())) {
        problems.push_back(problem.diagnostic);
    }
    for (const auto& [source, reported] : *reports_) {
        std::ranges::copy_if(reported, std::back_inserter(problems),
                             [this](const Diagnostic& problem) { return problem.file == key().path(); });
    }
    std::ranges::copy(unknownMembers(editor_->source()), std::back_inserter(problems));
    problems.resize(std::min(problems.size(), mostMarked));
    editor_->showProblems(problems);
}

void ScriptDocument::summarise() {
    int line = 0;
    int column = 0;
    editor_->getCursorPosition(&line, &column);
    setSummary({tr("Lua script"), editor_->isReadOnly()
                                      ? tr("read-only, as the file is not UTF-8")
                                      : tr("line %1, column %2").arg(line + 1).arg(column + 1)});
}

void ScriptDocument::showMenu(QPoint place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& id :
         QStringList{"edit.cut", "edit.copy", "edit.paste", "", "script.comment", "script.complete", "",
                     "script.find", "script.replace", "script.search", "", "script.outside"}) {
        if (id.isEmpty()) {
            menu->addSeparator();
        } else if (QAction* action = workbench().command(id)) {
            menu->addAction(action);
        }
    }
    menu->popup(editor_->viewport()->mapToGlobal(place));
}

LuaEditor* luaEditorOf(Document* document) {
    auto* script = dynamic_cast<ScriptDocument*>(document);
    return script ? &script->editor() : nullptr;
}

} // namespace retake
