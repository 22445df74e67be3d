#include "editor/core/memory_files.h"
#include "editor/core/wording.h"
#include "editor/formats/asset_stem.h"
#include "editor/formats/importing.h"
#include "editor/host/hosted_job.h"
#include "runtime/base/hash.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/project_reader.h"

#include <QDir>

namespace retake {
namespace {

constexpr std::int64_t mostMegabytes = 256;
constexpr qint64 signatureLength = 4096;

std::string limitedBytes(const std::string& file) {
    const QFileInfo info(toQt(file));
    if (info.size() > mostMegabytes << 20) {
        throw Failure(file, 0, phrase("is larger than the limit of %1 MB", mostMegabytes));
    }
    // A device or a pipe may never end.
    if (info.exists() && !info.isFile() && !info.isDir()) {
        throw Failure(file, 0, phrase("is not an ordinary file"));
    }
    return readFile(toQt(file).toStdU16String());
}

QStringList patternsOf(std::optional<AssetKind> kind, const char* prefix) {
    QStringList patterns;
    for (const Ptr<PluginOffer>& importer : pluginOffers(PluginRole::Importer)) {
        if (!kind || importer->makes == kind) {
            for (const QString& extension : importer->extensions) {
                patterns << prefix + extension;
            }
        }
    }
    patterns.removeDuplicates();
    return patterns;
}

class Importing final : public HostedJob<sdk::ImportJob> {
public:
    Importing(const PluginOffer& offer, const PluginCall& call, Source& source, std::string bytes)
        : HostedJob(offer, call), source_(source), bytes_(std::move(bytes)) {
        hasher_.add(bytes_);
    }

    QString path() const override { return QFileInfo(toQt(source_.file)).absoluteFilePath(); }
    QString stem() const override { return toQt(assetStem(source_.file)); }

    QString read(const QString& wanted, QByteArray& bytes) override {
        const QFileInfo file(QFileInfo(path()).dir(), wanted);
        const QString real = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
        return attempt(bytes, [&] { return real == toQt(source_.path) ? bytes_ : readPart(real); });
    }

    void put(const QString& path, const QByteArray& bytes) override { add(path, {bytes, {}}); }
    void putImage(const QString& path, const QImage& image) override { add(path, {{}, image}); }

    /// Loads all that the plugin made, so that nothing damaged reaches the project.
    void finish() {
        Diagnostics problems;
        Project& assets = source_.content.assets;
        if (made_->exists(settingsPath)) {
            assets.settings = readSettings(made_->read(settingsPath), problems);
        }
        for (const std::string& file : made_->paths()) {
            if (const std::optional<AssetKey> key = AssetKey::ofPath(file)) {
                assets = assets.withAsset(*key, load(*key, problems));
            } else if (file != settingsPath && !(file.starts_with("levels/") && file.ends_with(".tiles"))) {
                remarks.push_back(
                    faultOf(phrase("made %1, which is no asset and is left out", inQuotes(file))).message);
            }
        }
        if (assets.everySlot().empty()) {
            throw Failure("", 0,
                          phrase("has nothing to import") + (remarks.empty() ? "" : ": " + remarks.front()));
        }
        for (const Diagnostic& problem : problems) {
            remarks.push_back(phrase("in %1, %2", problem.file, problem.message));
        }
        source_.content.remarks = std::move(remarks);
        source_.hash = hexText(hasher_.value());
    }

private:
    std::string readPart(const QString& file) {
        const bool isNew = !source_.extras.parts.contains(file);
        if (isNew) {
            source_.extras.parts << file;
            source_.stamp = source_.stamp.with(FileStamp::of(fromQt(file)));
        }
        std::string bytes = limitedBytes(fromQt(file));
        if (isNew) {
            hasher_.add(bytes);
        }
        return bytes;
    }

    void add(const QString& path, MemoryFiles::File file) {
        const std::optional<AssetKey> key = AssetKey::ofPath(fromQt(path));
        if (accepts(key && !assetNameFault(key->name).empty() ? toQt(key->name) : path)) {
            made_->files[fromQt(path)] = std::move(file);
        }
    }

    Ptr<Asset> load(const AssetKey& key, Diagnostics& problems) {
        const Ptr<AssetSlot> slot = slotReading(made_, key);
        if (!progress(1)) {
            throw Failure("", 0, "cancelled");
        }
        if (!slot->asset()) {
            throw Failure(
                faultOf(phrase("made a file that cannot be read: %1", slot->problems().back().text())));
        }
        problems.insert(problems.end(), slot->problems().begin(), slot->problems().end());
        return slot->asset();
    }

    Source& source_;
    std::string bytes_;
    Hasher hasher_;
    std::shared_ptr<MemoryFiles> made_ = std::make_shared<MemoryFiles>();
};

void runImporter(Source& source, const PluginCall& call) {
    std::string bytes = limitedBytes(source.file);
    const Ptr<PluginOffer> importer = importerFor(toQt(source.file));
    if (!importer) {
        throw Failure(
            "", 0,
            phrase("is not a kind of file that can be imported: %1", fromQt(patternsOf({}, ".").join(' '))));
    }
    source.extras.options = call.options;
    Importing job(*importer, call, source, std::move(bytes));
    job.run(&sdk::Importer::importFile);
    job.finish();
}

} // namespace

Ptr<PluginOffer> importerFor(const QString& file) {
    QFile opened(file);
    const bool isReadable = QFileInfo(file).isFile() && opened.open(QIODevice::ReadOnly);
    const QString start = QString::fromLatin1(isReadable ? opened.read(signatureLength) : QByteArray());
    const auto fit = [&](const Ptr<PluginOffer>& importer) {
        const bool hasSignature = !importer->signature.pattern().isEmpty();
        const bool matches = importer->signature.match(start).hasMatch();
        if (importer->extensions.contains(QFileInfo(file).suffix().toLower())) {
            return matches ? 3 : 2;
        }
        return hasSignature && matches ? 1 : 0;
    };
    const std::vector<Ptr<PluginOffer>> importers = pluginOffers(PluginRole::Importer);
    const auto best = std::ranges::max_element(importers, {}, fit);
    return best != importers.end() && fit(*best) > 0 ? *best : nullptr;
}

QString importFilter(std::optional<AssetKind> kind) {
    const QStringList patterns = patternsOf(kind, "*.");
    const QString title =
        kind ? translated(labelOf(infoOf(*kind).plural)) : tr("Maps, art, palettes, sounds and fonts");
    return patterns.isEmpty() ? QString()
                              : QString("%1 (%2);;%3 (*)").arg(title, patterns.join(' '), tr("All files"));
}

Source Source::read(const std::string& file, const Project& project, const std::string& projectFolder,
                    const PluginCall& call) {
    const QFileInfo info(toQt(file));
    Source source{file, fromQt(info.canonicalFilePath()), FileStamp::of(file)};
    const std::optional<AssetKey> own =
        AssetKey::ofPath(fromQt(QDir(toQt(projectFolder)).relativeFilePath(toQt(source.path))));
    if (const Ptr<AssetSlot> slot = own ? project.slot(*own) : nullptr) {
        if (!slot->asset()) {
            throw Failure(project.whyMissing(*own));
        }
        source.asset = own;
        return source;
    }
    try {
        runImporter(source, call);
    } catch (const Failure& failure) {
        Diagnostic cause = failure.diagnostic;
        if (cause.file.empty() || toQt(cause.file) == info.absoluteFilePath()) {
            cause.file = file;
        }
        throw Failure(cause);
    } catch (const std::bad_alloc&) {
        throw Failure(file, 0, phrase("needs more memory than there is"));
    }
    return source;
}

} // namespace retake
