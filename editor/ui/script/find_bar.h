#pragma once

#include "editor/ui/script/search_fields.h"

namespace retake {

/// Finds and replaces in one script, from above its text.
class FindBar : public QWidget {
public:
    FindBar(Workbench& workbench, LuaEditor& editor, const std::string& script);

    void open(bool replacing);
    void findNext(bool forward);
    /// Call it when the text has changed.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void selectFrom(int position, bool forward);
    void showStatus();
    void replaceOne();
    void dismiss();

    Workbench& workbench_;
    LuaEditor& editor_;
    SearchFields fields_;
    QWidget* replacing_ = new QWidget;
    std::vector<TextMatch> matches_;
};

} // namespace retake
