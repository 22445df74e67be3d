#pragma once

#include "runtime/content/take.h"

namespace retake {

/// What a take remembers of the run that was kept, so that a later one can be told where it first differs.
struct Trace {
    /// Twelve bits of a hash for the start and for each tick.
    using Marks = std::vector<std::uint16_t>;

    /// The tick at which each goal was reached.
    std::vector<std::int64_t> goals;
    /// Of where the players are, what befalls them, and the values that variables change to. No name counts.
    Marks player;
    /// Of the state hash. Only where the exact state is expected.
    Marks state;

    static std::uint16_t markOf(std::uint64_t hash) { return hash & 0xfff; }

    /// Throws a Failure that names `file` and the line of the fault.
    static Trace read(const Take& take, const std::string& file);
    std::string text() const;

    friend bool operator==(const Trace&, const Trace&) = default;
};

/// Among the ticks that both have.
std::optional<std::int64_t> firstDifference(const Trace::Marks& kept, const Trace::Marks& now);

} // namespace retake
