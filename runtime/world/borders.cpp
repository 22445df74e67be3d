#include "runtime/world/borders.h"

namespace retake {
namespace {

constexpr double wallThickness = 16;
constexpr double farAway = 4 * limits::coordinate;
/// How far below an endless level's content a fall ends.
constexpr double endlessDrop = 256;

Box common(Box a, Box b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

} // namespace

Borders::Borders(const Project& project, std::string name, LiveLevel& level, const LevelMemories& memories)
    : project_(project), name_(std::move(name)), level_(level), memories_(memories) {
    if (!level.placed()->props->endless) {
        bounds_ = Box::of(level.placed()->bounds());
    }
}

std::vector<Borders::Neighbour>& Borders::neighbours() {
    if (neighbours_) {
        return *neighbours_;
    }
    neighbours_.emplace();
    const LevelProps& here = *level_.placed()->props;
    if (here.world.empty()) {
        return *neighbours_;
    }
    for (const std::string& name : project_.names(AssetKind::Level)) {
        const Level* other = name == name_ ? nullptr : project_.find<Level>(name);
        if (other && other->props->world == here.world && !other->props->endless) {
            const Point shift = other->props->worldPosition - here.worldPosition;
            if (const Box area = Box::of(other->bounds().translated(shift));
                area.overlaps(bounds_->grown(1))) {
                neighbours_->push_back({name, shift, area});
            }
        }
    }
    return *neighbours_;
}

void Borders::collectWall(Box wall, Box area, bool traveller, std::vector<Obstacle>& found) {
    if (!wall.overlaps(area)) {
        return;
    }
    const auto along = wall.size().x == wallThickness ? &Vec2::y : &Vec2::x;
    std::vector<std::pair<double, double>> gaps{{farAway, farAway}};
    if (traveller) {
        for (const Neighbour& neighbour : neighbours()) {
            if (neighbour.area.overlaps(wall) && neighbour.area.min.*along < bounds_->max.*along &&
                neighbour.area.max.*along > bounds_->min.*along) {
                // A gap that reaches a corner goes on past it, or the wall's end would be a ledge in the
                // void.
                const double from = neighbour.area.min.*along;
                const double to = neighbour.area.max.*along;
                gaps.emplace_back(from <= bounds_->min.*along ? -farAway : from,
                                  to >= bounds_->max.*along ? farAway : to);
            }
        }
    }
    std::sort(gaps.begin(), gaps.end());
    for (const auto& [from, to] : gaps) {
        Box piece = wall;
        piece.max.*along = from;
        if (from > wall.min.*along && piece.overlaps(area)) {
            found.push_back({.shape = Convex(common(piece, area.grown(4 * wallThickness))), .grips = false});
        }
        wall.min.*along = std::max(wall.min.*along, to);
    }
}

void Borders::collect(Box area, Meeting meeting, std::vector<Obstacle>& found) {
    if (!bounds_ || bounds_->united(area) == *bounds_) {
        return;
    }
    const auto [min, max] = *bounds_;
    const bool traveller = meeting.traveller;
    if (meeting.sides) {
        collectWall({{min.x - wallThickness, -farAway}, {min.x, farAway}}, area, traveller, found);
        collectWall({{max.x, -farAway}, {max.x + wallThickness, farAway}}, area, traveller, found);
    }
    if (meeting.topAndBottom) {
        collectWall({{-farAway, min.y - wallThickness}, {farAway, min.y}}, area, traveller, found);
        collectWall({{-farAway, max.y}, {farAway, max.y + wallThickness}}, area, traveller, found);
    }
    if (!traveller || !meeting.tiles) {
        return;
    }
    for (Neighbour& neighbour : neighbours()) {
        if (!neighbour.area.overlaps(area)) {
            continue;
        }
        if (!neighbour.tiles) {
            const auto memory = memories_.find(neighbour.name);
            LiveLevel level(project_, project_.get<Level>(neighbour.name),
                            memory == memories_.end() ? Digging() : memory->second.digging);
            neighbour.tiles = std::make_unique<TileCollision>(project_, *level.current());
        }
        const Vec2 shift = Vec2::of(neighbour.shift);
        std::vector<Obstacle> theirs;
        neighbour.tiles->collect(area.translated(-shift), theirs);
        for (Obstacle& obstacle : theirs) {
            obstacle.shape = obstacle.shape.translated(shift);
            // Where two levels overlap, this one counts.
            if (!bounds_->contains(obstacle.shape.bounds().center())) {
                found.push_back(obstacle);
            }
        }
    }
}

const Borders::Neighbour* Borders::neighbourAt(Vec2 point) {
    if (!bounds_ || bounds_->contains(point)) {
        return nullptr;
    }
    for (const Neighbour& neighbour : neighbours()) {
        if (neighbour.area.contains(point)) {
            return &neighbour;
        }
    }
    return nullptr;
}

bool Borders::hasFallenOut(Box box) {
    if (bounds_) {
        return box.min.y >= bounds_->max.y;
    }
    // Measuring visits the whole level, so it is done again only when the answer would be yes.
    if (!measured_ || (box.min.y >= lowest_ && measured_ != level_.current())) {
        measured_ = level_.current();
        lowest_ = measured_->bounds().bottom() + endlessDrop;
    }
    return box.min.y >= lowest_;
}

Vec2 Borders::betweenWalls(Vec2 position, Box box) const {
    if (bounds_) {
        position.x = std::max(std::min(position.x, bounds_->max.x - box.max.x), bounds_->min.x - box.min.x);
    }
    return position;
}

} // namespace retake
