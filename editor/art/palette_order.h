#pragma once

#include "editor/art/palette_edits.h"

// Edits that give entries other places. The pixels, the swaps and the ranges follow them, and locked entries
// keep their numbers. Each throws a Failure that says why it cannot.
namespace retake {

struct Rearranged {
    Project project;
    std::vector<int> places; ///< For each old entry, the one that now stands for it.
};

/// Entries change places only with others of the same ranges, and not if they cycle. No entries means all.
Rearranged withEntriesSorted(const Project& project, const AssetKey& owner, const Entries& entries,
                             ColorOrder order);
/// Puts them in front of the entry `before`. A range goes along when all of it moves. Otherwise an entry
/// leaves its range, and joins one that it is dropped inside.
Rearranged withEntriesMoved(const Project& project, const AssetKey& owner, const Entries& entries,
                            int before);

// An entry that is removed from in front of a locked one leaves a spare black one.

/// The pixels of all of them take the entry `kept`.
Rearranged withEntriesMerged(const Project& project, const AssetKey& owner, Entries entries, int kept);
/// Their pixels take the nearest colours that are left.
Rearranged withoutEntries(const Project& project, const AssetKey& owner, const Entries& entries);
/// These two never change the look, and so leave ranges alone. Duplicates are alike in every swap.
Rearranged withoutDuplicateEntries(const Project& project, const AssetKey& owner);
Rearranged withoutUnusedEntries(const Project& project, const AssetKey& owner);

} // namespace retake
