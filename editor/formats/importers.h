#pragma once

#include "runtime/content/project.h"

#include <QString>

// From the bytes of another program's file to assets.
namespace retake {

struct Imported {
    /// Named after the file, with images in images/. The same file always gives the same names.
    Project assets;
    std::vector<std::string> remarks; ///< What the user should know of how it was read.
};

struct Importer {
    std::string_view title;
    AssetKind kind; ///< Of the asset that it always makes.
    std::vector<std::string_view> extensions;
    /// What its files hold at `signatureAt`, if anything. It counts for more than their extension.
    std::string_view signature;
    std::size_t signatureAt = 0;
    /// `stem` can name an asset. It may throw a Failure, with or without the file's name.
    std::function<Imported(std::string_view bytes, const std::string& stem, const std::string& file)> read;
};

const std::vector<Importer>& importers();

/// Throws a Failure that names `file`.
Imported readSource(std::string_view bytes, const std::string& file);

/// For a file dialog: the files that make that kind of asset, or any kind. Empty when none do.
QString importFilter(std::optional<AssetKind> kind = {});

} // namespace retake
