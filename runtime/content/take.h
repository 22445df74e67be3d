#pragma once

#include "runtime/content/asset.h"

namespace retake {

/// What a take that is kept as a test must still do.
struct Expectations {
    bool goal = false;
    std::optional<std::int64_t> byTick;
    bool noDeaths = false;
    Record variables;
    std::string state;

    static const Binding<Expectations>& schema();
};

/// A recorded run: where it starts, the seed, and each tick's input.
struct TakeProps {
    std::string level;
    std::optional<Vec2> start;
    std::int64_t seed = 1;
    Record variables;
    Record savedGame;
    std::optional<Expectations> expect;
    std::string inputs;
    std::string trace;

    static const Binding<TakeProps>& schema();
};

using Take = RecordAsset<AssetKind::Take, TakeProps>;

} // namespace retake
