#include "editor/ui/versions/side_panel.h"

#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace retake {

SidePanel::SidePanel(Workbench& workbench, const char* name, const QString& title)
    : workbench_(workbench),
      heading_(new QHBoxLayout),
      advice_(makeLabel({}, "faint")),
      column_(new QVBoxLayout(this)) {
    constexpr int margin = 8;
    setObjectName(name);
    setProperty("role", "side");
    setAttribute(Qt::WA_StyledBackground);
    setFixedWidth(2 * pictureSize.width() + 3 * margin);
    heading_->addWidget(makeLabel(title, "heading"), 1);
    advice_->setObjectName("advice");
    advice_->setWordWrap(true);
    column_->setContentsMargins(margin, margin, margin, margin);
    column_->addLayout(heading_);
    column_->addWidget(advice_);
    hide();
}

void SidePanel::goTo(const Place& place, const std::optional<Box>& area) const {
    if (place.asset && !workbench_.project().slot(*place.asset)) {
        return;
    }
    Document* document = workbench_.open(place);
    if (LevelFocus* focus = document ? document->levelFocus() : nullptr; focus && area) {
        emit focus->revealRequested(*area);
    }
}

} // namespace retake
