#pragma once

#include <string_view>
#include <vector>

// Lua's text as words and marks, for those who read scripts without running them. Any text will do.
namespace retake {

struct LuaToken {
    std::string_view text; ///< Part of the source. A string's has its quotes.
    int line = 0;

    /// A name or a keyword.
    bool isWord() const;
    bool isQuoted() const;
    /// Closed, not empty, and free of escapes.
    bool isPlainString() const;
    /// 1 if it opens a bracket or a block, -1 if it closes one, else 0.
    int nesting() const;
};

/// Without comments.
std::vector<LuaToken> luaTokens(std::string_view source);
bool isWordLetter(char letter);

} // namespace retake
