#include "editor/analysis/picture_history.h"
#include "runtime/render/compositor.h"
#include "runtime/render/level_painter.h"
#include "tests/bench/ratios.h"
#include "tests/bench/reference_scene.h"

#include <SDL_render.h>
#include <benchmark/benchmark.h>

#include <cstring>

namespace retake::bench {
namespace {

using Scene = ReferenceScene;

/// Makes the calls that a game makes to draw its world.
class RetakeFrames {
public:
    RetakeFrames(const Scene& scene, int threads) : scene_(scene), compositor_(threads) {}

    const Surface& draw(int frame) {
        const Rect view = scene_.view(frame);
        const EntitySource sprites = [&](const PlacedLayer&, Rect, const DrawEntity& drawEntity) {
            for (int sprite = 0; sprite < Scene::spriteCount; ++sprite) {
                drawEntity({.position = Vec2::of(view.topLeft() + scene_.spriteCorner(sprite, frame)),
                            .sprite = &scene_.ball});
            }
        };
        list_.clear(surface_.rect());
        list_.fill(surface_.rect(), {scene_.level.props->background});
        painter_.paint(list_, scene_.project, scene_.level, view, {.tick = frame, .camera = view.topLeft()},
                       sprites);
        compositor_.draw(list_, surface_);
        return surface_;
    }

    const DrawList& list() const { return list_; }

private:
    const Scene& scene_;
    Surface surface_{Scene::screen};
    DrawList list_;
    LevelPainter painter_;
    Compositor compositor_;
};

/// Has its textures ready, visits only the cells in view, and copies the opaque layer without blending.
class SdlFrames {
public:
    explicit SdlFrames(const Scene& scene) : scene_(scene) {
        SDL_SetTextureAlphaMod(ball_, Ink().faded(scene.ball.opacity).tint.alpha());
    }

    const Surface& draw(int frame) {
        const Color background = scene_.level.props->background;
        SDL_SetRenderDrawColor(renderer_.get(), background.red(), background.green(), background.blue(), 255);
        SDL_RenderClear(renderer_.get());
        for (const Ptr<Layer>& layer : scene_.level.layers) {
            if (!layer->cells.empty()) {
                drawTiles(layer->cells, layer->tilesets[0] == "ground" ? ground_ : detail_,
                          scene_.view(frame));
            }
        }
        for (int sprite = 0; sprite < Scene::spriteCount; ++sprite) {
            const Point corner = scene_.spriteCorner(sprite, frame);
            const SDL_Rect place{corner.x, corner.y, Scene::spriteSide, Scene::spriteSide};
            SDL_RenderCopy(renderer_.get(), ball_, nullptr, &place);
        }
        SDL_RenderFlush(renderer_.get());
        return surface_;
    }

private:
    /// The renderer owns the result.
    SDL_Texture* texture(const char* name, SDL_BlendMode blend) {
        const Image& image = *scene_.project.find<Image>(name);
        const auto [width, height] = image.size();
        SDL_Texture* made = SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STATIC, width, height);
        SDL_UpdateTexture(made, nullptr, image.colors(image.rect()).data(), width * int(sizeof(Color)));
        SDL_SetTextureBlendMode(made, blend);
        return made;
    }

    void drawTiles(const CellMap& map, SDL_Texture* sheet, Rect view) {
        constexpr int side = Scene::tileSide;
        const Rect cells = scene_.level.props->cellsIn(view);
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (const Cell cell = map.at({x, y}); !cell.empty()) {
                    const SDL_Rect tile{cell.tile().x * side, cell.tile().y * side, side, side};
                    const SDL_Rect place{x * side - view.x, y * side - view.y, side, side};
                    SDL_RenderCopy(renderer_.get(), sheet, &tile, &place);
                }
            }
        }
    }

    const Scene& scene_;
    Surface surface_{Scene::screen};
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{
        SDL_CreateSoftwareRenderer(surface_.sdl()), &SDL_DestroyRenderer};
    SDL_Texture* ground_ = texture("tilesets/ground.png", SDL_BLENDMODE_NONE);
    SDL_Texture* detail_ = texture("tilesets/detail.png", SDL_BLENDMODE_BLEND);
    SDL_Texture* ball_ = texture("sprites/ball.png", SDL_BLENDMODE_BLEND);
};

/// SDL rounds its products down, so the two differ a little.
bool showTheSame(const Surface& a, const Surface& b) {
    const auto close = [](Pixel first, Pixel second) {
        const auto gap = [&](int shift) {
            return std::abs(int(first >> shift & 255) - int(second >> shift & 255));
        };
        return std::max({gap(0), gap(8), gap(16)}) <= 6;
    };
    return std::equal(a.pixels(), a.row(a.size().y), b.pixels(), close);
}

void measure(benchmark::State& state, auto& frames) {
    int frame = 0;
    frames.draw(frame);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(frames.draw(++frame).pixels());
    }
}

void retakeFrame(benchmark::State& state, int threads) {
    const Scene scene;
    RetakeFrames frames(scene, threads);
    measure(state, frames);
}

/// As a playtest draws it.
void keptFrame(benchmark::State& state) {
    const Scene scene;
    RetakeFrames frames(scene, Compositor::suggestedThreads());
    PictureHistory history;
    for ([[maybe_unused]] auto iteration : state) {
        frames.draw(int(history.end()));
        history.put(history.end(), frames.list(), Scene::screen);
    }
    state.counters["kB_a_frame"] = double(history.bytes()) / 1000 / double(history.end());
}

void indexedFrame(benchmark::State& state, bool cycles) {
    Scene scene;
    scene.indexArt(cycles);
    RetakeFrames frames(scene, Compositor::suggestedThreads());
    measure(state, frames);
}

void sdlFrame(benchmark::State& state) {
    const Scene scene;
    SdlFrames frames(scene);
    if (!showTheSame(frames.draw(5), RetakeFrames(scene, 1).draw(5))) {
        state.SkipWithError("SDL and the compositor draw different pictures");
    }
    measure(state, frames);
}

void copiedFrame(benchmark::State& state) {
    Surface source(Scene::screen);
    Surface target(Scene::screen);
    source.fill(Color::white());
    for ([[maybe_unused]] auto iteration : state) {
        std::memcpy(target.pixels(), source.pixels(), std::size_t(source.pitch()) * source.size().y);
        benchmark::ClobberMemory();
    }
}

// The Time column and the ratios are real time. UseRealTime would only add a suffix to these names.
BENCHMARK_CAPTURE(retakeFrame, , Compositor::suggestedThreads())
    ->Name("frame/retake")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(retakeFrame, , 1)->Name("frame/retake_one_thread")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(indexedFrame, , false)->Name("frame/indexed_still")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(indexedFrame, , true)->Name("frame/indexed_cycling")->Unit(benchmark::kMillisecond);
BENCHMARK(keptFrame)->Name("frame/kept")->Unit(benchmark::kMillisecond);
BENCHMARK(sdlFrame)->Name("frame/sdl_software")->Unit(benchmark::kMillisecond);
BENCHMARK(copiedFrame)->Name("frame/memcpy")->Unit(benchmark::kMillisecond);

[[maybe_unused]] const std::array ratios{Ratio::atLeast("frame/sdl_software", "frame/retake", 6),
                                         Ratio::atMost("frame/indexed_cycling", "frame/indexed_still", 1.2),
                                         Ratio::shown("frame/sdl_software", "frame/retake_one_thread"),
                                         Ratio::shown("frame/kept", "frame/retake"),
                                         Ratio::shown("frame/retake", "frame/memcpy")};

} // namespace
} // namespace retake::bench
