#pragma once

#include "editor/formats/importing.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

#include <deque>

namespace retake {

/// An import that was not made, as it would have replaced edits.
struct HeldImport {
    std::string path;
    FileStamp stamp;
    std::string hash;
    AssetKey edited;
    bool wasAsked = false;
    SourceExtras extras;
};

struct ImportReport {
    bool wasAsked = false;              ///< By the user, rather than by a change on disk.
    bool changed = false;               ///< There is a new undo step.
    QStringList imported;               ///< The files' names.
    std::optional<AssetKey> made;       ///< The last one's.
    std::vector<std::string> newLevels; ///< Those that the project did not have.
    /// Has every file, by its path. One that was refused has its error first.
    std::map<std::string, Diagnostics> problems;
    std::vector<HeldImport> held;
};

/// Imports files into an open project on a worker, and again whenever they change. It keeps the sources'
/// links, and stores them whenever the project is saved.
class ImportQueue : public QObject {
    Q_OBJECT

public:
    explicit ImportQueue(Workspace& workspace);
    ~ImportQueue() override;

    /// Those of the files that can be imported become one undo step. `options` are for their importers, by
    /// file; one that is not listed gets those that it had last time.
    void add(const QStringList& files, const std::map<std::string, Record>& options = {});
    const SourceLinks& links() const { return links_; }
    /// Drops what is waiting or under way.
    void cancel();

    void replaceEdits(const HeldImport& held);
    /// The source is left alone until it changes again.
    void keepEdits(const HeldImport& held);

    /// While true, sources that changed do not interrupt: an edit would end the user's stroke.
    std::function<bool()> mustWait = [] { return false; };

signals:
    /// With a file's name, or with none once there is nothing left to do.
    void reading(const QString& file);
    /// The share of that file that has been read.
    void progressed(int percent);
    void finished(const retake::ImportReport& report);

private:
    struct Job;

    void enqueue(std::vector<std::string> files, bool wasAsked, bool overEdits,
                 std::map<std::string, Record> options = {});
    void work();
    void finish(const std::shared_ptr<Job>& job);
    void checkSources();
    void takeUpStoredLinks();
    void storeLinks();

    Workspace& workspace_;
    SourceLinks links_;
    SourceLinks stored_; ///< As their file last had them.
    std::map<std::string, FileStamp>
        tried_; ///< So that a source that is refused or held is not read over and over.
    std::deque<std::shared_ptr<Job>> jobs_; ///< The first is under way.
    QFileSystemWatcher watcher_;
    QTimer settle_;
    QThreadPool worker_;
};

} // namespace retake
