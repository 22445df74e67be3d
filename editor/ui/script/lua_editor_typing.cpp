#include "editor/ui/script/lua_editor.h"
#include "runtime/content/lua_tokens.h"

// Indentation and comments.
namespace retake {
namespace {

constexpr std::string_view blanks = " \t";

bool opensBlock(std::string_view line) {
    int depth = 0;
    for (const LuaToken& token : luaTokens(line)) {
        const bool continuesIf = token.text == "else" || token.text == "then";
        depth = std::max(depth + token.nesting(), continuesIf ? 1 : 0);
    }
    return depth > 0;
}

/// The line that opened the innermost block or bracket that is still open, or 0.
int lineOfOpener(std::string_view source) {
    std::vector<int> lines;
    for (const LuaToken& token : luaTokens(source)) {
        if (token.nesting() > 0) {
            lines.push_back(token.line);
        } else if (token.nesting() < 0 && !lines.empty()) {
            lines.pop_back();
        }
    }
    return lines.empty() ? 0 : lines.back();
}

} // namespace

void LuaEditor::breakLine() {
    const TextRange selected = selectedRange();
    const int index = int(send(SCI_LINEFROMPOSITION, selected.start));
    const int lineStart = rangeOfLine(index + 1).start;
    const std::string_view before = textOf({lineStart, selected.start});
    const std::string lineEnd = eolMode() == EolWindows ? "\r\n" : "\n";
    const std::size_t textStart = before.find_first_not_of(blanks);
    if (textStart == std::string_view::npos) {
        // The whole line moves down, with its breakpoint, and leaves no blanks behind.
        replaceBytes(selected, "");
        replaceBytes({lineStart, lineStart}, lineEnd);
        send(SCI_GOTOPOS, selected.start + long(lineEnd.size()));
    } else {
        const std::string deeper = !opensBlock(before)     ? ""
                                   : indentationsUseTabs() ? "\t"
                                                           : std::string(tabWidth(), ' ');
        const std::string inserted = lineEnd + std::string(before.substr(0, textStart)) + deeper;
        const int rest = int(std::min(source().find_first_not_of(blanks, selected.end), source().size()));
        replaceBytes({selected.start, rest}, inserted);
        send(SCI_GOTOPOS, selected.start + long(inserted.size()));
    }
    send(SCI_CHOOSECARETX);
}

void LuaEditor::alignClosingWord() {
    const int index = cursorLine() - 1;
    const int start = int(send(SCI_GETLINEINDENTPOSITION, index));
    const std::string_view word = start < cursorAt() ? textOf({start, cursorAt()}) : "";
    if (word != "else" && word != "elseif" && LuaToken{word}.nesting() >= 0) {
        return;
    }
    if (const int opener = lineOfOpener(source().substr(0, start)); opener > 0) {
        indentBeforeAligning_ = isWordLetter(word.front()) ? std::optional(indentation(index)) : std::nullopt;
        setIndentation(index, indentation(opener - 1));
    }
}

void LuaEditor::toggleComment() {
    const auto [start, end] = selectedRange();
    const int first = int(send(SCI_LINEFROMPOSITION, start)) + 1;
    const int last = int(send(SCI_LINEFROMPOSITION, std::max(start, end - 1))) + 1;
    std::size_t margin = std::string_view::npos;
    bool allAreComments = true;
    for (int line = first; line <= last; ++line) {
        const std::string_view text = textOf(rangeOfLine(line));
        if (const std::size_t indent = text.find_first_not_of(blanks); indent != std::string_view::npos) {
            margin = std::min(margin, indent);
            allAreComments = allAreComments && text.substr(indent).starts_with("--");
        }
    }
    for (int line = first; line <= last; ++line) {
        const TextRange range = rangeOfLine(line);
        const std::string_view text = textOf(range);
        const std::size_t indent = text.find_first_not_of(blanks);
        if (indent == std::string_view::npos) {
            continue;
        }
        const int at = range.start + int(allAreComments ? indent : margin);
        const int removed = !allAreComments ? 0 : text.substr(indent).starts_with("-- ") ? 3 : 2;
        replaceBytes({at, at + removed}, allAreComments ? "" : "-- ");
    }
    finishEdit();
}

} // namespace retake
