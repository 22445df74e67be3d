#pragma once

#include "runtime/render/draw_list.h"
#include "runtime/render/effects/atmosphere.h"

namespace retake {

enum class Fog { Unseen, Remembered, Visible };

/// Somebody looking around from a cell of the level's own grid.
struct Glance {
    int player = 0; ///< From 1; 0 for every player.
    Point cell;
    int range = 0;

    /// Nothing for an entity that does not see. A player with no Sight has the level's range.
    static std::optional<Glance> of(const Components& has, Vec2 position, const Grid& grid,
                                    const FogOfWar& fog);

    friend auto operator<=>(const Glance&, const Glance&) = default;
};

/// The cell that an entity counts as being in.
Point cellOfEntity(const Components& has, Vec2 position, const Grid& grid);

/// Some cells for each player. Player 0 stands for all when cells are added, and for any when they are asked
/// about.
class CellMarks {
public:
    void add(Point cell, int player);
    bool has(Point cell, int player) const;

    /// A line for each chunk, as a saved game has them.
    std::vector<std::string> lines() const;
    /// What makes no sense in a line marks nothing.
    static CellMarks ofLines(const std::vector<std::string>& lines);

private:
    std::map<Point, std::array<std::uint8_t, std::size_t(chunkSide) * chunkSide>> chunks_;
};

/// What hides one cell from another: solid cells, and entities that block sight.
class Scenery {
public:
    Scenery(Project project, Level level, std::vector<Rect> blockers);
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    bool is(const Project& project, const Level& level, std::span<const Rect> blockers) const;
    /// Adds the cells in line of sight, and the walls beside those.
    void look(const Glance& glance, CellMarks& marks);

private:
    bool hides(Point cell);
    std::vector<Point> cellsSeenBy(const Glance& glance);

    Project project_;
    Level level_;
    std::vector<Rect> blockers_;
    std::vector<PlacedLayer> layers_;
    CellMarks asked_;
    CellMarks hiding_;
    /// When one of many moves, the others see what they saw.
    std::map<Glance, std::vector<Point>> views_;
};

struct FogMap {
    CellMarks seen;
    CellMarks visible;

    Fog at(Point cell, int player) const {
        return visible.has(cell, player) ? Fog::Visible
               : seen.has(cell, player)  ? Fog::Remembered
                                         : Fog::Unseen;
    }
};

/// `view` is in level pixels, with its top left corner at the list's origin.
void addFogOfWar(DrawList& list, Rect view, const Grid& grid, const FogOfWar& fog, const FogMap& map);

} // namespace retake
