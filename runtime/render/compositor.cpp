#include "runtime/render/compositor.h"

#include "runtime/render/compositing/band_painter.h"
#include "runtime/render/compositing/planner.h"

namespace retake {
namespace {

/// Less work than this is over before another thread could wake.
constexpr std::int64_t pixelsWorthSharing = 1 << 18;

/// What drawing one list takes, kept from frame to frame.
struct Pass {
    Planner planner;
    LightMap light;
};

} // namespace

class Compositor::Work {
public:
    Work(int threads, std::size_t cacheBytes)
        : cache(cacheBytes),
          crew_(threads),
          outer_{{cache, pool_,
                  [this](const DrawList& list, const DrawCommand& mirror, Rect part) {
                      return reflect(list, mirror, part);
                  }}},
          inner_{{cache, pool_}} {}

    void draw(const DrawList& list, Surface& target, Rect clip, int shrink) {
        pool_.reset();
        draw(outer_, list, target.pixels(), target.pitch() / int(sizeof(Pixel)), clip, shrink);
        cache.finishRound();
    }

    ArtCache cache;

private:
    void draw(Pass& pass, const DrawList& list, Pixel* pixels, std::ptrdiff_t pitch, Rect clip, int shrink) {
        const Plan& plan = pass.planner.plan(list, clip, shrink);
        if (!plan.lit.empty()) {
            pass.light.compute(list, plan.lighting, plan.lit, cache, crew_);
        }
        const BandWork work{plan, pass.light, pixels, pitch};
        crew_.run(plan.bands(), plan.pixels < pixelsWorthSharing,
                  [&](int band, int) { drawBand(work, band); });
    }

    const Pixel* reflect(const DrawList& list, const DrawCommand& mirror, Rect part) {
        std::span<const int> rows = list.detailsOf(mirror);
        const auto head = takeDetail<MirrorHead>(rows);
        const DrawList& inset = list.insets()[head.inset];
        const Rect seen = inset.window();
        inset_.assign(std::size_t(seen.width) * seen.height, 0);
        draw(inner_, inset, inset_.data(), seen.width, seen, 0);

        const std::size_t count = std::size_t(part.width) * part.height;
        Pixel* out = pool_.take(count);
        std::fill_n(out, count, 0);
        const Point skipped = part.topLeft() - mirror.area.topLeft();
        rows = rows.subspan(skipped.y * numbersIn<MirrorRow>);
        for (int y = 0; y < part.height; ++y) {
            const auto row = takeDetail<MirrorRow>(rows);
            const Pixel* line = &inset_[std::size_t(row.source.y) * seen.width];
            for (int x = std::max(row.left, skipped.x); x < std::min(row.right, skipped.x + part.width);
                 ++x) {
                out[y * part.width + x - skipped.x] = line[row.source.x + (head.backwards != 0 ? -x : x)];
            }
        }
        return out;
    }

    Crew crew_;
    PixelPool pool_;
    Pass outer_;
    Pass inner_; ///< For what mirrors show.
    std::vector<Pixel> inset_;
};

Compositor::Compositor(int threads, std::size_t cacheBytes)
    : work_(std::make_unique<Work>(threads, cacheBytes)) {}

Compositor::~Compositor() = default;

int Compositor::suggestedThreads() {
    return std::clamp(int(std::thread::hardware_concurrency()), 1, 4);
}

void Compositor::draw(const DrawList& list, Surface& target, Rect clip, int shrink) {
    if (const Rect inside = clip.intersected(target.rect()); !inside.empty()) {
        work_->draw(list, target, inside, shrink);
    }
}

std::size_t Compositor::cachedBytes() const {
    return work_->cache.bytes();
}

} // namespace retake
