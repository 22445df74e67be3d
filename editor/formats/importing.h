#pragma once

#include "editor/formats/importers.h"
#include "editor/formats/sources.h"
#include "editor/host/plugin_call.h"

// Bringing files into a project, for the first time or again. All of it is safe on any thread.
namespace retake {

struct PluginOffer;

/// The plugin that reads it, by its extension and its first bytes. Null when there is none.
Ptr<PluginOffer> importerFor(const QString& file);

/// A file, read and decoded.
struct Source {
    std::string file; ///< As the user gave it.
    std::string path; ///< As links have it.
    FileStamp stamp;
    std::string hash;
    Imported content;
    /// When the file is an asset of the project already. It then has no content.
    std::optional<AssetKey> asset;
    SourceExtras extras;

    /// Throws a Failure that names the file, or the part of it that is at fault.
    static Source read(const std::string& file, const Project& project, const std::string& projectFolder,
                       const PluginCall& call = {});
    bool isAnimation() const;
    Diagnostics remarks() const;
};

struct ImportOptions {
    bool asSprite = false;   ///< A still picture gets a sprite too.
    bool linkedOnly = false; ///< Brings back no asset that was deleted.
    bool overEdits = false;  ///< Replaces pixels and colours that were edited since the last import.
    std::string imageFolder; ///< By default sprites/ for a sprite's image, and images/ for others.
    std::string spriteName;  ///< For a new sprite, in place of the file's.
};

struct Import {
    Project project;
    SourceLinks links;
    /// All that stand for the source, the one to show first.
    std::vector<AssetKey> assets;
    /// Those whose edits would be lost. When there are any, nothing has been imported.
    std::vector<AssetKey> edited;
};

/// Updates in place the assets that are linked to the source, and adds the others under unused names. One
/// that the project has already, just as the source gives it, is used as it is.
Import importSource(const Project& project, const SourceLinks& links, const Source& source,
                    const ImportOptions& options = {});

/// A file of the same name stands in for a source that has moved.
bool isOfSource(const SourceLink& link, const Source& source, const ImportOptions& options);
/// Leaves none of the source's links waiting for this version of it.
void markSeen(SourceLinks& links, const Source& source);

/// Says that `Import::edited` stood in the way.
Diagnostic editsInTheWay(const Source& source, const std::vector<AssetKey>& edited);

/// For a dialog that asks for one asset, and so replaces none: of a picture file it takes only the image,
/// into `folder`. Throws a Failure that names the file.
std::pair<Project, AssetKey> withImportedFile(const Project& project, const std::string& projectFolder,
                                              const std::string& path, const std::string& folder = "images/");

} // namespace retake
