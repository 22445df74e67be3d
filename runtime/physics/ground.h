#pragma once

#include "runtime/physics/outline.h"

#include <map>

class b2Body;
class b2World;

namespace retake::physics {

/// Keeps the outlines of the tiles in a Box2D world, only in the patches that bodies are near.
class Ground {
public:
    /// Keeps the references.
    Ground(b2World& world, const TileCollision& tiles) : world_(world), tiles_(tiles) {}

    /// Traces whatever is still missing in `area`.
    void require(Box area);
    /// Drops the patches that nothing required since the last call.
    void dropUnused();
    /// Traces anew what these changes of the tiles touch. Patches that come out the same keep their contacts.
    void refresh(const std::vector<Box>& changes);

    std::size_t size() const { return patches_.size(); }

private:
    struct Traced {
        std::vector<Chain> chains;
        b2Body* body = nullptr; ///< Null without chains.
        bool required = true;
    };

    void setChains(Point patch, Traced& traced, std::vector<Chain> chains);

    b2World& world_;
    const TileCollision& tiles_;
    std::map<Point, Traced> patches_;
};

} // namespace retake::physics
