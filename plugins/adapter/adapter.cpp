#include "plugins/adapter/adapter.h"

#include "editor/core/images.h"
#include "editor/core/noted_images.h"
#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/project_reader.h"

namespace retake {
namespace {

std::string bytesFrom(auto& job, const std::string& path) {
    QByteArray bytes;
    if (const QString fault = job.read(toQt(path), bytes); !fault.isEmpty()) {
        throw Failure(path, 0, fromQt(fault));
    }
    return bytes.toStdString();
}

void putAll(auto& job, const std::vector<FileContent>& files) {
    for (const FileContent& file : files) {
        job.put(toQt(file.path), QByteArray::fromStdString(file.bytes));
    }
}

void remarkAll(sdk::Job& job, const std::vector<std::string>& remarks) {
    for (const std::string& remark : remarks) {
        job.remark(toQt(remark));
    }
}

class JobFiles : public Files {
public:
    explicit JobFiles(sdk::ConvertJob& job) : job_(job) {
        std::ranges::transform(job.paths(), std::back_inserter(paths_), &QString::toStdString);
    }

    std::vector<std::string> paths() const override { return paths_; }
    bool exists(const std::string& path) const override { return std::ranges::count(paths_, path) > 0; }
    Image readImage(const std::string& path) const override { return decodeImage(read(path), path); }

    std::string read(const std::string& path) const override {
        const std::scoped_lock lock(mutex_);
        return bytesFrom(job_, path);
    }

private:
    sdk::ConvertJob& job_;
    std::vector<std::string> paths_;
    mutable std::mutex mutex_;
};

} // namespace

void guarded(sdk::Job& job, const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        job.fail(toQt(failure.diagnostic.message), toQt(failure.diagnostic.file), failure.diagnostic.line);
    } catch (const std::bad_alloc&) {
        job.fail(phrase("needs more memory than there is"), {}, 0);
    } catch (const std::exception& exception) {
        job.fail(exception.what(), {}, 0);
    }
}

void reportProgress(sdk::Job& job, double share) {
    if (!job.progress(share)) {
        throw Failure("", 0, "cancelled");
    }
}

void serveImport(sdk::ImportJob& job, const std::function<Imported(const MapSource&)>& read) {
    guarded(job, [&] {
        constexpr double readingShare = 0.8;
        const Imported imported = read({fromQt(job.path()), fromQt(job.stem()),
                                        [&](const std::string& path) { return bytesFrom(job, path); },
                                        [&](double share) { reportProgress(job, share * readingShare); }});
        const std::vector<Ptr<AssetSlot>> made = imported.assets.everySlot();
        double done = 0;
        for (const Ptr<AssetSlot>& slot : made) {
            reportProgress(job, std::lerp(readingShare, 1, done++ / double(made.size())));
            if (const auto* image = dynamic_cast<const Image*>(slot->asset().get())) {
                job.putImage(toQt(slot->key().path()), toNotedImage(*image));
            } else {
                putAll(job, writeAsset(slot->key(), *slot->asset()));
            }
        }
        if (!imported.assets.settings.record().empty()) {
            putAll(job, {writeSettings(imported.assets.settings)});
        }
        remarkAll(job, imported.remarks);
    });
}

void serveConversion(sdk::ConvertJob& job, LevelWriter& write) {
    guarded(job, [&] {
        Diagnostics reportedByChecks;
        const Project project = readProject(std::make_shared<const JobFiles>(job), reportedByChecks);
        std::vector<std::string> remarks;
        putAll(job, write(project, fromQt(job.level()), fromQt(job.fileName()), remarks));
        reportProgress(job, 1);
        remarkAll(job, remarks);
    });
}

} // namespace retake
