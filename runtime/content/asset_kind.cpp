#include "runtime/content/asset_kind.h"

#include "runtime/base/phrase.h"

#include <algorithm>

namespace retake {
namespace {

bool hasExtension(std::string_view path, std::initializer_list<std::string_view> extensions) {
    std::string lower(path.substr(std::min(path.rfind('.'), path.size())));
    std::transform(lower.begin(), lower.end(), lower.begin(),
                   [](char letter) { return letter >= 'A' && letter <= 'Z' ? char(letter + 32) : letter; });
    return std::find(extensions.begin(), extensions.end(), lower) != extensions.end();
}

bool holds(const AssetKindInfo& info, std::string_view path) {
    switch (info.kind) {
    case AssetKind::Image:
        return (path.starts_with("images/") || path.starts_with("sprites/") ||
                path.starts_with("tilesets/")) &&
               hasExtension(path, {".png"});
    case AssetKind::Sound:
        return path.starts_with(info.folder) && hasExtension(path, {".wav", ".ogg", ".mp3", ".mid", ".midi"});
    case AssetKind::Font:
        return path.starts_with(info.folder) && hasExtension(path, {".ttf", ".otf"});
    default:
        return path.starts_with(info.folder) && path.ends_with(info.suffix);
    }
}

} // namespace

std::optional<AssetKey> AssetKey::ofPath(std::string_view path) {
    for (const AssetKindInfo& info : assetKinds) {
        if (holds(info, path)) {
            const auto length = path.size() - info.folder.size() - info.suffix.size();
            return AssetKey{info.kind, std::string(path.substr(info.folder.size(), length))};
        }
    }
    return std::nullopt;
}

std::string AssetKey::path() const {
    return std::string(infoOf(kind).folder) + name + std::string(infoOf(kind).suffix);
}

std::string assetNameFault(std::string_view name) {
    if (name.empty() || name.size() > 200) {
        return phrase("a name has 1 to 200 characters");
    }
    if (name.find_first_of("\"\\:*?<>|") != std::string_view::npos ||
        std::any_of(name.begin(), name.end(), [](unsigned char letter) { return letter < ' '; })) {
        return phrase("a name cannot hold any of \" \\ : * ? < > |");
    }
    for (std::size_t start = 0; start <= name.size();) {
        const std::string_view part = name.substr(start, name.find('/', start) - start);
        if (part.empty() || part.starts_with('.') || part.starts_with(' ') || part.ends_with(' ')) {
            return phrase(
                "a name, and each folder in it, cannot be empty, start with a dot or have a space at an "
                "end");
        }
        start += part.size() + 1;
    }
    return "";
}

} // namespace retake
