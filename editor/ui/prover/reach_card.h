#pragma once

#include "editor/ui/prover/reach_survey.h"
#include "editor/ui/trail/canvas_parts.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace retake {

class LevelFocus;
class Workbench;

/// The reach overlay of one level's canvas, and its legend. It works while the command "prover.reach" is on
/// and the level is in front.
class ReachCard : public QFrame {
    Q_OBJECT

public:
    ReachCard(Workbench& workbench, LevelFocus& focus, double seconds);

    const ReachSurvey& survey() const { return survey_; }

private:
    /// A line of the legend. A click on it brings the next of its places into view.
    QPushButton* makeEntry(const char* id, const ReachMarks& sample,
                           const std::function<std::vector<retake::Box>()>& places);
    void refresh();
    void paintOnCanvas(const Overlay& overlay) const;

    LevelFocus& focus_;
    ReachSurvey survey_;
    KeptMarks picture_;
    QLabel* note_;
    QProgressBar* progress_;
    QPushButton* reached_ = nullptr;
    QPushButton* noWayBack_ = nullptr;
    QPushButton* lostPickups_ = nullptr;
    QPushButton* longer_ = nullptr;
};

} // namespace retake
