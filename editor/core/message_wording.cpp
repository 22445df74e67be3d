#include "editor/core/phrases.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/content/trigger_words.h"

#include <QRegularExpression>
#include <QTranslator>

#include <atomic>

namespace retake {
namespace {

/// Scripts write messages too, so the work for one is bounded.
constexpr qsizetype longestLine = 2000;
constexpr int mostReadings = 200;
/// A pattern with this many letters of its own is not met by chance.
constexpr qsizetype tellingLength = 14;

std::atomic<bool> hasCatalogue = false;

/// %1 in a phrase, {key} in a trigger's sentence.
const QRegularExpression& mark() {
    static const QRegularExpression expression(R"(%[1-9]|\{\w+\})");
    return expression;
}

/// The first place from `from` on that has the words and is outside quotes, or -1.
qsizetype findUnquoted(QStringView text, QStringView words, qsizetype from = 0) {
    bool quoted = false;
    for (qsizetype at = from; at < text.size(); ++at) {
        if (!quoted && text.sliced(at).startsWith(words)) {
            return at;
        }
        quoted = quoted != (text[at] == '"');
    }
    return -1;
}

struct Pattern {
    QString text;
    QStringList marks;
    QStringList between; ///< One more than there are marks.
    qsizetype letters = 0;

    explicit Pattern(const QString& source) : text(source), between(source.split(mark())) {
        for (const QRegularExpressionMatch& each : mark().globalMatch(source)) {
            marks << each.captured();
        }
        letters = std::ranges::count_if(between.join(""), [](QChar each) { return each.isLetter(); });
    }

    /// What stands in place of the marks.
    std::optional<QStringList> partsOf(QStringView message) const {
        if (marks.isEmpty()) {
            return message == text ? std::optional(QStringList()) : std::nullopt;
        }
        if (!message.startsWith(between.front()) ||
            !message.sliced(between.front().size()).endsWith(between.back())) {
            return std::nullopt;
        }
        QStringView rest = message.sliced(between.front().size()).chopped(between.back().size());
        QStringList parts;
        for (qsizetype index = 1; index < marks.size(); ++index) {
            // A noun of several words ends where the name in quotes begins.
            const bool endsAtName = between[index] == " " && !rest.startsWith('"') && rest.contains(u" \"");
            const qsizetype end = findUnquoted(rest, endsAtName ? QString(" \"") : between[index]);
            if (end < 0) {
                return std::nullopt;
            }
            parts << rest.first(end).toString();
            rest = rest.sliced(end + between[index].size());
        }
        return parts << rest.toString();
    }

    QString translatedWith(const QStringList& parts) const {
        const QString translation = translated(fromQt(text));
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& each : mark().globalMatch(translation)) {
            result += translation.mid(done, each.capturedStart() - done) +
                      parts.value(marks.indexOf(each.captured()), each.captured());
            done = each.capturedEnd();
        }
        return result + translation.mid(done);
    }
};

/// Those with most letters come first.
const std::vector<Pattern>& patterns() {
    static const std::vector<Pattern> all = [] {
        std::vector<Pattern> list;
        for (const QString& text : messagePatterns()) {
            list.emplace_back(text);
        }
        std::erase_if(list, [](const Pattern& each) { return each.letters == 0; });
        std::ranges::stable_sort(list, std::greater(), &Pattern::letters);
        return list;
    }();
    return all;
}

/// One word, or only numbers and names in quotes.
bool isValue(const QString& text) {
    static const QRegularExpression values(R"(^(?:"[^"]*+"|[^"\p{L}])*+$)");
    return !text.contains(' ') || values.match(text).hasMatch();
}

/// Takes one line of a message apart. It gives nothing for words that it cannot account for, so that a
/// script's "the door is shut" is not taken for "%1 is %2".
class Reader {
public:
    std::optional<QString> read(const QString& text) {
        if (text.size() > longestLine || ++readings_ > mostReadings) {
            return std::nullopt;
        }
        for (const Pattern& pattern : patterns()) {
            std::optional<QStringList> parts = pattern.partsOf(text);
            if (parts && (readAll(*parts) || pattern.letters >= tellingLength)) {
                return pattern.translatedWith(*parts);
            }
        }
        return readJoined(text);
    }

private:
    std::optional<QString> readPart(const QString& part) {
        // A noun, or the name of a kind of record, is a text of its own.
        const QString noun = part.isEmpty() || !part.front().isLower() ? part : translated(fromQt(part));
        if (noun != part || isValue(part)) {
            return noun;
        }
        const std::optional<QString> found = read(part);
        // What is quoted may hold quotes of its own.
        return !found && part.startsWith('"') && part.endsWith('"') ? part : found;
    }

    bool readAll(QStringList& parts) {
        bool whole = true;
        for (QString& part : parts) {
            const std::optional<QString> found = readPart(part);
            whole = whole && found;
            part = found.value_or(part);
        }
        return whole;
    }

    std::optional<QString> readJoined(const QString& text) {
        if (const qsizetype at = text.lastIndexOf(" ("); at > 0 && text.endsWith(')')) {
            if (QStringList parts{text.first(at), text.sliced(at + 2).chopped(1)}; readAll(parts)) {
                return parts[0] + " (" + parts[1] + ')';
            }
        }
        for (const QString joint : {": ", "; ", ", "}) {
            if (const qsizetype at = findUnquoted(text, joint); at > 0) {
                const QStringList given{text.first(at), text.sliced(at + joint.size())};
                // Beside a colon or a semicolon stand paths, and what Lua or the system said.
                if (QStringList parts = given; readAll(parts) || (joint != ", " && parts != given)) {
                    return parts.join(joint);
                }
            }
        }
        return std::nullopt;
    }

    int readings_ = 0;
};

} // namespace

void installCatalogue(QTranslator& catalogue) {
    QCoreApplication::installTranslator(&catalogue);
    hasCatalogue = true;
}

QStringList messagePatterns() {
    QStringList all(allPhrases().begin(), allPhrases().end());
    // The trigger log spells events and conditions out.
    for (const Schema* row :
         std::initializer_list<const Schema*>{&TriggerEvent::schema(), &TriggerTest::schema()}) {
        for (const RowKind& kind : kindsOf(*row)) {
            all << toQt(kind.sentence);
        }
    }
    for (std::size_t index = 0; index < TriggerTest::schema().find("is")->choices.size(); ++index) {
        all << "%1 " + toQt(comparisonWords(Comparison(index))) + " %2";
    }
    return all;
}

QString translatedMessage(std::string_view message) {
    if (!hasCatalogue) {
        return toQt(message);
    }
    constexpr qsizetype mostLines = 20;
    QStringList lines = toQt(message).split('\n');
    for (qsizetype index = 0; index < std::min(lines.size(), mostLines); ++index) {
        lines[index] = Reader().read(lines[index]).value_or(lines[index]);
    }
    return lines.join('\n');
}

QString translatedMessage(const Diagnostic& problem) {
    const QString message = translatedMessage(problem.message);
    return (problem.severity == Severity::Error ? tr("%1: error: %2") : tr("%1: warning: %2"))
        .arg(toQt(problem.place()), message);
}

} // namespace retake
