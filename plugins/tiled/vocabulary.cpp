#include "plugins/tiled/vocabulary.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/portable_math.h"
#include "runtime/base/text.h"

#include <QRegularExpression>

#include <numbers>

namespace retake::tiled {
namespace {

constexpr int nearColumns = 8;
constexpr int nearTiles = nearColumns * limits::tilesPerSheetSide;
constexpr int farColumns = limits::tilesPerSheetSide - nearColumns;

} // namespace

Point addressInCollection(int id) {
    const int far = id - nearTiles;
    return far < 0 ? Point{id % nearColumns, id / nearColumns}
                   : Point{nearColumns + far % farColumns, far / farColumns};
}

int idInCollection(Point address) {
    return address.x < nearColumns ? address.y * nearColumns + address.x
                                   : nearTiles + address.y * farColumns + address.x - nearColumns;
}

Id idOfNumber(char prefix, int number) {
    return Id::parse(prefix + std::to_string(number)).value_or(Id{});
}

int numberOfId(char prefix, Id id) {
    const int number = id ? int(parseInteger(id.text().substr(1)).value_or(0)) : 0;
    return idOfNumber(prefix, number) == id ? number : 0;
}

Vec2 toLevelPixels(const Grid& grid, Vec2 tiled) {
    const double aspect = double(grid.cellSize.x) / grid.cellSize.y;
    return grid.shape == GridShape::Isometric ? Vec2{(tiled.x - tiled.y) * aspect, tiled.x + tiled.y} / 2
                                              : tiled;
}

Vec2 toTiledPixels(const Grid& grid, Vec2 level) {
    const double across = level.x * grid.cellSize.y / grid.cellSize.x;
    return grid.shape == GridShape::Isometric ? Vec2{level.y + across, level.y - across} : level;
}

Point originInTiled(const LevelProps& level) {
    return {level.shape == GridShape::Isometric ? level.size.y * level.cellSize.x / 2 : 0, 0};
}

Vec2 turned(Vec2 point, double degrees) {
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    const Vec2 exact = point * portable::cos(radians) + Vec2{-point.y, point.x} * portable::sin(radians);
    // So that a quarter turn leaves whole numbers whole.
    constexpr double steps = 1e6;
    return Vec2{std::round(exact.x * steps) + 0.0, std::round(exact.y * steps) + 0.0} / steps;
}

std::vector<Vec2> boxOutline(Vec2 size) {
    return {{}, {size.x, 0}, size, {0, size.y}};
}

std::vector<Vec2> roundedOutline(Vec2 size, Vec2 radii) {
    constexpr int sidesPerQuarter = 6;
    const std::vector<Vec2> centers = boxOutline(size - radii * 2);
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int side = 0; side <= sidesPerQuarter; ++side) {
            const Vec2 out = turned({-1, 0}, 90.0 * quarter + 90.0 * side / sidesPerQuarter);
            const Vec2 exact = centers[quarter] + radii + Vec2{out.x * radii.x, out.y * radii.y};
            points.push_back(Vec2{std::round(exact.x * 100), std::round(exact.y * 100)} / 100);
        }
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back()) {
        points.pop_back();
    }
    return points;
}

std::string FileNames::take(const std::string& wanted) {
    static const QRegularExpression unsafe(R"(["\\/:*?<>|\x00-\x1f]|^[. ]+)");
    QString safe = toQt(wanted).trimmed().left(60).replace(unsafe, "_").trimmed();
    if (safe.isEmpty()) {
        safe = "unnamed";
    }
    QString name = safe;
    for (int number = 2; !taken_.insert(fromQt(name.toCaseFolded())).second; ++number) {
        name = safe + '_' + QString::number(number);
    }
    return fromQt(name);
}

void Remarks::add(const std::string& remark, const std::string& place) {
    const auto [position, isNew] = positions_.try_emplace(remark, entries_.size());
    if (isNew) {
        entries_.push_back({remark, place});
    }
    ++entries_[position->second].count;
}

std::vector<std::string> Remarks::lines() const {
    std::vector<std::string> lines;
    for (const Entry& entry : entries_) {
        std::string& line = lines.emplace_back(entry.remark);
        if (!entry.firstPlace.empty()) {
            line += " (" +
                    (entry.count > 1 ? phrase("%1 and %2 more", entry.firstPlace, entry.count - 1)
                                     : entry.firstPlace) +
                    ')';
        }
    }
    return lines;
}

} // namespace retake::tiled
