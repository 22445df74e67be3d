#include "editor/core/script_names.h"

#include "editor/core/script_context.h"
#include "runtime/content/script_fields.h"

#include <ranges>

namespace retake {

std::vector<ScriptName> assetNamesIn(const Project& project, std::string_view source) {
    std::vector<ScriptName> names;
    const auto add = [&](AssetKind kind, const LuaToken& token) {
        const std::string_view text = token.text.substr(1, token.text.size() - 2);
        AssetKey asset{kind, std::string(text)};
        if (kind == AssetKind::Script && !project.slot(asset)) {
            std::replace(asset.name.begin(), asset.name.end(), '.', '/');
        }
        names.push_back(
            {std::move(asset), token.line, std::size_t(text.data() - source.data()), text.size()});
    };
    const std::vector<LuaToken> tokens = luaTokens(source);
    ScriptContext context(tokens);
    for (std::size_t index = 0; index < tokens.size(); ++index, context.advance()) {
        const std::string_view next = index + 1 < tokens.size() ? tokens[index + 1].text : "";
        if (tokens[index].isPlainString() && next != ".." && next != "==" && next != "~=") {
            if (const std::optional<AssetKind> kind = assetKindNamedBy(context.expectedType())) {
                add(*kind, tokens[index]);
            }
        }
    }
    for (const auto& [kind, token] : assetDefaultsIn(source)) {
        add(kind, token);
    }
    std::ranges::sort(names, {}, &ScriptName::offset);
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
