#include "editor/formats/aseprite/sheet.h"

#include "editor/art/layers.h"
#include "editor/art/sheets.h"
#include "editor/formats/aseprite/cels.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"

#include <bitset>

namespace retake::aseprite {
namespace {

/// Linked cels and tilemaps let a small file ask for any amount of drawing.
constexpr std::int64_t mostDrawnPixels = 4 * mostUnpackedPixels;

/// What becomes one layer of the image: a layer of the file, or several drawn together.
struct Part {
    ImageLayer look;
    Blend blend = Blend::Normal;
    int layer = -1;
    std::vector<Part> members; ///< When it has no `layer`. They are all visible.
};

/// Pixels of one part in one band of a frame. For an indexed sheet each colour's `argb` is its entry.
using Band = std::vector<Color>;

class SheetMaker {
public:
    explicit SheetMaker(const Document& document)
        : document_(document),
          grid_{.frameSize = document.size, .frameCount = int(document.frames.size())},
          sheetSize_(sheetSize(document.size, grid_.frameCount)) {}

    Artwork make() {
        checkWork();
        collect(-1, {}, parts_);
        if (parts_.empty()) {
            parts_.push_back({{"Layer 1"}});
        }
        mergeIfTooMany();
        remarkOnPainting();
        choosePalette();

        std::vector<ImageLayer> layers;
        const Image empty =
            blankImage(sheetSize_, indexed_ ? artwork_.palette : std::vector<Color>(), clear_.argb);
        sheets_.assign(parts_.size(), empty);
        for (int frame = 0; frame < grid_.frameCount; ++frame) {
            drawFrame(frame);
        }
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            layers.push_back(parts_[index].look);
            layers.back().pixels = share(std::move(sheets_[index]));
            layers.back().opacity = reorders_ && layers.back().visible ? 255 : layers.back().opacity;
        }
        artwork_.image = stacked(std::move(layers));
        return std::move(artwork_);
    }

private:
    void remark(std::string text) { artwork_.remarks.push_back(std::move(text)); }

    void checkWork() const {
        // Looking for a layer's cel in a band costs about as much as the band has rows.
        std::int64_t pixels = std::ssize(document_.frames) * std::ssize(document_.layers) * document_.size.y;
        for (const Frame& frame : document_.frames) {
            for (const auto& [layer, cel] : frame.cels) {
                const Rect area = areaOf(document_, document_.layers[layer], cel);
                pixels += std::int64_t(document_.size.x) *
                          std::min(area.height + Image::blockSide, document_.size.y);
            }
        }
        if (pixels > mostDrawnPixels) {
            refusePastLimit(mostDrawnPixels, phrase("pixels to draw"));
        }
    }

    /// Adds the parts for the members of a group, which looks as `outer` says.
    void collect(int group, const ImageLayer& outer, std::vector<Part>& parts) {
        for (int index = group + 1; index < std::ssize(document_.layers); ++index) {
            const Layer& layer = document_.layers[index];
            if (layer.parent != group) {
                continue;
            }
            const std::string name = layer.name.empty() ? "Layer " + std::to_string(index + 1) : layer.name;
            const ImageLayer look{outer.name.empty() ? name : outer.name + '/' + name, nullptr, layer.opacity,
                                  outer.visible && layer.visible, outer.locked || layer.locked};
            if (layer.isReference) {
                remark(phrase("the reference layer %1 is left out", inQuotes(look.name)));
            } else if (layer.isGroup) {
                collectGroup(index, look, parts);
            } else {
                parts.push_back({look, layer.blend, index});
            }
        }
    }

    void collectGroup(int index, const ImageLayer& look, std::vector<Part>& parts) {
        Part group{look, document_.layers[index].blend};
        collect(index, look, group.members);
        const auto blends = [](const Part& part) { return part.look.visible && part.blend != Blend::Normal; };
        const bool isOne =
            document_.composesGroups && look.visible &&
            (look.opacity < 255 || blends(group) || std::ranges::any_of(group.members, blends));
        const auto staysApart = [&](const Part& part) { return !isOne || !part.look.visible; };
        std::ranges::copy_if(group.members, std::back_inserter(parts), staysApart);
        std::erase_if(group.members, staysApart);
        if (isOne) {
            remark(phrase("the group %1 is one layer, as it has an opacity or blends", inQuotes(look.name)));
            parts.push_back(std::move(group));
        }
    }

    void mergeIfTooMany() {
        if (std::ssize(parts_) > limits::layersPerImage ||
            std::ssize(parts_) * sheetSize_.x * sheetSize_.y > mostUnpackedPixels) {
            remark(phrase("its %1 layers are too many for its size, so they are one", parts_.size()));
            std::erase_if(parts_, [](const Part& part) { return !part.look.visible; });
            parts_ = {Part{.look = {"Layer 1"}, .members = std::move(parts_)}};
        }
    }

    void remarkOnPainting() {
        for (const Part& part : parts_) {
            if (part.blend != Blend::Normal) {
                blends_ = blends_ || part.look.visible;
                remark(part.look.visible
                           ? phrase("the blend mode of the layer %1 is painted into its pixels",
                                    inQuotes(part.look.name))
                           : phrase("the blend mode of the layer %1, which is hidden, is left out",
                                    inQuotes(part.look.name)));
            }
        }
        reorders_ = std::ranges::any_of(document_.frames, [&](const Frame& frame) {
            return !std::ranges::is_sorted(drawingOrder(parts_, frame));
        });
        if (reorders_) {
            remark(phrase("where a z-index changes the order, cels have changed layers"));
        }
    }

    /// The visible parts that have something in the frame, in the order that they are drawn.
    static std::vector<std::size_t> drawingOrder(const std::vector<Part>& parts, const Frame& frame) {
        std::vector<std::array<int, 3>> places;
        int layer = -1;
        for (int index = 0; index < std::ssize(parts); ++index) {
            layer = std::max(layer + 1, parts[index].layer);
            const auto cel = frame.cels.find(parts[index].layer);
            const int z = cel == frame.cels.end() ? 0 : cel->second.zIndex;
            if (parts[index].look.visible && (cel != frame.cels.end() || parts[index].layer < 0)) {
                places.push_back({layer + z, z, index});
            }
        }
        std::ranges::sort(places);
        std::vector<std::size_t> order;
        std::ranges::transform(places, std::back_inserter(order), [](const auto& place) { return place[2]; });
        return order;
    }

    /// Whether any colour that shows is a mix, which the palette need not have.
    static bool mixes(const std::vector<Part>& parts) {
        return std::ranges::any_of(parts, [&](const Part& part) {
            return part.look.visible &&
                   (part.blend != Blend::Normal || part.look.opacity < 255 || mixes(part.members));
        });
    }

    void choosePalette() {
        if (document_.depth != Depth::Indexed) {
            return;
        }
        std::vector<Color>& palette = artwork_.palette = document_.frames.front().palette;
        std::bitset<mostPaletteColors> used;
        bool mixed = mixes(parts_);
        for (const Frame& frame : document_.frames) {
            mixed = mixed || frame.palette != palette;
            for (const auto& [index, cel] : frame.cels) {
                const Layer& layer = document_.layers[index];
                const bool isLowest = index == frame.cels.begin()->first && !reorders_;
                forEachPixel(layer, cel, Rect::at({}, document_.size), [&](Point, const std::uint8_t* pixel) {
                    if (const int alpha = colorOf(document_, frame, layer, pixel).alpha(); alpha > 0) {
                        used[*pixel] = true;
                        mixed = mixed || cel.opacity < 255 || (alpha < 255 && !isLowest);
                    }
                });
            }
        }
        // A background layer shows the clear entry's colour, and another entry must then be the clear one.
        int clear = used[document_.clearIndex] ? int(palette.size()) : document_.clearIndex;
        while (clear >= 0 && (clear == mostPaletteColors || used[clear])) {
            --clear;
        }
        indexed_ = !mixed && clear >= 0;
        if (indexed_) {
            palette.resize(std::max<std::size_t>(palette.size(), clear + 1), Color::of(0, 0, 0));
            palette[clear].argb &= 0xffffff;
            clear_ = {Texel(clear)};
        } else {
            remark(phrase("it shows colours that its palette lacks, so the image is in true colour"));
        }
    }

    void forEachPixel(const Layer& layer, const Cel& cel, Rect within, const auto& visit) const {
        const Rect area = areaOf(document_, layer, cel).intersected(within);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                visit(Point{x, y}, pixelOf(document_, layer, cel, {x, y}));
            }
        }
    }

    /// Empty when the part has nothing there.
    Band draw(const Part& part, const Frame& frame, Rect area) const {
        Band band;
        const std::size_t count = std::size_t(area.width) * area.height;
        if (const auto cel = frame.cels.find(part.layer); cel != frame.cels.end()) {
            const Layer& layer = document_.layers[part.layer];
            forEachPixel(layer, cel->second, area, [&](Point at, const std::uint8_t* pixel) {
                if (const Color color = colorOf(document_, frame, layer, pixel); color.alpha() != 0) {
                    band.resize(count, clear_);
                    band[(at.y - area.y) * area.width + at.x] =
                        indexed_ ? Color{*pixel} : over(color, {}, cel->second.opacity);
                }
            });
        }
        for (const std::size_t index : drawingOrder(part.members, frame)) {
            Band above = draw(part.members[index], frame, area);
            blend(part.members[index], above, band);
            layOver(above, part.members[index].look.opacity, band);
        }
        return band;
    }

    static void blend(const Part& part, Band& above, const Band& below) {
        for (std::size_t index = 0; index < std::min(above.size(), below.size()); ++index) {
            above[index] = blended(part.blend, above[index], below[index]);
        }
    }

    void layOver(const Band& above, int opacity, Band& below) const {
        below.resize(std::max(above.size(), below.size()), clear_);
        for (std::size_t index = 0; index < above.size(); ++index) {
            if (above[index] != clear_) {
                below[index] = indexed_ ? above[index] : over(above[index], below[index], opacity);
            }
        }
    }

    /// In bands, so that a huge frame is never held whole.
    void drawFrame(int number) {
        const Frame& frame = document_.frames[number];
        const Point corner = grid_.frameRect(number, sheetSize_).topLeft();
        std::vector<std::size_t> order = drawingOrder(parts_, frame);
        std::vector<std::size_t> targets = order;
        std::ranges::sort(targets);
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            if (!parts_[index].look.visible) {
                order.push_back(index);
                targets.push_back(index);
            }
        }
        for (int top = 0; top < document_.size.y; top += Image::blockSide) {
            const Rect area{0, top, document_.size.x, std::min(Image::blockSide, document_.size.y - top)};
            Band below;
            for (std::size_t place = 0; place < order.size(); ++place) {
                const Part& part = parts_[order[place]];
                Band band = draw(part, frame, area);
                if (blends_ && part.look.visible) {
                    blend(part, band, below);
                    layOver(band, part.look.opacity, below);
                }
                // A cel that changes layers takes its layer's opacity along.
                const int opacity = reorders_ && part.look.visible ? part.look.opacity : 255;
                std::vector<Texel> texels;
                std::ranges::transform(band, std::back_inserter(texels), [&](Color color) {
                    return (opacity == 255 ? color : over(color, {}, opacity)).argb;
                });
                if (!texels.empty()) {
                    sheets_[targets[place]] =
                        sheets_[targets[place]].withTexels(area.translated(corner), texels);
                }
            }
        }
    }

    const Document& document_;
    SpriteProps grid_;
    Point sheetSize_;
    Artwork artwork_;
    std::vector<Part> parts_;
    std::vector<Image> sheets_; ///< One for each part.
    bool blends_ = false;
    bool reorders_ = false;
    bool indexed_ = false;
    Color clear_;
};

} // namespace

Artwork sheetOf(const Document& document) {
    return SheetMaker(document).make();
}

} // namespace retake::aseprite
