#pragma once

#include "editor/formats/map_source.h"

namespace retake {

/// Reads a map (.tmx, .tmj, .json), a world (.world) or a tileset (.tsx, .tsj), told apart by their content,
/// with every file that it names. The same source always gives the same names and ids.
/// Throws a Failure that names the file at fault, which may be one of those, and its line.
Imported readTiled(const MapSource& source);

} // namespace retake
