#pragma once

#include "editor/core/place.h"
#include "runtime/content/project.h"

// Where assets and entities are named, in built-in fields and in people's own.
namespace retake {

/// Is given each reference that is set, and returns what to put in its place: the same value to keep it, or
/// an unset one to clear it.
using ReferenceVisitor = std::function<Value(const Place& place, const Field& field, const Value& value)>;

/// `declared` are the custom fields that the record's values have besides those that it declares itself.
Record mapReferences(const Schema& schema, const Record& record, std::vector<CustomField> declared,
                     const Place& place, const ReferenceVisitor& visit);
/// Covers the level, its layers and its entities, but not the tilesets of its cells.
Level mapReferences(const Project& project, const std::string& name, const Level& level,
                    const ReferenceVisitor& visit);
/// Loads every asset that has fields. Shares those in which nothing changes.
Project mapReferences(const Project& project, const ReferenceVisitor& visit);

/// Whether any cell of the layer shows a tile of that tileset.
bool usesTileset(const Layer& layer, const std::string& tileset);

} // namespace retake
