#include "runtime/render/compositing/light_map.h"

#include <cstring>

namespace retake {
namespace {

using Kind = DrawCommand::Kind;

constexpr int rowsPerTask = 16;
constexpr std::int64_t samplesWorthSharing = 1 << 17;
/// Lights past this many samples in all cast no shadows.
constexpr std::size_t mostSweptSamples = std::size_t(96) << 20;

constexpr std::ptrdiff_t pitchOf(Rect area) {
    return ((area.width + 7) & ~7) + kernelOverrun;
}

constexpr std::size_t bytesOf(Rect area) {
    return std::size_t(pitchOf(area)) * ((area.height + 7) & ~7);
}

constexpr Point turned(Point point) {
    return {point.y, point.x};
}

constexpr Rect turned(Rect area) {
    return {area.y, area.x, area.height, area.width};
}

void reserveAtLeast(auto& elements, std::size_t count) {
    elements.resize(std::max(elements.size(), count));
}

/// Swaps the rows and columns of 8 x 8 bytes: first of its quarters, then of theirs, then of single bytes.
void turnBlock(const std::uint8_t* from, std::ptrdiff_t fromPitch, std::uint8_t* to, std::ptrdiff_t toPitch) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::array<std::uint64_t, 3> masks{0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff};
    std::array<std::uint64_t, 8> rows{};
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) {
        std::memcpy(&rows[row], from + row * fromPitch, 8);
    }
#pragma GCC unroll 24
    for (int turn = 0; turn < 24; ++turn) {
        const int row = turn % 8;
        if (const int gap = 4 >> turn / 8; (row & gap) == 0) {
            const std::uint64_t swapped = (rows[row] >> 8 * gap ^ rows[row + gap]) & masks[turn / 8];
            rows[row] ^= swapped << 8 * gap;
            rows[row + gap] ^= swapped;
        }
    }
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) {
        std::memcpy(to + row * toPitch, &rows[row], 8);
    }
}

/// From `place` to the nearest of `first` to `last`.
constexpr int distanceTo(int place, int first, int last) {
    return std::max({first - place, place - last, 0});
}

std::uint16_t squaredShare(int distance, int radius) {
    const std::int64_t held = std::min(distance, radius);
    return std::uint16_t(held * held * 65535 / (radius * radius));
}

std::uint16_t wordOf(int number, int whole) {
    return std::uint16_t(std::int64_t(std::clamp(number, 0, whole)) * 65535 / whole);
}

std::array<std::uint16_t, 3> wordsOf(Color color) {
    return {wordOf(color.red(), 255), wordOf(color.green(), 255), wordOf(color.blue(), 255)};
}

std::int16_t sixteenths(int pixels, int normal) {
    return std::int16_t(pixels * normal / (LightHead::one / 16));
}

} // namespace

std::uint8_t* LightMap::Sheet::at(Point sample) {
    return &bytes[(sample.y - area.y) * pitchOf(area) + sample.x - area.x];
}

Rect LightMap::samplesOf(Rect pixels) const {
    const Rect anchored = pixels.translated(shade_.phase);
    return Rect::fromEdges(anchored.x >> 1, anchored.y >> 1, (anchored.right() + 1) >> 1,
                           (anchored.bottom() + 1) >> 1);
}

void LightMap::gather(const DrawList& list, Rect clip) {
    area_ = {};
    commands_.clear();
    for (const DrawCommand& command : list.commands()) {
        if (command.kind == Kind::Shade) {
            std::span<const int> details = list.detailsOf(command);
            shade_ = takeDetail<ShadeHead>(details);
            area_ = clip;
        } else if (command.kind == Kind::Light || command.kind == Kind::Wall || command.kind == Kind::Walls) {
            commands_.push_back(&command);
        } else if (command.ink.lit == Lit::AtFeet && !area_.empty() && !area_.contains(command.ink.feet) &&
                   command.area.intersects(clip)) {
            area_ = area_.united(Rect::at(command.ink.feet, {1, 1})).intersected(clip.grown(farthestFeet));
        }
    }
}

void LightMap::compute(const DrawList& list, Rect clip, ArtCache& cache, Crew& crew,
                       const std::function<void()>& meanwhile) {
    gather(list, clip);
    if (area_.empty()) {
        meanwhile();
        return;
    }
    kernels_ = bestLightKernels();
    samples_ = samplesOf(area_);
    lamps_.clear();
    walls_.area = {};
    seenCount_ = tableCount_ = 0;
    for (const DrawCommand* command : commands_) {
        if (command->kind == Kind::Light) {
            std::span<const int> details = list.detailsOf(*command);
            addLamp(takeDetail<LightHead>(details), command->area);
        }
    }
    layWalls(list, cache);

    pitch_ = 2 * pitchOf(samples_);
    reserveAtLeast(pixels_, pitch_ * samples_.height);
    reserveAtLeast(seen_, seenCount_);
    reserveAtLeast(across_, tableCount_);
    reserveAtLeast(sides_[0], tableCount_);
    reserveAtLeast(sides_[1], tableCount_);
    scratches_.resize(crew.size());
    for (Scratch& scratch : scratches_) {
        reserveAtLeast(scratch.dark, 3 * pitchOf(samples_));
        for (const Lamp& lamp : lamps_) {
            reserveAtLeast(scratch.turned, bytesOf(turned(lamp.swept)));
        }
    }

    crew.run(
        int(lamps_.size()), seenCount_ < samplesWorthSharing,
        [&](int lamp, int worker) {
            fillTables(lamps_[lamp]);
            castShadows(lamps_[lamp], scratches_[worker]);
        },
        meanwhile);
    crew.run((samples_.height + rowsPerTask - 1) / rowsPerTask,
             std::int64_t(samples_.width) * samples_.height < samplesWorthSharing, [&](int task, int worker) {
                 const int first = samples_.y + task * rowsPerTask;
                 lightRows(first, std::min(first + rowsPerTask, samples_.bottom()), scratches_[worker]);
             });
}

void LightMap::addLamp(const LightHead& head, Rect area) {
    Lamp lamp{head, samplesOf(area).intersected(samples_)};
    if (lamp.lit.empty()) {
        return;
    }
    if (head.castsShadows != 0 && seenCount_ < mostSweptSamples) {
        lamp.origin = samplesOf(Rect::at(head.origin, {1, 1})).topLeft();
        const Rect middle = Rect::at(lamp.origin, {1, 1});
        lamp.lit = lamp.lit.intersected(middle.grown(Sweep::mostRows));
        lamp.swept = lamp.lit.united(middle);
        lamp.seen = seenCount_;
        seenCount_ += bytesOf(lamp.swept);
        walls_.area = walls_.area.united(lamp.swept);
    }
    lamp.shine = {.wide = head.cone == LightHead::Wide,
                  .falloff = wordOf(head.falloff, LightHead::one),
                  .strength = wordOf(head.strength, 4 * LightHead::one),
                  .color = wordsOf(head.color)};
    lamp.tables = tableCount_;
    tableCount_ += pitchOf(lamp.lit);
    lamps_.push_back(lamp);
}

void LightMap::layWalls(const DrawList& list, ArtCache& cache) {
    turnedWalls_.area = turned(walls_.area);
    for (Sheet* sheet : {&walls_, &turnedWalls_}) {
        const bool isTurned = sheet == &turnedWalls_;
        sheet->bytes.assign(bytesOf(sheet->area), wallSamples::open);
        for (const DrawCommand* command : commands_) {
            const Rect place = isTurned ? turned(samplesOf(command->area)) : samplesOf(command->area);
            const Rect part = place.intersected(sheet->area);
            if (command->kind == Kind::Walls && !part.empty()) {
                const PreparedArt& art =
                    cache.get(list.arts()[command->art], {isTurned ? flip::diagonal : Flips(0)});
                for (int y = part.y; y < part.bottom(); ++y) {
                    std::copy_n(&art.indices[(y - place.y) * art.size.x + part.x - place.x], part.width,
                                sheet->at({part.x, y}));
                }
            }
            for (int y = part.y; command->kind == Kind::Wall && y < part.bottom(); ++y) {
                std::ranges::replace(std::span(sheet->at({part.x, y}), part.width), wallSamples::open,
                                     std::uint8_t(wallSamples::face));
            }
        }
    }
}

void LightMap::fillTables(const Lamp& lamp) {
    const LightHead& head = lamp.head;
    std::fill_n(&across_[lamp.tables + lamp.lit.width], kernelOverrun, 65535);
    for (int column = 0; column < lamp.lit.width; ++column) {
        const int x = 2 * (lamp.lit.x + column) + 1 - shade_.phase.x;
        across_[lamp.tables + column] =
            squaredShare(distanceTo(x, head.core.x, head.core.right()), head.radius);
        for (int side = 0; side < 2 && head.cone != LightHead::Round; ++side) {
            sides_[side][lamp.tables + column] = sixteenths(x - head.core.x, head.sides[side].x);
        }
    }
}

void LightMap::castShadows(const Lamp& lamp, Scratch& scratch) {
    if (lamp.swept.empty()) {
        return;
    }
    const int decay = Sweep::full / std::max(3 * shade_.faceDepth, 1);
    const auto sweepUpAndDown = [&](Sheet& walls, Rect area, Point origin, std::uint8_t* seen) {
        const std::ptrdiff_t pitch = pitchOf(area);
        const Point inside = origin - area.topLeft();
        std::uint8_t* middle = seen + inside.y * pitch + inside.x;
        for (const int way : {-1, 1}) {
            kernels_.sweep({walls.at(origin), way * pitchOf(walls.area), middle, way * pitch,
                            way < 0 ? inside.y : area.height - 1 - inside.y, -inside.x,
                            area.width - 1 - inside.x, decay});
        }
        *middle = 255;
    };

    // Vectors lie along rows, so the two quarters at the sides are swept in a turned copy.
    const Rect area = lamp.swept;
    std::uint8_t* seen = &seen_[lamp.seen];
    sweepUpAndDown(turnedWalls_, turned(area), turned(lamp.origin), scratch.turned.data());
    const Point inside = lamp.origin - area.topLeft();
    for (int y = 0; y < area.height; y += 8) {
        for (int x = 0; x < area.width; x += 8) {
            if (distanceTo(inside.y, y, y + 7) < std::max(inside.x - x, x + 7 - inside.x)) {
                turnBlock(&scratch.turned[x * pitchOf(turned(area)) + y], pitchOf(turned(area)),
                          seen + y * pitchOf(area) + x, pitchOf(area));
            }
        }
    }
    sweepUpAndDown(walls_, area, lamp.origin, seen);
}

void LightMap::lightRows(int first, int end, Scratch& scratch) {
    const std::array<std::uint16_t, 3> unlit = wordsOf(Color{~shade_.ambient.argb});
    std::array<std::uint16_t*, 3> dark{};
    for (int channel = 0; channel < 3; ++channel) {
        dark[channel] = &scratch.dark[channel * pitchOf(samples_)];
    }
    // Only to start from the ambient light: the row is written again below.
    kernels_.pack(dark, samples_.width, &pixels_[(first - samples_.y) * pitch_], unlit);
    for (int y = first; y < end; ++y) {
        for (const Lamp& lamp : lamps_) {
            if (y >= lamp.lit.y && y < lamp.lit.bottom()) {
                addToRow(lamp, y, dark);
            }
        }
        kernels_.pack(dark, samples_.width, &pixels_[(y - samples_.y) * pitch_], unlit);
    }
}

void LightMap::addToRow(const Lamp& lamp, int y, const std::array<std::uint16_t*, 3>& dark) const {
    const LightHead& head = lamp.head;
    const int middle = 2 * y + 1 - shade_.phase.y;
    const int down = distanceTo(middle, head.core.y, head.core.bottom());
    // With room for rounding: what is past it gets no light at all.
    const int reach = int(std::sqrt(std::max(head.radius * head.radius - down * down, 0))) + 8;
    const Rect columns =
        samplesOf({head.core.x - reach, middle, head.core.width + 2 * reach, 1}).intersected(lamp.lit);
    if (columns.empty()) {
        return;
    }
    const int left = columns.x - samples_.x;
    const std::size_t tables = lamp.tables + columns.x - lamp.lit.x;
    Shine shine = lamp.shine;
    shine.dark = {dark[0] + left, dark[1] + left, dark[2] + left};
    shine.count = columns.width;
    shine.across = &across_[tables];
    shine.down = squaredShare(down, head.radius);
    if (!lamp.swept.empty()) {
        shine.seen = &seen_[lamp.seen + (y - lamp.swept.y) * pitchOf(lamp.swept) + columns.x - lamp.swept.x];
    }
    for (int side = 0; side < 2 && head.cone != LightHead::Round; ++side) {
        shine.sides[side] = &sides_[side][tables];
        shine.sidesDown[side] = sixteenths(middle - head.core.y, head.sides[side].y);
    }
    kernels_.shine(shine);
}

} // namespace retake
