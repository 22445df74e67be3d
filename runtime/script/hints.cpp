#include "runtime/script/hints.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::script {

namespace {

struct Hint {
    std::string_view globals; ///< Between spaces.
    const char* advice;
};

constexpr Hint hints[] = {
    {"os", phrase("scripts have no clock, so that takes can replay: use game.time()")},
    {"io", phrase("scripts cannot reach files: use print, or keep values in vars")},
    {"load loadfile loadstring dofile package",
     phrase("use require to run another of the project's scripts")},
    {"debug collectgarbage warn", phrase("it is left out, as it would make each run differ")},
    {"unpack", phrase("use table.unpack")},
    {"self", phrase("self is the first parameter of a callback, as in function tick(self)")},
    {"other", phrase("other is the second parameter of touch and leave")},
    {"dt", phrase("use game.dt")},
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
