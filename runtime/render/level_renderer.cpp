#include "runtime/render/level_renderer.h"

#include "runtime/render/compositor.h"
#include "runtime/render/effects/placed_effects.h"
#include "runtime/render/sampling.h"

#include <cstring>

namespace retake {
namespace {

/// A shrunk picture is drawn up to four times as wide as asked, then averaged. That is exact down to a
/// quarter size, and beyond it hides where averaged art does not line up with the pixels.
constexpr int mostOversampling = 2;

/// Beyond this nothing can be placed, and pixel arithmetic would overflow.
constexpr Rect levelSpace{-(1 << 28), -(1 << 28), 1 << 29, 1 << 29};

/// Writes the average of each square of 2^Shrink pixels.
template <int Shrink>
void average(const Surface& fine, Surface& target, Rect area) {
    constexpr int side = 1 << Shrink;
    constexpr std::uint64_t everyOtherByte = 0x00ff00ff00ff00ff;
    const auto mean = [](std::uint64_t sums) {
        return Pixel(sums + (sums >> 32) + 0x00010001 * side * side / 2) >> 2 * Shrink & 0x00ff00ff;
    };
    const std::ptrdiff_t pitch = fine.pitch() / int(sizeof(Pixel));
    for (int y = 0; y < area.height; ++y) {
        const Pixel* square = fine.row(y * side);
        for (Pixel& pixel : std::span(target.row(area.y + y) + area.x, area.width)) {
            std::uint64_t even = 0;
            std::uint64_t odd = 0;
#pragma GCC unroll 8
            for (int index = 0; index < side * side; index += 2) {
                std::uint64_t pair = 0;
                std::memcpy(&pair, square + index / side * pitch + index % side, sizeof pair);
                even += pair & everyOtherByte;
                odd += pair >> 8 & everyOtherByte;
            }
            pixel = mean(even) | mean(odd) << 8;
            square += side;
        }
    }
}

/// Pieces of about 64 cells a side keep the draw list in the processor's cache.
int pieceSideFor(const Level& level, int shrink) {
    int smallest = limits::cellPixels;
    for (const PlacedLayer& layer : level.placedLayers()) {
        smallest = std::min({smallest, layer.grid.cellSize.x, layer.grid.cellSize.y});
    }
    return std::clamp(64 * smallest >> shrink, 128, 512) & ~63;
}

struct PlacedEntity {
    Ptr<Components> components;
    EntityLook look;
    Rect bounds;
};

} // namespace

Rect shrunkArea(Rect pixels, int shrink) {
    return pixels.empty() ? Rect{}
                          : Rect::spanning({pixels.x >> shrink, pixels.y >> shrink},
                                           {(pixels.right() - 1) >> shrink, (pixels.bottom() - 1) >> shrink});
}

class LevelRenderer::Work {
public:
    explicit Work(int threads) : compositor_(threads) {}

    void render(Surface& target, const Project& project, const Level& level, Point corner,
                const RenderOptions& options) {
        const int shrink = std::clamp(options.shrink, 0, mostShrink);
        const int oversampling = std::min(shrink, mostOversampling);
        const int fineShrink = shrink - oversampling;
        const auto levelPixels = [&](Rect area) {
            return Rect::at(area.topLeft() * (1 << shrink), area.size() * (1 << shrink));
        };

        target.fill(options.backdrop);
        const Rect shown = options.clipToBounds && !level.props->endless ? level.bounds() : levelSpace;
        const Rect area = Rect::at(corner, target.size()).intersected(shrunkArea(shown, shrink));
        entities_.clear();
        const EntitySource source = [&](const PlacedLayer& layer, Rect view, const DrawEntity& draw) {
            const Rect whole = levelPixels(area).translated(Point{} - layerShift(layer, options.camera));
            for (const PlacedEntity& entity : entitiesIn(project, *layer.layer, whole.united(view))) {
                if (entity.bounds.intersects(view)) {
                    draw(entity.look);
                }
            }
        };
        LayerOptions layers = static_cast<const LayerOptions&>(options);
        Atmosphere atmosphere;
        showsEffects_ = options.effects && fineShrink == 0;
        if (showsEffects_) {
            effects_.follow(project, level);
            atmosphere = effects_.atmosphere(level.props->background);
            layers.atmosphere = &atmosphere;
        }
        const FogOfWar& fog = orDefaults(level.props->fogOfWar);

        const int fineSide = pieceSideFor(level, fineShrink);
        if (fine_.size().x != fineSide) {
            fine_ = Surface({fineSide, fineSide});
        }
        const int side = fineSide >> oversampling;
        for (int y = area.y; y < area.bottom(); y += side) {
            for (int x = area.x; x < area.right(); x += side) {
                const Rect piece = Rect{x, y, side, side}.intersected(area);
                const Rect view = levelPixels(piece);
                const Rect clip = shown.intersected(view).translated(Point{} - view.topLeft());
                list_.clear(clip);
                painter_.paint(list_, project, level, view, layers, source, fineShrink);
                if (showsEffects_ && options.fogOfWar && fog.active) {
                    addFogOfWar(list_, view, *level.props, fog, effects_.fogMap());
                }
                if (list_.size() > 0) {
                    fine_.fill(options.backdrop);
                    compositor_.draw(list_, fine_, samplesIn(clip, fineShrink), fineShrink);
                    store(target, piece.translated(Point{} - corner), oversampling);
                }
            }
        }
        list_.clear();
        entities_.clear();
    }

    bool showedMotion() const { return showsEffects_ && effects_.moves(); }

private:
    /// Gathered once for the whole picture, as each piece would find all the large ones again. Shadows and
    /// reflections may ask for more.
    const std::vector<PlacedEntity>& entitiesIn(const Project& project, const Layer& layer, Rect pixels) {
        auto& [gathered, entities] = entities_[&layer];
        if (gathered.united(pixels) != gathered && layer.entities.size() > 0) {
            gathered = gathered.united(pixels);
            entities.clear();
            for (const Entity* entity :
                 layer.entities.near(Box::of(gathered).grown(reachIn(project) + 2 * limits::dropShadow))) {
                const EntityProps& props = *entity->props;
                Ptr<Components> components = resolveComponents(project.get<Prefab>(props.prefab), props);
                const EntityLook look = EntityLook::placed(props, *components);
                if (const Rect bounds = entityBounds(project, look); bounds.intersects(gathered)) {
                    entities.push_back({std::move(components), look, bounds});
                }
            }
        }
        return entities;
    }

    int reachIn(const Project& project) {
        const auto isSame = [&](AssetKind kind) {
            return project.assetsOf(kind).sharesAllWith(measured_[kind]);
        };
        constexpr std::array kinds{AssetKind::Sprite, AssetKind::Image, AssetKind::Prefab};
        if (!std::all_of(kinds.begin(), kinds.end(), isSame)) {
            reach_ = spriteReach(project);
            for (const AssetKind kind : kinds) {
                measured_[kind] = project.assetsOf(kind);
            }
        }
        return reach_;
    }

    void store(Surface& target, Rect area, int oversampling) const {
        if (oversampling == 2) {
            average<2>(fine_, target, area);
        } else if (oversampling == 1) {
            average<1>(fine_, target, area);
        } else {
            for (int y = 0; y < area.height; ++y) {
                std::copy_n(fine_.row(y), area.width, target.row(area.y + y) + area.x);
            }
        }
    }

    LevelPainter painter_;
    DrawList list_;
    Compositor compositor_;
    Surface fine_;
    PlacedEffects effects_;
    bool showsEffects_ = false;
    std::map<const Layer*, std::pair<Rect, std::vector<PlacedEntity>>> entities_;
    std::map<AssetKind, Project::Slots> measured_; ///< What `reach_` was found from.
    int reach_ = 0;
};

LevelRenderer::LevelRenderer(int threads) : work_(std::make_unique<Work>(threads)) {}

LevelRenderer::~LevelRenderer() = default;

Surface LevelRenderer::render(const Project& project, const Level& level, Rect area,
                              const RenderOptions& options) {
    Surface picture(area.size());
    render(picture, project, level, area.topLeft(), options);
    return picture;
}

void LevelRenderer::render(Surface& target, const Project& project, const Level& level, Point corner,
                           const RenderOptions& options) {
    work_->render(target, project, level, corner, options);
}

bool LevelRenderer::showedMotion() const {
    return work_->showedMotion();
}

} // namespace retake
