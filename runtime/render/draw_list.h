#pragma once

#include "runtime/content/project.h"

#include <span>

namespace retake {

/// How something is mixed into the picture.
struct Ink {
    Color tint = Color::white(); ///< Multiplies the colours; its alpha is the opacity.
    Blend blend = Blend::Normal;
    Lit lit = Lit::Emissive; ///< Counts only after a Shade command.
    bool smooth = false;     ///< Whether posed art blends its pixels.
    Point feet;              ///< Where it takes its light, when that is at its feet.

    [[nodiscard]] Ink tinted(Color by) const {
        return {by == Color::white() ? tint : tint * by, blend, lit, smooth, feet};
    }
    /// `opacity` is from 0 to 1.
    [[nodiscard]] Ink faded(double opacity) const;
};

/// Stretches art from its pivot, then turns it about the pivot. A negative scale mirrors.
struct Pose {
    Vec2 pivot;          ///< In pixels, from the art's top left corner.
    double rotation = 0; ///< Degrees clockwise.
    Vec2 scale{1, 1};

    /// The pixels that art of that size may cover, relative to the pivot.
    Rect bounds(Point size) const;
};

/// Finds the art's pixel for each pixel of a command's area, in fixed point, so that every CPU agrees.
struct Mapping {
    static constexpr int fractionBits = 24;

    struct Axis {
        std::int64_t start = 0; ///< At the area's top left pixel.
        std::int64_t perX = 0;
        std::int64_t perY = 0;
    };

    Axis column;
    Axis row;
};

/// Position in a DrawList's `arts()`.
using ArtIndex = std::uint32_t;

struct DrawCommand {
    enum class Kind : std::uint8_t {
        Fill,    ///< The area, in the ink's tint.
        Art,     ///< The art, flipped, at the area.
        Posed,   ///< The art through a mapping; clear outside the art.
        Pattern, ///< The art through a mapping that only shifts it, repeated without end.
        Wall,    ///< Stops light: all of the area, which shows nothing.
        Walls,   ///< The same where its art says so: see `wallSamples`.
        // These have details, which draw_details.h describes.
        Tiles,
        Veil,
        Swarm,
        Shower,
        Mirror,
        Light,
        Shade
    };

    Rect area;
    Ink ink;
    ArtIndex art = 0;
    std::uint32_t detail = 0; ///< Where the list has its mapping or its details.
    Kind kind = Kind::Fill;
    Flips flips = 0;
    /// Its clear corners are filled by its neighbours, as on a hex grid: shrinking must not open seams.
    bool interlocks = false;

    bool hasMapping() const { return kind == Kind::Posed || kind == Kind::Pattern; }
    bool hasDetails() const { return kind >= Kind::Tiles; }
};

/// What a picture shows, back to front. Keep one and clear it for each frame: it reuses its memory.
class DrawList {
public:
    /// Commands past this many are dropped, so that no content can use up the memory.
    static constexpr std::size_t mostCommands = std::size_t(1) << 22;
    static constexpr Rect everywhere{-(1 << 29), -(1 << 29), 1 << 30, 1 << 30};

    /// Later commands that lie outside `window` are dropped.
    void clear(Rect window = everywhere);

    /// Keeps the image alive until `clear`. `art.image` is not null, and holds `art.rect`.
    ArtIndex add(const Art& art);
    /// For art to point to, until `clear`.
    const Recoloring* keep(Recoloring recoloring);

    void fill(Rect area, Ink ink);
    /// `corner` is the top left after flipping; a diagonal flip swaps the width and height.
    void draw(ArtIndex art, Point corner, Ink ink = {}, Flips flips = 0, bool interlocks = false);
    /// As `draw`, with the flips read as on a hexagonal grid: the art is turned about its middle.
    void drawOnHex(ArtIndex art, Point corner, Ink ink, Flips flips);
    /// Puts the pivot at `anchor`.
    void draw(ArtIndex art, Point anchor, const Pose& pose, Ink ink = {});
    /// Covers `area` with copies of the art, one of which has its top left at `corner`.
    void repeat(ArtIndex art, Point corner, Rect area, Ink ink = {});

    /// Adds the command as it is, wherever it lies.
    void append(const DrawCommand& command);
    void append(DrawCommand command, const Mapping& mapping);
    /// Gives room for its details, which is valid until the next call.
    std::span<int> append(DrawCommand command, std::size_t details);

    /// A picture for a Mirror command to show, at position `insets().size() - 1`. Valid until the next call.
    DrawList& addInset(Rect window);

    /// Rearranges the last `order.size()` commands: `order` has their positions in `commands()`.
    void reorderLast(std::span<const std::uint32_t> order);

    std::size_t size() const { return commands_.size(); }
    const std::vector<DrawCommand>& commands() const { return commands_; }
    const std::vector<Art>& arts() const { return arts_; }
    const std::vector<Mapping>& mappings() const { return mappings_; }
    std::span<const int> detailsOf(const DrawCommand& command) const {
        return std::span(details_).subspan(command.detail + 1, details_[command.detail]);
    }
    std::span<const DrawList> insets() const { return {insets_.data(), insetCount_}; }
    Rect window() const { return window_; }

private:
    bool accepts(Rect area, Ink ink) const;

    Rect window_ = everywhere;
    std::vector<DrawCommand> commands_;
    std::vector<DrawCommand> reordered_;
    std::vector<Art> arts_;
    std::vector<Mapping> mappings_;
    std::vector<int> details_; ///< Each command's, after their count.
    std::vector<DrawList> insets_;
    std::size_t insetCount_ = 0;
    std::vector<Ptr<Recoloring>> recolorings_;
    std::array<ArtIndex, 1024> recentArts_{}; ///< By hash, so that most art is listed only once.
};

} // namespace retake
