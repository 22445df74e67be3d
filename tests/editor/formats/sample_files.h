#pragma once

#include "editor/formats/importers.h"

// Files of other programs, put together byte by byte from their specifications.
namespace retake::test {

/// Each number in that many bytes, lowest first.
std::string low(int size, std::initializer_list<std::int64_t> numbers);
std::string high(int size, std::initializer_list<std::int64_t> numbers);
std::string bytes(std::initializer_list<std::int64_t> numbers);
std::string zipped(const std::string& data);

using Colors = std::vector<Color>;
inline constexpr Color red = Color::of(255, 0, 0);
inline constexpr Color green = Color::of(0, 255, 0);
inline constexpr Color blue = Color::of(0, 0, 255);
inline constexpr Color black = Color::of(0, 0, 0);
inline constexpr Color none{};

std::string triples(const Colors& colors);
std::string rgba(const Colors& colors);
/// Row by row, with every clear pixel as `none`.
Colors shown(const Image& image);
Image imageIn(const Imported& imported);
/// What the file is refused with, or empty.
std::string refusal(const std::string& content, const std::string& file);

std::string pngChunk(const std::string& type, const std::string& content);
/// `sample(x, y, channel)` gives the pixels, and `chunks` go before them.
std::string pngFile(Point size, int bits, int colorType, bool interlaced, const std::string& chunks,
                    const std::function<int(int, int, int)>& sample);

struct GifPicture {
    Rect area;
    std::vector<int> indices; ///< Below 128, in the order that the file has them.
    int delay = 10;
    int disposal = 1;
    int clearIndex = -1;
    Colors table;
    bool interlaced = false;
};
std::string gifFile(Point size, const Colors& table, const std::vector<GifPicture>& pictures,
                    bool loops = true);

std::string pcxFile(Point size, int bits, int planes, int stride, const Colors& table,
                    const std::string& data);

struct Ase {
    static constexpr int visible = 3;
    static constexpr int hidden = 2;

    Point size{2, 1};
    int bits = 32;
    int flags = 1;
    int clearIndex = 0;
    std::vector<std::pair<int, std::vector<std::string>>> frames{{100, {}}};

    /// These add to the last frame.
    Ase& chunk(int type, const std::string& content);
    Ase& layer(const std::string& name, int layerFlags = visible, int opacity = 255, int blend = 0,
               int level = 0, int type = 0);
    Ase& anyCel(int layer, int type, const std::string& content, Point at = {}, int opacity = 255, int z = 0);
    /// Compressed, and one pixel high.
    Ase& cel(int layer, const std::string& pixels, Point at = {}, int opacity = 255, int z = 0);
    Ase& palette(const Colors& colors);
    Ase& tag(const std::string& name, int first, int last, int direction = 0, int repeats = 0);
    Ase& slice(const std::string& name, const std::vector<std::pair<int, Rect>>& keys,
               std::optional<Point> pivot = {});
    Ase& frame(int duration = 100);

    std::string file() const;
};

} // namespace retake::test
