#pragma once

#include "plugins/ldtk/prefabs.h"
#include "plugins/ldtk/rule_sets.h"

namespace retake::ldtk {

/// A level of the project, with its own file read if it has one.
struct LevelSource {
    Node node;
    std::string name;
    std::string world;
    Point position;
    Point size; ///< In pixels.
};

/// Holds the project's definitions, and makes levels by them.
class LevelReader {
public:
    LevelReader(Reading& reading, const Node& project, const std::vector<LevelSource>& levels);

    Level read(const LevelSource& source);

private:
    /// A layer instance, with what all the layers that are made of it have in common.
    struct LayerSource {
        Node instance;
        Node definition;
        LayerProps props;
    };

    LevelProps propsOf(const LevelSource& source);
    LayerSource layerSource(const Node& instance);
    Atlas* atlasOf(const LayerSource& layer);
    PlacedLayer placed(const LayerProps& props) const;
    void add(Layer layer, const Node& cause);
    void addValues(const LayerSource& layer);
    void addRuleTiles(const LayerSource& layer, const LevelSource& source);
    void addTiles(const LayerSource& layer);
    void addEntities(const LayerSource& layer, const LevelSource& source);

    Reading& reading_;
    Atlases atlases_;
    Fields fields_;
    Prefabs prefabs_;
    HasCustomFields levelFields_;
    int cellSide_;
    std::map<int, Node> layers_;                               ///< Definitions by uid.
    std::map<std::pair<int, const Atlas*>, LayerRules> rules_; ///< By the layer's uid.
    Level level_;                                              ///< The one being read.
};

} // namespace retake::ldtk
