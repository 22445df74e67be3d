#pragma once

#include "editor/ui/script/completion.h"

#include <QObject>

class QFrame;
class QKeyEvent;
class QLabel;
class QTreeWidget;

namespace retake {

class LuaEditor;
class Workspace;

/// The list of completions and the call tip that float over a script. Neither takes the focus.
class ScriptAssistant : public QObject {
public:
    ScriptAssistant(LuaEditor& editor, const Workspace& workspace, std::string script);

    /// Shows whatever there is, even for an empty word.
    void ask();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void followCursor();
    void complete();
    void showList();
    void showHint();
    void accept();
    void dismiss();
    void restyle();

    LuaEditor& editor_;
    const Workspace& workspace_;
    std::string script_;
    QFrame* popup_;
    QTreeWidget* list_;
    QLabel* help_;
    QLabel* hint_;
    Completion completion_;
    int completedAt_ = 0;
    bool wasAsked_ = false;
};

} // namespace retake
