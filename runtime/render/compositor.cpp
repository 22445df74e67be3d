#include "runtime/render/compositor.h"

#include "runtime/render/art_cache.h"
#include "runtime/render/crew.h"
#include "runtime/render/kernels.h"
#include "runtime/render/recoloring.h"
#include "runtime/render/sampling.h"

#include <numeric>

namespace retake {
namespace {

using Kind = DrawCommand::Kind;

/// A band of a 1080p frame stays in a core's cache while everything is drawn onto it.
constexpr int bandHeight = 32;
/// Larger art is prepared in pieces, so that only what is in view takes time and memory.
constexpr int pieceSide = 256;
/// Less work than this is over before another thread could wake.
constexpr std::int64_t pixelsWorthSharing = 1 << 18;

using Scratch = std::array<Pixel, std::size_t(pieceSide) * bandHeight>;

/// A command, or a piece of one, that is clipped and has its art ready.
struct Job {
    Rect area;
    Point corner; ///< Where the art's top left pixel lands.
    const PreparedArt* art;
    const DrawCommand* command;
};

/// `recoloring` may be null.
const Pixel* colorsOf(const PreparedArt& art, const Recoloring* recoloring) {
    const bool replaced = recoloring && !recoloring->entries.empty() && !art.indices.empty();
    return (replaced ? recoloring->entries : art.colors).data();
}

/// The part of the unflipped art that shows as `part` of a command's area.
Rect sourceOf(Rect part, const DrawCommand& command, const Art& art) {
    const Rect& area = command.area;
    const Rect inside{command.flips & flip::horizontal ? area.right() - part.right() : part.x - area.x,
                      command.flips & flip::vertical ? area.bottom() - part.bottom() : part.y - area.y,
                      part.width, part.height};
    return (command.flips & flip::diagonal ? Rect{inside.y, inside.x, inside.height, inside.width} : inside)
        .translated(art.rect.topLeft());
}

/// `place` is from the top left of the command's area.
std::int64_t mapped(const Mapping::Axis& axis, Point place) {
    return axis.start + place.x * axis.perX + place.y * axis.perY;
}

void samplePosed(const PreparedArt& art, const Pixel* colors, const Mapping& mapping, Point place, int shrink,
                 std::span<Pixel> out) {
    std::int64_t column = mapped(mapping.column, place);
    std::int64_t row = mapped(mapping.row, place);
    const std::int64_t columnStep = mapping.column.perX * (1 << shrink);
    const std::int64_t rowStep = mapping.row.perX * (1 << shrink);
    for (Pixel& pixel : out) {
        const auto x = std::uint64_t(column >> Mapping::fractionBits);
        const auto y = std::uint64_t(row >> Mapping::fractionBits);
        pixel = x < std::uint64_t(art.size.x) && y < std::uint64_t(art.size.y)
                    ? art.at(int(x), int(y), colors)
                    : 0;
        column += columnStep;
        row += rowStep;
    }
}

/// `period` is the art's size before shrinking.
void samplePattern(const PreparedArt& art, const Pixel* colors, Point period, const Mapping& mapping,
                   Point place, int shrink, std::span<Pixel> out) {
    const auto wrapped = [&](const Mapping::Axis& axis, int length) {
        return floorMod(int((mapped(axis, place) >> Mapping::fractionBits) % length), length);
    };
    const int y = wrapped(mapping.row, period.y) >> shrink;
    const int step = (1 << shrink) % period.x;
    int x = wrapped(mapping.column, period.x);
    for (Pixel& pixel : out) {
        pixel = art.at(x >> shrink, y, colors);
        x += x + step < period.x ? step : step - period.x;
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

} // namespace

class Compositor::Work {
public:
    Work(int threads, std::size_t cacheBytes)
        : cache(cacheBytes), crew_(threads, [this](int band) { drawBand(band); }) {}

    void draw(const DrawParts& list, Surface& target, Rect clip, int shrink) {
        list_ = &list;
        pixels_ = target.pixels();
        pitch_ = target.pitch() / int(sizeof(Pixel));
        clip_ = clip;
        shrink_ = shrink;
        kernels_ = bestKernels();

        const int bands = bandOf(clip.bottom() - 1) + 1;
        jobs_.clear();
        bandEnds_.assign(bands + 1, 0);
        jobPixels_ = 0;
        prepared_.assign(list.arts.size() * formsPerArt, nullptr);
        for (const DrawCommand& command : list.commands) {
            plan(command);
        }
        sortIntoBands();
        crew_.run(bands, jobPixels_ < pixelsWorthSharing);
        cache.finishRound();
    }

    ArtCache cache;

private:
    static constexpr std::size_t formsPerArt = 16;

    int bandOf(int y) const { return int(unsigned(y - clip_.y) / bandHeight); }

    void plan(const DrawCommand& command) {
        const Rect samples = samplesIn(command.area, shrink_);
        const Rect area = samples.intersected(clip_);
        if (area.empty()) {
            return;
        }
        if (command.kind == Kind::Fill) {
            addJob(area, {}, nullptr, command);
        } else if (command.kind == Kind::Posed) {
            addJob(area, {}, shrink_ == 0 ? &prepared(command) : &cache.get(list_->arts[command.art], {}),
                   command);
        } else if (command.kind == Kind::Pattern) {
            addJob(area, {}, &prepared(command), command);
        } else if (std::max(command.area.width, command.area.height) <= pieceSide << shrink_) {
            addArt(area, samples.topLeft(), prepared(command), command);
        } else {
            planPieces(command, area, samples.topLeft());
        }
    }

    void planPieces(const DrawCommand& command, Rect area, Point corner) {
        const Art& art = list_->arts[command.art];
        const int side = pieceSide << shrink_;
        const Rect needed = area.translated(Point{} - corner);
        for (int row = needed.y / pieceSide; row * pieceSide < needed.bottom(); ++row) {
            for (int column = needed.x / pieceSide; column * pieceSide < needed.right(); ++column) {
                const Point piece{column, row};
                const Rect part =
                    Rect::at(command.area.topLeft() + piece * side, {side, side}).intersected(command.area);
                addArt(area, corner + piece * pieceSide,
                       cache.get({art.image, sourceOf(part, command, art), art.colorKey, {}, art.recoloring},
                                 formOf(command)),
                       command);
            }
        }
    }

    ArtForm formOf(const DrawCommand& command) const { return {command.flips, command.interlocks, shrink_}; }

    const PreparedArt& prepared(const DrawCommand& command) {
        const PreparedArt*& known =
            prepared_[command.art * formsPerArt + (command.flips | (command.interlocks ? 1 : 0))];
        if (!known) {
            known = &cache.get(list_->arts[command.art], formOf(command));
        }
        return *known;
    }

    void addArt(Rect area, Point corner, const PreparedArt& art, const DrawCommand& command) {
        if (const Rect showing = art.showing.translated(corner).intersected(area); !showing.empty()) {
            addJob(showing, corner, &art, command);
        }
    }

    void addJob(Rect area, Point corner, const PreparedArt* art, const DrawCommand& command) {
        Job& job = jobs_.emplace_back();
        job.area = area;
        job.corner = corner;
        job.art = art;
        job.command = &command;
        jobPixels_ += std::int64_t(area.width) * area.height;
        for (int band = bandOf(area.y), last = bandOf(area.bottom() - 1); band <= last; ++band) {
            ++bandEnds_[band + 1];
        }
    }

    // A counting sort: each entry of `bandEnds_` moves from its band's start to its end as the band fills.
    void sortIntoBands() {
        std::partial_sum(bandEnds_.begin(), bandEnds_.end(), bandEnds_.begin());
        banded_.resize(bandEnds_.back());
        for (const Job& job : jobs_) {
            for (int band = bandOf(job.area.y), last = bandOf(job.area.bottom() - 1); band <= last; ++band) {
                banded_[bandEnds_[band]++] = &job;
            }
        }
    }

    void drawBand(int band) const {
        alignas(64) Scratch scratch;
        const int top = clip_.y + band * bandHeight;
        for (std::size_t index = band == 0 ? 0 : bandEnds_[band - 1]; index < bandEnds_[band]; ++index) {
            // A band's jobs lie scattered through the frame's.
            if (index + 8 < banded_.size()) {
                __builtin_prefetch(banded_[index + 8]);
                __builtin_prefetch(&banded_[index + 8]->command);
                __builtin_prefetch(&banded_[index + 4]->command->ink);
            }
            const Job& job = *banded_[index];
            const int y = std::max(job.area.y, top);
            const int rows = std::min(job.area.bottom(), top + bandHeight) - y;
            for (int x = job.area.x; x < job.area.right(); x += pieceSide) {
                drawPart(job, {x, y, std::min(job.area.right() - x, pieceSide), rows}, scratch);
            }
        }
    }

    /// `part` fits the scratch.
    void drawPart(const Job& job, Rect part, Scratch& scratch) const {
        const DrawCommand& command = *job.command;
        PixelBlock block{
            pixels_ + part.y * pitch_ + part.x, pitch_, scratch.data(), part.width, part.width, part.height};
        Color tint = command.ink.tint;
        bool opaque = false;
        const Recoloring* recoloring = job.art ? list_->arts[command.art].recoloring : nullptr;
        if (command.kind == Kind::Art) {
            const PreparedArt& art = *job.art;
            const int start = (part.y - job.corner.y) * art.size.x + part.x - job.corner.x;
            opaque = art.opaque;
            if (art.indices.empty()) {
                block.source = &art.colors[start];
                block.sourcePitch = art.size.x;
            } else {
                kernels_.lookUp(&art.indices[start], art.size.x, part.width, part.height,
                                colorsOf(art, recoloring), scratch.data());
            }
        } else if (command.kind == Kind::Fill) {
            std::fill_n(scratch.begin(), part.width, premultiplied(tint));
            block.sourcePitch = 0;
            opaque = tint.alpha() == 255;
            tint = Color::white();
        } else {
            sample(job, part, scratch);
        }
        if (recoloring && recoloring->flash.alpha() != 0) {
            flash(block, tint, recoloring->flash, scratch.data());
            block.source = scratch.data();
            block.sourcePitch = part.width;
            tint = Color::of(255, 255, 255, tint.alpha());
        }

        if (command.ink.blend == Blend::Normal && tint == Color::white()) {
            (opaque ? kernels_.copy : kernels_.over)(block, 0);
        } else {
            kernels_.tinted[std::size_t(command.ink.blend)](block, premultiplied(tint));
        }
    }

    void sample(const Job& job, Rect part, Scratch& scratch) const {
        const DrawCommand& command = *job.command;
        const Mapping& mapping = list_->mappings[command.mapping];
        const Pixel* colors = colorsOf(*job.art, list_->arts[command.art].recoloring);
        for (int row = 0; row < part.height; ++row) {
            const Point place = middleOfSample({part.x, part.y + row}, shrink_) - command.area.topLeft();
            const auto out = std::span(scratch).subspan(std::size_t(row) * part.width, part.width);
            if (command.kind == Kind::Posed) {
                samplePosed(*job.art, colors, mapping, place, shrink_, out);
            } else {
                samplePattern(*job.art, colors, list_->arts[command.art].rect.size(), mapping, place, shrink_,
                              out);
            }
        }
    }

    const DrawParts* list_ = nullptr;
    Pixel* pixels_ = nullptr;
    std::ptrdiff_t pitch_ = 0;
    Rect clip_;
    int shrink_ = 0;
    Kernels kernels_{};

    std::vector<const PreparedArt*> prepared_; ///< By art, flips and interlocking.
    std::vector<Job> jobs_;
    std::int64_t jobPixels_ = 0;
    std::vector<const Job*> banded_;
    std::vector<std::size_t> bandEnds_;
    Crew crew_;
};

Compositor::Compositor(int threads, std::size_t cacheBytes)
    : work_(std::make_unique<Work>(threads, cacheBytes)) {}

Compositor::~Compositor() = default;

int Compositor::suggestedThreads() {
    return std::clamp(int(std::thread::hardware_concurrency()), 1, 4);
}

void Compositor::draw(const DrawList& list, Surface& target, Rect clip, int shrink) {
    draw(DrawParts{list.commands(), list.arts(), list.mappings()}, target, clip, shrink);
}

void Compositor::draw(const DrawParts& list, Surface& target, Rect clip, int shrink) {
    if (const Rect inside = clip.intersected(target.rect()); !inside.empty()) {
        work_->draw(list, target, inside, shrink);
    }
}

std::size_t Compositor::cachedBytes() const {
    return work_->cache.bytes();
}

} // namespace retake
