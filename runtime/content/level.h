#pragma once

#include "runtime/content/grid.h"
#include "runtime/content/layer.h"

namespace retake {

struct Trigger;
struct FogOfWar;
struct Lighting;
struct Transition;
struct Weather;

enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

struct LevelProps : HasCustomFields, Grid {
    bool endless = false;
    Point size{48, 27};
    RenderOrder renderOrder = RenderOrder::RightDown;
    Color background{0xff232838};
    double gravity = 900;
    std::string world;
    Point worldPosition;
    std::string music;
    std::string palette;
    std::vector<Ptr<Trigger>> triggers; ///< Null where a file has something else.
    Ptr<Lighting> lighting;
    Ptr<Weather> weather;
    Ptr<FogOfWar> fogOfWar;
    Ptr<Transition> transition;
    std::vector<Record> conflicts; ///< Fields that a merge could not settle.

    static const Binding<LevelProps>& schema();
};

/// A layer with what it inherits from its groups worked in.
struct PlacedLayer {
    const Layer* layer = nullptr;
    int depth = 0; ///< How many groups it is in.
    Grid grid;
    Rect cells; ///< The cells that are inside the level.
    bool visible = true;
    bool locked = false;
    Point offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint = Color::white();
    Blend blend = Blend::Normal;
    bool emissive = false;
    std::string_view palette; ///< Its own swap, or else its group's.
};

struct Level : Asset {
    static constexpr AssetKind kind = AssetKind::Level;

    Props<LevelProps> props;
    /// Bottom first. Those in one group are drawn in this order, at the place of their group.
    std::vector<Ptr<Layer>> layers;

    const Record* record() const override { return &props.record(); }

    const Layer* findLayer(Id id) const;
    const Layer* layerOfEntity(Id entity) const;
    const Entity* findEntity(Id id) const;
    std::size_t entityCount() const;

    /// Replaces the layer with its id, or adds it on top.
    [[nodiscard]] Level withLayer(Layer layer) const;

    /// In drawing order, each group just before what it holds. Valid while the level is.
    std::vector<PlacedLayer> placedLayers() const;
    /// The same, in memory that is used again.
    void placeLayers(std::vector<PlacedLayer>& placed) const;
    std::optional<PlacedLayer> placed(Id layer) const;

    /// In pixels: its size, or for an endless level the chunks and entities that it has.
    Rect bounds() const;
};

} // namespace retake
