#include "editor/core/script_names.h"

#include <ranges>

namespace retake {
namespace {

struct Token {
    std::string_view text; ///< A string's has its quotes.
    int line = 0;

    bool isPlainString() const {
        return text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0] &&
               text.find('\\') == std::string_view::npos;
    }
};

bool isWordLetter(char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') ||
           ((letter | 32) >= 'a' && (letter | 32) <= 'z');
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

/// The length of the word, string, comment or single mark that the text starts with.
std::size_t tokenLength(std::string_view text) {
    std::size_t length = 1;
    if (text.starts_with("--")) {
        const std::size_t block = longBracketLength(text.substr(2));
        length = block > 0 ? block + 2 : text.find('\n');
    } else if (text[0] == '"' || text[0] == '\'') {
        while (length < text.size() && text[length] != text[0]) {
            length += text[length] == '\\' ? 2 : 1;
        }
        ++length;
    } else if (isWordLetter(text[0])) {
        length = std::find_if_not(text.begin(), text.end(), isWordLetter) - text.begin();
    } else if (text.starts_with("..") || text.starts_with("==")) {
        length = 2;
    } else {
        length = std::max(length, longBracketLength(text));
    }
    return std::min(length, text.size());
}

std::vector<Token> tokensOf(std::string_view source) {
    std::vector<Token> tokens;
    for (int line = 1; !source.empty();) {
        const std::string_view text = source.substr(0, tokenLength(source));
        if (static_cast<unsigned char>(text[0]) > ' ' && !text.starts_with("--")) {
            tokens.push_back({text, line});
        }
        line += int(std::count(text.begin(), text.end(), '\n'));
        source.remove_prefix(text.size());
    }
    return tokens;
}

std::optional<AssetKind> kindTakenBy(std::string_view module, std::string_view function) {
    if (module == "game" && (function == "spawn" || function == "find_prefab")) {
        return AssetKind::Prefab;
    }
    if (module == "game" && function == "go_to") {
        return AssetKind::Level;
    }
    if (module == "sound" && function == "play") {
        return AssetKind::Sound;
    }
    return module.empty() && function == "require" ? std::optional(AssetKind::Script) : std::nullopt;
}

/// What the string at `index` names, going by the tokens around it.
std::optional<AssetKind> kindNamedAt(const std::vector<Token>& tokens, std::size_t index, bool inSetTile) {
    const auto before = [&](std::size_t steps) { return steps <= index ? tokens[index - steps].text : ""; };
    const std::string_view next = index + 1 < tokens.size() ? tokens[index + 1].text : "";
    if (next == ".." || next == "==" || next == "~") {
        return std::nullopt;
    }
    if (before(1) != "=") {
        const std::size_t function = before(1) == "(" ? 2 : 1;
        const bool isMember = before(function + 1) == "." || before(function + 1) == ":";
        if (isMember && before(function + 3) == ".") {
            return std::nullopt;
        }
        return kindTakenBy(isMember ? before(function + 2) : "", before(function));
    }
    if (inSetTile && before(2) == "tileset") {
        return AssetKind::Tileset;
    }
    const Field* field = before(3) == "." && before(5) == "."
                             ? Components::schema().fieldAt({std::string(before(4)), std::string(before(2))})
                             : nullptr;
    return field ? field->asset : std::nullopt;
}

} // namespace

std::vector<ScriptName> assetNamesIn(const Project& project, std::string_view source) {
    const std::vector<Token> tokens = tokensOf(source);
    std::vector<ScriptName> names;
    int setTileDepth = 0;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.text == "(" && (setTileDepth > 0 || tokens[index - 1].text == "set_tile")) {
            ++setTileDepth;
        } else if (token.text == ")" && setTileDepth > 0) {
            --setTileDepth;
        }
        const auto kind = token.isPlainString() ? kindNamedAt(tokens, index, setTileDepth > 0) : std::nullopt;
        if (!kind) {
            continue;
        }
        const std::string_view text = token.text.substr(1, token.text.size() - 2);
        AssetKey asset{*kind, std::string(text)};
        if (*kind == AssetKind::Script && !project.slot(asset)) {
            std::replace(asset.name.begin(), asset.name.end(), '.', '/');
        }
        names.push_back(
            {std::move(asset), token.line, std::size_t(text.data() - source.data()), text.size()});
    }
    return names;
}

std::string withNameReplaced(const Project& project, std::string source, const AssetKey& asset,
                             const std::string& name) {
    const std::vector<ScriptName> names = assetNamesIn(project, source);
    for (const ScriptName& found : std::views::reverse(names)) {
        if (found.asset != asset) {
            continue;
        }
        std::string text = name;
        const bool hadDotsForFolders = source.compare(found.offset, found.length, asset.name) != 0;
        if (hadDotsForFolders && name.find('.') == std::string::npos) {
            std::replace(text.begin(), text.end(), '/', '.');
        }
        // A name may hold an apostrophe, but never a double quote.
        const char quote = name.find('\'') == std::string::npos ? source[found.offset - 1] : '"';
        source.replace(found.offset - 1, found.length + 2, quote + text + quote);
    }
    return source;
}

} // namespace retake
