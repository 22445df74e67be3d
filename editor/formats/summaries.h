#pragma once

#include "editor/formats/sources.h"

// What an asset was when it was imported, to tell later what has been done to it.
namespace retake {

/// Its fields as YAML, or a hash if it has none.
std::string summaryOf(const AssetKey& key, const Asset& asset);
/// Empty when the link does not say. Of a level, as `outlineOf` gives them.
Record importedFields(AssetKind kind, const SourceLink& link);

/// A level's fields with its "layers" in them, each with its "entities" and a hash of its "cells". That
/// leaves out the tiles which rules made.
Record outlineOf(const Level& level);

} // namespace retake
