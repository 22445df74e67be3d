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

/// Of a picture, an animation, a palette, a sound or a font. Plugins call it; the editor calls them, through
/// `Source::read`. Throws a Failure that names `file`.
Imported readSource(std::string_view bytes, const std::string& file);

/// For a file dialog: the files that make that kind of asset, or any kind. Empty when none do.
QString importFilter(std::optional<AssetKind> kind = {});

} // namespace retake
