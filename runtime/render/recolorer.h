#pragma once

#include "runtime/render/draw_list.h"
#include "runtime/render/palette_effects.h"

namespace retake {

/// Gives art the colours that its palette shows at one tick. Art with the same colours shares them.
class Recolorer {
public:
    Recolorer();
    Recolorer(Recolorer&&) noexcept;
    Recolorer& operator=(Recolorer&&) noexcept;
    ~Recolorer();

    /// Call it again after the list is cleared. All must outlive the painting; `effects` may be null.
    void begin(const Project& project, DrawList& list, std::int64_t tick, const PaletteEffects* effects);
    /// Adds the art to the list. `swap` may be null.
    ArtIndex add(Art art, const Swap* swap, Color flash = {});

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace retake
