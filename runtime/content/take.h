#pragma once

#include "runtime/content/asset.h"

namespace retake {

/// A recorded run: where it starts, the seed, and each tick's input.
struct TakeProps {
    std::string level;
    std::optional<Vec2> start;
    std::int64_t seed = 1;
    Record variables;
    Record savedGame;
    std::string inputs;

    static const Binding<TakeProps>& schema();
};

using Take = RecordAsset<AssetKind::Take, TakeProps>;

} // namespace retake
