#pragma once

#include "runtime/game/game.h"
#include "runtime/render/surface.h"

namespace retake::test {

namespace paints {
inline constexpr Color sky{0xff102030};
inline constexpr Color rock{0xff808080};
inline constexpr Color earth{0xff804000};
inline constexpr Color grass{0xff00c000};
inline constexpr Color idle{0xff0000ff};
inline constexpr Color running{0xff00ffff};
inline constexpr Color jumping{0xffff00ff};
inline constexpr Color block{0xffffff00};
} // namespace paints

/// Rows of 16-pixel cells: # is solid, - one-way and ^ a hazard, on the layer "tiles"; o is value 1 of the
/// layer "values", which rules dress as solid earth with grass on top; @ is the entity "hero".
using Map = std::vector<std::string>;

/// 480 x 128 pixels, with a floor at y = 112 and the hero on it at x = 40.
Map flatMap();

/// A small game made in memory, with a 160 x 96 screen and the actions left, right, up, down and jump. Its
/// art is plain colours. The prefab "hero" is an 8 x 16 player with the clips idle, run and jump; "block"
/// only shows a 16 x 16 square. The game starts when first needed, and takes up every later edit as a
/// playtest does.
class GameScene {
public:
    /// Of the level "main". `fields` are the level's, in YAML.
    explicit GameScene(const Map& map = flatMap(), const std::string& fields = "");

    const Project& project() const { return project_; }
    void edit(const Project& next);
    void addLevel(const std::string& name, const Map& map, const std::string& fields = "");
    /// `text` is what its file would hold.
    void add(AssetKind kind, const std::string& name, const std::string& text);
    /// Adds an entity, or replaces the one with its id. `fields` are YAML, as in "id: a, position: [8, 8]".
    void place(const std::string& fields, const std::string& level = "main");
    /// Adds the script `id`, and places a block of that id and name which runs it. `components` are its
    /// others.
    void placeScripted(const std::string& id, Vec2 position, const std::string& source,
                       const std::string& components = "");
    void remove(const std::string& id);
    /// With a character of a Map.
    void paint(Point cell, char glyph);

    Game& game();
    World& world() { return game().world(); }
    /// `inputs` are a take's, as in "12 right jump\n30".
    void play(const std::string& inputs);

    Handle entity(const std::string& id);
    Vec2 position(const std::string& id = "hero") { return world().position(entity(id)); }
    Surface frame();
    /// What the screen shows at a pixel of the level.
    Color shownAt(Point pixel);

    /// All that `play` has gathered, with a line end between each two.
    std::string log;
    std::string problems;
    std::string sounds;

private:
    void editLayer(const std::string& level, const char* id, const std::function<void(Layer&)>& change);

    Project project_;
    std::unique_ptr<Game> game_;
};

/// Uses every component, the random generator and digging. Seeds give different games.
GameScene busyScene();
/// Ten seconds of running and jumping in it.
inline constexpr const char* busyInputs =
    "40 right\n20 right jump @30,40\n90 right\n25 right jump\n125 right\n"
    "60 left\n30 left jump @-5,7\n10\n200 right\n";

} // namespace retake::test
