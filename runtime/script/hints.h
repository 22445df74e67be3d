#pragma once

#include "runtime/base/diagnostic.h"

namespace retake::script {

/// Adds what to do about it to those of Lua's own errors that have a usual cause.
Diagnostic withHint(Diagnostic error);

} // namespace retake::script
