#include "editor/host/converting.h"

#include "editor/core/edits.h"
#include "editor/core/saving.h"
#include "editor/host/hosted_job.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"

namespace retake {
namespace {

class Converting final : public HostedJob<sdk::ConvertJob> {
public:
    Converting(const PluginOffer& offer, const PluginCall& call, const Project& project, std::string level,
               QString fileName)
        : HostedJob(offer, call),
          project_(project),
          level_(std::move(level)),
          fileName_(std::move(fileName)) {
        for (const Ptr<AssetSlot>& slot : project.everySlot()) {
            for (const std::string& path : pathsOf(slot->key())) {
                owners_[path] = slot;
            }
        }
    }

    QString level() const override { return toQt(level_); }
    QString fileName() const override { return fileName_; }

    QStringList paths() const override {
        QStringList all{settingsPath};
        for (const auto& [path, slot] : owners_) {
            all << toQt(path);
        }
        return all;
    }

    QString read(const QString& path, QByteArray& bytes) override {
        return attempt(bytes, [&] { return bytesOf(fromQt(path)); });
    }

    void put(const QString& path, const QByteArray& bytes) override {
        if (path == fileName_ || accepts(path)) {
            made[fromQt(path)] = bytes.toStdString();
        }
    }

    std::map<std::string, std::string> made;

private:
    const std::string& bytesOf(const std::string& path) {
        const auto owner = owners_.find(path);
        if (path == settingsPath) {
            written_[path] = writeSettings(project_.settings).bytes;
        } else if (owner == owners_.end()) {
            throw Failure(path, 0, phrase("the project has no such file"));
        } else if (!owner->second->asset()) {
            throw Failure(project_.whyMissing(owner->second->key()));
        } else if (!written_.contains(path)) {
            for (FileContent& file : filesOf(owner->second->key(), *owner->second->asset())) {
                written_[file.path] = std::move(file.bytes);
            }
        }
        return written_[path];
    }

    const Project& project_;
    std::string level_;
    QString fileName_;
    std::map<std::string, Ptr<AssetSlot>> owners_;
    std::map<std::string, std::string> written_;
};

void refuseProjectFiles(const QString& projectFolder, const QStringList& files) {
    for (const QString& file : files) {
        const QString real = QFileInfo(file).canonicalFilePath();
        const std::string inside = fromQt(QDir(projectFolder).relativeFilePath(real));
        if (!real.isEmpty() && (AssetKey::ofPath(inside) || inside == settingsPath)) {
            throw Failure(fromQt(file), 0,
                          phrase("this is one of the project's own files; choose another folder"));
        }
    }
}

} // namespace

Ptr<PluginOffer> converterFor(const QString& file) {
    for (const Ptr<PluginOffer>& offer : pluginOffers(PluginRole::Converter)) {
        if (offer->extensions.contains(QFileInfo(file).suffix().toLower())) {
            return offer;
        }
    }
    return nullptr;
}

QString convertibleExtensions() {
    QStringList extensions;
    for (const Ptr<PluginOffer>& offer : pluginOffers(PluginRole::Converter)) {
        extensions << '.' + offer->extensions.join(" .");
    }
    return extensions.join(' ');
}

Conversion convertLevel(const Project& project, const QString& projectFolder, const std::string& level,
                        const QString& file, const PluginCall& call) {
    const Ptr<PluginOffer> converter = converterFor(file);
    if (!converter) {
        throw Failure(fromQt(file), 0,
                      phrase("a level can be written as: %1", fromQt(convertibleExtensions())));
    }
    require<Level>(project, level);
    const QFileInfo target(file);
    Converting job(*converter, call, project, level, target.fileName());
    job.run(&sdk::Converter::convertLevel);
    auto main = job.made.extract(fromQt(target.fileName()));
    if (!main) {
        throw Failure(job.faultOf(phrase("did not make %1", inQuotes(fromQt(target.fileName())))));
    }

    std::vector<FileContent> files;
    files.reserve(job.made.size() + 1);
    for (auto& [path, bytes] : job.made) {
        files.push_back({path, std::move(bytes)});
    }
    files.push_back({main.key(), std::move(main.mapped())});
    const FolderFiles folder(target.path());
    Conversion conversion;
    for (const FileContent& each : files) {
        conversion.files << folder.absolute(each.path);
    }
    for (const std::string& remark : job.remarks) {
        conversion.remarks.push_back({fromQt(file), 0, remark, Severity::Warning});
    }
    refuseProjectFiles(projectFolder, conversion.files);
    try {
        writeFiles(folder, files);
    } catch (const Failure& failure) {
        throw Failure(fromQt(folder.absolute(failure.diagnostic.file)), 0, failure.diagnostic.message);
    }
    return conversion;
}

} // namespace retake
