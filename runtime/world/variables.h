#pragma once

#include "runtime/content/settings.h"

namespace retake {

/// The game's named values, which outlast levels. Those that the project declares keep their types.
class Variables {
public:
    /// Starts from the project's own values with `start` laid over them. One that does not fit is reported
    /// and left out.
    Variables(const Settings& settings, const Record& start, Diagnostics& problems);

    const Record& all() const { return values_; }
    /// Throws a Failure for a bad name, a value that does not fit, or too many variables.
    void set(const std::string& name, const Value& value);
    /// One that is not set counts as 0. Throws a Failure if it is not a number.
    void add(const std::string& name, int amount);
    /// Takes up the declarations and starting values that differ.
    void apply(const Settings& before, const Settings& after);

    /// `text` with each {name} replaced by that variable, or by 0 if it is not set. Other braces stay.
    std::string substituted(std::string_view text) const;

private:
    Schema declared_;
    Record values_;
};

} // namespace retake
