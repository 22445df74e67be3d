#pragma once

#include "runtime/content/settings.h"

namespace retake {

/// Which collision layer something is on, and which it meets, as one bit for each.
struct CollisionFilter {
    static constexpr std::uint16_t defaultBit = 1;
    static constexpr std::uint16_t tilesBit = 2;
    static constexpr std::uint16_t everything = 0xffff;

    std::uint16_t layer = defaultBit;
    std::uint16_t meets = everything;

    bool meetsTiles() const { return (meets & tilesBit) != 0; }
    /// The same both ways round.
    bool allows(CollisionFilter other) const { return (meets & other.layer) != 0; }

    friend bool operator==(CollisionFilter, CollisionFilter) = default;
};

/// Two layers, in either order.
struct LayerPair {
    std::string a;
    std::string b;

    static const Binding<LayerPair>& schema();
};

struct CollisionSettings {
    static constexpr const char* defaultLayer = "default";
    static constexpr const char* tilesLayer = "tiles";
    /// With those two. Box2D has no more bits.
    static constexpr std::size_t mostLayers = 16;

    std::vector<std::string> layers;
    std::vector<LayerPair> apart;

    /// The two built-in layers, then the project's own, in the order of their bits.
    std::vector<std::string> allLayers() const;
    /// An empty name is the default layer. 0 when there is no such layer.
    std::uint16_t bitOf(std::string_view layer) const;
    /// Empty when there is no such layer.
    std::optional<CollisionFilter> filterOf(std::string_view layer) const;
    /// For messages.
    std::string whyNoLayer(std::string_view layer) const;

    static const Binding<CollisionSettings>& schema();
};

} // namespace retake
