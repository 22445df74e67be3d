#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace retake {

enum class Severity { Warning, Error };

struct Diagnostic {
    std::string file; ///< Relative to the project, with forward slashes, when it is one of its files.
    int line = 0;     ///< From 1; 0 when the problem is with the whole file.
    std::string message;
    Severity severity = Severity::Error;

    /// "file:line". A problem with the whole file is put on line 1.
    std::string place() const;
    /// "file:line: error: message".
    std::string text() const;

    friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

/// Thrown when a piece of work cannot go on. Whoever started the work shows the diagnostic.
class Failure : public std::runtime_error {
public:
    explicit Failure(Diagnostic cause) : std::runtime_error(cause.text()), diagnostic(std::move(cause)) {}
    Failure(std::string file, int line, std::string message)
        : Failure(Diagnostic{std::move(file), line, std::move(message)}) {}

    Diagnostic diagnostic;
};

} // namespace retake
