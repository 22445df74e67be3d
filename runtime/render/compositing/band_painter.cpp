#include "runtime/render/compositing/band_painter.h"

#include "runtime/render/sampling.h"

#include <ranges>

namespace retake {
namespace {

using Kind = DrawCommand::Kind;

/// Narrower art has no runs that are worth looking for.
constexpr int leastWidthForRuns = 96;

/// `place` is from the top left of the command's area.
std::int64_t mapped(const Mapping::Axis& axis, Point place) {
    return axis.start + place.x * axis.perX + place.y * axis.perY;
}

void samplePosed(const PixelSource& art, const Mapping& mapping, Point place, int shrink,
                 std::span<Pixel> out) {
    std::int64_t column = mapped(mapping.column, place);
    std::int64_t row = mapped(mapping.row, place);
    const std::int64_t columnStep = mapping.column.perX * (1 << shrink);
    const std::int64_t rowStep = mapping.row.perX * (1 << shrink);
    for (Pixel& pixel : out) {
        const auto x = std::uint64_t(column >> Mapping::fractionBits);
        const auto y = std::uint64_t(row >> Mapping::fractionBits);
        pixel = x < std::uint64_t(art.size.x) && y < std::uint64_t(art.size.y) ? art.at(int(x), int(y)) : 0;
        column += columnStep;
        row += rowStep;
    }
}

void samplePattern(const PixelSource& art, const Mapping& mapping, Point place, int shrink,
                   std::span<Pixel> out) {
    const auto wrapped = [&](const Mapping::Axis& axis, int length) {
        return floorMod(int((mapped(axis, place) >> Mapping::fractionBits) % length), length);
    };
    const int y = wrapped(mapping.row, art.period.y) >> shrink;
    const int step = (1 << shrink) % art.period.x;
    int x = wrapped(mapping.column, art.period.x);
    for (Pixel& pixel : out) {
        pixel = art.at(x >> shrink, y);
        x += x + step < art.period.x ? step : step - art.period.x;
    }
}

/// Writes the block's source to `out`, with no padding: tinted, but for the opacity, and then flashed.
[[gnu::noinline]] void flash(const PixelBlock& block, Color tint, Color color, Pixel* out) {
    const int left = 255 - color.alpha();
    const Color factors = Color{tint.argb | 0xff000000} * Color::of(left, left, left);
    const Color cover{premultiplied(color)};
    for (int y = 0; y < block.height; ++y) {
        for (int x = 0; x < block.width; ++x) {
            const Color own = Color{block.source[y * block.sourcePitch + x]} * factors;
            const int alpha = own.alpha();
            const Color added = cover * Color::of(alpha, alpha, alpha);
            *out++ = Color::of(std::min(own.red() + added.red(), alpha),
                               std::min(own.green() + added.green(), alpha),
                               std::min(own.blue() + added.blue(), alpha), alpha)
                         .argb;
        }
    }
}

/// The details of a Tiles job, and those of its cells that a part of it touches.
struct TilesPart {
    TilesHead head;
    std::span<const GridLayer> layers;
    Rect touched;

    TilesPart(const Plan& plan, const Job& job, Rect part) : layers(&plan.grids[job.extra], job.layers) {
        std::span<const int> details = plan.list->detailsOf(*job.detailed);
        head = takeDetail<TilesHead>(details);
        const Rect inside = part.translated(Point{} - job.corner);
        touched = Rect::spanning({inside.x / head.side, inside.y / head.side},
                                 {(inside.right() - 1) / head.side, (inside.bottom() - 1) / head.side});
    }

    std::span<const int> row(const GridLayer& layer, int y) const {
        return {layer.cells + y * head.columns + touched.x, std::size_t(touched.width)};
    }
};

class BandPainter {
public:
    BandPainter(const BandWork& work, int band)
        : work_(work),
          plan_(work.plan),
          band_(band),
          rows_(Rect{plan_.clip.x, plan_.top + band * bandHeight, plan_.clip.width, bandHeight}.intersected(
              plan_.clip)) {}

    void draw() {
        const auto end = plan_.banded.begin() + plan_.bandEnds[band_];
        auto next = plan_.banded.begin() + (band_ == 0 ? 0 : plan_.bandEnds[band_ - 1]);
        for (const std::uint32_t index : std::views::reverse(plan_.covering)) {
            if (hidesBand(plan_.jobs[index])) {
                next = std::lower_bound(next, end, index);
                break;
            }
        }
        for (; next != end; ++next) {
            // A band's jobs lie scattered through the frame's.
            if (end - next > 6) {
                __builtin_prefetch(&plan_.jobs[next[6]]);
                __builtin_prefetch(&plan_.jobs[next[6]].detailed);
                if (const Ink& ahead = plan_.jobs[next[2]].ink; ahead.lit == Lit::AtFeet) {
                    __builtin_prefetch(work_.light.atFeet(ahead.feet));
                }
            }
            const Job& job = plan_.jobs[*next];
            const int y = std::max(job.area.y, rows_.y);
            const Rect part{job.area.x, y, job.area.width, std::min(job.area.bottom(), rows_.bottom()) - y};
            if (job.kind == Kind::Tiles) {
                drawTiles(job, part);
            } else if (job.kind == Kind::Shade) {
                shade(targetAt(part.topLeft()), work_.pitch, part);
            } else {
                drawWide(job, part);
            }
        }
    }

private:
    Pixel* targetAt(Point pixel) const { return work_.pixels + pixel.y * work_.pitch + pixel.x; }

    bool hidesBand(const Job& job) const {
        if (job.area.y > rows_.y || job.area.bottom() < rows_.bottom()) {
            return false;
        }
        if (job.kind != Kind::Tiles) {
            return job.kind == Kind::Fill || ((job.kind == Kind::Art || job.kind == Kind::Pattern) &&
                                              plan_.sources[job.source].cover == Cover::Opaque);
        }
        const TilesPart tiles(plan_, job, rows_);
        return std::ranges::any_of(tiles.layers, [&](const GridLayer& layer) {
            const auto isOpaque = [&](int cell) {
                return cell != 0 && plan_.tiles[layer.tiles + cell - 1].cover == Cover::Opaque;
            };
            bool hides = true;
            for (int y = tiles.touched.y; y < tiles.touched.bottom(); ++y) {
                hides = hides && std::ranges::all_of(tiles.row(layer, y), isOpaque);
            }
            return hides;
        });
    }

    void drawTiles(const Job& job, Rect part) {
        const TilesPart tiles(plan_, job, part);
        const int side = tiles.head.side;
        const int left = job.corner.x + tiles.touched.x * side;
        // Plain tiles that the sides of the clip do not cut go to the kernel a row at a time.
        const int first = left < part.x ? 1 : 0;
        const int whole = job.isPlain ? std::max((part.right() - left) / side - first, 0) : 0;
        Job tile{.ink = job.ink, .kind = Kind::Art};
        for (int y = tiles.touched.y; y < tiles.touched.bottom(); ++y) {
            const int top = job.corner.y + y * side;
            const Rect strip = Rect{part.x, top, part.width, side}.intersected(part);
            TileRow row{.pitch = work_.pitch,
                        .count = whole,
                        .side = side,
                        .firstRow = strip.y - top,
                        .rows = strip.height};
            for (const GridLayer& layer : tiles.layers) {
                const std::span<const int> cells = tiles.row(layer, y);
                row.layers[row.layerCount++] = {cells.data() + first, &plan_.tiles[layer.tiles]};
                for (int x = first == 0 ? whole : 0; x < std::ssize(cells);
                     x += x + 1 == first ? whole + 1 : 1) {
                    if (cells[x] != 0) {
                        tile.corner = {left + x * side, top};
                        tile.source = layer.sources + cells[x] - 1;
                        drawWide(tile, Rect::at(tile.corner, {side, side}).intersected(strip));
                    }
                }
            }
            if (whole > 0) {
                row.target = targetAt({left + first * side, strip.y});
                work_.kernels.tileRow(row);
            }
        }
    }

    /// `pixels` are those of `part`, in the target or in the scratch.
    void shade(Pixel* pixels, std::ptrdiff_t pitch, Rect part) const {
        work_.kernels.shade(
            {pixels, pitch, work_.light.at(part.topLeft()), work_.light.pitch(), part.width, part.height},
            work_.light.isOdd(part.y));
    }

    void drawWide(const Job& job, Rect part) {
        for (int x = part.x; x < part.right(); x += pieceSide) {
            drawPart(job, {x, part.y, std::min(part.right() - x, pieceSide), part.height});
        }
    }

    /// `part` fits the scratch.
    void drawPart(const Job& job, Rect part) {
        PixelBlock block{
            targetAt(part.topLeft()), work_.pitch, scratch_.data(), part.width, part.width, part.height};
        Color tint = job.ink.tint;
        Cover cover = Cover::Soft;
        if (job.kind == Kind::Fill) {
            std::fill_n(scratch_.begin(), part.width, premultiplied(tint));
            block.sourcePitch = 0;
            cover = tint.alpha() == 255 ? Cover::Opaque : Cover::Soft;
            tint = Color::white();
        } else if (job.kind == Kind::Veil) {
            if (!sampleVeil(job, part)) {
                return;
            }
        } else {
            const PixelSource& art = plan_.sources[job.source];
            cover = job.kind == Kind::Posed ? Cover::Soft : art.cover;
            job.kind == Kind::Art ? readArt(art, part.topLeft() - job.corner, block) : sample(job, art, part);
            if (art.flash.alpha() != 0) {
                flash(block, tint, art.flash, scratch_.data());
                block.source = scratch_.data();
                block.sourcePitch = part.width;
                tint = Color::of(255, 255, 255, tint.alpha());
            }
        }

        if (job.ink.lit == Lit::AtFeet) {
            tint = tint * Color{*work_.light.atFeet(job.ink.feet)};
        } else if (job.ink.lit == Lit::PerPixel) {
            if (block.source != scratch_.data() || block.sourcePitch != part.width) {
                work_.kernels.plain[0](
                    {scratch_.data(), part.width, block.source, block.sourcePitch, part.width, part.height},
                    0);
            }
            block.source = scratch_.data();
            block.sourcePitch = part.width;
            shade(scratch_.data(), part.width, part);
        }

        if (job.ink.blend != Blend::Normal || tint != Color::white()) {
            work_.kernels.tinted[std::size_t(job.ink.blend)](block, premultiplied(tint));
        } else if (cover != Cover::Opaque && part.width >= leastWidthForRuns) {
            work_.kernels.overRuns(block, 0);
        } else {
            work_.kernels.plain[std::size_t(cover)](block, 0);
        }
    }

    void readArt(const PixelSource& art, Point from, PixelBlock& block) {
        const int start = from.y * art.size.x + from.x;
        if (art.indices) {
            work_.kernels.lookUp(art.indices + start, art.size.x, block.width, block.height, art.pixels,
                                 scratch_.data());
        } else {
            block.source = art.pixels + start;
            block.sourcePitch = art.size.x;
        }
    }

    void sample(const Job& job, const PixelSource& art, Rect part) {
        const Mapping& mapping = plan_.mappings[job.extra];
        if (job.kind == Kind::Posed && plan_.shrink == 0 && !art.indices) {
            Mapping own = mapping;
            own.column.start = mapped(mapping.column, part.topLeft() - job.corner);
            own.row.start = mapped(mapping.row, part.topLeft() - job.corner);
            (job.ink.smooth ? work_.sampling.smooth : work_.sampling.nearest)(
                {art.pixels, art.size, own, part.size(), scratch_.data()});
            return;
        }
        for (int row = 0; row < part.height; ++row) {
            const Point place = middleOfSample({part.x, part.y + row}, plan_.shrink) - job.corner;
            (job.kind == Kind::Posed ? samplePosed : samplePattern)(
                art, mapping, place, plan_.shrink,
                std::span(scratch_).subspan(std::size_t(row) * part.width, part.width));
        }
    }

    /// False when all of the part is clear.
    [[gnu::noinline]] bool sampleVeil(const Job& job, Rect part) {
        std::span<const int> samples = plan_.list->detailsOf(*job.detailed);
        const auto head = takeDetail<VeilHead>(samples);
        const int side = 1 << head.shift;
        const Point start = part.topLeft() - head.corner;
        std::array<std::array<std::uint32_t, pieceSide + kernelOverrun>, 2> lines{};
        std::uint32_t any = 0;
        const auto spread = [&](int row) {
            const int* line = &samples[std::size_t(row) * head.columns];
            for (int x = 0; x < part.width; ++x) {
                const int column = (start.x + x) >> head.shift;
                const int share = (start.x + x) & (side - 1);
                any |= lines[row & 1][x] = line[column] * (side - share) + line[column + 1] * share;
            }
        };
        spread(start.y >> head.shift);
        for (int y = 0; y < part.height; ++y) {
            const int row = (start.y + y) >> head.shift;
            const int share = (start.y + y) & (side - 1);
            if (y == 0 || share == 0) {
                spread(row + 1);
            }
            work_.sampling.veilRow(lines[row & 1].data(), lines[~row & 1].data(), side - share, share,
                                   2 * head.shift, part.width, &scratch_[std::size_t(y) * part.width]);
        }
        return any != 0;
    }

    const BandWork& work_;
    const Plan& plan_;
    int band_;
    Rect rows_;
    alignas(64) std::array<Pixel, std::size_t(pieceSide) * bandHeight + kernelOverrun> scratch_;
};

} // namespace

void drawBand(const BandWork& work, int band) {
    BandPainter(work, band).draw();
}

} // namespace retake
