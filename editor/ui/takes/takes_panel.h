#pragma once

#include "editor/ui/takes/take_runner.h"

#include <QStackedWidget>

class QToolButton;
class QTreeWidget;

namespace retake {

class Workbench;

/// Every take, and whether it does what it expects.
class TakesPanel : public QStackedWidget {
public:
    /// Adds itself, its commands and its part of the status bar to the workbench, which owns it.
    explicit TakesPanel(Workbench& workbench);

protected:
    void changeEvent(QEvent* event) override;

private:
    void addCommands();
    void layOut();
    void refresh();
    void refreshStatus();
    void enableCommands();
    /// Empty with none.
    std::string selected() const;
    /// Of the selected take, if it is up to date and has failed.
    std::optional<TakeCheck> selectedFailure() const;
    void select(const std::string& name);

    Workbench& workbench_;
    TakeRunner* runner_;
    QTreeWidget* list_;
    QToolButton* status_;
};

} // namespace retake
