#pragma once

#include "runtime/render/compositing/art_cache.h"
#include "runtime/render/compositing/pixel_pool.h"
#include "runtime/render/compositing/plan.h"

namespace retake {

/// Turns a list's commands into jobs, and sorts those into bands.
class Planner {
public:
    /// Keeps the references.
    Planner(ArtCache& cache, PixelPool& pool) : cache_(cache), pool_(pool) {}

    /// `reflections` has the rows of what each inset's Mirror command shows of the clip. The result is valid
    /// until the next call, and while the list, the cache's round and the pool last.
    const Plan& plan(const DrawList& list, Rect clip, int shrink, std::span<const Pixel* const> reflections);

private:
    /// A list, and what is known of its art.
    struct Reading {
        const DrawList* list = nullptr;
        Rect clip;
        std::vector<std::uint32_t> sources; ///< By art, flips and interlocking: one past the position, or 0.

        void begin(const DrawList& next, Rect within);
    };

    void add(Reading& reading, const DrawCommand& command);
    void addDetailed(const DrawCommand& command, Rect area);
    void addMapped(Reading& reading, const DrawCommand& command, Rect area);
    void addPieces(const Art& art, const DrawCommand& command, Rect area, Point corner);
    void addTiles(const DrawCommand& command, Rect area);
    void addArt(Rect area, Point corner, std::uint32_t source, Ink ink);
    Job& addJob(Rect area, Point corner, Ink ink, DrawCommand::Kind kind);
    std::uint32_t sourceOf(Reading& reading, ArtIndex art, Flips flips, bool interlocks);
    std::uint32_t addSource(const Art& art, ArtForm form);
    void expand(PixelSource& source);
    void sortIntoBands();

    ArtCache& cache_;
    PixelPool& pool_;
    std::span<const Pixel* const> reflections_;
    bool shaded_ = false;
    Kernels kernels_{};
    Plan plan_;
    Reading outer_;
    DrawList specks_; ///< What one swarm or shower comes to.
    Reading inner_;
};

} // namespace retake
