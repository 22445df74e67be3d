#pragma once

#include "runtime/content/project.h"
#include "runtime/world/script_host.h"

namespace retake {

class DrawList;
struct GameOutput;
struct InputFrame;
struct WorldState;

/// Where a game begins.
struct GameStart {
    std::string level;            ///< Empty for the project's first.
    std::optional<Vec2> position; ///< Of the player, if not where the level has it.
    std::int64_t seed = 1;
    Record variables; ///< Laid over the project's own values.
    Record savedGame; ///< What earlier games have kept: see SavedData.
};

/// How a mover is steered during one tick.
struct Steering {
    double move = 0;   ///< -1 is left, 1 is right.
    double climb = 0;  ///< -1 is up, 1 is down.
    bool jump = false; ///< Held. A jump begins when it turns on.
    bool dash = false; ///< Likewise.
};

/// One tile of a tile or rule layer.
struct TileAt {
    std::string tileset;
    Point tile;
    Flips flips = 0;
};

/// Where a ray was stopped.
struct RayResult {
    Vec2 point;
    Vec2 normal;
    Handle entity; ///< None for tiles.
};

/// The live entities, tiles and variables of a running game, and all that a script may ask of them.
///
/// Use it from one thread at a time. Positions are in level pixels with layer offsets counted in, speeds in
/// pixels a second. A call with a handle whose entity is gone, an unknown name or a value that does not fit
/// throws a Failure with no file, whose message gives the valid choices, and changes nothing.
class World {
public:
    /// Throws a Failure if the level cannot be loaded. With no factory, scripts do not run.
    World(Project project, const GameStart& start, const ScriptHostFactory& makeHost);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    // Running it. Not for scripts.

    void step(const InputFrame& input);
    /// Takes up what differs in `next`, between two ticks.
    void apply(Project next);
    /// Adds a picture of `view()`, with its top left corner at the list's origin.
    void draw(DrawList& list) const;
    std::uint64_t stateHash() const;
    /// All since the last call.
    GameOutput takeOutput();

    // The game.

    const Project& project() const;
    /// How many ticks have been finished. Those in which a menu paused the game are counted apart.
    std::int64_t tick() const;
    std::int64_t pausedTicks() const;
    Random& random();
    /// The part of the level that is on the screen.
    Rect view() const;
    bool won() const;
    int deaths() const;
    /// Shows the message, in which {name} stands for a variable. The player then stands still.
    void win(const std::string& message);

    const Record& variables() const;
    /// The name is one word. One that the project declares keeps its type. An unset value removes others.
    void setVariable(const std::string& name, const Value& value);

    /// Triggers and scripts hear it later in this tick, or in the next. `source` and `value` may be unset.
    void signal(std::string name, Handle source = {}, Value value = {});

    void playSound(const std::string& name, double volume = 1);
    void log(std::string line);
    void report(Diagnostic problem);
    /// As `report`, and `scriptFailed` is true from then on.
    void reportScriptError(Diagnostic error);
    bool scriptFailed() const;
    /// See `ScriptHost::runaway`. Steps count as paused meanwhile.
    const Diagnostic* runaway() const;

    // This tick's input.

    bool held(std::string_view action) const;
    bool pressed(std::string_view action) const;
    bool released(std::string_view action) const;
    /// In screen pixels. Add the top left corner of `view()` for level pixels.
    Point pointer() const;

    // The level. Layers are found by name, else by id.

    const std::string& levelName() const;
    /// With the tiles as the game has changed them, and the entities as they were placed.
    const Level& level() const;
    /// Happens at the end of the tick. The current level's name restarts it.
    void goToLevel(const std::string& name);

    Point cellAt(std::string_view layer, Vec2 position) const;
    Vec2 cellCenter(std::string_view layer, Point cell) const;
    /// Of a tile layer, or the topmost of a rule layer.
    std::optional<TileAt> tile(std::string_view layer, Point cell) const;
    /// Of a tile layer; nothing erases. An empty `tileset` means the layer's first. Ignores cells outside the
    /// level. Collision follows at once.
    void setTile(std::string_view layer, Point cell, const std::optional<TileAt>& tile);
    /// Of a value layer; 0 is empty.
    int cellValue(std::string_view layer, Point cell) const;
    /// As `setTile`. Rule layers follow.
    void setCellValue(std::string_view layer, Point cell, int value);
    /// Whether a solid tile or a solid collider is there.
    bool solidAt(Vec2 position);
    /// The first solid tile, solid collider or body on the way, or one-way tile met from above. It passes
    /// through `ignored`, and the collision layers that this does not meet.
    std::optional<RayResult> castRay(Vec2 from, Vec2 to, Handle ignored = {});

    // Finding entities. Lists are in the order of making; a search that finds nothing gives no handle.

    /// False as soon as it is destroyed.
    bool exists(Handle entity) const;
    Handle findById(Id id) const;
    Handle findByName(std::string_view name) const;
    std::vector<Handle> findByTag(std::string_view tag) const;
    std::vector<Handle> findByPrefab(std::string_view prefab) const;
    /// Those whose colliders overlap the area.
    std::vector<Handle> findIn(Box area) const;
    /// The first mover that follows the actions.
    Handle player() const;
    /// Those that its collider touches now.
    std::vector<Handle> touching(Handle entity) const;

    // Making and removing them.

    /// It exists at once, in the layer of `beside` or else the player's; its script starts later in the tick.
    Handle spawn(const std::string& prefab, Vec2 position, Handle beside = {});
    /// It stops acting at once, but can be read until the end of the tick. Doing it twice does nothing.
    void destroy(Handle entity);
    /// A player dies and is put back at its start, at the end of the tick. Anything else is destroyed.
    void kill(Handle entity);

    // What an entity is. A spawned one gets an id that the editor never makes.

    Id id(Handle entity) const;
    const std::string& name(Handle entity) const;
    const std::string& prefab(Handle entity) const;
    const std::vector<std::string>& tags(Handle entity) const;
    /// Valid until the entity next changes.
    const Components& components(Handle entity) const;

    /// Throws only for a name that is no component's.
    bool hasComponent(Handle entity, std::string_view component) const;
    Value field(Handle entity, std::string_view component, std::string_view key) const;
    void setField(Handle entity, std::string_view component, std::string_view key, const Value& value);
    /// Its own fields: every declared one, with its typed value.
    const Record& values(Handle entity) const;
    void setValue(Handle entity, std::string_view key, const Value& value);

    // Its state. Numbers must be finite; positions and speeds are held within their limits.

    Vec2 position(Handle entity) const;
    /// Moves it and its children without colliding. What stands on a solid collider rides along.
    void setPosition(Handle entity, Vec2 position);
    /// Around its collider as it lies, scaled and turned. Just its position if it has none.
    Box bounds(Handle entity) const;
    Vec2 velocity(Handle entity) const;
    /// What is neither a mover nor a body just moves at this speed, through everything.
    void setVelocity(Handle entity, Vec2 velocity);
    /// Degrees, clockwise.
    double rotation(Handle entity) const;
    void setRotation(Handle entity, double degrees);
    Vec2 scale(Handle entity) const;
    void setScale(Handle entity, Vec2 scale);
    Handle parent(Handle entity) const;
    /// No handle frees it.
    void setParent(Handle entity, Handle parent);
    bool visible(Handle entity) const;
    void setVisible(Handle entity, bool visible);
    /// 1 is right. -1 is left, and mirrors its sprite. A mover faces the way that it is steered.
    int facing(Handle entity) const;
    void setFacing(Handle entity, int facing);

    /// The clip that its sprite is playing.
    const std::string& clip(Handle entity) const;
    /// Starts it, unless it is playing. A mover goes back to its own clips after one pass.
    void playClip(Handle entity, const std::string& clip);
    /// Whether the clip has been through its frames once.
    bool clipFinished(Handle entity) const;

    /// Whether a platformer stands on something, or a grid mover is in its cell. A top-down mover always
    /// does.
    bool grounded(Handle entity) const;
    /// -1 or 1 when a wall on its left or right stopped a mover in the last tick, else 0.
    int wall(Handle entity) const;
    const Steering& steering(Handle entity) const;
    /// Steers a mover whose `player` is off, until the next call.
    void steer(Handle entity, Steering steering);
    /// Where a player is put back when it dies.
    void setRespawn(Handle entity, Vec2 position);

    /// For the other headers of this folder, each of which offers one more subject to scripts and editors.
    WorldState& state() const { return *state_; }

private:
    std::unique_ptr<WorldState> state_;
};

} // namespace retake
