#pragma once

#include "editor/core/recovery.h"
#include "editor/tools/overlay.h"
#include "editor/ui/common/workbench.h"

#include <QDialog>

class QBoxLayout;
class QDialogButtonBox;

namespace retake {

/// A heading and a line of advice over its body, and buttons under it. It deletes itself when it closes.
class RescueDialog : public QDialog {
protected:
    RescueDialog(Workbench& workbench, const char* name, const QString& title, const QString& advice);

    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& clicked,
                           bool isPrimary = false);

    Workbench& workbench_;
    QBoxLayout* body_;
    QDialogButtonBox* buttons_;
};

/// One dialog after the other, from the `first` on.
void offerLostWork(Workbench& workbench, Recovery& recovery, std::size_t first = 0);
void showDeletedAssets(Workbench& workbench);
void showMissingAssets(Workbench& workbench);
/// Where the tiles or the picture of a layer cannot be drawn.
void paintPlaceholders(const Overlay& overlay, const LevelFocus& focus);

} // namespace retake
