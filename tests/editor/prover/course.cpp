#include "tests/editor/prover/course.h"

#include <deque>

namespace retake::test {
namespace {

constexpr int headroom = 7;
constexpr int detourLength = 3;

struct Hop {
    int gap = 0;
    int rise = 0;
};

Ledge after(const Ledge& from, int direction, Hop hop, int width) {
    return {direction > 0 ? from.right() + hop.gap : from.left - hop.gap - width, width, from.row - hop.rise};
}

/// A tick's run is left to spare, since the hero's stride may not end at the very edge.
std::vector<Hop> hopsNearLimit(const Leaps& leaps) {
    std::vector<Hop> hops;
    for (const auto& [rise, leap] : leaps) {
        const int gap = int(leap.gap - 2.5) / cellSide;
        if (rise >= -3 && gap * cellSide >= 0.9 * leap.gap) {
            hops.push_back({gap, rise});
        }
    }
    return hops;
}

Hop easyHop(const Leaps& leaps, int rise, Random& random) {
    return {random.between(2, std::max(2, int(leaps.at(rise).gap * 0.78) / cellSide)), rise};
}

/// Where the way and the detour lie over each other, one climbs and the other drops. `fromFork` counts hops.
Hop partingHop(const Leaps& leaps, int fromFork, int sign, Random& random) {
    return fromFork < 2 ? Hop{2, sign * random.between(2, 3)}
                        : easyHop(leaps, sign * random.between(0, 1), random);
}

void moveBy(Course& course, Point by) {
    for (std::vector<Ledge>* ledges : {&course.way, &course.detour}) {
        for (Ledge& ledge : *ledges) {
            ledge.left += by.x;
            ledge.row += by.y;
        }
    }
}

void moveIntoLevel(Course& course) {
    Point least{course.way[0].left, course.way[0].row};
    for (const std::vector<Ledge>* ledges : {&course.way, &course.detour}) {
        for (const Ledge& ledge : *ledges) {
            least = {std::min(least.x, ledge.left), std::min(least.y, ledge.row)};
        }
    }
    moveBy(course, Point{2, headroom} - least);
}

} // namespace

std::optional<int> Course::fewestJumps(const Leaps& leaps, int barred) const {
    constexpr double doubt = 6;
    std::vector<Ledge> all = way;
    all.insert(all.end(), detour.begin(), detour.end());
    std::vector<std::optional<int>> jumps(all.size());
    jumps[0] = 0;
    for (std::deque<int> open{0}; !open.empty(); open.pop_front()) {
        const int from = open.front();
        for (int to = 0; to < std::ssize(all); ++to) {
            const auto leap = leaps.find(std::max(all[from].row - all[to].row, leaps.begin()->first));
            const int gap = std::max(all[to].left - all[from].right(), all[from].left - all[to].right());
            if (!jumps[to] && leap != leaps.end() && gap * cellSide <= leap->second.gap + doubt &&
                (to != barred || from != barred - 1)) {
                jumps[to] = jumps[from].value_or(0) + 1;
                open.push_back(to);
            }
        }
    }
    return jumps[way.size() - 1];
}

Course Course::widened(int ledge) const {
    Course wider = *this;
    for (int index = ledge; index < std::ssize(way); ++index) {
        wider.way[index].left += direction;
    }
    for (Ledge& side : wider.detour) {
        side.left += fork >= ledge ? direction : 0;
    }
    moveIntoLevel(wider);
    return wider;
}

std::optional<Course> drawCourse(const Leaps& leaps, Random& random) {
    const std::vector<Hop> hard = hopsNearLimit(leaps);
    if (hard.empty()) {
        return {};
    }

    Course course;
    const int last = random.between(12, 15);
    course.direction = random.between(0, 1) * 2 - 1;
    // The key is behind the start, or else over or under the way, onward or back.
    const bool behind = random.between(0, 3) == 0;
    const bool onward = !behind && random.between(0, 1) == 0;
    const int climbs = random.between(0, 1) * 2 - 1;
    course.fork = behind   ? 0
                  : onward ? random.between(1, last - detourLength - 3)
                           : random.between(detourLength + 1, last - 2);
    const auto fromFork = [&](int ledge) { return onward ? ledge - course.fork - 1 : course.fork - ledge; };
    const auto shared = [&](int ledge) {
        return !behind && fromFork(ledge) >= 0 && fromFork(ledge) <= detourLength;
    };

    std::vector<int> free;
    for (int ledge = 1; ledge <= last; ++ledge) {
        if (!shared(ledge)) {
            free.insert(free.begin() + random.between(0, int(free.size())), ledge);
        }
    }
    course.guarded = free[3];
    course.patrolled = course.guarded != last && course.guarded != course.fork && random.between(0, 2) == 0;

    course.way.push_back({0, 4, 0});
    for (int index = 1; index <= last; ++index) {
        const bool nearLimit = std::count(free.begin(), free.begin() + 3, index) > 0;
        const Hop hop = nearLimit ? hard[random.between(0, int(hard.size()) - 1)]
                        : shared(index)
                            ? partingHop(leaps, fromFork(index), onward ? -climbs : climbs, random)
                            : easyHop(leaps, random.between(-3, 3), random);
        const bool wide = index == last || (course.patrolled && index == course.guarded);
        Ledge ledge = after(course.way.back(), course.direction, hop, wide ? 8 : random.between(2, 5));
        ledge.nearLimit = nearLimit;
        ledge.depth = index == last ? 0 : shared(index) || shared(index + 1) ? 1 : random.between(0, 2);
        course.way.push_back(ledge);
    }
    for (int index = 0; index < detourLength; ++index) {
        const Hop hop =
            behind ? easyHop(leaps, random.between(-2, 2), random) : partingHop(leaps, index, climbs, random);
        course.detour.push_back(after(index == 0 ? course.way[course.fork] : course.detour.back(),
                                      onward ? course.direction : -course.direction, hop,
                                      random.between(2, 4)));
        if (!leaps.contains(-hop.rise) || leaps.at(-hop.rise).gap * 0.85 < hop.gap * cellSide) {
            return {};
        }
    }
    moveIntoLevel(course);

    const bool skirted = std::any_of(free.begin(), free.begin() + 4,
                                     [&](int ledge) { return course.fewestJumps(leaps, ledge).has_value(); });
    return skirted || course.fewestJumps(leaps).value_or(0) < 10 ? std::nullopt : std::optional(course);
}

} // namespace retake::test
