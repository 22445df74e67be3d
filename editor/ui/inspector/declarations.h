#pragma once

#include "runtime/content/project.h"

// Keeps the values of people's own fields in step with their declarations.
namespace retake {

/// What the record itself declares.
std::vector<CustomField> declarationsIn(const Record& record);

/// `record` with its values following a change of the declarations: those of a renamed field move, and those
/// whose field is gone or can no longer hold them are dropped.
Record withValuesFollowing(const Record& record, const List& before, const List& after);

/// Gives an asset a new record. When that changes what a prefab or a tileset declares, the values of its
/// entities or tiles follow.
Project withRecord(const Project& project, const AssetKey& key, Record record);

} // namespace retake
