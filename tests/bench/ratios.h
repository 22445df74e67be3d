#pragma once

#include <map>
#include <ostream>
#include <string>

// Times differ from one machine to the next, so speed is promised as the ratio of two benchmarks' real times.
namespace retake::bench {

/// Declare one at namespace scope: `const Ratio fast = Ratio::atLeast("frame/slow", "frame/fast", 6);`.
class Ratio {
public:
    static Ratio atLeast(std::string dividend, std::string divisor, double bound);
    static Ratio atMost(std::string dividend, std::string divisor, double bound);
    /// Printed, but promises nothing.
    static Ratio shown(std::string dividend, std::string divisor);
};

/// Prints the declared ratios for which both benchmarks ran. False when one misses its bound.
bool printRatios(const std::map<std::string, double>& seconds, std::ostream& out);

} // namespace retake::bench
