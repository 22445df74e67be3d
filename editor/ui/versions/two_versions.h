#pragma once

#include "editor/core/place.h"
#include "runtime/content/project.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace retake {

/// One asset, or one place in a level, as two projects have it, side by side. It hides when there is nothing
/// to see.
class TwoVersions : public QWidget {
public:
    explicit TwoVersions(QSize pictureSize);

    void setCaptions(const QString& left, const QString& right);
    /// `area` is in level pixels; without one a level shows whole.
    void showPlace(const Project& left, const Project& right, const Place& place, std::optional<Box> area);

private:
    std::array<QLabel*, 2> pictures_;
    std::array<QLabel*, 2> captions_;
};

/// Rows of a title and a faint detail.
QTreeWidget* makeDetailList(const char* name);

} // namespace retake
