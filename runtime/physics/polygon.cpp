#include "runtime/physics/polygon.h"

#include <map>

namespace retake::physics {
namespace {

constexpr std::size_t mostWholeCorners = Convex::capacity - 4;
/// Thinner pieces, in pixels, are left out.
constexpr double thinnest = 1e-6;

/// A side that is not upright.
struct Side {
    Vec2 left;
    Vec2 right;
    int winding = 0;

    double heightAt(double x) const {
        return x == right.x ? right.y : left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x);
    }
};

/// 1 if it is convex and clockwise, -1 if convex and anticlockwise, else 0.
int convexTurn(std::span<const Vec2> polygon) {
    int turn = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 side = polygon[(index + 1) % polygon.size()] - polygon[index];
        for (std::size_t other = 2; other < polygon.size(); ++other) {
            const double area = cross(side, polygon[(index + other) % polygon.size()] - polygon[index]);
            const int sign = area > 0 ? 1 : -1;
            if (std::abs(area) < thinnest || sign == -turn) {
                return 0;
            }
            turn = sign;
        }
    }
    return turn;
}

std::vector<Side> sidesOf(std::span<const Vec2> polygon) {
    std::vector<Side> sides;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        if (from.x != to.x) {
            sides.push_back(from.x < to.x ? Side{from, to, 1} : Side{to, from, -1});
        }
    }
    return sides;
}

/// Between two of these, no side ends or crosses another.
std::vector<double> stripEdges(const std::vector<Side>& sides) {
    std::vector<double> edges;
    for (auto side = sides.begin(); side != sides.end(); ++side) {
        edges.insert(edges.end(), {side->left.x, side->right.x});
        for (auto other = sides.begin(); other != side; ++other) {
            const double left = std::max(side->left.x, other->left.x);
            const double right = std::min(side->right.x, other->right.x);
            const double before = side->heightAt(left) - other->heightAt(left);
            const double after = side->heightAt(right) - other->heightAt(right);
            if (left < right && before * after < 0) {
                edges.push_back(left + (right - left) * before / (before - after));
            }
        }
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

/// The numbers of a top side and a bottom side.
using Filling = std::pair<std::size_t, std::size_t>;

std::vector<Filling> fillingsAt(const std::vector<Side>& sides, double x) {
    std::vector<std::pair<double, std::size_t>> met;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        if (sides[index].left.x <= x && x < sides[index].right.x) {
            met.emplace_back(sides[index].heightAt(x), index);
        }
    }
    std::sort(met.begin(), met.end());
    std::vector<Filling> fillings;
    int winding = 0;
    for (const auto& [height, index] : met) {
        if (winding == 0) {
            fillings.emplace_back(index, index);
        }
        winding += sides[index].winding;
        fillings.back().second = index;
    }
    return fillings;
}

/// Cuts it into upright strips, and joins those that lie between the same two sides.
std::vector<Convex> trapezoids(std::span<const Vec2> polygon) {
    const std::vector<Side> sides = sidesOf(polygon);
    const std::vector<double> edges = stripEdges(sides);
    std::vector<Convex> pieces;
    std::map<Filling, double> starts;
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const double x = edges[index];
        std::map<Filling, double> goingOn;
        if (index + 1 < edges.size()) {
            for (const Filling& filling : fillingsAt(sides, (x + edges[index + 1]) / 2)) {
                const auto begun = starts.extract(filling);
                goingOn[filling] = begun ? begun.mapped() : x;
            }
        }
        for (const auto& [filling, start] : starts) {
            const Side& top = sides[filling.first];
            const Side& bottom = sides[filling.second];
            const auto floorAt = [&](double at) { return std::max(top.heightAt(at), bottom.heightAt(at)); };
            const double middle = (start + x) / 2;
            if (x - start > thinnest && floorAt(middle) - top.heightAt(middle) > thinnest) {
                pieces.emplace_back(std::array{Vec2{start, top.heightAt(start)}, Vec2{x, top.heightAt(x)},
                                               Vec2{x, floorAt(x)}, Vec2{start, floorAt(start)}});
            }
        }
        starts = std::move(goingOn);
    }
    return pieces;
}

} // namespace

std::vector<Convex> convexPieces(std::span<const Vec2> polygon) {
    const int turn = polygon.size() <= mostWholeCorners ? convexTurn(polygon) : 0;
    if (turn == 0) {
        return trapezoids(polygon);
    }
    return {turn > 0 ? Convex(polygon) : Convex(std::vector(polygon.rbegin(), polygon.rend()))};
}

} // namespace retake::physics
