#pragma once

#include "editor/ui/assets/screen/screen_edits.h"
#include "editor/ui/common/workbench.h"

#include <QPointer>

class QBoxLayout;
class QComboBox;
class QListWidget;
class QToolBar;

namespace retake {

class ScreenView;

/// Lays out what one level shows on the screen. The parts are that level's entities.
class ScreenPage : public Document {
public:
    explicit ScreenPage(Workbench& workbench);
    ~ScreenPage() override;

    void showLevel(const std::string& name);

    QWidget* makeInspector() override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override;
    bool supports(EditAction action) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QToolBar* makeBar();
    void refresh();
    void fillList();
    void fillInspector();
    void add(NewPart kind);

    Workbench& workbench_;
    QComboBox* levels_;
    QListWidget* list_;
    QBoxLayout* body_;
    QPointer<QWidget> inspectorHost_;
    QPointer<QWidget> inspector_;
    std::unique_ptr<LevelFocus> focus_;
    ScreenView* view_ = nullptr;
};

} // namespace retake
