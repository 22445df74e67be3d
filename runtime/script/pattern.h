#pragma once

#include "runtime/script/sandbox.h"

namespace retake::script {

/// A Lua pattern that pays for each step of matching, which Lua's own matcher has no way to do.
class Pattern {
public:
    /// Raises an error if `text`, which must outlive it, is malformed. Without `canAnchor`, a leading `^` is
    /// an ordinary character.
    Pattern(lua_State* lua, std::string_view text, bool canAnchor = true);

    bool isAnchored() const { return anchored_; }
    /// Whether a match begins exactly at `start`. The rest describe the last match.
    bool matchAt(std::string_view subject, std::size_t start);
    /// The first match from `start` on that does not end at `notEndingAt`.
    bool search(std::string_view subject, std::size_t start,
                std::size_t notEndingAt = std::string_view::npos);

    std::size_t start() const { return places_.front(); }
    std::size_t end() const { return places_.back(); }
    std::string_view matched() const { return subject_.substr(start(), end() - start()); }
    int captureCount() const { return static_cast<int>(captures_.size()); }
    /// From 0. With no captures, the first is the whole match.
    void pushCapture(int index) const;
    /// Pushes them all, or else the whole match, and says how many.
    int pushCaptures() const;

private:
    enum class Kind { Character, Mark, End, Balance, Frontier, Repeat };

    struct Item {
        Kind kind = Kind::Character;
        std::string_view text; ///< A class such as `a`, `%d` or `[^,]`; or the two ends of a balance.
        char quantifier = 0;
        int capture = 0;
    };

    /// The items that mark its ends. A position capture has one for both.
    struct Capture {
        std::size_t open = 0;
        std::optional<std::size_t> close;
    };

    Item readItem(std::string_view& rest);
    Item readBracket(std::string_view& rest);
    std::string_view readClass(std::string_view& rest) const;
    bool accepts(const Item& item, std::size_t place) const;
    std::size_t firstEnd(const Item& item, std::size_t from) const;
    std::size_t nextEnd(const Item& item, std::size_t from, std::size_t tried) const;
    std::size_t balancedEnd(const Item& item, std::size_t from) const;
    std::string_view captured(const Capture& capture) const;

    lua_State* lua_;
    Sandbox& sandbox_;
    bool anchored_;
    std::vector<Item> items_;
    std::vector<Capture> captures_;
    std::string_view subject_;
    /// Where each item begins, and last where the match ends. Patterns cannot repeat a group, so this is all
    /// that backtracking needs.
    std::vector<std::size_t> places_;
};

} // namespace retake::script
