#pragma once

#include "runtime/content/project.h"
#include <QString>

// From a sheet of tiles to rules, and to the layers that show them.
namespace retake {

/// One way to read a tileset as a group of rules.
struct RuleRecipe {
    enum class Kind { Guess, Fill, Layout, Terrain };

    Kind kind = Kind::Guess;
    QString title;
    QString advice; ///< What to do in the picture of the tileset.
    TerrainKind guessed = TerrainKind::Mixed;
    std::string layout;
    int set = 0;     ///< Position in the tileset's terrain sets.
    int terrain = 0; ///< From 1.
};

/// The tileset's own terrains first.
std::vector<RuleRecipe> recipesFor(const Tileset& tileset);
/// The tiles that the recipe reads when `picked` was dragged out of a sheet with these columns and rows.
/// Empty for a terrain, and for a layout that the sheet is too small for.
Rect blockFor(const RuleRecipe& recipe, Rect picked, Rect tiles);
/// Draws the cells that have `value`. It has no rules when the block has no art.
RuleGroup groupFrom(const RuleRecipe& recipe, const Project& project, const Tileset& tileset, Rect block,
                    const Grid& grid, int value);

struct RuleLayerSetup {
    std::string level;
    std::string ruleSet;
    Id source;     ///< A value layer, which is made if the level has none with this id.
    int value = 1; ///< Is added to the source's legend as solid, unless it is there.
};

/// The grid that a rule layer would have. One with a new source takes the size of the tiles, if it is square.
Grid ruleGrid(const Level& level, Id source, const Tileset& tileset);
/// Adds a rule layer below the entity layers. The project has the rule set already.
Project withRuleLayer(const Project& project, const RuleLayerSetup& setup);

} // namespace retake
