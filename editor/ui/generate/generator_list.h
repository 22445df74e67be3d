#pragma once

#include "editor/scripting/editor_script.h"

#include <QString>

namespace retake {

/// What a generator is asked to fill.
struct GeneratorTask {
    Project project;
    std::string level;
    scripting::Selection selection;
    Grid grid;
    Rect area;
    Record options;
    std::uint64_t seed = 0;
};

struct Generated {
    Project project;                ///< A script may edit it besides.
    std::vector<std::uint8_t> plan; ///< Positions among the outcomes, row by row; empty if there are none.
};

/// A plugin's generator, or one of the project's editor scripts.
struct ListedGenerator {
    QString id;
    QString title;
    QString help;
    bool isScript = false;
    Schema options;
    /// Each as it would be in a legend. Those that lie between the rest, as passages do, have the value 0.
    std::vector<LegendEntry> outcomes;
    /// Safe on any thread. Throws a Failure.
    std::function<Generated(const GeneratorTask&, const std::stop_token&)> run;
};

/// Runs no script and loads no plugin.
std::vector<ListedGenerator> listGenerators(const Project& project);

} // namespace retake
