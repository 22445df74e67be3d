#pragma once

#include "runtime/content/cells.h"
#include "runtime/content/entity.h"
#include "runtime/content/tileset.h"

namespace retake {

enum class LayerKind { Tiles, Values, Rules, Entities, Image, Group };

inline constexpr int highestCellValue = 255;

/// What one number means in a value layer.
struct LegendEntry {
    int value = 1;
    std::string name;
    Color color{0xff7f8c9b};
    Collision collision = Collision::None;

    static const Binding<LegendEntry>& schema();
};

struct LayerProps : HasCustomFields {
    Id id;
    std::string name;
    LayerKind kind = LayerKind::Tiles;
    Id group;
    bool visible = true;
    bool locked = false;
    bool collides = true;
    Point cellSize; ///< Zero for the level's.
    Point offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint = Color::white();
    Blend blend = Blend::Normal;
    std::string palette;
    std::string image;
    bool repeatX = false;
    bool repeatY = false;
    std::vector<LegendEntry> legend;
    Id source;
    std::string rules;
    int seed = 0;
    bool depthSort = false;
    bool emissive = false;
    bool blocksLight = true;
    Point dropShadow; ///< Zero for none.
    double shadowOpacity = 0.35;

    static const Binding<LayerProps>& schema();
};

struct Layer {
    Props<LayerProps> props;
    /// What its cells' tileset numbers mean. Names are only appended, so a number keeps its meaning; some may
    /// be unused.
    std::vector<std::string> tilesets;
    CellMap cells;   ///< Of a tile or value layer.
    StackMap stacks; ///< Of a rule layer.
    EntitySet entities;
    DisputeMap disputed;

    Id id() const { return props->id; }
    /// The number for a tileset, appending it if it is new. Throws a Failure past the limit.
    int useTileset(const std::string& name);
};

} // namespace retake
