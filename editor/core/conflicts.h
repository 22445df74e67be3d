#pragma once

#include "editor/core/record_merge.h"
#include "runtime/content/level.h"

// What a merge left open in a level, and settling it. The level itself shows "mine".
namespace retake {

/// Of an entity, or else a layer, or else the level.
struct FieldConflict {
    Id layer;
    Id entity;
    Path field;   ///< Empty when one side deleted the whole, and the other changed it.
    Value theirs; ///< Not set where they cleared the field.
    Side deletedBy = Side::Theirs;

    friend bool operator==(const FieldConflict&, const FieldConflict&) = default;
};

/// Disputed cells of one layer that touch each other.
struct CellConflict {
    Id layer;
    std::vector<Point> cells;
    Rect bounds;

    friend bool operator==(const CellConflict&, const CellConflict&) = default;
};

using Conflict = std::variant<CellConflict, FieldConflict>;

bool hasConflicts(const Level& level);
/// Without those whose entity or layer has since been deleted.
std::vector<FieldConflict> fieldConflictsOf(const Level& level);
std::vector<Conflict> conflictsOf(const Level& level);
/// A level's fields with these as their conflicts.
Record withFieldConflicts(const Record& fields, const std::vector<FieldConflict>& conflicts);

/// What the level has in the disputed field.
Value mineIn(const Level& level, const FieldConflict& conflict);
Level settled(const Level& level, const std::vector<Conflict>& conflicts, Side side);

/// An entity's fields, with the id of its layer as "layer". Empty when the level lacks it.
Record placedRecord(const Level& level, Id entity);
/// An empty record deletes the entity. It stays on its layer if the record names none that takes entities.
Level withPlacedRecord(Level level, Id entity, const Record& record);

} // namespace retake
