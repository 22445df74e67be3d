#pragma once

#include "runtime/content/cells.h"
#include "runtime/content/value.h"
#include "runtime/script/sandbox.h"

// What games' scripts and editor scripts have in common. They differ in how they hold an entity.
namespace retake::script {

/// Gives the id of the userdata at an index.
using EntityReader = std::function<Id(int index)>;
/// Pushes one value for an id, which may be none.
using EntityPusher = std::function<void(Id)>;

/// The names of a tile's flips in its table.
inline constexpr std::pair<const char*, Flips> flipKeys[] = {{"flip_x", flip::horizontal},
                                                             {"flip_y", flip::vertical},
                                                             {"flip_diagonal", flip::diagonal},
                                                             {"turn_120", flip::turn120}};

double checkFinite(lua_State* lua, int index);
/// `index` is positive. Throws a Failure for what a field cannot hold.
Value readValue(lua_State* lua, int index, const EntityReader& entityAt);
void pushValue(lua_State* lua, const Value& value, const EntityPusher& pushEntity);
Record tileRecord(const std::string& tileset, Point tile, Flips flips);

/// Makes reading a name that the module on top lacks an error that lists `names`.
void guardModule(lua_State* lua, const std::string& module, const std::string& names);

} // namespace retake::script
