#include "editor/ui/world/world_layout.h"

#include "editor/core/edits.h"
#include "editor/core/wording.h"

namespace retake {

WorldLevel WorldLevel::of(std::string name, const Level& level) {
    const LevelProps& props = *level.props;
    return {std::move(name), props.worldPosition, level.bounds().translated(props.worldPosition),
            props.cellSize, props.endless};
}

WorldLevel WorldLevel::movedBy(Point shift) const {
    return {name, position + shift, area.translated(shift), cellSize, endless};
}

std::vector<std::string> worldNames(const Project& project) {
    std::set<std::string> worlds;
    for (const std::string& name : project.names(AssetKind::Level)) {
        if (const auto* level = project.find<Level>(name); level && !level->props->world.empty()) {
            worlds.insert(level->props->world);
        }
    }
    return {worlds.begin(), worlds.end()};
}

std::vector<WorldLevel> levelsOfWorld(const Project& project, const std::string& world) {
    std::vector<WorldLevel> levels;
    for (const std::string& name : project.names(AssetKind::Level)) {
        if (const auto* level = project.find<Level>(name); level && level->props->world == world) {
            levels.push_back(WorldLevel::of(name, *level));
        }
    }
    return levels;
}

std::vector<Meeting> meetingsOf(const std::vector<WorldLevel>& levels) {
    std::vector<Meeting> meetings;
    for (auto one = levels.begin(); one != levels.end(); ++one) {
        for (auto other = one + 1; other != levels.end() && !one->endless; ++other) {
            const Rect a = one->area;
            const Rect b = other->area;
            const Rect common =
                Rect::fromEdges(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                                std::min(a.bottom(), b.bottom()));
            if (!other->endless && common.width >= 0 && common.height >= 0 && common.size() != Point()) {
                meetings.push_back({one->name, other->name, common});
            }
        }
    }
    return meetings;
}

Point snappedShift(const WorldLevel& level, Vec2 wanted, const std::vector<WorldLevel>& others,
                   double reach) {
    const Box dragged = Box::of(level.area).translated(wanted);
    const auto along = [&](int Point::*whole, double Vec2::*axis) {
        const int cell = level.cellSize.*whole;
        int shift = roundToInt((level.position.*whole + wanted.*axis) / cell) * cell - level.position.*whole;
        double nearest = reach;
        for (const WorldLevel& other : others) {
            const Box fixed = Box::of(other.area);
            if (!fixed.grown(reach).overlaps(dragged)) {
                continue;
            }
            for (const double gap :
                 {fixed.max.*axis - dragged.min.*axis, fixed.min.*axis - dragged.max.*axis,
                  fixed.min.*axis - dragged.min.*axis, fixed.max.*axis - dragged.max.*axis}) {
                if (std::abs(gap) < nearest) {
                    nearest = std::abs(gap);
                    shift = roundToInt(wanted.*axis + gap);
                }
            }
        }
        return shift;
    };
    return {along(&Point::x, &Vec2::x), along(&Point::y, &Vec2::y)};
}

Point shiftBeside(const WorldLevel& level, Rect area, Point side) {
    const auto step = [](int direction, int before, int after) {
        return direction < 0 ? -before : direction > 0 ? after : 0;
    };
    return area.topLeft() - level.area.topLeft() +
           Point{step(side.x, level.area.width, area.width), step(side.y, level.area.height, area.height)};
}

Project withPlacement(const Project& project, const std::string& level, const std::string& world,
                      Point position) {
    return withLevel(project, level, [&](Level& next) {
        next.props =
            next.props.with("world", world.empty() ? Value() : Value(world))
                .with("world_position", world.empty() || position == Point() ? Value() : Value(position));
    });
}

Project withWorldRenamed(const Project& project, const std::string& from, const std::string& to) {
    Project next = project;
    for (const WorldLevel& level : levelsOfWorld(project, from)) {
        next = withPlacement(next, level.name, to, level.position);
    }
    return next;
}

} // namespace retake
