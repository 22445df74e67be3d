#pragma once

#include "editor/ui/assets/asset_document.h"
#include "editor/ui/script/lua_editor.h"

#include <QTimer>

namespace retake {

class FindBar;
class ScriptAssistant;

/// Every keystroke is an edit of the project. Typing in one line shares an undo step.
class ScriptDocument : public AssetDocument {
public:
    /// What features such as the playtest have reported, by source.
    using Reports = std::map<QString, Diagnostics>;

    ScriptDocument(Workbench& workbench, const std::string& name, Ptr<Reports> reports);

    LuaEditor& editor() const { return *editor_; }
    FindBar& findBar() const { return *findBar_; }
    ScriptAssistant& assistant() const { return *assistant_; }
    /// Makes what `command` does to the text an undo step of its own.
    void editAlone(const std::function<void()>& command);

    void goTo(const Place& place) override;
    bool supports(EditAction action) const override;
    void perform(EditAction action) override;

protected:
    void refresh() override;

private:
    void load();
    void store();
    void check();
    void summarise();
    void showMenu(QPoint place);

    LuaEditor* editor_ = new LuaEditor;
    FindBar* findBar_;
    ScriptAssistant* assistant_;
    Ptr<Reports> reports_;
    Ptr<Script> shown_;
    std::string byteOrderMark_;
    QTimer settle_;
    bool storing_ = false;
};

/// Null unless the document is a script's.
LuaEditor* luaEditorOf(Document* document);

} // namespace retake
