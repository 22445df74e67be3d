#include "editor/formats/import_queue.h"

#include "editor/core/folder_files.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"

#include <QGuiApplication>

#include <set>

namespace retake {
namespace {

QString nameOf(const std::string& file) {
    return QFileInfo(toQt(file)).fileName();
}

} // namespace

/// The worker and the queue take turns with it.
struct ImportQueue::Job {
    std::vector<std::string> unread;
    ImportOptions options;
    std::map<std::string, Record> importerOptions;
    std::atomic<bool> cancelled = false;
    std::vector<Source> sources;
    std::map<std::string, Diagnostics> refusals;

    /// What it starts from, and what it makes of that.
    Import before;
    Import after;
    ImportReport report;

    void read(const std::string& file, const std::string& folder, const std::function<void(int)>& show) {
        int shown = 0;
        const auto progress = [&](double share) {
            if (const int percent = int(share * 100); std::exchange(shown, percent) != percent) {
                show(percent);
            }
            return !cancelled;
        };
        const Record chosen =
            importerOptions.contains(file) ? importerOptions[file] : lastOptions(before.links, file);
        try {
            sources.push_back(Source::read(file, before.project, folder, {chosen, progress}));
        } catch (const Failure& failure) {
            const QString path = QFileInfo(toQt(file)).canonicalFilePath();
            refusals[path.isEmpty() ? file : fromQt(path)] = {failure.diagnostic};
        }
    }

    void place() {
        after = before;
        report = {.wasAsked = !options.linkedOnly, .problems = refusals};
        for (const Source& source : sources) {
            try {
                place(source);
            } catch (const Failure& failure) {
                report.problems[source.path] = {{source.file, 0, failure.diagnostic.message}};
            }
        }
    }

    void place(const Source& source) {
        const auto differs = [&](const auto& entry) {
            return entry.second.source == source.path && entry.second.hash != source.hash;
        };
        if (options.linkedOnly && std::ranges::none_of(after.links, differs)) {
            markSeen(after.links, source);
            report.problems[source.path] = {};
            return;
        }
        Import import = importSource(after.project, after.links, source, options);
        if (!import.edited.empty()) {
            report.held.push_back({source.path, source.stamp, source.hash, import.edited.front(),
                                   report.wasAsked, source.extras});
            report.problems[source.path] = {editsInTheWay(source, import.edited)};
            report.problems[source.path].front().severity = Severity::Warning;
            return;
        }
        report.problems[source.path] = source.remarks();
        if (!import.assets.empty()) {
            report.imported << nameOf(source.file);
            report.made = import.assets.front();
        }
        for (const AssetKey& key : import.assets) {
            if (key.kind == AssetKind::Level && !after.project.slot(key)) {
                report.newLevels.push_back(key.name);
            }
        }
        after = std::move(import);
    }
};

ImportQueue::ImportQueue(Workspace& workspace) : workspace_(workspace) {
    worker_.setMaxThreadCount(1);
    // Programs save in several steps, so wait until the file is quiet.
    settle_.setSingleShot(true);
    settle_.setInterval(250);
    const auto checkSoon = [this] { settle_.start(); };
    connect(&settle_, &QTimer::timeout, this, &ImportQueue::checkSources);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // A drive that has come back, or one on the network, tells of no change.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&workspace, &Workspace::wasSaved, this, &ImportQueue::storeLinks);
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        followChange(links_, change);
        if (change.cause == Change::Cause::Disk ||
            std::ranges::any_of(change.diff.assets, [](const AssetChange& asset) { return !asset.before; })) {
            settle_.start();
        }
    });
    takeUpStoredLinks();
    settle_.start();
}

ImportQueue::~ImportQueue() {
    for (const std::shared_ptr<Job>& job : jobs_) {
        job->cancelled = true;
    }
    worker_.waitForDone();
}

void ImportQueue::add(const QStringList& files, const std::map<std::string, Record>& options) {
    std::vector<std::string> paths;
    std::ranges::transform(files, std::back_inserter(paths), &QString::toStdString);
    enqueue(std::move(paths), true, false, options);
}

void ImportQueue::cancel() {
    for (const std::shared_ptr<Job>& job : std::exchange(jobs_, {})) {
        job->cancelled = true;
    }
    emit reading({});
}

void ImportQueue::replaceEdits(const HeldImport& held) {
    enqueue({held.path}, held.wasAsked, true, {{held.path, held.extras.options}});
}

void ImportQueue::keepEdits(const HeldImport& held) {
    markSeen(links_, {.path = held.path, .stamp = held.stamp, .hash = held.hash, .extras = held.extras});
    storeLinks();
}

void ImportQueue::enqueue(std::vector<std::string> files, bool wasAsked, bool overEdits,
                          std::map<std::string, Record> options) {
    if (files.empty()) {
        return;
    }
    const auto job = jobs_.emplace_back(std::make_shared<Job>());
    job->unread = std::move(files);
    job->options = {.linkedOnly = !wasAsked, .overEdits = overEdits};
    job->importerOptions = std::move(options);
    if (jobs_.size() == 1) {
        work();
    }
}

void ImportQueue::work() {
    if (jobs_.empty()) {
        emit reading({});
        return;
    }
    const std::shared_ptr<Job> job = jobs_.front();
    job->before = {workspace_.project(), links_};
    worker_.start([this, job, folder = fromQt(workspace_.folder())] {
        for (const std::string& file : std::exchange(job->unread, {})) {
            if (job->cancelled) {
                return;
            }
            QMetaObject::invokeMethod(this, [this, job, file] {
                if (!job->cancelled) {
                    emit reading(nameOf(file));
                }
            });
            job->read(file, folder, [this](int percent) {
                QMetaObject::invokeMethod(this, [this, percent] { emit progressed(percent); });
            });
        }
        job->place();
        QMetaObject::invokeMethod(this, [this, job] { finish(job); });
    });
}

void ImportQueue::finish(const std::shared_ptr<Job>& job) {
    if (job->cancelled) {
        return;
    }
    if (job->options.linkedOnly && mustWait()) {
        QTimer::singleShot(100, this, [this, job] { finish(job); });
        return;
    }
    // The user has gone on working meanwhile, and may have painted on these very assets.
    if (!diff(job->before.project, workspace_.project()).empty() || job->before.links != links_) {
        work();
        return;
    }
    ImportReport& report = job->report;
    report.changed = !diff(job->before.project, job->after.project).empty();
    const QString label = tr("Import %1")
                              .arg(report.imported.size() == 1 ? report.imported.front()
                                                               : tr("%1 Files").arg(report.imported.size()));
    const bool taken =
        !report.changed || workspace_.edit(label, [&](const Project&) { return job->after.project; });
    jobs_.pop_front();
    if (taken) {
        links_ = job->after.links;
        storeLinks();
    }
    work();
    settle_.start();
    if (taken) {
        emit finished(report);
    }
}

void ImportQueue::checkSources() {
    takeUpStoredLinks();
    std::set<std::string> changed;
    QSet<QString> wanted;
    std::set<std::tuple<std::string, std::int64_t, std::int64_t>> seen;
    for (const auto& [key, link] : links_) {
        if (!workspace_.project().slot(key) ||
            !seen.insert({link.source, link.stamp.size, link.stamp.time}).second) {
            continue;
        }
        // A file that is replaced by another is no longer watched, but its folder is.
        for (const QString& file : link.extras.parts + QStringList{toQt(link.source)}) {
            wanted << file << QFileInfo(file).path();
        }
        const FileStamp stamp = link.currentStamp();
        if (jobs_.empty() && stamp.size >= 0 && stamp != link.stamp && stamp != tried_[link.source]) {
            tried_[link.source] = stamp;
            changed.insert(link.source);
        }
    }
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        wanted.remove(watched);
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
    enqueue({changed.begin(), changed.end()}, false, false);
}

/// `retake import` may have run meanwhile.
void ImportQueue::takeUpStoredLinks() {
    const SourceLinks known = std::exchange(stored_, readSourceLinks(*workspace_.files()));
    for (const auto& [key, link] : stored_) {
        if (!known.contains(key) || known.at(key) != link) {
            links_[key] = link;
        }
    }
}

/// They describe the saved project. So an import that is never saved is made again next time.
void ImportQueue::storeLinks() {
    if (workspace_.isModified()) {
        return;
    }
    takeUpStoredLinks();
    try {
        writeSourceLinks(*workspace_.files(), links_, workspace_.project());
        stored_ = readSourceLinks(*workspace_.files());
    } catch (const Failure& failure) {
        emit finished({.problems = {{failure.diagnostic.file, {failure.diagnostic}}}});
    }
}

} // namespace retake
