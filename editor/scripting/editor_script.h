#pragma once

#include "runtime/content/project.h"
#include "runtime/script/reference.h"

#include <set>
#include <stop_token>

// Lua that edits a project. docs/editor-scripts.md is its manual.
namespace retake::scripting {

/// What a script's text says of it. Finding that out runs nothing.
struct ScriptOutline {
    bool isCommand = false;
    bool isGenerator = false;
    std::string help; ///< Its first line, if that is a comment.
    Schema options;
    std::vector<std::string> outcomes;
};

ScriptOutline outlineOf(const Script& script);
/// The project's editor scripts, by name.
std::map<std::string, ScriptOutline> editorScripts(const Project& project);
/// "editor/scatter-prefab" as "Scatter prefab".
std::string titleOf(const std::string& script);

/// As typed in a line, unchecked: a point or a list has commas between its parts, and a list of points
/// semicolons.
Value optionFromText(const Field& field, const std::string& text);

struct Selection {
    Id layer;
    CellMap cells;
    std::set<Id> entities;
};

struct ScriptCall {
    enum class Entry {
        Command,   ///< Runs the file, and then its `command` if it has one.
        Generator, ///< Runs the file, and then its `generator` for `area`.
        Line       ///< Runs a line of a console, and prints what it gives.
    };

    std::string file; ///< As errors name it.
    std::string source;
    Entry entry = Entry::Command;
    Record options;
    std::uint64_t seed = 1;
    std::string level; ///< The one to start in, or empty.
    Selection selection;
    Rect area;
    std::stop_token stop;
};

/// Stands in a plan for a cell that the generator did not name.
inline constexpr std::uint8_t noOutcome = 255;

struct ScriptResult {
    /// With an error, the project and the selection are as they were.
    std::optional<Diagnostic> error;
    Project project; ///< Its rule layers are yet to follow.
    Selection selection;
    std::string printed;
    /// Positions in a generator's outcomes, row by row. Empty if it declares none.
    std::vector<std::uint8_t> plan;
};

/// Always ends: a script has a budget of steps and of memory. Safe on any thread.
ScriptResult runScript(const Project& project, const ScriptCall& call);

/// What editor scripts can use, for completion and the manual.
const script::ApiReference& editorReference();

} // namespace retake::scripting
