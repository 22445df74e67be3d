#include "runtime/content/lua_tokens.h"

#include "runtime/base/text.h"

#include <algorithm>
#include <cstring>

namespace retake {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t numberLength(std::string_view text) {
    const char exponent = text.starts_with("0x") || text.starts_with("0X") ? 'p' : 'e';
    std::size_t length = 1;
    while (length < text.size() &&
           (isWordLetter(text[length]) || text[length] == '.' ||
            ((text[length] == '-' || text[length] == '+') && (text[length - 1] | 32) == exponent))) {
        ++length;
    }
    return length;
}

/// The length of the `[==[ ... ]==]` that the text starts with, or 0.
std::size_t longBracketLength(std::string_view text) {
    const std::size_t second =
        text.starts_with('[') ? text.find_first_not_of('=', 1) : std::string_view::npos;
    if (second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    const std::size_t end = text.find(closing, second);
    return end == std::string_view::npos ? text.size() : end + closing.size();
}

/// The length of the word, number, string, comment or single mark that the text starts with.
std::size_t tokenLength(std::string_view text) {
    std::size_t length = 1;
    if (text.starts_with("--")) {
        const std::size_t block = longBracketLength(text.substr(2));
        length = block > 0 ? block + 2 : text.find_first_of("\r\n");
    } else if (text[0] == '"' || text[0] == '\'') {
        // One that is not closed ends with its line.
        while (length < text.size() && text[length] != text[0] && text[length] != '\n' &&
               text[length] != '\r') {
            length += text.substr(length).starts_with("\\\r\n") ? 3 : text[length] == '\\' ? 2 : 1;
        }
        length += length < text.size() && text[length] == text[0] ? 1 : 0;
    } else if (isDigit(text[0]) || (text.size() > 1 && text[0] == '.' && isDigit(text[1]))) {
        length = numberLength(text);
    } else if (isWordLetter(text[0])) {
        length = std::find_if_not(text.begin(), text.end(), isWordLetter) - text.begin();
    } else if (text.starts_with("..") ||
               (text.size() > 1 && text[1] == '=' && std::strchr("=~<>", text[0]))) {
        length = 2;
    } else {
        length = std::max(length, longBracketLength(text));
    }
    return std::min(length, text.size());
}

} // namespace

bool isWordLetter(char letter) {
    return letter == '_' || isDigit(letter) || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
}

bool LuaToken::isWord() const {
    return !text.empty() && isWordLetter(text[0]) && !isDigit(text[0]);
}

bool LuaToken::isQuoted() const {
    return text.starts_with('"') || text.starts_with('\'');
}

bool LuaToken::isPlainString() const {
    return isQuoted() && text.size() > 2 && text.back() == text[0] &&
           text.find('\\') == std::string_view::npos;
}

int LuaToken::nesting() const {
    if (text == "(" || text == "{" || text == "[" || text == "function" || text == "do" || text == "if" ||
        text == "repeat") {
        return 1;
    }
    return text == ")" || text == "}" || text == "]" || text == "end" || text == "until" ? -1 : 0;
}

std::vector<LuaToken> luaTokens(std::string_view source) {
    std::vector<LuaToken> tokens;
    source = withoutByteOrderMark(source);
    for (int line = 1; !source.empty();) {
        const std::string_view text = source.substr(0, tokenLength(source));
        if (static_cast<unsigned char>(text[0]) > ' ' && !text.starts_with("--")) {
            tokens.push_back({text, line});
        }
        for (std::size_t at = 0; at < text.size(); ++at) {
            line += int(text[at] == '\n' || (text[at] == '\r' && !source.substr(at).starts_with("\r\n")));
        }
        source.remove_prefix(text.size());
    }
    return tokens;
}

} // namespace retake
