#include "runtime/physics/outline.h"

#include "runtime/physics/patch_grid.h"

namespace retake::physics {
namespace {

/// Sides nearer than this many pixels lie on one line.
constexpr double sameLine = 1e-5;
constexpr std::size_t none = std::size_t(-1);

struct Edge {
    Point from;
    Point to;
    bool owned = false; ///< It is in the patch, not in the margin.
};

/// A shape relative to the patch's corner.
struct Part {
    Convex shape;
    bool owned = false;
};

Point onLattice(Vec2 point) {
    // Not quite a half, so that rounding errors cannot part two copies of a corner that lies between steps.
    constexpr double bias = 0.5137;
    return (point * latticePerPixel + Vec2{bias, bias}).floored();
}

void addEdge(Vec2 from, Vec2 to, bool owned, std::vector<Edge>& edges) {
    if (onLattice(from) != onLattice(to)) {
        edges.push_back({onLattice(from), onLattice(to), owned});
    }
}

/// The stretch of a side that `cover` hides. Where both have a side in the same place and facing the same
/// way, only one must stay, and `coverWins` says which.
Interval hiddenBy(const Convex& cover, Vec2 from, Vec2 to, Vec2 outward, bool coverWins) {
    Interval hidden{0, 1};
    for (std::size_t index = 0; index < cover.corners().size(); ++index) {
        const Vec2 normal = cover.normal(index);
        const double start = dot(normal, from - cover.corners()[index]);
        const double end = dot(normal, to - cover.corners()[index]);
        if (std::abs(start) < sameLine && std::abs(end) < sameLine) {
            if (dot(normal, outward) > 0 && !coverWins) {
                return {};
            }
        } else if (start >= 0 && end >= 0) {
            return {};
        } else if (start > 0) {
            hidden.from = std::max(hidden.from, start / (start - end));
        } else if (end > 0) {
            hidden.to = std::min(hidden.to, start / (start - end));
        }
    }
    return hidden;
}

void addBareSides(const Part& part, const std::vector<const Part*>& neighbours, std::vector<Edge>& edges) {
    const std::span<const Vec2> corners = part.shape.corners();
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 from = corners[index];
        const Vec2 to = corners[(index + 1) % corners.size()];
        std::vector<std::pair<double, double>> hidden{{1, 1}};
        for (const Part* other : neighbours) {
            const Interval span = hiddenBy(other->shape, from, to, part.shape.normal(index), other < &part);
            if (span.from < span.to) {
                hidden.emplace_back(span.from, span.to);
            }
        }
        std::sort(hidden.begin(), hidden.end());
        double reached = 0;
        for (const auto& [start, end] : hidden) {
            if (start > reached) {
                addEdge(from + (to - from) * reached, from + (to - from) * start, part.owned, edges);
            }
            reached = std::max(reached, end);
        }
    }
}

std::vector<Edge> surfaceOf(const std::vector<Part>& solids) {
    std::vector<Edge> edges;
    std::vector<const Part*> neighbours;
    for (const Part& part : solids) {
        const Box near = part.shape.bounds().grown(sameLine);
        neighbours.clear();
        for (const Part& other : solids) {
            if (&other != &part && other.shape.bounds().overlaps(near)) {
                neighbours.push_back(&other);
            }
        }
        addBareSides(part, neighbours, edges);
    }
    return edges;
}

/// Grows with the turn to the right, from -2 for straight back to 2.
double turnBetween(const Edge& first, const Edge& second) {
    const Vec2 in = Vec2::of(first.to - first.from);
    const Vec2 out = Vec2::of(second.to - second.from);
    const double bend = 1 - dot(in, out) / (in.length() * out.length());
    return cross(in, out) > 0 ? bend : -bend;
}

/// For each edge, the one that goes on from it and the one that leads to it.
struct Links {
    std::vector<std::size_t> next;
    std::vector<std::size_t> previous;

    explicit Links(const std::vector<Edge>& edges) : next(edges.size(), none), previous(edges.size(), none) {
        std::multimap<Point, std::size_t> byStart;
        for (std::size_t index = 0; index < edges.size(); ++index) {
            byStart.emplace(edges[index].from, index);
        }
        for (std::size_t index = 0; index < edges.size(); ++index) {
            // Where two solids meet at a corner, the sharpest right turn stays with the same one.
            const auto [first, last] = byStart.equal_range(edges[index].to);
            const auto best = std::max_element(first, last, [&](const auto& a, const auto& b) {
                return turnBetween(edges[index], edges[a.second]) <
                       turnBetween(edges[index], edges[b.second]);
            });
            if (best != last) {
                next[index] = best->second;
                previous[best->second] = index;
                byStart.erase(best);
            }
        }
    }
};

void extend(std::vector<Point>& corners, Point to) {
    if (corners.size() >= 2) {
        const Vec2 in = Vec2::of(corners.back() - corners[corners.size() - 2]);
        const Vec2 out = Vec2::of(to - corners.back());
        if (cross(in, out) == 0 && dot(in, out) > 0) {
            corners.pop_back();
        }
    }
    corners.push_back(to);
}

void addChains(const std::vector<Edge>& edges, Collision kind, std::vector<Chain>& chains) {
    const Links links(edges);
    std::vector<bool> used(edges.size());
    const auto isFree = [&](std::size_t index) {
        return index != none && edges[index].owned && !used[index];
    };
    // Open chains are taken from their starts. What is left after that are loops.
    for (const bool loops : {false, true}) {
        for (std::size_t start = 0; start < edges.size(); ++start) {
            const std::size_t before = links.previous[start];
            if (!isFree(start) || (!loops && isFree(before))) {
                continue;
            }
            const Edge& first = edges[start];
            Chain chain{kind, {first.from}, before != none ? edges[before].from : first.from * 2 - first.to};
            std::size_t index = start;
            for (; isFree(index); index = links.next[index]) {
                used[index] = true;
                extend(chain.corners, edges[index].to);
                chain.after = edges[index].to * 2 - edges[index].from;
            }
            chain.after = index != none ? edges[index].to : chain.after;
            chains.push_back(std::move(chain));
        }
    }
}

} // namespace

std::vector<Chain> traceOutline(const TileCollision& tiles, Point patch) {
    const Box area = areaOfPatch(patch);
    const Box withMargin = area.grown(outlineMargin);
    std::vector<Obstacle> obstacles;
    tiles.collect(withMargin, obstacles);

    std::vector<Part> solids;
    std::vector<Edge> ledges;
    for (const Obstacle& obstacle : obstacles) {
        const bool owned = area.contains(obstacle.shape.bounds().center());
        const Convex shape = obstacle.shape.clipped(withMargin).translated(-area.min);
        if (!shape.empty() && obstacle.kind == Collision::Solid) {
            solids.push_back({shape, owned});
        } else if (!shape.empty() && obstacle.kind == Collision::OneWay) {
            addEdge(shape.corners()[0], shape.corners()[1], owned, ledges);
        }
    }
    std::vector<Chain> chains;
    addChains(surfaceOf(solids), Collision::Solid, chains);
    addChains(ledges, Collision::OneWay, chains);
    return chains;
}

} // namespace retake::physics
