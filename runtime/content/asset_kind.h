#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace retake {

enum class AssetKind {
    Level,
    Tileset,
    RuleSet,
    Stamp,
    Sprite,
    Prefab,
    Palette,
    Script,
    Sound,
    Font,
    Image,
    Take
};

struct AssetKindInfo {
    AssetKind kind;
    std::string_view noun;
    std::string_view plural;
    std::string_view folder; ///< Empty for images, whose name is their whole path in the project.
    std::string_view suffix; ///< Empty when the extension varies and so is part of the name.
};

inline constexpr std::array<AssetKindInfo, 12> assetKinds{{
    {AssetKind::Level, "level", "levels", "levels/", ".level.yaml"},
    {AssetKind::Tileset, "tileset", "tilesets", "tilesets/", ".tileset.yaml"},
    {AssetKind::RuleSet, "rule set", "rules", "rules/", ".rules.yaml"},
    {AssetKind::Stamp, "stamp", "stamps", "stamps/", ".stamp.yaml"},
    {AssetKind::Sprite, "sprite", "sprites", "sprites/", ".sprite.yaml"},
    {AssetKind::Prefab, "prefab", "prefabs", "prefabs/", ".prefab.yaml"},
    {AssetKind::Palette, "palette", "palettes", "palettes/", ".palette.yaml"},
    {AssetKind::Script, "script", "scripts", "scripts/", ".lua"},
    {AssetKind::Sound, "sound", "sounds", "sounds/", ""},
    {AssetKind::Font, "font", "fonts", "fonts/", ""},
    {AssetKind::Image, "image", "images", "", ""},
    {AssetKind::Take, "take", "takes", "takes/", ".take.yaml"},
}};

constexpr const AssetKindInfo& infoOf(AssetKind kind) {
    return assetKinds[static_cast<std::size_t>(kind)];
}

/// Names one asset: level "cave", sound "jump.wav", image "sprites/hero.png".
struct AssetKey {
    AssetKind kind = AssetKind::Level;
    std::string name;

    /// The asset that a file of the project holds, if any.
    static std::optional<AssetKey> ofPath(std::string_view path);
    std::string path() const;

    friend auto operator<=>(const AssetKey&, const AssetKey&) = default;
};

/// Why `name` cannot name a file on every system, or empty.
std::string assetNameFault(std::string_view name);

} // namespace retake
