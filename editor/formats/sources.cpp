#include "editor/formats/sources.h"

#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "editor/host/options.h"
#include "runtime/base/hash.h"
#include "runtime/base/phrase.h"
#include "runtime/content/palette.h"
#include "runtime/storage/yaml_writer.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace retake {
namespace {

constexpr const char* linksPath = ".retake/sources.json";
/// Beside the assets' paths. It holds the `SourceExtras`, by source.
constexpr const char* extrasKey = "extras";

/// A file in the project's folder moves with it.
QString storedPath(const FolderFiles& folder, const QString& file) {
    const QString inside = folder.folder() + '/';
    return file.mid(file.startsWith(inside) ? inside.size() : 0);
}

SourceExtras readExtras(const FolderFiles& folder, const QJsonObject& stored) {
    SourceExtras extras{stored["parts"].toVariant().toStringList(),
                        stored["levels"].toVariant().toStringList(),
                        fromVariant(stored["options"].toVariant()).record()};
    for (QString& part : extras.parts) {
        part = QDir(folder.folder()).absoluteFilePath(part);
    }
    return extras;
}

QJsonObject storedExtras(const FolderFiles& folder, const SourceExtras& extras) {
    QJsonArray parts;
    for (const QString& part : extras.parts) {
        parts << storedPath(folder, part);
    }
    return {{"parts", parts},
            {"levels", QJsonArray::fromStringList(extras.levels)},
            {"options", QJsonValue::fromVariant(toVariant(asWritten(extras.options)))}};
}

template <class T>
struct Marked : T, Origin {
    Marked(const Asset& asset, Origin origin) : T(static_cast<const T&>(asset)), Origin(std::move(origin)) {}
};

/// Null unless an import made the asset under this very name: a duplicate has no source.
const Origin* originOf(const Ptr<AssetSlot>& slot) {
    const auto* origin =
        slot && slot->isLoaded() ? dynamic_cast<const Origin*>(slot->asset().get()) : nullptr;
    return origin && origin->key == slot->key() ? origin : nullptr;
}

/// Only a rename takes one asset away and adds another of its kind.
std::optional<AssetKey> formerKey(const Change& change, const AssetChange& added) {
    std::vector<AssetKey> gone;
    int appeared = 0;
    for (const AssetChange& other : change.diff.assets) {
        if (other.key.kind == added.key.kind) {
            appeared += other.before ? 0 : 1;
            gone.insert(gone.end(), other.after ? 0 : 1, other.key);
        }
    }
    return gone.size() == 1 && appeared == 1 ? std::optional(gone.front()) : std::nullopt;
}

void followAddition(SourceLinks& links, const Change& change, const AssetChange& added) {
    if (const std::optional<AssetKey> former = formerKey(change, added)) {
        links.erase(added.key);
        if (auto moved = links.extract(*former)) {
            links[added.key] = std::move(moved.mapped());
        }
    } else if (change.cause != Change::Cause::Undo) {
        links.erase(added.key);
        if (const Origin* origin = originOf(added.after)) {
            links[added.key] = origin->link;
        }
    }
}

} // namespace

FileStamp FileStamp::of(const std::string& path) {
    const QFileInfo file(toQt(path));
    return file.isFile() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp{};
}

FileStamp FileStamp::with(FileStamp part) const {
    return {size, std::int64_t(Hasher().add(time).add(part.size).add(part.time).value() >> 12)};
}

FileStamp SourceLink::currentStamp() const {
    FileStamp now = FileStamp::of(source);
    for (const QString& part : extras.parts) {
        now = now.with(FileStamp::of(fromQt(part)));
    }
    return now;
}

Record lastOptions(const SourceLinks& links, const std::string& file) {
    const std::string path = fromQt(QFileInfo(toQt(file)).canonicalFilePath());
    const auto found =
        std::ranges::find_if(links, [&](const auto& entry) { return entry.second.source == path; });
    return found == links.end() ? Record() : found->second.extras.options;
}

SourceLinks readSourceLinks(const FolderFiles& folder) {
    QFile file(folder.absolute(linksPath));
    const QJsonObject all =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    std::map<QString, SourceExtras> extras;
    const QJsonObject stored = all[extrasKey].toObject();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        extras[entry.key()] = readExtras(folder, entry->toObject());
    }
    SourceLinks links;
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        const QJsonObject link = entry->toObject();
        const auto text = [&](const char* key) { return fromQt(link[key].toString()); };
        if (const std::optional<AssetKey> key = AssetKey::ofPath(fromQt(entry.key()))) {
            links[*key] = {fromQt(QDir(folder.folder()).absoluteFilePath(link["source"].toString())),
                           text("role"),
                           {link["size"].toInteger(), link["time"].toInteger()},
                           text("hash"),
                           text("imported"),
                           extras[link["source"].toString()]};
        }
    }
    return links;
}

void writeSourceLinks(const FolderFiles& folder, const SourceLinks& links, const Project& saved) {
    QJsonObject all;
    QJsonObject extras;
    for (const auto& [key, link] : links) {
        const QString source = storedPath(folder, toQt(link.source));
        if (saved.slot(key)) {
            if (link.extras != SourceExtras() && !extras.contains(source)) {
                extras[source] = storedExtras(folder, link.extras);
            }
            all[toQt(key.path())] = QJsonObject{{"source", source},
                                                {"role", toQt(link.role)},
                                                {"size", qint64(link.stamp.size)},
                                                {"time", qint64(link.stamp.time)},
                                                {"hash", toQt(link.hash)},
                                                {"imported", toQt(link.imported)}};
        }
    }
    if (!extras.isEmpty()) {
        all[extrasKey] = extras;
    }
    if (!all.isEmpty() || folder.exists(linksPath)) {
        writeFiles(folder, {{linksPath, QJsonDocument(all).toJson().toStdString()}});
    }
}

Ptr<Asset> withOrigin(const Asset& asset, Origin origin) {
    switch (origin.key.kind) {
    case AssetKind::Image:
        return std::make_shared<Marked<Image>>(asset, std::move(origin));
    case AssetKind::Sprite:
        return std::make_shared<Marked<Sprite>>(asset, std::move(origin));
    case AssetKind::Palette:
        return std::make_shared<Marked<Palette>>(asset, std::move(origin));
    case AssetKind::Sound:
        return std::make_shared<Marked<Sound>>(asset, std::move(origin));
    case AssetKind::Font:
        return std::make_shared<Marked<Font>>(asset, std::move(origin));
    case AssetKind::Level:
        return std::make_shared<Marked<Level>>(asset, std::move(origin));
    case AssetKind::Tileset:
        return std::make_shared<Marked<Tileset>>(asset, std::move(origin));
    case AssetKind::RuleSet:
        return std::make_shared<Marked<RuleSet>>(asset, std::move(origin));
    case AssetKind::Stamp:
        return std::make_shared<Marked<SavedStamp>>(asset, std::move(origin));
    case AssetKind::Prefab:
        return std::make_shared<Marked<Prefab>>(asset, std::move(origin));
    case AssetKind::Script:
        return std::make_shared<Marked<Script>>(asset, std::move(origin));
    default:
        throw Failure("", 0, phrase("%1 cannot be imported", infoOf(origin.key.kind).plural));
    }
}

void followChange(SourceLinks& links, const Change& change) {
    if (change.cause == Change::Cause::Disk) {
        return;
    }
    for (const AssetChange& asset : change.diff.assets) {
        if (!asset.before) {
            followAddition(links, change, asset);
        } else if (const auto link = links.find(asset.key); asset.after && link != links.end()) {
            // The source's hash stays, or the import that was undone would be made again at once.
            if (const Origin* undone = originOf(asset.before);
                undone && change.cause == Change::Cause::Undo) {
                link->second.imported = undone->replaced;
            } else if (const Origin* redone = originOf(asset.after);
                       redone && change.cause == Change::Cause::Redo) {
                link->second.imported = redone->link.imported;
            }
        }
    }
}

} // namespace retake
