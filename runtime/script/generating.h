#pragma once

#include "runtime/content/level.h"
#include "runtime/generation/generators.h"
#include "runtime/script/sandbox.h"

// The module `generate`, which games' scripts and editor scripts both have.
namespace retake::script {

/// The level that a call of it is about.
struct GenerationTarget {
    Grid grid;
    /// Throws a Failure when there is no layer of that name or id.
    std::function<PlacedLayer(const std::string& layer)> layer;
    std::function<void(const std::string& layer, Point cell, int value)> setValue;
    int stepsPerValue = 0;
    Random& random;
};

/// Such as "maze(options: MazeOptions): Plan".
std::string signatureOf(const generation::Generator& generator);
/// Its help, and the names of its outcomes.
std::string helpOf(const generation::Generator& generator);
/// Pushes the plan as `plan[row][column]`, with the outcomes' names.
void callGenerator(lua_State* lua, const generation::Generator& generator, Record arguments,
                   const GenerationTarget& target);

} // namespace retake::script
