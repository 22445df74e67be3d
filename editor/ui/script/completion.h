#pragma once

#include "runtime/content/project.h"

// What the script editor knows of a place in the text. It needs no widgets.
namespace retake {

/// Between spaces, without the constants.
inline constexpr const char* luaKeywords =
    "and break do else elseif end for function goto if in local not or repeat return then until while";

struct Suggestion {
    std::string text;
    std::string detail; ///< Its parameters or its type.
    std::string help;
};

struct Completion {
    int start = 0; ///< Of the part that is typed already.
    std::vector<Suggestion> suggestions;
    bool isWanted = false; ///< Whether to offer them unasked.
    char quote = 0;        ///< Of the string that is open, if one is.
};

/// `source` is the text of `script`, without a byte-order mark.
Completion completionAt(const Project& project, const std::string& script, std::string_view source,
                        int position);

/// A call's signature, in three parts.
struct CallHint {
    std::string before;
    std::string parameter; ///< The one that is being written.
    std::string after;
    std::string help;
};

std::optional<CallHint> callHintAt(std::string_view source, int position);
/// For a function of the API, named as in "game.spawn" or "self:destroy".
std::optional<CallHint> hintFor(std::string_view name);

/// Warnings of names that the API's modules lack, as in `game.plyer`.
Diagnostics unknownMembers(std::string_view source);

} // namespace retake
