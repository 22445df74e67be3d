#pragma once

#include "editor/ui/common/background_job.h"

#include <QWidget>

class QProgressBar;

namespace retake {

class Rewinder;
class Workbench;

/// Saves a stretch of a run as a GIF. It shows in the status bar while it works.
class GifSaver : public QWidget {
public:
    /// The workbench owns it.
    explicit GifSaver(Workbench& workbench);

    /// Asks which stretch of the shown run, how large, and where.
    void save(const Rewinder& rewinder);

private:
    Workbench& workbench_;
    QProgressBar* progress_;
    BackgroundJob job_;
};

} // namespace retake
