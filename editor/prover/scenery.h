#pragma once

#include "editor/prover/venue.h"

#include <deque>

namespace retake::prover {

/// For hash tables.
inline std::uint64_t keyOf(Point cell) {
    return std::uint64_t(std::uint32_t(cell.x)) << 32 | std::uint32_t(cell.y);
}

/// An entity as it is from one tick until its next Look.
struct Look {
    int from = 0;
    bool exists = false;
    Harm harm = Harm::None;
    Appeal appeal = Appeal::None;
    Box box;
    std::uint64_t mood = 0;
    std::vector<Obstacle> solids;
    Ptr<Area> area; ///< Null when `box` tells all.

    bool meets(Box hero) const { return exists && box.overlaps(hero) && (!area || area->overlaps(hero)); }
};

/// One entity through time.
struct Thing {
    Id id;
    int order = 0;
    Role role; ///< The latest.
    BodyHandle body;
    bool pushable = false;
    bool isPickup = false;
    bool walks = false;
    std::vector<Look> looks;

    const Look& at(int tick) const;
};

/// What a game's tiles and entities were in each of a stretch of ticks, without the hero. Unlike a game, it
/// can be asked about any tick in any order.
class Scenery {
public:
    explicit Scenery(Venue& venue) : venue_(venue) {}

    /// Ticks come in order, with none left out.
    void record(const WorldState& world, const LiveEntity& hero, int tick);

    const std::deque<Thing>& things() const { return things_; }
    std::size_t lookCount() const { return lookCount_; }
    const TileCollision& tilesAt(int tick) const;
    /// Those that reach the area in any tick, and others, in the order of making. Valid until the next call.
    const std::vector<const Thing*>& near(Box area) const;
    /// Whether anything about that place ever changes.
    bool stirs(Vec2 place) const { return tiles_.size() > 1 || stirring_.contains(keyOf(cellOf(place))); }
    /// A hash of how the changing things about that place lie, so that like moments count as one.
    std::uint64_t contextAt(Vec2 place, int tick) const;

private:
    struct Watch {
        Thing* thing = nullptr; ///< Null while it means nothing to the hero.
        Ptr<Components> components;
        Role role;
        Harm lastHarm = Harm::None;
        Vec2 position;
        double rotation = 0;
        int seenAt = 0;
        Rect cells;
        bool stirs = false;
    };
    using Index = std::unordered_map<std::uint64_t, std::vector<const Thing*>>;

    static Point cellOf(Vec2 place);
    static Rect cellsOf(Box area);

    void watch(const WorldState& world, const LiveEntity& hero, const LiveEntity& entity, int tick);
    void add(Watch& watch, Look look);
    void enter(Index& index, Rect cells, const Thing* thing);

    Venue& venue_;
    std::deque<Thing> things_;
    std::map<Handle, Watch> watches_;
    std::vector<std::pair<int, const TileCollision*>> tiles_; ///< Each from a tick on.
    Ptr<Level> level_;
    std::size_t lookCount_ = 0;
    Index placed_;
    Index stirring_;
    mutable std::vector<const Thing*> found_;
    mutable Rect foundIn_;
};

} // namespace retake::prover
