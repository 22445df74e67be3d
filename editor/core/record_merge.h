#pragma once

#include "runtime/content/value.h"

// Laying two changed versions of the same fields over each other. `base` is what both started from.
namespace retake {

enum class Side { Mine, Theirs };

/// The field that tells the records of such a list apart.
std::string_view identityKeyIn(std::string_view listKey);

/// That of `leading`, with what only `other` has after what it follows there.
std::vector<std::uint64_t> joinedOrder(const std::vector<std::uint64_t>& leading,
                                       const std::vector<std::uint64_t>& other);

/// Takes what either side changed, down to single fields of the records in a list. Where both changed one
/// field, `winner` has it.
Record mergedFields(const Record& base, const Record& mine, const Record& theirs, Side winner = Side::Theirs);
/// Nothing when there would have to be a winner.
std::optional<Record> cleanlyMerged(const Record& base, const Record& mine, const Record& theirs);

/// The fields that differ, as far down as both have records.
std::vector<Path> differingFields(const Record& a, const Record& b);

} // namespace retake
