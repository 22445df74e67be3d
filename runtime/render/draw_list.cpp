#include "runtime/render/draw_list.h"

#include "runtime/base/portable_math.h"
#include "runtime/render/recoloring.h"

#include <numbers>

namespace retake {
namespace {

// Together these keep a mapping's products within 64 bits.
constexpr double mostScale = 1024;
constexpr double farthestPivot = 1 << 20;
constexpr Rect poseSpace{-(1 << 26), -(1 << 26), 1 << 27, 1 << 27};

/// The cosine and the sine, exact for quarter turns.
Vec2 direction(double degrees) {
    const double turned = std::fmod(degrees, 360);
    if (const double quarters = turned / 90; quarters == std::floor(quarters)) {
        constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        return axes[floorMod(int(quarters), 4)];
    }
    const double radians = turned * std::numbers::pi / 180;
    return {portable::cos(radians), portable::sin(radians)};
}

Vec2 limitedScale(const Pose& pose) {
    return {std::clamp(pose.scale.x, -mostScale, mostScale), std::clamp(pose.scale.y, -mostScale, mostScale)};
}

/// False for not-a-number too.
bool isDrawable(const Pose& pose) {
    return std::abs(pose.scale.x) >= 1 / mostScale && std::abs(pose.scale.y) >= 1 / mostScale &&
           std::abs(pose.pivot.x) <= farthestPivot && std::abs(pose.pivot.y) <= farthestPivot &&
           std::isfinite(pose.rotation);
}

std::int64_t fixedPoint(double number) {
    return std::int64_t(std::floor(number * (1 << Mapping::fractionBits) + 0.5));
}

/// `place` is where the first pixel's middle lies from the anchor, and `along` the art's axis on the screen.
Mapping::Axis mappingAxis(double pivot, Vec2 along, Vec2 place) {
    return {fixedPoint(pivot + dot(along, place)), fixedPoint(along.x), fixedPoint(along.y)};
}

} // namespace

Ink Ink::faded(double opacity) const {
    return opacity >= 1 ? *this : tinted(Color::of(255, 255, 255, std::max(roundToInt(opacity * 255), 0)));
}

Rect Pose::bounds(Point size) const {
    if (!isDrawable(*this)) {
        return {};
    }
    const Vec2 right = direction(rotation);
    const Vec2 stretch = limitedScale(*this);
    const auto placed = [&](int x, int y) {
        return right * ((x - pivot.x) * stretch.x) + Vec2{-right.y, right.x} * ((y - pivot.y) * stretch.y);
    };
    const Box box = Box::spanning(placed(0, 0), placed(size.x, size.y))
                        .united(Box::spanning(placed(size.x, 0), placed(0, size.y)));
    return box.covering().intersected(poseSpace);
}

void DrawList::clear(Rect window) {
    window_ = window.intersected(everywhere);
    commands_.clear();
    arts_.clear();
    mappings_.clear();
    recolorings_.clear();
    details_.clear();
    for (; insetCount_ > 0; --insetCount_) {
        insets_[insetCount_ - 1].clear();
    }
}

const Recoloring* DrawList::keep(Recoloring recoloring) {
    return recolorings_.emplace_back(share(std::move(recoloring))).get();
}

ArtIndex DrawList::add(const Art& art) {
    const std::uint64_t hash = mixBits(reinterpret_cast<std::uintptr_t>(art.image.get()) +
                                       3 * reinterpret_cast<std::uintptr_t>(art.recoloring) +
                                       (std::uint64_t(art.rect.y) << 48 | std::uint64_t(art.rect.x) << 32));
    ArtIndex& recent = recentArts_[hash % recentArts_.size()];
    if (recent >= arts_.size() || arts_[recent].image != art.image || arts_[recent].rect != art.rect ||
        arts_[recent].colorKey != art.colorKey || arts_[recent].recoloring != art.recoloring) {
        recent = ArtIndex(arts_.size());
        arts_.push_back(art);
    }
    return recent;
}

bool DrawList::accepts(Rect area, Ink ink) const {
    return area.x < window_.right() && area.y < window_.bottom() && area.right() > window_.x &&
           area.bottom() > window_.y && !area.empty() && ink.tint.alpha() != 0 && size() < mostCommands;
}

void DrawList::fill(Rect area, Ink ink) {
    if (accepts(area, ink)) {
        commands_.push_back({.area = area.intersected(window_), .ink = ink});
    }
}

void DrawList::draw(ArtIndex art, Point corner, Ink ink, Flips flips, bool interlocks) {
    const Rect& rect = arts_[art].rect;
    const Rect area = Rect::at(corner, flips & flip::diagonal ? Point{rect.height, rect.width} : rect.size());
    if (accepts(area, ink)) {
        // Filled in place: a temporary written by parts and copied whole would stall the processor.
        DrawCommand& command = commands_.emplace_back();
        command.area = area;
        command.ink = ink;
        command.art = art;
        command.kind = DrawCommand::Kind::Art;
        command.flips = flips & ~flip::turn120;
        command.interlocks = interlocks;
    }
}

void DrawList::drawOnHex(ArtIndex art, Point corner, Ink ink, Flips flips) {
    const int degrees = (flips & flip::diagonal ? 60 : 0) + (flips & flip::turn120 ? 120 : 0);
    if (degrees % 180 == 0) {
        const Flips mirrors = flip::horizontal | flip::vertical;
        draw(art, corner, ink, (degrees == 0 ? flips : ~flips) & mirrors, true);
        return;
    }
    const Point size = arts_[art].rect.size();
    const Vec2 mirror{flips & flip::horizontal ? -1.0 : 1.0, flips & flip::vertical ? -1.0 : 1.0};
    // The middle of an odd size lies between anchors, so the pivot is the art's point that lands on one.
    const Vec2 right = direction(degrees);
    const Vec2 toAnchor{size.x % 2 * -0.5, size.y % 2 * -0.5};
    const Vec2 pivot =
        Vec2::of(size) / 2 + Vec2{dot(right, toAnchor) * mirror.x, cross(right, toAnchor) * mirror.y};
    draw(art, corner + Point{size.x / 2, size.y / 2}, Pose{pivot, double(degrees), mirror}, ink);
}

void DrawList::draw(ArtIndex art, Point anchor, const Pose& pose, Ink ink) {
    const Rect around = pose.bounds(arts_[art].rect.size());
    const Rect area = around.translated(anchor);
    if (!accepts(area, ink)) {
        return;
    }
    const bool isPlain = pose.rotation == 0 && std::abs(pose.scale.x) == 1 && std::abs(pose.scale.y) == 1 &&
                         around.size() == arts_[art].rect.size();
    if (isPlain) {
        draw(art, area.topLeft(), ink,
             (pose.scale.x < 0 ? flip::horizontal : 0) | (pose.scale.y < 0 ? flip::vertical : 0));
        return;
    }
    const Vec2 right = direction(pose.rotation);
    const Vec2 stretch = limitedScale(pose);
    const Vec2 place = Vec2::of(around.topLeft()) + Vec2{0.5, 0.5};
    append({area, ink, art, 0, DrawCommand::Kind::Posed},
           {mappingAxis(pose.pivot.x, right / stretch.x, place),
            mappingAxis(pose.pivot.y, Vec2{-right.y, right.x} / stretch.y, place)});
}

void DrawList::repeat(ArtIndex art, Point corner, Rect area, Ink ink) {
    area = area.intersected(window_);
    if (accepts(area, ink)) {
        const Vec2 place = Vec2::of(area.topLeft()) - Vec2::of(corner);
        append({area, ink, art, 0, DrawCommand::Kind::Pattern},
               {mappingAxis(0, {1, 0}, place), mappingAxis(0, {0, 1}, place)});
    }
}

void DrawList::append(const DrawCommand& command) {
    commands_.push_back(command);
}

void DrawList::append(DrawCommand command, const Mapping& mapping) {
    command.detail = std::uint32_t(mappings_.size());
    commands_.push_back(command);
    mappings_.push_back(mapping);
}

std::span<int> DrawList::append(DrawCommand command, std::size_t details) {
    command.detail = std::uint32_t(details_.size());
    commands_.push_back(command);
    details_.resize(details_.size() + 1 + details);
    details_[command.detail] = int(details);
    return std::span(details_).last(details);
}

DrawList& DrawList::addInset(Rect window) {
    insets_.resize(std::max(insets_.size(), ++insetCount_));
    insets_[insetCount_ - 1].clear(window);
    return insets_[insetCount_ - 1];
}

void DrawList::reorderLast(std::span<const std::uint32_t> order) {
    reordered_.clear();
    for (const std::uint32_t position : order) {
        reordered_.push_back(commands_[position]);
    }
    std::copy_backward(reordered_.begin(), reordered_.end(), commands_.end());
}

} // namespace retake
