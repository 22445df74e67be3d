#pragma once

#include "editor/core/workspace.h"

#include <QStringList>

#include <map>

// Which file each imported asset came from. That is kept in .retake/, since paths differ between machines.
namespace retake {

/// What tells cheaply that a file may have changed.
struct FileStamp {
    std::int64_t size = -1; ///< Negative when there is no such file.
    std::int64_t time = 0;

    static FileStamp of(const std::string& path);
    /// Changes too when that of a file which this one names does.
    [[nodiscard]] FileStamp with(FileStamp part) const;
    friend bool operator==(FileStamp, FileStamp) = default;
};

/// What all links to one source have in common, beyond what a lone picture needs.
struct SourceExtras {
    QStringList parts;  ///< The other files that were read, by absolute path.
    QStringList levels; ///< The roles of those that it gave, so that a deleted one is not taken for new.
    Record options;     ///< Those that its importer was given.

    friend bool operator==(const SourceExtras&, const SourceExtras&) = default;
};

struct SourceLink {
    std::string source; ///< An absolute path.
    std::string role;   ///< The asset's path among those that its importer makes.
    FileStamp stamp;
    std::string hash; ///< Of the bytes of the source and its parts.
    /// What the asset was when it was imported, to tell what has been done to it since: see `summaryOf`.
    std::string imported;
    SourceExtras extras;

    /// As the source and its parts are now.
    FileStamp currentStamp() const;
    friend bool operator==(const SourceLink&, const SourceLink&) = default;
};

/// A link whose asset is missing counts for nothing, until an undo brings the asset back.
using SourceLinks = std::map<AssetKey, SourceLink>;

/// Those that `file` was last imported with.
Record lastOptions(const SourceLinks& links, const std::string& file);

/// None when the file is missing or damaged.
SourceLinks readSourceLinks(const FolderFiles& folder);
/// Those whose assets `saved` has. Throws a Failure when they cannot be written.
void writeSourceLinks(const FolderFiles& folder, const SourceLinks& links, const Project& saved);

/// Links are no part of a project, yet must follow its history. So an import marks each asset that it makes,
/// until the asset's next edit.
struct Origin {
    AssetKey key;
    SourceLink link;
    std::string replaced; ///< The `imported` of the link that it had before.
};

Ptr<Asset> withOrigin(const Asset& asset, Origin origin);

/// Keeps the links right through imports, renames, undo and redo.
void followChange(SourceLinks& links, const Change& change);

} // namespace retake
