#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/script/completion.h"
#include "editor/ui/script/lua_editor.h"
#include "runtime/script/reference.h"

#include <QFontDatabase>
#include <Qsci/qscilexerlua.h>

// Colours, margins and marks.
namespace retake {
namespace {

/// Colours the names that scripts have here, rather than those of a stock Lua.
class GameLexer : public QsciLexerLua {
public:
    explicit GameLexer(QObject* parent) : QsciLexerLua(parent) {
        const auto addTo = [](std::string& set, const std::string& table, const std::string& name) {
            set.append(table).append(table.empty() ? "" : ".").append(name).append(" ");
        };
        for (const auto& [table, names] : script::apiReference().standard) {
            for (const std::string& name : names) {
                addTo(provided_, table, name);
            }
        }
        for (const script::ModuleEntries& module : script::apiReference().modules) {
            for (const script::Entry& entry : module.entries) {
                addTo(provided_, module.name, entry.name);
            }
        }
        setFoldCompact(false);
    }

    const char* keywords(int set) const override {
        const std::array sets{luaKeywords, provided_.c_str(), "true false nil", "self"};
        return set <= std::ssize(sets) ? sets[set - 1] : nullptr;
    }

private:
    std::string provided_;
};

QColor mixed(const QColor& base, const QColor& tint, float part) {
    const auto channel = [&](float (QColor::*read)() const) {
        return std::lerp((base.*read)(), (tint.*read)(), part);
    };
    return QColor::fromRgbF(channel(&QColor::redF), channel(&QColor::greenF), channel(&QColor::blueF));
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSize(10);
    return font;
}

/// What the message quotes, if the line has that just once; else all of the line's text.
TextRange culpritIn(std::string_view line, std::string_view message) {
    const std::size_t near = message.rfind("near '");
    const std::size_t open = near == std::string_view::npos ? message.find('"') : near + 5;
    if (open != std::string_view::npos) {
        const std::string_view quoted =
            message.substr(open + 1, message.find(message[open], open + 1) - open - 1);
        if (const std::size_t at = line.find(quoted);
            at != std::string_view::npos && at == line.rfind(quoted)) {
            return {int(at), int(at + quoted.size())};
        }
    }
    return {int(std::min(line.find_first_not_of(" \t"), line.size())), int(line.size())};
}

QString wrapped(QString text, int columns) {
    for (qsizetype start = 0; text.size() - start > columns;) {
        const qsizetype gap = text.lastIndexOf(' ', start + columns);
        if (gap <= start) {
            break;
        }
        text[gap] = '\n';
        start = gap + 1;
    }
    return text;
}

} // namespace

void LuaEditor::setUpLook() {
    setFrameShape(NoFrame);
    setLexer(new GameLexer(this));
    lexer()->setDefaultFont(codeFont());
    lexer()->setFont(codeFont());
    setExtraAscent(1);
    setExtraDescent(1);
    // Beside a playtest the text has little room.
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setCaretWidth(2);
    setCaretLineVisible(true);
    setBraceMatching(SloppyBraceMatch);
    setAnnotationDisplay(AnnotationIndented);
    send(SCI_SETINDENTATIONGUIDES, SC_IV_LOOKBOTH);
    // Leaves room for a message under the last line.
    send(SCI_SETENDATLASTLINE, 0);
    send(SCI_SETYCARETPOLICY, CARET_SLOP | CARET_STRICT | CARET_EVEN, 3);

    setMarginType(BreakpointMargin, SymbolMargin);
    setMarginWidth(BreakpointMargin, 18);
    setMarginMarkerMask(BreakpointMargin, 1 << BreakpointMarker | 1 << ArrowMarker);
    setMarginType(LineMargin, NumberMargin);
    setMarginMarkerMask(LineMargin, 0);
    setMarginSensitivity(BreakpointMargin, true);
    setMarginSensitivity(LineMargin, true);
    setFolding(PlainFoldStyle, FoldMargin);
    setMarginWidth(FoldMargin, 12);
    send(SCI_SETMARGINLEFT, 0, 5);
    markerDefine(Circle, BreakpointMarker);
    markerDefine(RightArrow, ArrowMarker);
    markerDefine(Background, StoppedLineMarker);
    for (const auto& [marker, shape] : {std::pair(SC_MARKNUM_FOLDER, SC_MARK_ARROW),
                                        {SC_MARKNUM_FOLDEREND, SC_MARK_ARROW},
                                        {SC_MARKNUM_FOLDEROPEN, SC_MARK_ARROWDOWN},
                                        {SC_MARKNUM_FOLDEROPENMID, SC_MARK_ARROWDOWN}}) {
        send(SCI_MARKERDEFINE, marker, shape);
    }
    indicatorDefine(SquiggleIndicator, ErrorIndicator);
    indicatorDefine(SquiggleIndicator, WarningIndicator);
    indicatorDefine(StraightBoxIndicator, MatchIndicator);
    setIndicatorDrawUnder(true, MatchIndicator);

    followTheme();
    connect(this, &QsciScintilla::linesChanged, this, &LuaEditor::fitNumberMargin);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &LuaEditor::fitNumberMargin);
}

void LuaEditor::followTheme() {
    const Theme& colors = theme();
    if (!lexer() || std::exchange(inkedFor_, colors.accent) == colors.accent) {
        return;
    }
    const auto paint = [this](unsigned message, unsigned long part, const QColor& color) {
        SendScintilla(message, part, color);
    };
    lexer()->setDefaultPaper(colors.field);
    lexer()->setPaper(colors.field);
    lexer()->setColor(colors.text);
    using Lexer = QsciLexerLua;
    const QColor provided(isLightTheme() ? 0x1a5fb4 : 0x7cb7ff);
    const QColor self(isLightTheme() ? 0x813d9c : 0xd0a3f5);
    for (const auto& [style, color] :
         std::initializer_list<std::pair<int, QColor>>{{Lexer::Comment, colors.faint},
                                                       {Lexer::LineComment, colors.faint},
                                                       {Lexer::Number, colors.warning},
                                                       {Lexer::Keyword, colors.accent},
                                                       {Lexer::String, colors.success},
                                                       {Lexer::Character, colors.success},
                                                       {Lexer::LiteralString, colors.success},
                                                       {Lexer::UnclosedString, colors.success},
                                                       {Lexer::BasicFunctions, provided},
                                                       {Lexer::StringTableMathsFunctions, colors.warning},
                                                       {Lexer::CoroutinesIOSystemFacilities, self}}) {
        lexer()->setColor(color, style);
    }
    paint(SCI_STYLESETBACK, STYLE_DEFAULT, colors.field);
    paint(SCI_STYLESETFORE, STYLE_DEFAULT, colors.line);
    setCaretForegroundColor(colors.text);
    setCaretLineBackgroundColor(mixed(colors.field, colors.text, 0.05F));
    setSelectionBackgroundColor(colors.selection);
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(colors.raised);
    setMatchedBraceForegroundColor(colors.accent);
    setUnmatchedBraceBackgroundColor(colors.field);
    setUnmatchedBraceForegroundColor(colors.error);
    setIndentationGuidesBackgroundColor(colors.field);
    setIndentationGuidesForegroundColor(colors.line);
    setMarginsFont(codeFont());
    setMarginsBackgroundColor(colors.field);
    setMarginsForegroundColor(colors.faint);
    setFoldMarginColors(colors.field, colors.field);
    const QColor fold = mixed(colors.field, colors.faint, 0.5F);
    for (const auto& [marker, color] : std::initializer_list<std::pair<int, QColor>>{
             {BreakpointMarker, colors.error},
             {ArrowMarker, colors.warning},
             {StoppedLineMarker, mixed(colors.field, colors.warning, 0.2F)},
             {SC_MARKNUM_FOLDER, colors.accent},
             {SC_MARKNUM_FOLDEREND, colors.accent},
             {SC_MARKNUM_FOLDEROPEN, fold},
             {SC_MARKNUM_FOLDEROPENMID, fold}}) {
        paint(SCI_MARKERSETFORE, marker, color);
        paint(SCI_MARKERSETBACK, marker, color);
    }
    setIndicatorForegroundColor(colors.error, ErrorIndicator);
    setIndicatorForegroundColor(colors.warning, WarningIndicator);
    setIndicatorForegroundColor(colors.warning, MatchIndicator);
    send(SCI_INDICSETALPHA, MatchIndicator, 50);
    send(SCI_INDICSETOUTLINEALPHA, MatchIndicator, 130);
    for (const auto& [style, color] : {std::pair(ErrorNote, colors.error), {WarningNote, colors.warning}}) {
        SendScintilla(SCI_STYLESETFONT, style, codeFont().family().toUtf8().constData());
        send(SCI_STYLESETSIZE, style, codeFont().pointSize() - 1);
        paint(SCI_STYLESETFORE, style, color);
        paint(SCI_STYLESETBACK, style, mixed(colors.field, color, 0.12F));
    }
    fitNumberMargin();
}

void LuaEditor::fitNumberMargin() {
    setMarginWidth(LineMargin, QString::number(std::max(lines(), 10)) + '0');
}

void LuaEditor::clearIndicator(Indicator indicator) {
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
}

void LuaEditor::indicate(Indicator indicator, TextRange range) {
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORFILLRANGE, range.start, range.end - range.start);
}

void LuaEditor::showProblems(const Diagnostics& problems) {
    clearAnnotations();
    clearIndicator(ErrorIndicator);
    clearIndicator(WarningIndicator);
    const long letterWidth = std::max(1L, SendScintilla(SCI_TEXTWIDTH, ErrorNote, "0123456789") / 10);
    for (const Diagnostic& problem : problems) {
        // What is missing at the end of the file is shown at its last text.
        int line = std::clamp(problem.line, 1, lines());
        while (line > 1 && text(line - 1).trimmed().isEmpty()) {
            --line;
        }
        const TextRange whole = rangeOfLine(line);
        const TextRange part = culpritIn(textOf(whole), problem.message);
        const bool isError = problem.severity == Severity::Error;
        indicate(isError ? ErrorIndicator : WarningIndicator,
                 {whole.start + part.start, whole.start + part.end});
        if (annotation(line - 1).isEmpty()) {
            const int room = int((viewport()->width() - 80) / letterWidth) - indentation(line - 1) - 4;
            annotate(line - 1, wrapped(translatedMessage(problem.message), std::max(room, 30)),
                     isError ? ErrorNote : WarningNote);
        }
    }
}

void LuaEditor::showMatches(const std::vector<TextRange>& matches) {
    clearIndicator(MatchIndicator);
    for (const TextRange match : matches) {
        indicate(MatchIndicator, match);
    }
}

} // namespace retake
