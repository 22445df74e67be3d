#pragma once

#include "editor/ui/versions/comparison.h"
#include "editor/ui/versions/two_versions.h"

namespace retake {

/// Lists what differs, and shows the selected difference before and after.
class DifferenceView : public QWidget {
    Q_OBJECT

public:
    explicit DifferenceView(QSize pictureSize);

    void setComparison(ProjectComparison comparison);
    const ProjectComparison& comparison() const { return comparison_; }
    TwoVersions& pictures() const { return *pictures_; }

signals:
    void clicked(const retake::Difference& difference);

private:
    /// Null when no row is selected.
    const Difference* selected() const;
    void showPictures();

    ProjectComparison comparison_;
    QTreeWidget* list_;
    TwoVersions* pictures_;
};

} // namespace retake
