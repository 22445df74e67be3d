#pragma once

#include "editor/analysis/take_check.h"
#include "editor/ui/common/background_job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace retake {

/// Picks what a take must still do, from a replay of it against the project as it is.
class ExpectationsDialog : public QDialog {
public:
    /// Says how a replay differs from what was played, or gives nothing.
    using Comparison = std::function<QString(const TakeOutcome&)>;

    /// With a `comparison` it is for a run that is no take yet: it asks for a name, and ticks what the replay
    /// does.
    ExpectationsDialog(QWidget* parent, Project project, Take take, const std::string& name,
                       Comparison comparison = {});

    std::string name() const;
    /// With the expectations that are ticked. One that fails them keeps the trace that it had.
    Take take() const;

private:
    void layOut();
    void takeUp(const TakeOutcome& outcome);
    void listVariables(const Record& expected);
    Expectations expectations() const;
    void refresh();

    Project project_;
    Take take_;
    Comparison comparison_;
    std::optional<TakeOutcome> outcome_;

    QLineEdit* name_;
    QLabel* nameFault_;
    QLabel* summary_;
    QProgressBar* progress_;
    QLabel* warning_;
    QWidget* choices_;
    QCheckBox* goal_;
    QLabel* goalFact_;
    QCheckBox* inTime_;
    QSpinBox* byTick_;
    QCheckBox* noDeaths_;
    QLabel* deathFact_;
    QCheckBox* exactState_;
    QTreeWidget* variables_;
    QLabel* verdict_;
    QPushButton* confirm_ = nullptr;
    BackgroundJob job_;
};

} // namespace retake
