#include "editor/art/slicing.h"

#include "editor/art/layers.h"
#include "editor/art/palette_edits.h"
#include "editor/art/sheets.h"
#include "editor/art/sprite_edits.h"
#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/content/color_key.h"

#include <map>

namespace retake {
namespace {

/// Several may yet turn out to be one frame.
constexpr std::size_t mostPieces = std::size_t(4) * mostEditedFrames;

Failure tooMany() {
    return {"", 0, phrase("this would make more than %1 frames", mostEditedFrames)};
}

bool areNear(Rect a, Rect b, int join) {
    return a.grown(join + 1).intersects(b);
}

std::vector<Rect> runsIn(const Image& image, int y, Color key) {
    const std::vector<Color> row = image.colors({0, y, image.size().x, 1});
    std::vector<Rect> runs;
    for (int x = 0; x < std::ssize(row); ++x) {
        if (!isShown(row[x], key)) {
            continue;
        }
        if (runs.empty() || runs.back().right() < x) {
            runs.push_back({x, y, 0, 1});
        }
        ++runs.back().width;
    }
    return runs;
}

/// Boxes around what shows, from one pass down the image. Some may still be near each other.
std::vector<Rect> piecesOf(const Image& image, Color key, int join) {
    std::vector<Rect> closed;
    std::vector<Rect> open; // From left to right; each reaches the row.
    for (int y = 0; y < image.size().y; ++y) {
        std::vector<Rect> both;
        std::ranges::merge(open, runsIn(image, y, key), std::back_inserter(both), {}, &Rect::x, &Rect::x);
        open.clear();
        for (const Rect piece : both) {
            if (piece.bottom() + join < y) {
                closed.push_back(piece);
            } else if (!open.empty() && areNear(open.back(), piece, join)) {
                open.back() = open.back().united(piece);
            } else {
                open.push_back(piece);
            }
        }
        if (closed.size() > mostPieces) {
            throw tooMany();
        }
    }
    closed.insert(closed.end(), open.begin(), open.end());
    return closed;
}

/// From the top down. No two overlap, so none takes a neighbour's pixels along.
std::vector<Rect> islandsOf(const Image& image, Color key, int join) {
    std::vector<Rect> pieces = piecesOf(image, key, join);
    std::ranges::stable_sort(pieces, {}, &Rect::y);
    do {
        for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
            for (auto other = piece + 1;
                 !piece->empty() && other != pieces.end() && other->y <= piece->bottom() + join; ++other) {
                if (areNear(*piece, *other, join)) {
                    *piece = piece->united(*other);
                    other->width = 0;
                }
            }
        }
    } while (std::erase_if(pieces, [](Rect piece) { return piece.empty(); }) > 0);
    if (std::ssize(pieces) > mostEditedFrames) {
        throw tooMany();
    }
    return pieces;
}

Slices inRows(const std::vector<Rect>& islands) {
    Slices rows;
    Rect row;
    for (const Rect island : islands) {
        if (rows.empty() ||
            (island.y + island.height / 2 >= row.bottom() && island.y > row.y + row.height / 2)) {
            rows.emplace_back();
            row = {};
        }
        rows.back().push_back(island);
        row = row.united(island);
    }
    for (std::vector<Rect>& each : rows) {
        std::ranges::stable_sort(each, {}, &Rect::x);
    }
    return rows;
}

Slices gridOf(const Image& image, const Slicing& slicing) {
    checkImageSize(slicing.frameSize);
    const Point step = slicing.frameSize + slicing.spacing;
    const Point last = image.size() - slicing.frameSize;
    if (last.x >= slicing.margin.x && last.y >= slicing.margin.y &&
        std::size_t((last.x - slicing.margin.x) / step.x + 1) * ((last.y - slicing.margin.y) / step.y + 1) >
            mostPieces) {
        throw tooMany();
    }
    Slices rows;
    int count = 0;
    for (int y = slicing.margin.y; y <= last.y; y += step.y) {
        std::vector<Rect> row;
        for (int x = slicing.margin.x; x <= last.x; x += step.x) {
            const Rect cell = Rect::at({x, y}, slicing.frameSize);
            if (!slicing.skipEmpty || showsAnything(image, cell, slicing.colorKey)) {
                row.push_back(cell);
            }
        }
        if (count += int(row.size()); count > mostEditedFrames) {
            throw tooMany();
        }
        if (!row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::vector<Rect> inOrder(const Slices& slices) {
    std::vector<Rect> areas;
    for (const std::vector<Rect>& row : slices) {
        areas.insert(areas.end(), row.begin(), row.end());
    }
    return areas;
}

std::vector<Clip> clipsFor(const Slices& slices, bool perRow) {
    std::vector<Clip> clips;
    int frame = 0;
    for (const std::vector<Rect>& row : slices) {
        if (clips.empty() || perRow) {
            clips.push_back({perRow ? "row" + std::to_string(clips.size() + 1) : firstClipName});
        }
        for (std::size_t index = 0; index < row.size(); ++index) {
            clips.back().frames.push_back(frame++);
        }
    }
    return clips;
}

Image withKeyCleared(const Image& image, Color key) {
    return withEveryLayer(image, [&](const Image& layer) {
        std::vector<Texel> texels;
        Image next = layer;
        for (int y = 0; y < layer.size().y; y += Image::blockSide) {
            const Rect rows = Rect{0, y, layer.size().x, Image::blockSide}.intersected(layer.rect());
            texels = layer.texels(rows);
            std::ranges::replace_if(
                texels, [&](Texel texel) { return !isShown(layer.colorOf(texel), key); },
                layer.clearTexel().value_or(0));
            next = next.withTexels(rows, texels);
        }
        return next;
    });
}

/// The entry of the key is the one to make clear, unless a palette says what the entries are.
Project withRoomToClear(const Project& project, const std::string& name, Color key) {
    const auto& image = require<Image>(project, name);
    if (image.clearTexel()) {
        return project;
    }
    std::vector<Color> entries = image.palette();
    const auto keyed = std::ranges::find_if(entries, [key](Color color) { return !isShown(color, key); });
    if (keyed == entries.end() || !paletteOfImage(project, name).empty()) {
        return withClearEntry(project, name);
    }
    keyed->argb &= 0xffffff;
    return project.with(name, image.withPalette(std::move(entries)));
}

/// Whether the lines between cells of that size cut through nothing, and most cells hold one figure.
bool suitsGrid(const std::vector<Rect>& islands, Point cell, Point size) {
    constexpr int smallestFigure = 64;
    std::map<Point, int> figures;
    for (const Rect island : islands) {
        const Point at{island.x / cell.x, island.y / cell.y};
        if (island.right() > (at.x + 1) * cell.x || island.bottom() > (at.y + 1) * cell.y) {
            return false;
        }
        figures[at] += island.width * island.height >= smallestFigure ? 1 : 0;
    }
    const auto used = std::ssize(figures);
    const auto crowded = std::ranges::count_if(figures, [](const auto& entry) { return entry.second > 1; });
    return used > 1 && 4 * crowded <= used && 2 * used > (size.x / cell.x) * (size.y / cell.y);
}

/// The colour of all four corners of an image in which they are solid, if it is a screen of some kind.
Color guessedKey(const Image& image) {
    const Point last = image.size() - Point{1, 1};
    const Color corner = image.pixel({});
    const bool allCorners = std::ranges::all_of(std::array{Point{last.x, 0}, Point{0, last.y}, last},
                                                [&](Point at) { return image.pixel(at) == corner; });
    return corner.alpha() == 255 && (allCorners || corner == Color{0xffff00ff}) &&
                   showsAnything(image, image.rect(), corner)
               ? corner
               : Color{};
}

} // namespace

Slices findSlices(const Image& image, const Slicing& slicing) {
    if (std::min({slicing.margin.x, slicing.margin.y, slicing.spacing.x, slicing.spacing.y, slicing.join}) <
        0) {
        throw Failure("", 0, phrase("margin, spacing and gap cannot be less than 0"));
    }
    return slicing.by == Slicing::By::Grid ? gridOf(image, slicing)
                                           : inRows(islandsOf(image, slicing.colorKey, slicing.join));
}

Point commonSize(const Slices& slices) {
    Point size;
    for (const Rect area : inOrder(slices)) {
        size = {std::max(size.x, area.width), std::max(size.y, area.height)};
    }
    return size;
}

Slicing guessedSlicing(const Image& image) {
    constexpr int smallestSide = 8;
    const Point size = image.size();
    Slicing slicing{.colorKey = guessedKey(image), .frameSize = size};
    const int side = std::min(size.x, size.y);
    if (side >= smallestSide && std::max(size.x, size.y) % side == 0) {
        slicing.frameSize = {side, side};
    }
    std::vector<Rect> islands;
    try {
        islands = islandsOf(image, slicing.colorKey, 0);
    } catch (const Failure&) {
        return slicing;
    }
    // The finest grid that parts the islands: of squares if there is one.
    for (const bool square : {true, false}) {
        for (int height = smallestSide; height <= size.y; ++height) {
            for (int width = smallestSide; size.y % height == 0 && width <= size.x; ++width) {
                if (size.x % width == 0 && (width == height) == square &&
                    suitsGrid(islands, {width, height}, size)) {
                    slicing.frameSize = {width, height};
                    return slicing;
                }
            }
        }
    }
    if (islands.size() > 2 && slicing.frameSize == size) {
        slicing.by = Slicing::By::Islands;
    }
    return slicing;
}

Project withSlicedSprite(const Project& project, const std::string& name, const std::string& image,
                         const Slicing& slicing) {
    const auto& source = require<Image>(project, image);
    const Slices slices = findSlices(source, slicing);
    const std::vector<Rect> areas = inOrder(slices);
    if (areas.empty()) {
        throw Failure("", 0, phrase("this finds no frame in the image"));
    }
    SpriteProps props{.image = image, .frameSize = commonSize(slices), .colorKey = slicing.colorKey};
    props.pivot = slicing.by == Slicing::By::Islands ? slicing.anchor : props.pivot;
    props.clips = clipsFor(slices, slicing.clipPerRow);
    const int count = int(areas.size());

    bool plain = slicing.by == Slicing::By::Grid;
    for (int frame = 0; plain && frame < count; ++frame) {
        plain = props.frameRect(frame, source.size()) == areas[frame];
    }
    if (plain) {
        props.frameCount = count < props.framesIn(source.size()) ? count : 0;
        return project.with(name, Sprite(Props<SpriteProps>::of(props)));
    }

    props.image = sheetNameFor(project, name);
    props.colorKey = {};
    const Point size = sheetSize(props.frameSize, count);
    std::vector<Placement> placements;
    for (int frame = 0; frame < count; ++frame) {
        const Point room = props.frameSize - areas[frame].size();
        placements.push_back(
            {areas[frame], props.frameRect(frame, size).topLeft() +
                               Vec2{room.x * slicing.anchor.x, room.y * slicing.anchor.y}.floored()});
    }
    props.frameCount = count < props.framesIn(size) ? count : 0;
    const Project next =
        withRoomToClear(withImageCopied(project, image, props.image), props.image, slicing.colorKey);
    const Image sheet = rearranged(require<Image>(next, props.image), size, placements);
    return next
        .with(props.image, slicing.colorKey.alpha() != 0 ? withKeyCleared(sheet, slicing.colorKey) : sheet)
        .with(name, Sprite(Props<SpriteProps>::of(props)));
}

} // namespace retake
