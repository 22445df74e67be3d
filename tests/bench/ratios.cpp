#include "tests/bench/ratios.h"

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>
#include <vector>

namespace retake::bench {
namespace {

struct Declared {
    std::string dividend;
    std::string divisor;
    std::optional<double> least;
    std::optional<double> most;

    std::string name() const { return dividend + " / " + divisor; }
};

std::vector<Declared>& declared() {
    static std::vector<Declared> all;
    return all;
}

} // namespace

Ratio Ratio::atLeast(std::string dividend, std::string divisor, double bound) {
    declared().push_back({std::move(dividend), std::move(divisor), bound, {}});
    return {};
}

Ratio Ratio::atMost(std::string dividend, std::string divisor, double bound) {
    declared().push_back({std::move(dividend), std::move(divisor), {}, bound});
    return {};
}

Ratio Ratio::shown(std::string dividend, std::string divisor) {
    declared().push_back({std::move(dividend), std::move(divisor)});
    return {};
}

bool printRatios(const std::map<std::string, double>& seconds, std::ostream& out) {
    std::vector<Declared> measured = declared();
    std::erase_if(measured, [&](const Declared& each) {
        return !seconds.contains(each.dividend) || !seconds.contains(each.divisor);
    });
    if (measured.empty()) {
        return true;
    }
    int width = 0;
    for (const Declared& each : measured) {
        width = std::max(width, int(each.name().size()));
    }

    std::ostringstream table;
    table << std::fixed << std::setprecision(2) << '\n' << std::left << std::setw(width) << "Ratio";
    table << "  Measured  Must be\n";
    bool allHold = true;
    for (const Declared& each : measured) {
        const double ratio = seconds.at(each.dividend) / seconds.at(each.divisor);
        table << std::left << std::setw(width) << each.name() << std::right << std::setw(10) << ratio;
        if (each.least || each.most) {
            const bool holds = each.least ? ratio >= *each.least : ratio <= *each.most;
            table << (each.least ? "  at least " : "  at most ") << (each.least ? *each.least : *each.most)
                  << (holds ? "  ok" : "  MISSED");
            allHold = allHold && holds;
        }
        table << '\n';
    }
    out << table.str();
    return allHold;
}

} // namespace retake::bench
