#pragma once

#include "runtime/storage/files.h"

#include "runtime/content/project.h"
#include <QDir>

namespace retake {

/// A project's folder on disk.
class FolderFiles : public Files {
public:
    explicit FolderFiles(const QString& folder) : folder_(QDir(folder).absolutePath()) {}

    const QString& folder() const { return folder_; }
    QString absolute(const std::string& path) const;

    /// project.yaml and what is in the assets' folders, sorted.
    std::vector<std::string> paths() const override;
    bool exists(const std::string& path) const override;
    std::string read(const std::string& path) const override;
    Image readImage(const std::string& path) const override;

private:
    QString folder_;
};

/// The absolute folder of a project that is given by its folder or its project.yaml. A save that was
/// interrupted is finished first. Throws a Failure when there is neither project.yaml nor a level.
QString projectFolder(const QString& path);

/// As `readProject`, but where project.yaml is damaged or missing it gives the assets, with the default
/// settings.
Project openProject(const Ptr<FolderFiles>& files, Diagnostics& problems, Diagnostics& settingsDamage);

} // namespace retake
