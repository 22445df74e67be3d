#include "runtime/base/phrase.h"

namespace retake::detail {

std::string fillPhrase(std::string_view pattern, std::initializer_list<std::string_view> parts) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool isMark = pattern[at] == '%' && at + 1 < pattern.size();
        if (isMark && std::size_t(pattern[at + 1] - '1') < parts.size()) {
            text += parts.begin()[pattern[++at] - '1'];
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace retake::detail
