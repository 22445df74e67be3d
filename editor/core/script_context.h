#pragma once

#include "runtime/content/lua_tokens.h"
#include "runtime/script/reference.h"

namespace retake {

/// Walks a script's tokens, and tells what the API's declarations expect of the next one.
class ScriptContext {
public:
    struct OpenCall {
        const script::Entry* entry = nullptr;
        std::string_view owner; ///< The module or entity before its name, with the dot or colon.
        int argument = 0;       ///< From 0.
    };

    /// The tokens must outlive it.
    explicit ScriptContext(const std::vector<LuaToken>& tokens) : tokens_(tokens) {}

    void advance();
    /// The token that many steps back, or nothing.
    std::string_view before(std::size_t steps) const {
        return steps <= next_ ? tokens_[next_ - steps].text : "";
    }

    /// The innermost call that is open, if it is of the API.
    OpenCall call() const;
    /// Of a value that begins here. Empty when nothing is known.
    std::string expectedType() const;
    /// Of the table that is open, if a key may come next.
    std::vector<script::Entry> expectedKeys() const;

private:
    struct Bracket {
        std::string_view opener;
        OpenCall call;
        std::string type; ///< Of a table.
    };

    OpenCall callEndingHere() const;

    const std::vector<LuaToken>& tokens_;
    std::size_t next_ = 0;
    std::vector<Bracket> open_;
};

/// The choices of a union, with the API's named types spelt out.
std::vector<std::string> alternativesOf(std::string_view type);
std::optional<AssetKind> assetKindNamedBy(std::string_view type);
/// The function or constant that `module.name` is. An empty module means the globals.
const script::Entry* findMember(std::string_view module, std::string_view name);

} // namespace retake
