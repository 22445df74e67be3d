#pragma once

#include "editor/core/workspace.h"

#include <map>

// Which file each imported asset came from. That is kept in .retake/, since paths differ between machines.
namespace retake {

/// What tells cheaply that a file may have changed.
struct FileStamp {
    std::int64_t size = -1; ///< Negative when there is no such file.
    std::int64_t time = 0;

    static FileStamp of(const std::string& path);
    friend bool operator==(FileStamp, FileStamp) = default;
};

struct SourceLink {
    std::string source; ///< An absolute path.
    std::string role;   ///< The asset's path among those that its importer makes.
    FileStamp stamp;
    std::string hash; ///< Of the source's bytes.
    /// What the asset was when it was imported, to tell what has been done to it since: for a sprite or a
    /// palette the source's fields as YAML, and for others a hash.
    std::string imported;

    friend bool operator==(const SourceLink&, const SourceLink&) = default;
};

/// A link whose asset is missing counts for nothing, until an undo brings the asset back.
using SourceLinks = std::map<AssetKey, SourceLink>;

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
