#pragma once

#include "editor/ui/common/workbench.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace retake {

/// A column beside the documents with a heading and a line of advice. It starts hidden.
class SidePanel : public QWidget {
public:
    static constexpr QSize pictureSize{116, 96};

protected:
    SidePanel(Workbench& workbench, const char* name, const QString& title);

    /// Opens the place, and brings an area of a level into view.
    void goTo(const Place& place, const std::optional<Box>& area) const;

    Workbench& workbench_;
    QBoxLayout* heading_;
    QLabel* advice_;
    QBoxLayout* column_;
};

} // namespace retake
