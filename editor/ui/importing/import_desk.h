#pragma once

#include "editor/formats/import_queue.h"
#include "editor/ui/common/offer_bar.h"

#include <QPointer>

#include <set>

class QProgressBar;

namespace retake {

class Workbench;

/// What the user sees of imports: progress, notices, problems, questions, and the assets that were made.
class ImportDesk : public QObject {
public:
    explicit ImportDesk(Workbench& workbench);

    /// Returns at once, and asks later for the options of importers that have some.
    void import(const QStringList& files);

private:
    void askAndImport(const QStringList& files);
    void makeProgress();
    void showProgress(const QString& file);
    void conclude(const ImportReport& report);
    void reportProblems(const ImportReport& report);
    void show(const ImportReport& report);
    void offerToPlay(const ImportReport& report);
    void withdrawOffer();
    void askNext();

    Workbench& workbench_;
    ImportQueue queue_;
    QWidget* progress_ = nullptr;
    QProgressBar* progressBar_ = nullptr;
    QLabel* progressText_ = nullptr;
    QTimer progressDelay_;
    /// By file, of the last import that the user asked for and of the sources that changed.
    std::map<std::string, Diagnostics> problems_;
    std::set<std::string> lastAsked_;
    std::vector<HeldImport> questions_; ///< The first is the one on show.
    QPointer<OfferBar> question_;
    QPointer<OfferBar> offer_;
};

} // namespace retake
