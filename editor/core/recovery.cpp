#include "editor/core/recovery.h"

#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/project_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace retake {
namespace {

constexpr const char* recoveryFolder = ".retake/recovery/";
constexpr const char* listPath = "changes.json";
/// Written by each save. A copy that was made before the last save is obsolete.
constexpr const char* saveCountPath = "saves";
/// From the first change that is not yet copied; later ones do not put it off.
constexpr int delayMilliseconds = 300;

QJsonObject listIn(const FolderFiles& copy) {
    QFile file(copy.absolute(listPath));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

bool isInUse(const QString& copy) {
    return FolderLock(copy + "/in-use", FolderLock::IfTaken::GiveUp).isAnothers();
}

bool holdsWork(const FolderFiles& copy) {
    finishInterruptedCommit(copy);
    const QJsonObject list = listIn(copy);
    const int saves = copy.exists(saveCountPath) ? toQt(copy.read(saveCountPath)).toInt() : 0;
    return list["saves"].toInt() == saves &&
           (!list["changed"].toArray().isEmpty() || !list["removed"].toArray().isEmpty());
}

} // namespace

Project LostWork::restoredOver(const Project& project, Diagnostics& problems) const {
    const auto copy = std::make_shared<const FolderFiles>(folder);
    const QJsonObject list = listIn(*copy);
    Project restored = project;
    for (const auto& path : list["removed"].toArray()) {
        if (const std::optional<AssetKey> key = AssetKey::ofPath(fromQt(path.toString()))) {
            restored = restored.without(*key);
        }
    }
    for (const auto& path : list["changed"].toArray()) {
        const std::optional<AssetKey> key = AssetKey::ofPath(fromQt(path.toString()));
        if (key && assetNameFault(key->name).empty()) {
            const Ptr<AssetSlot> slot = slotReading(copy, *key);
            if (slot->asset()) {
                restored = restored.withSlot(slot);
            } else {
                problems.push_back(slot->problems().back());
            }
        } else if (path.toString() == settingsPath) {
            try {
                Diagnostics reportedByChecks;
                restored.settings = readSettings(copy->read(settingsPath), reportedByChecks);
            } catch (const Failure& failure) {
                problems.push_back(failure.diagnostic);
            }
        }
    }
    return restored;
}

void LostWork::discard() const {
    QDir(folder).removeRecursively();
}

Recovery::Recovery(Workspace& workspace, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      path_(recoveryFolder + fromQt(QUuid::createUuid().toString(QUuid::Id128)) + '/') {
    findLostWork();
    // The copy's own folder is locked by each commit to it.
    const QString inUse = workspace.files()->absolute(path_ + "in-use");
    QDir().mkpath(inUse);
    lock_.emplace(inUse, FolderLock::IfTaken::GiveUp);
    workspace.countSavesIn(path_ + saveCountPath);

    worker_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::start);
    const auto startSoon = [this] {
        if (!delay_.isActive()) {
            delay_.start(delayMilliseconds);
        }
    };
    connect(&workspace, &Workspace::changed, this, startSoon);
    connect(&workspace, &Workspace::stateChanged, this, startSoon);
}

Recovery::~Recovery() {
    worker_.clear();
    worker_.waitForDone();
    workspace_.countSavesIn({});
    QDir(workspace_.files()->absolute(path_)).removeRecursively();
}

QStringList Recovery::others() const {
    const QDir all(workspace_.files()->absolute(recoveryFolder));
    QStringList folders;
    for (const QFileInfo& folder : all.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        // They get deleted, so none may lead through a link.
        if (folder.canonicalFilePath() == folder.filePath() &&
            folder.filePath() + '/' != workspace_.files()->absolute(path_)) {
            folders << folder.filePath();
        }
    }
    return folders;
}

bool Recovery::isOpenElsewhere() const {
    return std::ranges::any_of(others(), isInUse);
}

void Recovery::findLostWork() {
    for (const QString& folder : others()) {
        if (isInUse(folder)) {
            continue;
        }
        const FolderFiles copy(folder);
        try {
            if (holdsWork(copy)) {
                lostWork_.push_back(
                    {copy.folder(), QDateTime::fromSecsSinceEpoch(listIn(copy)["time"].toInteger())});
            } else {
                LostWork{copy.folder()}.discard();
            }
        } catch (const Failure&) {
            // It stays, for a day when the disk is in order.
        }
    }
    std::ranges::sort(lostWork_, std::greater(), &LostWork::time);
}

void Recovery::start() {
    delay_.stop();
    // Only the newest state is worth copying.
    worker_.clear();
    worker_.start(
        [this, saved = workspace_.saved(), current = workspace_.project(), saves = workspace_.saveCount()] {
            const Diagnostics problems = copy(saved, current, saves);
            isWhole_ = problems.empty();
            QMetaObject::invokeMethod(this, [this, problems] { emit copied(problems); });
        });
}

bool Recovery::flush() {
    start();
    worker_.waitForDone();
    return isWhole_;
}

Diagnostics Recovery::copy(const Project& saved, const Project& current, int saveCount) {
    Diagnostics problems;
    const auto attempt = [&](const std::function<void()>& work) {
        try {
            work();
        } catch (const Failure& failure) {
            problems.push_back({failure.diagnostic.file, 0,
                                phrase("no recovery copy is being kept: %1", failure.diagnostic.message),
                                Severity::Warning});
        }
    };
    const ProjectDiff unsaved = diff(saved, current);
    Transaction copying;
    QJsonArray changed;
    QJsonArray removed;
    std::map<AssetKey, Ptr<AssetSlot>> held;
    if (unsaved.settings) {
        attempt([&] {
            copying.written.push_back(writeSettings(current.settings));
            changed.append(settingsPath);
        });
    }
    for (const AssetChange& change : unsaved.assets) {
        if (!change.after) {
            removed.append(toQt(change.key.path()));
        } else if (change.after->asset()) {
            attempt([&] {
                if (const auto old = held_.find(change.key);
                    old == held_.end() || old->second != change.after) {
                    std::ranges::move(filesOf(change.key, *change.after->asset()),
                                      std::back_inserter(copying.written));
                }
                held[change.key] = change.after;
                changed.append(toQt(change.key.path()));
            });
        }
    }
    for (const auto& [key, slot] : held_) {
        if (!held.contains(key)) {
            std::ranges::copy(pathsOf(key), std::back_inserter(copying.removed));
        }
    }
    const QJsonObject list{{"saves", saveCount},
                           {"changed", changed},
                           {"removed", removed},
                           {"time", QDateTime::currentSecsSinceEpoch()}};
    copying.written.push_back({listPath, QJsonDocument(list).toJson().toStdString()});
    attempt([&] {
        commit(FolderFiles(workspace_.files()->absolute(path_)), copying);
        held_ = std::move(held);
    });
    return problems;
}

} // namespace retake
