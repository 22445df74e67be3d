#pragma once

#include "runtime/content/value.h"

namespace retake {

/// Reads a file of "key: value" lines. Scalars stay Unparsed, and every value knows its line; in a record,
/// that of its key. Throws a Failure for bad syntax, a repeated key, an alias or a passed limit.
Record readYaml(std::string_view text, const std::string& file);

/// These throw a Failure when a YAML file of this size or depth could not be read.
void checkYamlSize(std::size_t bytes, const std::string& file);
void checkYamlDepth(int depth, const std::string& file, int line);

/// How much of `text` is UTF-8 with no control character but tabs and line ends.
std::size_t plainTextLength(std::string_view text);

} // namespace retake
