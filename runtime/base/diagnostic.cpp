#include "runtime/base/diagnostic.h"

#include <algorithm>

namespace retake {

std::string Diagnostic::place() const {
    return file.empty() ? "retake" : file + ":" + std::to_string(std::max(line, 1));
}

std::string Diagnostic::text() const {
    return place() + (severity == Severity::Error ? ": error: " : ": warning: ") + message;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
}

} // namespace retake
