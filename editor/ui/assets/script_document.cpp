#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/lua_editor.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace retake {
namespace {

/// Every keystroke is an edit of the project. Typing in one line shares an undo step.
class ScriptDocument : public AssetDocument {
public:
    ScriptDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Script, name}) {
        editor_->setObjectName("source");
        body().addWidget(editor_);
        setFocusProxy(editor_);
        load();
        editor_->moveCursor(QTextCursor::Start);
        connect(editor_, &QPlainTextEdit::textChanged, this, &ScriptDocument::store);
        connect(editor_, &QPlainTextEdit::cursorPositionChanged, this, &ScriptDocument::summarise);
    }

    void goTo(const Place& place) override {
        if (place.line > 0) {
            load();
            editor_->goToLine(place.line);
        }
    }

    bool supports(EditAction action) const override {
        return action <= EditAction::Paste || action == EditAction::SelectAll;
    }

    void perform(EditAction action) override {
        if (action == EditAction::Cut) {
            editor_->cut();
        } else if (action == EditAction::Copy) {
            editor_->copy();
        } else if (action == EditAction::Paste) {
            editor_->paste();
        } else if (action == EditAction::SelectAll) {
            editor_->selectAll();
        }
    }

protected:
    void refresh() override {
        load();
        summarise();
    }

private:
    void load() {
        const Ptr<Script> script = project().get<Script>(key().name);
        if (!script || script == shown_ || busy_) {
            return;
        }
        const QScopedValueRollback busy(busy_, true);
        shown_ = script;
        QString text = toQt(script->bytes);
        hasMark_ = script->bytes.starts_with(byteOrderMark);
        text.remove(0, text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
        // Editing would replace every byte that could not be decoded.
        editor_->setReadOnly((hasMark_ ? byteOrderMark : "") + fromQt(text) != script->bytes);
        lineEnd_ = text.contains("\r\n") ? "\r\n" : "\n";
        editor_->setSource(text.replace("\r\n", "\n"));
        text_ = editor_->source();
    }

    void store() {
        // Colouring the text also counts as changing it.
        if (busy_ || editor_->source() == text_) {
            return;
        }
        const QScopedValueRollback busy(busy_, true);
        text_ = editor_->source();
        const std::string bytes =
            (hasMark_ ? byteOrderMark : "") + fromQt(QString(text_).replace('\n', lineEnd_));
        const auto edit = [&](const Project& old) {
            require<Script>(old, key().name);
            return old.with(key().name, Script(bytes));
        };
        workbench().workspace().edit(
            "Edit script", edit, toQt(key().path()) + QString::number(editor_->textCursor().blockNumber()));
        shown_ = project().get<Script>(key().name);
    }

    void summarise() {
        const QTextCursor cursor = editor_->textCursor();
        setSummary({"Lua script", editor_->isReadOnly() ? "read-only, as the file is not UTF-8"
                                                        : QString("line %1, column %2")
                                                              .arg(cursor.blockNumber() + 1)
                                                              .arg(cursor.positionInBlock() + 1)});
    }

    static constexpr const char* byteOrderMark = "\xEF\xBB\xBF";

    LuaEditor* editor_ = new LuaEditor;
    Ptr<Script> shown_;
    QString text_;
    QString lineEnd_;
    bool hasMark_ = false;
    bool busy_ = false;
};

} // namespace

Document* makeScriptDocument(Workbench& workbench, const std::string& name) {
    return new ScriptDocument(workbench, name);
}

} // namespace retake
