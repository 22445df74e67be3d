#pragma once

#include "plugins/ldtk/fields.h"

namespace retake::ldtk {

/// Makes a prefab of each entity definition, and entities of their instances.
class Prefabs {
public:
    Prefabs(Reading& reading, const Node& definitions, Atlases& atlases, const Fields& fields);

    /// All but its id and its order.
    EntityProps entityOf(const Node& instance, const FieldPlace& place);

private:
    struct Kind {
        Node definition;
        std::string name;
        Point size;
        PrefabProps props;
        std::string sprite;
        /// By size, tileset and tile.
        std::map<std::tuple<Point, const Atlas*, Point, Point>, std::string> sprites;
    };

    std::string spriteOf(Kind& kind, Point size, const Node& tile, const Node& tileset);

    Reading& reading_;
    Atlases& atlases_;
    const Fields& fields_;
    std::map<int, Kind> kinds_; ///< By uid.
};

} // namespace retake::ldtk
