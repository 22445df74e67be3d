#pragma once

#include "plugins/ldtk/atlas.h"

namespace retake::ldtk {

/// The rules of one layer definition, for one tileset.
class LayerRules {
public:
    /// `values` defines the IntGrid layer that they read.
    LayerRules(Reading& reading, const Node& layer, const Node& values, Atlas& atlas);

    /// The name of the rule set with the groups turned on that a level turns on. Adds it when it is new.
    std::string ruleSetFor(Reading& reading, const Node& instance, const Node& level);
    /// From the cell where the rule with that uid matched to the cell where Retake's rule keeps the tile.
    Point stepTo(int uid, Cell tile) const;

private:
    Node layer_;
    RuleSetProps props_;
    std::map<int, Rule> byUid_;
    std::map<std::vector<bool>, std::string> names_; ///< By which groups are on.
};

} // namespace retake::ldtk
