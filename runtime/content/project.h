#pragma once

#include "runtime/content/image.h"
#include "runtime/content/level.h"
#include "runtime/content/rule_set.h"
#include "runtime/content/settings.h"
#include "runtime/content/sprite.h"
#include "runtime/content/stamp.h"
#include "runtime/content/take.h"

namespace retake {

inline constexpr const char* settingsPath = "project.yaml";

/// A game's whole content, as an immutable value. Copies are cheap and safe to hand to other threads.
/// Pointers into it stay valid while any copy that shares the asset lives.
class Project {
public:
    using Slots = PersistentMap<AssetSlot, 64>;

    Props<Settings> settings;

    const Slots& assetsOf(AssetKind kind) const { return assets_[static_cast<std::size_t>(kind)]; }
    /// Null when there is no such asset. Loads nothing.
    Ptr<AssetSlot> slot(AssetKind kind, std::string_view name) const;
    Ptr<AssetSlot> slot(const AssetKey& key) const { return slot(key.kind, key.name); }
    /// Sorted. Loads nothing.
    std::vector<std::string> names(AssetKind kind) const;
    /// Every asset, by kind and name. Loads nothing.
    std::vector<Ptr<AssetSlot>> everySlot() const;

    /// Null when the asset is missing or damaged.
    template <class T>
    Ptr<T> get(std::string_view name) const {
        const Ptr<AssetSlot> found = slot(T::kind, name);
        return found ? std::static_pointer_cast<const T>(found->asset()) : nullptr;
    }

    template <class T>
    const T* find(std::string_view name) const {
        return get<T>(name).get();
    }

    /// Why `get` gave null, as a problem at the place that asked: the damage, or the names that do exist.
    Diagnostic whyMissing(const AssetKey& key, std::string file = "", int line = 0) const;

    /// Adds the asset, or replaces the one of that name.
    template <class T>
    [[nodiscard]] Project with(std::string name, T asset) const {
        return withAsset({T::kind, std::move(name)}, share(std::move(asset)));
    }
    [[nodiscard]] Project withAsset(AssetKey key, Ptr<Asset> asset) const;
    [[nodiscard]] Project withSlot(Ptr<AssetSlot> added) const;
    [[nodiscard]] Project without(const AssetKey& key) const;

private:
    std::array<Slots, assetKinds.size()> assets_;
};

/// Null for kinds that have no fields.
const Schema* schemaOf(AssetKind kind);
/// An asset of a kind that has fields, with `record` as those fields. A level keeps the layers of `old`.
Ptr<Asset> assetWithRecord(AssetKind kind, Record record, const Asset* old = nullptr);

struct Recoloring;

/// The part of an image that a tile or a sprite's frame shows. `image` is null when there is nothing to show.
struct Art {
    Ptr<Image> image;
    Rect rect;
    Color colorKey;
    std::string_view imageName; ///< Empty for art that is no asset's. Valid while the project is.
    /// Other colours for indexed art, valid until the draw list that holds it is cleared. Null for its own.
    const Recoloring* recoloring = nullptr;
};

Art tileArt(const Project& project, const Tileset& tileset, Point tile);
Art frameArt(const Project& project, const Sprite& sprite, int frame);

} // namespace retake
