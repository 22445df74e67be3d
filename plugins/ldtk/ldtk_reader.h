#pragma once

#include "editor/formats/map_source.h"

namespace retake {

/// Reads an LDtk project, with the level files and images that it names. The same source always gives the
/// same names and ids. Throws a Failure that names the file, the line and the cause.
Imported readLdtk(const MapSource& source);

} // namespace retake
