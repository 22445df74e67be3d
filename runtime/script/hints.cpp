#include "runtime/script/hints.h"

#include "runtime/base/text.h"

namespace retake::script {

namespace {

struct Hint {
    std::string_view globals; ///< Between spaces.
    const char* advice;
};

constexpr Hint hints[] = {
    {"os", "scripts have no clock, so that takes can replay: use game.time()"},
    {"io", "scripts cannot reach files: use print, or keep values in vars"},
    {"load loadfile loadstring dofile package", "use require to run another of the project's scripts"},
    {"debug collectgarbage warn", "it is left out, as it would make each run differ"},
    {"unpack", "use table.unpack"},
    {"self", "self is the first parameter of a callback, as in function tick(self)"},
    {"other", "other is the second parameter of touch and leave"},
    {"dt", "use game.dt"},
};

} // namespace

Diagnostic withHint(Diagnostic error) {
    for (const Hint& hint : hints) {
        for (const std::string_view global : words(hint.globals)) {
            if (error.message.ends_with("a nil value (global '" + std::string(global) + "')")) {
                error.message += std::string("; ") + hint.advice;
                return error;
            }
        }
    }
    return error;
}

} // namespace retake::script
