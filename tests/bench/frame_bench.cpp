#include "editor/analysis/picture_history.h"
#include "runtime/base/turning.h"
#include "runtime/render/compositor.h"
#include "runtime/render/effects/specks.h"
#include "runtime/render/level_painter.h"
#include "tests/bench/ratios.h"
#include "tests/bench/reference_scene.h"

#include <SDL_render.h>
#include <benchmark/benchmark.h>

#include <cstring>

namespace retake::bench {
namespace {

using Scene = ReferenceScene;

/// What a frame shows.
struct Contents {
    bool tiles = true;
    int sprites = Scene::spriteCount;
    bool posed = false;
};

constexpr Contents posedSprites{false, 2000, true};
constexpr Point spriteMiddle{Scene::spriteSide / 2, Scene::spriteSide / 2};

/// Makes the calls that a game makes to draw its world.
class RetakeFrames {
public:
    RetakeFrames(const Scene& scene, int threads, Contents contents = {}, ReferenceEffects* effects = nullptr)
        : scene_(scene), level_(scene.level), contents_(contents), effects_(effects), compositor_(threads) {
        std::erase_if(level_.layers,
                      [&](const Ptr<Layer>& layer) { return !contents.tiles && !layer->cells.empty(); });
    }

    const Surface& draw(int frame) {
        const Rect view = scene_.view(frame);
        const auto sprites = [&](const PlacedLayer&, Rect, const DrawEntity& drawEntity) {
            for (int sprite = 0; sprite < contents_.sprites; ++sprite) {
                EntityLook look{.position = Vec2::of(view.topLeft() + scene_.spriteCorner(sprite, frame)),
                                .sprite = &scene_.ball};
                if (contents_.posed) {
                    const Pose pose = Scene::spritePose(sprite, frame);
                    look.position += pose.pivot - turnedBy(pose.pivot * pose.scale.x, pose.rotation);
                    look.rotation = pose.rotation;
                    look.scale = pose.scale;
                }
                drawEntity(look);
            }
        };
        const Atmosphere atmosphere = effects_ ? effects_->at(frame) : Atmosphere();
        list_.clear(surface_.rect());
        list_.fill(surface_.rect(), {level_.props->background});
        painter_.paint(list_, scene_.project, level_, view,
                       {.tick = frame, .camera = view.topLeft(), .atmosphere = &atmosphere},
                       std::cref(sprites));
        compositor_.draw(list_, surface_);
        return surface_;
    }

    const DrawList& list() const { return list_; }

private:
    const Scene& scene_;
    Level level_;
    Contents contents_;
    ReferenceEffects* effects_;
    Surface surface_{Scene::screen};
    DrawList list_;
    LevelPainter painter_;
    Compositor compositor_;
};

/// Has its textures ready, visits only the cells in view, and copies the opaque layer without blending.
class SdlFrames {
public:
    explicit SdlFrames(const Scene& scene, Contents contents = {}) : scene_(scene), contents_(contents) {
        SDL_SetTextureAlphaMod(ball_, Ink().faded(scene.ball.opacity).tint.alpha());
    }

    const Surface& draw(int frame) {
        const Color background = scene_.level.props->background;
        SDL_SetRenderDrawColor(renderer_.get(), background.red(), background.green(), background.blue(), 255);
        SDL_RenderClear(renderer_.get());
        for (const Ptr<Layer>& layer : scene_.level.layers) {
            if (contents_.tiles && !layer->cells.empty()) {
                drawTiles(layer->cells, layer->tilesets[0] == "ground" ? ground_ : detail_,
                          scene_.view(frame));
            }
        }
        for (int sprite = 0; sprite < contents_.sprites; ++sprite) {
            const Point corner = scene_.spriteCorner(sprite, frame);
            if (contents_.posed) {
                const Pose pose = Scene::spritePose(sprite, frame);
                const int side = roundToInt(Scene::spriteSide * pose.scale.x);
                const SDL_Rect place{corner.x + spriteMiddle.x - side / 2,
                                     corner.y + spriteMiddle.y - side / 2, side, side};
                SDL_RenderCopyEx(renderer_.get(), ball_, nullptr, &place, pose.rotation, nullptr,
                                 SDL_FLIP_NONE);
                continue;
            }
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
    Contents contents_;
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

void retakeFrame(benchmark::State& state, int threads, Contents contents = {}) {
    const Scene scene;
    RetakeFrames frames(scene, threads, contents);
    measure(state, frames);
}

void litFrame(benchmark::State& state) {
    Scene scene;
    ReferenceEffects effects(scene);
    RetakeFrames frames(scene, Compositor::suggestedThreads(), {}, &effects);
    measure(state, frames);

    DrawList particles;
    particles.clear(Rect::at({}, Scene::screen));
    for (const DrawCommand& command : frames.list().commands()) {
        if (command.kind == DrawCommand::Kind::Swarm) {
            addParticles(particles, frames.list(), command);
        }
    }
    const auto lights =
        std::ranges::count(frames.list().commands(), DrawCommand::Kind::Light, &DrawCommand::kind);
    if (lights != ReferenceEffects::lightCount || particles.size() != ReferenceEffects::particleCount) {
        state.SkipWithError("the frame lacks some of its lights or particles");
    }
}

/// The two round turned art differently, so this compares only how much of the frame it covers.
void sdlPosedFrame(benchmark::State& state) {
    const Scene scene;
    SdlFrames frames(scene, posedSprites);
    const auto bare = [&](const Surface& frame) {
        return double(
            std::count(frame.pixels(), frame.row(Scene::screen.y), scene.level.props->background.argb));
    };
    if (std::abs(bare(frames.draw(5)) / bare(RetakeFrames(scene, 1, posedSprites).draw(5)) - 1) > 0.03) {
        state.SkipWithError("SDL and the compositor draw different pictures");
    }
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
BENCHMARK(litFrame)->Name("frame/lit")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(retakeFrame, , Compositor::suggestedThreads(), posedSprites)
    ->Name("frame/posed")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(retakeFrame, , 1, posedSprites)
    ->Name("frame/posed_one_thread")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sdlPosedFrame)->Name("frame/posed_sdl_software")->Unit(benchmark::kMillisecond);
BENCHMARK(keptFrame)->Name("frame/kept")->Unit(benchmark::kMillisecond);
BENCHMARK(sdlFrame)->Name("frame/sdl_software")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(retakeFrame, , Compositor::suggestedThreads(), Contents{.sprites = 0})
    ->Name("frame/no_sprites")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(copiedFrame)->Name("frame/memcpy")->Unit(benchmark::kMillisecond);

[[maybe_unused]] const std::array ratios{Ratio::atLeast("frame/sdl_software", "frame/retake", 12),
                                         Ratio::atMost("frame/no_sprites", "frame/memcpy", 1.5),
                                         Ratio::atMost("frame/lit", "frame/retake", 2.5),
                                         Ratio::atLeast("frame/posed_sdl_software", "frame/posed", 8),
                                         Ratio::shown("frame/posed_sdl_software", "frame/posed_one_thread"),
                                         Ratio::atMost("frame/indexed_cycling", "frame/indexed_still", 1.2),
                                         Ratio::shown("frame/sdl_software", "frame/retake_one_thread"),
                                         Ratio::shown("frame/kept", "frame/retake"),
                                         Ratio::shown("frame/retake", "frame/memcpy")};

} // namespace
} // namespace retake::bench
