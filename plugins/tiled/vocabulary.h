#pragma once

#include "runtime/content/level.h"

#include <set>

// What the reader and the writer agree on.
namespace retake::tiled {

// In the order of Retake's enumerators.
inline constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal"};
inline constexpr std::array renderOrders{"right-down", "right-up", "left-down", "left-up"};
inline constexpr std::array staggerAxes{"x", "y"};
inline constexpr std::array staggerIndexes{"odd", "even"};
inline constexpr std::array terrainKinds{"corner", "edge", "mixed"};
inline constexpr std::array textAlignments{"left", "center", "right", "justify"};
/// Tiled does not subtract.
inline constexpr std::array<std::pair<Blend, std::string_view>, 4> blendModes{{{Blend::Normal, "normal"},
                                                                               {Blend::Add, "add"},
                                                                               {Blend::Multiply, "multiply"},
                                                                               {Blend::Screen, "screen"}}};

/// A global tile id has its four flips above this many bits, in the order that a Cell has them.
inline constexpr int flipShift = 28;
inline constexpr std::uint32_t tileBits = (1U << flipShift) - 1;
inline constexpr int highestTileId = limits::tilesPerSheetSide * limits::tilesPerSheetSide - 1;
/// The field that holds the class of anything but an object, whose class is its prefab.
inline constexpr const char* classKey = "class";

/// A tile of a collection keeps its id in its address. The first thousands lie in rows short enough to pick
/// from.
Point addressInCollection(int id);
int idInCollection(Point address);

// Layer 7 has the id l7 and object 7 the id o7, so both directions keep them.
inline constexpr char layerPrefix = 'l';
inline constexpr char objectPrefix = 'o';
/// `number` has at most nine digits.
Id idOfNumber(char prefix, int number);
/// 0 when the id is not of that form.
int numberOfId(char prefix, Id id);

/// Tiled measures the objects of an isometric map along its axes, in cell heights.
Vec2 toLevelPixels(const Grid& grid, Vec2 tiled);
Vec2 toTiledPixels(const Grid& grid, Vec2 level);
/// Where a level's origin lies in Tiled's picture of it.
Point originInTiled(const LevelProps& level);
/// Clockwise.
Vec2 turned(Vec2 point, double degrees);
std::vector<Vec2> boxOutline(Vec2 size);
/// Of a box whose corners are quarters of an ellipse with these radii.
std::vector<Vec2> roundedOutline(Vec2 size, Vec2 radii);

/// Gives out names that every system takes as a file's, and that differ even where letter case does not
/// count. None holds a folder.
class FileNames {
public:
    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
};

/// Gathers remarks, and says each once however many things it applies to.
class Remarks {
public:
    void add(const std::string& remark, const std::string& place = "");
    std::vector<std::string> lines() const;

private:
    struct Entry {
        std::string remark;
        std::string firstPlace;
        std::int64_t count = 0;
    };

    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> positions_;
};

} // namespace retake::tiled
