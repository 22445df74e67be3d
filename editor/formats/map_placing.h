#pragma once

#include "editor/formats/importing.h"

namespace retake {

/// `importSource` for a source that gives many assets which name each other, as a map does. Those that get
/// other names are named so everywhere. What was changed in Retake is kept, unless the source has changed the
/// same image or the same layer's cells.
Import placeMap(const Project& project, const SourceLinks& links, const Source& source,
                const ImportOptions& options);

} // namespace retake
