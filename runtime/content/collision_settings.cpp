#include "runtime/content/collision_settings.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

constexpr std::size_t builtInLayers = 2;

std::size_t usableCount(const std::vector<std::string>& layers) {
    return std::min(layers.size(), CollisionSettings::mostLayers - builtInLayers);
}

} // namespace

std::vector<std::string> CollisionSettings::allLayers() const {
    std::vector<std::string> all{defaultLayer, tilesLayer};
    all.insert(all.end(), layers.begin(), layers.begin() + std::ptrdiff_t(usableCount(layers)));
    return all;
}

std::uint16_t CollisionSettings::bitOf(std::string_view layer) const {
    if (layer.empty() || layer == defaultLayer) {
        return CollisionFilter::defaultBit;
    }
    if (layer == tilesLayer) {
        return CollisionFilter::tilesBit;
    }
    for (std::size_t index = 0; index < usableCount(layers); ++index) {
        if (layers[index] == layer) {
            return std::uint16_t(1U << (builtInLayers + index));
        }
    }
    return 0;
}

std::optional<CollisionFilter> CollisionSettings::filterOf(std::string_view layer) const {
    CollisionFilter filter{bitOf(layer)};
    if (filter.layer == 0) {
        return std::nullopt;
    }
    for (const LayerPair& pair : apart) {
        const std::uint16_t a = bitOf(pair.a);
        const std::uint16_t b = bitOf(pair.b);
        filter.meets &= ~((a == filter.layer ? b : 0) | (b == filter.layer ? a : 0));
    }
    return filter;
}

std::string CollisionSettings::whyNoLayer(std::string_view layer) const {
    if (std::find(layers.begin(), layers.end(), layer) != layers.end()) {
        return phrase("the collision layer %1 is past the limit of %2", inQuotes(layer),
                      mostLayers - builtInLayers);
    }
    return phrase("no collision layer %1; the project has %2", inQuotes(layer), quotedList(allLayers()));
}

const Binding<LayerPair>& LayerPair::schema() {
    using T = LayerPair;
    static const auto binding =
        Binding<T>("a pair of collision layers")
            .add("a", &T::a, "One layer.", {.word = true, .names = "collision_layer"})
            .add("b", &T::b, "The other, which may be the same.", {.word = true, .names = "collision_layer"});
    return binding;
}

const Binding<CollisionSettings>& CollisionSettings::schema() {
    using T = CollisionSettings;
    static const auto binding =
        Binding<T>("the collision settings")
            .add("layers", &T::layers, "The collision layers besides default and tiles.",
                 {.word = true, .names = "collision_layer"})
            .add("apart", &T::apart, "The pairs of layers that neither touch nor block each other.");
    return binding;
}

} // namespace retake
