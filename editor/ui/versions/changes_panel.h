#pragma once

#include "editor/ui/common/background_job.h"
#include "editor/ui/versions/side_panel.h"

#include <QTimer>

namespace retake {

class DifferenceView;
struct Overlay;

/// What has changed since an earlier version, as a list and as marks on the levels. It follows edits.
class ChangesPanel : public SidePanel {
public:
    explicit ChangesPanel(Workbench& workbench);

    void compareWithLastCommit();
    void compareWithSaved();

private:
    void refresh();
    void stop();
    void paint(const Overlay& overlay, const LevelFocus& focus) const;

    DifferenceView* view_;
    bool isOfCommit_ = false;
    std::optional<Project> commit_; ///< Nothing until git has answered.
    QString since_;
    QTimer settle_;
    BackgroundJob job_;
};

} // namespace retake
