#include "runtime/render/compositor.h"

#include "runtime/render/compositing/band_painter.h"
#include "runtime/render/compositing/planner.h"

namespace retake {
namespace {

/// Less work than this is over before another thread could wake.
constexpr std::int64_t pixelsWorthSharing = 1 << 18;

} // namespace

class Compositor::Work {
public:
    Work(int threads, std::size_t cacheBytes) : cache(cacheBytes), crew_(threads), planner_(cache, pool_) {}

    void draw(const DrawList& list, Surface& target, Rect clip, int shrink) {
        pool_.reset();
        reflections_.assign(list.insets().size(), nullptr);
        for (std::size_t index = 0; !reflections_.empty() && shrink == 0 && index < list.size(); ++index) {
            if (const DrawCommand& command = list.commands()[index];
                command.kind == DrawCommand::Kind::Mirror && command.area.intersects(clip)) {
                reflect(list, command, command.area.intersected(clip));
            }
        }
        draw(list, target.pixels(), target.pitch() / int(sizeof(Pixel)), clip, shrink);
        cache.finishRound();
    }

    ArtCache cache;

private:
    void draw(const DrawList& list, Pixel* pixels, std::ptrdiff_t pitch, Rect clip, int shrink) {
        const Plan* plan = nullptr;
        const auto makePlan = [&] { plan = &planner_.plan(list, clip, shrink, reflections_); };
        shrink == 0 ? light_.compute(list, clip, cache, crew_, std::cref(makePlan)) : makePlan();
        const BandWork work{*plan, light_, pixels, pitch};
        crew_.run(plan->bands(), plan->pixels < pixelsWorthSharing,
                  [&](int band, int) { drawBand(work, band); });
    }

    void reflect(const DrawList& list, const DrawCommand& mirror, Rect part) {
        std::span<const int> rows = list.detailsOf(mirror);
        const auto head = takeDetail<MirrorHead>(rows);
        const DrawList& inset = list.insets()[head.inset];
        const Rect seen = inset.window();
        inset_.assign(std::size_t(seen.width) * seen.height, 0);
        draw(inset, inset_.data(), seen.width, seen, 0);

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
        reflections_[head.inset] = out;
    }

    Crew crew_;
    PixelPool pool_;
    Planner planner_;
    LightMap light_;
    std::vector<const Pixel*> reflections_; ///< By inset.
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
