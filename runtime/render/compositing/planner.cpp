#include "runtime/render/compositing/planner.h"

#include "runtime/render/draw_details.h"
#include "runtime/render/effects/specks.h"
#include "runtime/render/recoloring.h"
#include "runtime/render/sampling.h"

#include <numeric>

namespace retake {
namespace {

using Kind = DrawCommand::Kind;

constexpr std::size_t formsPerArt = 16;
// Small indexed art is drawn many times over, so its colours are looked up once for the frame.
constexpr std::int64_t largestExpanded = 128 * 128;
constexpr std::size_t mostExpanded = std::size_t(4) << 20;
constexpr std::int64_t largestSmoothed = 2048 * 2048;

/// The part of the unflipped art that shows as `part` of a command's area.
Rect partOfArt(Rect part, const DrawCommand& command, const Art& art) {
    const Rect& area = command.area;
    const Rect inside{command.flips & flip::horizontal ? area.right() - part.right() : part.x - area.x,
                      command.flips & flip::vertical ? area.bottom() - part.bottom() : part.y - area.y,
                      part.width, part.height};
    return (command.flips & flip::diagonal ? Rect{inside.y, inside.x, inside.height, inside.width} : inside)
        .translated(art.rect.topLeft());
}

std::int64_t pixelsIn(Point size) {
    return std::int64_t(size.x) * size.y;
}

} // namespace

void Planner::Reading::begin(const DrawList& next, Rect within) {
    list = &next;
    clip = within;
    sources.assign(next.arts().size() * formsPerArt, 0);
}

const Plan& Planner::plan(const DrawList& list, Rect clip, int shrink,
                          std::span<const Pixel* const> reflections) {
    reflections_ = reflections;
    kernels_ = bestKernels();
    plan_.list = &list;
    plan_.clip = clip;
    plan_.shrink = shrink;
    plan_.jobs.clear();
    plan_.sources.clear();
    plan_.mappings.clear();
    plan_.tiles.clear();
    plan_.grids.clear();
    const std::span<const DrawCommand> first =
        std::span(list.commands()).first(std::min<std::size_t>(list.size(), 4));
    const auto grid = std::ranges::find(first, Kind::Tiles, &DrawCommand::kind);
    plan_.top = clip.y - (grid == first.end() ? 0 : floorMod(clip.y - grid->area.y, bandHeight));
    plan_.covering.clear();

    plan_.bandEnds.assign(plan_.bands() + 1, 0);
    plan_.pixels = 0;
    shaded_ = false;
    outer_.begin(list, clip);
    for (const DrawCommand& command : list.commands()) {
        add(outer_, command);
    }
    specks_.clear();
    sortIntoBands();
    return plan_;
}

void Planner::add(Reading& reading, const DrawCommand& command) {
    const int shrink = plan_.shrink;
    const Rect samples = samplesIn(command.area, shrink);
    const Rect area = samples.intersected(reading.clip);
    if (command.kind >= Kind::Wall) {
        if (shrink == 0) {
            addDetailed(command, area);
        }
    } else if (area.empty()) {
        return;
    } else if (command.kind == Kind::Fill) {
        addJob(area, {}, command.ink, Kind::Fill);
    } else if (command.hasMapping()) {
        addMapped(reading, command, area);
    } else if (std::max(command.area.width, command.area.height) <= pieceSide << shrink) {
        addArt(area, samples.topLeft(), sourceOf(reading, command.art, command.flips, command.interlocks),
               command.ink);
    } else {
        addPieces(reading.list->arts()[command.art], command, area, samples.topLeft());
    }
}

void Planner::addDetailed(const DrawCommand& command, Rect area) {
    const DrawList& list = *plan_.list;
    const Kind kind = command.kind;
    shaded_ = shaded_ || kind == Kind::Shade;
    if (area.empty()) {
        return;
    }
    if (kind == Kind::Tiles) {
        addTiles(command, area);
    } else if (kind == Kind::Veil || kind == Kind::Shade) {
        addJob(area, command.area.topLeft(), command.ink, kind).detailed = &command;
    } else if (kind == Kind::Mirror) {
        std::span<const int> details = list.detailsOf(command);
        plan_.sources.push_back({reflections_[takeDetail<MirrorHead>(details).inset], nullptr, area.size(),
                                 Rect::at({}, area.size())});
        addArt(area, area.topLeft(), std::uint32_t(plan_.sources.size() - 1), command.ink);
    } else if (kind == Kind::Swarm || kind == Kind::Shower) {
        specks_.clear(area);
        (kind == Kind::Swarm ? addParticles : addRainAndSnow)(specks_, list, command);
        inner_.begin(specks_, area);
        for (const DrawCommand& speck : specks_.commands()) {
            add(inner_, speck);
        }
    }
}

void Planner::addMapped(Reading& reading, const DrawCommand& command, Rect area) {
    const bool isPosed = command.kind == Kind::Posed;
    // Posed art is read at its full size, even for a shrunk picture.
    const std::uint32_t source = isPosed && plan_.shrink > 0
                                     ? addSource(reading.list->arts()[command.art], {})
                                     : sourceOf(reading, command.art, 0, false);
    if (isPosed && command.ink.smooth && pixelsIn(plan_.sources[source].size) <= largestSmoothed &&
        plan_.shrink == 0) {
        expand(plan_.sources[source]);
    }
    Job& job = addJob(area, command.area.topLeft(), command.ink, command.kind);
    job.source = source;
    job.extra = std::uint32_t(plan_.mappings.size());
    plan_.mappings.push_back(reading.list->mappings()[command.detail]);
}

void Planner::addPieces(const Art& art, const DrawCommand& command, Rect area, Point corner) {
    const int side = pieceSide << plan_.shrink;
    const Rect needed = area.translated(Point{} - corner);
    for (int row = needed.y / pieceSide; row * pieceSide < needed.bottom(); ++row) {
        for (int column = needed.x / pieceSide; column * pieceSide < needed.right(); ++column) {
            const Point piece{column, row};
            const Rect part =
                Rect::at(command.area.topLeft() + piece * side, {side, side}).intersected(command.area);
            addArt(area, corner + piece * pieceSide,
                   addSource({art.image, partOfArt(part, command, art), art.colorKey, {}, art.recoloring},
                             {command.flips, command.interlocks, plan_.shrink}),
                   command.ink);
        }
    }
}

void Planner::addTiles(const DrawCommand& command, Rect area) {
    std::span<const int> tail = plan_.list->detailsOf(command);
    const auto head = takeDetail<TilesHead>(tail);
    const std::span<const int> kinds = tail.subspan(std::size_t(head.columns) * head.rows);
    for (const int kind : kinds) {
        sourceOf(outer_, kind / 16, Flips(kind % 16), false);
    }
    plan_.grids.push_back(
        {tail.data(), std::uint32_t(plan_.sources.size()), std::uint32_t(plan_.tiles.size())});
    const Ink& ink = command.ink;
    bool isPlain = head.side % 8 == 0 && ink.tint == Color::white() && ink.blend == Blend::Normal &&
                   (ink.lit == Lit::Emissive || !shaded_);
    for (const int kind : kinds) {
        const PixelSource source = plan_.sources[sourceOf(outer_, kind / 16, Flips(kind % 16), false)];
        isPlain = isPlain && !source.indices && source.flash.alpha() == 0;
        plan_.sources.push_back(source);
        plan_.tiles.push_back({source.pixels, source.cover});
    }

    // Layers on one grid are drawn together, cell by cell.
    Job* below = plan_.jobs.empty() ? nullptr : &plan_.jobs.back();
    if (isPlain && below && below->isPlain && below->layers < TileRow::mostLayers &&
        below->detailed->area == command.area &&
        std::ranges::equal(plan_.list->detailsOf(*below->detailed).first(numbersIn<TilesHead>),
                           plan_.list->detailsOf(command).first(numbersIn<TilesHead>))) {
        ++below->layers;
        return;
    }
    Job& job = addJob(area, command.area.topLeft(), ink, Kind::Tiles);
    job.detailed = &command;
    job.layers = 1;
    job.isPlain = isPlain;
    job.extra = std::uint32_t(plan_.grids.size() - 1);
}

void Planner::addArt(Rect area, Point corner, std::uint32_t source, Ink ink) {
    if (const Rect showing = plan_.sources[source].showing.translated(corner).intersected(area);
        !showing.empty()) {
        addJob(showing, corner, ink, Kind::Art).source = source;
    }
}

Job& Planner::addJob(Rect area, Point corner, Ink ink, Kind kind) {
    ink.lit = shaded_ ? ink.lit : Lit::Emissive;
    if (area.width == plan_.clip.width && ink.blend == Blend::Normal && ink.tint.alpha() == 255) {
        plan_.covering.push_back(std::uint32_t(plan_.jobs.size()));
    }
    // Filled in place: a temporary written by parts and copied whole would stall the processor.
    Job& job = plan_.jobs.emplace_back();
    job.area = area;
    job.corner = corner;
    job.ink = ink;
    job.kind = kind;
    plan_.pixels += pixelsIn(area.size());
    for (int band = plan_.bandOf(area.y), last = plan_.bandOf(area.bottom() - 1); band <= last; ++band) {
        ++plan_.bandEnds[band + 1];
    }
    return job;
}

std::uint32_t Planner::sourceOf(Reading& reading, ArtIndex art, Flips flips, bool interlocks) {
    std::uint32_t& known = reading.sources[art * formsPerArt + (flips | (interlocks ? 1 : 0))];
    if (known == 0) {
        known = addSource(reading.list->arts()[art], {flips, interlocks, plan_.shrink}) + 1;
    }
    return known - 1;
}

std::uint32_t Planner::addSource(const Art& art, ArtForm form) {
    const PreparedArt& prepared = cache_.get(art, form);
    PixelSource& source = plan_.sources.emplace_back(
        PixelSource{prepared.colors.data(), nullptr, prepared.size, prepared.showing, prepared.cover,
                    art.recoloring ? art.recoloring->flash : Color{}, art.rect.size()});
    if (!prepared.indices.empty()) {
        source.indices = prepared.indices.data();
        source.pixels = art.recoloring && !art.recoloring->entries.empty() ? art.recoloring->entries.data()
                                                                           : source.pixels;
        if (pixelsIn(source.size) <= largestExpanded && pool_.taken() < mostExpanded) {
            expand(source);
        }
    }
    return std::uint32_t(plan_.sources.size() - 1);
}

void Planner::expand(PixelSource& source) {
    if (source.indices) {
        Pixel* rows = pool_.take(pixelsIn(source.size));
        kernels_.lookUp(source.indices, source.size.x, source.size.x, source.size.y, source.pixels, rows);
        source.pixels = rows;
        source.indices = nullptr;
    }
}

// A counting sort: each entry of `bandEnds` moves from its band's start to its end as the band fills.
void Planner::sortIntoBands() {
    std::vector<std::uint32_t>& ends = plan_.bandEnds;
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    plan_.banded.resize(ends.back());
    for (std::uint32_t index = 0; index < plan_.jobs.size(); ++index) {
        const Rect& area = plan_.jobs[index].area;
        for (int band = plan_.bandOf(area.y), last = plan_.bandOf(area.bottom() - 1); band <= last; ++band) {
            plan_.banded[ends[band]++] = index;
        }
    }
}

} // namespace retake
