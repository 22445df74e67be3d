#pragma once

#include "runtime/content/value.h"

namespace retake {

/// Reads a file of "key: value" lines. Scalars stay Unparsed, and every value knows its line; in a record,
/// that of its key. Throws a Failure for bad syntax, a repeated key, an alias or a passed limit.
Record readYaml(std::string_view text, const std::string& file);

/// Throws a Failure when a YAML file of this size could not be read.
void checkYamlSize(std::size_t bytes, const std::string& file);

} // namespace retake
