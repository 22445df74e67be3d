#pragma once

#include <algorithm>
#include <cmath>
#include <compare>

namespace retake {

/// Rounds towards negative infinity, as signed cell coordinates need. `divisor` is positive.
constexpr int floorDiv(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int floorMod(int value, int divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

/// Saturates at a size that leaves room for adding two results; not-a-number gives the low end.
inline int floorToInt(double value) {
    constexpr double limit = 1 << 29;
    return static_cast<int>(std::floor(value > -limit ? std::min(value, limit) : -limit));
}

inline int roundToInt(double value) {
    return floorToInt(value + 0.5);
}

/// A pixel or a cell. Y points down.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

/// A position or direction in pixels. Y points down.
struct Vec2 {
    double x = 0;
    double y = 0;

    static constexpr Vec2 of(Point point) { return {double(point.x), double(point.y)}; }
    Point floored() const { return {floorToInt(x), floorToInt(y)}; }
    Point rounded() const { return {roundToInt(x), roundToInt(y)}; }
    double length() const { return std::sqrt(x * x + y * y); }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Whole pixels or cells; `right()` and `bottom()` are one past the last.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point corner, Point size) { return {corner.x, corner.y, size.x, size.y}; }
    static constexpr Rect fromEdges(int left, int top, int right, int bottom) {
        return {left, top, right - left, bottom - top};
    }
    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b) { return at(a, {1, 1}).united(at(b, {1, 1})); }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point topLeft() const { return {x, y}; }
    constexpr Point size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    constexpr bool intersects(Rect other) const { return !intersected(other).empty(); }
    constexpr Rect translated(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    constexpr Rect intersected(Rect other) const {
        const Rect common = fromEdges(std::max(x, other.x), std::max(y, other.y),
                                      std::min(right(), other.right()), std::min(bottom(), other.bottom()));
        return common.empty() ? Rect{} : common;
    }

    constexpr Rect united(Rect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return fromEdges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                         std::max(bottom(), other.bottom()));
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// An upright box in pixels.
struct Box {
    Vec2 min;
    Vec2 max;

    static constexpr Box of(Rect rect) {
        return {Vec2::of(rect.topLeft()), Vec2::of(rect.topLeft() + rect.size())};
    }
    static constexpr Box around(Vec2 center, Vec2 size) { return {center - size / 2, center + size / 2}; }
    static constexpr Box spanning(Vec2 a, Vec2 b) { return Box{a, a}.united({b, b}); }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 center() const { return (min + max) / 2; }
    constexpr Box translated(Vec2 by) const { return {min + by, max + by}; }
    constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
    }
    /// Boxes that only share an edge do not overlap.
    constexpr bool overlaps(Box other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
    constexpr Box united(Box other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    Rect covering() const {
        return Rect::fromEdges(floorToInt(min.x), floorToInt(min.y), -floorToInt(-max.x),
                               -floorToInt(-max.y));
    }

    friend constexpr bool operator==(Box, Box) = default;
};

} // namespace retake
