#pragma once

#include "runtime/content/schema.h"

namespace retake {

/// The same record always gives the same bytes: the schema's keys in its order, then any others by name.
/// Throws a Failure when the result could not be read back.
std::string writeYaml(const Record& record, const Schema& schema, const std::string& file);

/// What reading `value` back gives where no schema types it, as in a record of custom values.
Value asWritten(const Value& value);

} // namespace retake
