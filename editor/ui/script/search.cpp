#include "editor/ui/script/search.h"

#include "editor/core/qt_types.h"
#include "runtime/base/text.h"
#include "runtime/content/project.h"

namespace retake {
namespace {

QString withGroups(const QString& replacement, const QRegularExpressionMatch& match) {
    QString filled;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const QChar next =
            replacement[at] == '\\' && at + 1 < replacement.size() ? replacement[at + 1] : QChar();
        if (next.isDigit() || next == '\\') {
            filled += next == '\\' ? QString(next) : match.captured(next.digitValue());
            ++at;
        } else {
            filled += replacement[at];
        }
    }
    return filled;
}

} // namespace

QRegularExpression TextSearch::expression() const {
    const QString wanted = isPattern ? text : QRegularExpression::escape(text);
    // The limit keeps a pattern that backtracks without end from holding the editor up.
    return QRegularExpression(
        "(*LIMIT_MATCH=100000)" + (wholeWords ? "(?<!\\w)(?:" + wanted + ")(?!\\w)" : wanted),
        QRegularExpression::UseUnicodePropertiesOption |
            (matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
}

QString TextSearch::fault() const {
    const QRegularExpression pattern = expression();
    return pattern.isValid() ? QString() : pattern.errorString();
}

std::vector<TextMatch> TextSearch::matchesIn(std::string_view source) const {
    std::vector<TextMatch> matches;
    const QRegularExpression pattern = expression();
    if (text.isEmpty() || !pattern.isValid()) {
        return matches;
    }
    int number = 1;
    for (std::size_t start = 0; start < source.size(); ++number) {
        const std::size_t end = std::min(source.find_first_of("\r\n", start), source.size());
        const std::string_view bytes = source.substr(start, end - start);
        if (const QString line = toQt(bytes); fromQt(line) == bytes) {
            qsizetype column = 0;
            int position = int(start);
            const auto positionOf = [&](qsizetype next) {
                position += int(QStringView(line).mid(column, next - column).toUtf8().size());
                column = next;
                return position;
            };
            for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
                if (match.capturedLength() > 0) {
                    matches.push_back({{positionOf(match.capturedStart()), positionOf(match.capturedEnd())},
                                       number,
                                       fromQt(isPattern ? withGroups(replacement, match) : replacement)});
                }
            }
        }
        start = end + (source.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return matches;
}

Project TextSearch::replacedIn(const Project& project, const std::vector<std::string>& scripts,
                               int& count) const {
    Project next = project;
    for (const std::string& name : scripts) {
        const Script* script = project.find<Script>(name);
        if (!script) {
            continue;
        }
        const std::string_view source = withoutByteOrderMark(script->bytes);
        std::string bytes = script->bytes.substr(0, script->bytes.size() - source.size());
        int done = 0;
        for (const TextMatch& match : matchesIn(source)) {
            bytes.append(source.substr(done, match.range.start - done)).append(match.replacement);
            done = match.range.end;
            ++count;
        }
        if (bytes.append(source.substr(done)) != script->bytes) {
            next = next.with(name, Script(std::move(bytes)));
        }
    }
    return next;
}

} // namespace retake
