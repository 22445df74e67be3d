#pragma once

#include "editor/scripting/editor_script.h"

namespace retake::scripting {

/// A layer whose cells a script is reading and writing.
struct Sheet {
    PlacedLayer placed; ///< Its `layer` is as it was before those writes.
    Layer layer;        ///< Has the tilesets that they use.
    ChunkWriter<Cell> cells;
    bool changed = false;
};

/// The project as one run of a script has it. Calls throw a Failure that tells the script what is wrong.
class Session {
public:
    Session(Project project, const ScriptCall& call);

    /// Valid until the next change.
    const Project& project();
    void become(Project next);

    const std::string& levelName() const { return level_; }
    const Level& level();
    void open(const std::string& level);
    Selection& selection() { return selections_[level_]; }
    const Selection& selectionIn(const std::string& level) { return selections_[level]; }

    /// Of the open level, by id or else by name.
    PlacedLayer layer(const std::string& layer);
    /// Many writes to cells make one new project. Valid until `project` is called.
    Sheet& sheet(const std::string& layer);
    const Tileset& requireTileset(const std::string& name) const;
    /// Ignores cells outside the level.
    void setCell(Sheet& sheet, Point at, Cell cell);

    /// Counts what the project gains outside Lua's own memory, which has a limit too.
    void hold(std::size_t bytes);
    void holdChunkOf(Id layer, Point cell);
    void print(std::string_view line);

    Random random;
    std::string printed;
    std::stop_token stop;

private:
    const Level& levelAsWritten() const;

    Project project_;
    std::string level_;
    std::map<std::string, Selection> selections_;
    std::map<Id, Sheet> sheets_;
    std::set<std::tuple<std::string, Id, Point>, std::less<>> chunks_;
    std::size_t held_ = 0;
};

const Entity& requireEntity(Session& session, const std::string& id);
void requireUnlocked(const PlacedLayer& layer);
void requireKind(const Layer& layer, LayerKind kind);

} // namespace retake::scripting
