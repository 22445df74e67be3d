#include "editor/core/checks.h"
#include "editor/core/wording.h"
#include "editor/core/workspace.h"
#include "editor/host/declared_texts.h"
#include "runtime/base/phrase.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTranslator>

using namespace retake;
using namespace retake::test;

namespace {

class Dictionary : public QTranslator {
public:
    explicit Dictionary(QHash<QString, QString> entries) : entries_(std::move(entries)) {
        installCatalogue(*this);
    }

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* text, const char*, int) const override {
        return entries_.value(text);
    }

private:
    QHash<QString, QString> entries_;
};

/// All that translators are given, in capitals.
QHash<QString, QString> shouted() {
    QHash<QString, QString> entries;
    for (const std::string& text : declaredTexts()) {
        entries[toQt(text)] = toQt(text).toUpper();
    }
    return entries;
}

} // namespace

class MessagesTest : public QObject {
    Q_OBJECT

private slots:
    void aPhraseTakesTextsAndNumbersOnce() {
        QCOMPARE(phrase("%2 of %1, 100%", std::string("%2"), std::size_t(3)), "3 of %2, 100%");
        QCOMPARE(phrase("%1 %2 %b", -1), "-1 %2 %b");
    }

    void partsAreTranslatedAndMayChangePlaces() {
        const Dictionary german({{"%1 must be %2, not %3", "%3 passt nicht: %1 muss %2 sein"},
                                 {"a number from %1 to %2", "eine Zahl von %1 bis %2"},
                                 {"no %1 %2; the project has %3", "%2: %1 fehlt; es gibt %3"},
                                 {"rule set", "Regelsatz"},
                                 {"%1 is %2", "%1 ist %2"},
                                 {"not valid YAML: %1", "kein gültiges YAML: %1"},
                                 {"%1: warning: %2", "%1: Warnung: %2"}});
        QCOMPARE(translatedMessage("\"speed\" must be a number from 0 to 9, not \"%1, not a must be\""),
                 "\"%1, not a must be\" passt nicht: \"speed\" muss eine Zahl von 0 bis 9 sein");
        QCOMPARE(translatedMessage("no rule set \"rule set\"; the project has \"a\", \"b\""),
                 "\"rule set\": Regelsatz fehlt; es gibt \"a\", \"b\"");
        QCOMPARE(translatedMessage(
                     Diagnostic{"a b.yaml", 3, "not valid YAML: end of map not found", Severity::Warning}),
                 "a b.yaml:3: Warnung: kein gültiges YAML: end of map not found");
        QCOMPARE(translatedMessage("coins is 3\nthe old door is shut for good"),
                 "coins ist 3\nthe old door is shut for good");
    }

    void everyPhraseIsRecognised() {
        const Dictionary dictionary(shouted());
        QStringList missed;
        QVERIFY(messagePatterns().size() > 700);
        for (const QString& pattern : messagePatterns()) {
            const QString message = QString(pattern).replace(QRegularExpression("%(\\d)"), "7\\1");
            if (!pattern.contains(QRegularExpression("\\{\\w+\\}")) &&
                translatedMessage(fromQt(message)) != message.toUpper()) {
                missed << translatedMessage(fromQt(message));
            }
        }
        QCOMPARE(missed.join('\n'), "");
    }

    void whatIsWrongWithAnyLineOfAProjectIsTranslatedWhole() {
        const Dictionary dictionary(shouted());
        const ProjectFolder folder;
        std::set<std::string> messages;
        for (const auto& [file, bytes] : folder.contents()) {
            const QString text = file.endsWith(".yaml") || file.endsWith(".tiles") ? toQt(bytes) : "";
            for (const auto& word : QRegularExpression("\\w+").globalMatch(text)) {
                folder.write(
                    file, fromQt(QString(text).replace(word.capturedStart(), word.capturedLength(), "zz")));
                try {
                    const Workspace workspace(folder.path());
                    for (const Problem& problem : checkProject(workspace.project(), workspace.problems())) {
                        messages.insert(problem.diagnostic.message);
                    }
                } catch (const Failure& failure) {
                    messages.insert(failure.diagnostic.message);
                }
            }
            folder.write(file, bytes);
        }
        QStringList missed;
        for (const std::string& message : messages) {
            // Names in quotes, and paths, are the user's.
            if (translatedMessage(message)
                    .remove(QRegularExpression("\"zz: .*\"|\"[^\"]*\"|\\S+/\\S+"))
                    .contains(QRegularExpression("[a-z]"))) {
                missed << translatedMessage(message);
            }
        }
        QCOMPARE(missed.join('\n'), "");
        QVERIFY(messages.size() > 50);
    }

    void anyTextComesBackWholeFromAnEmptyCatalogue() {
        const Dictionary empty({});
        const QStringList pieces = messagePatterns() << "\""
                                                     << ": "
                                                     << ", "
                                                     << " ("
                                                     << ")"
                                                     << "\n";
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            QString text = "%1";
            for (int count = round % 40; count >= 0; --count) {
                const QString& piece = pieces[random.bounded(pieces.size())];
                const qsizetype at = text.indexOf('%');
                at < 0 ? text += piece : text.replace(at, 2, piece);
            }
            QCOMPARE(translatedMessage(fromQt(text)), text);
        }
    }
};

RETAKE_TEST(MessagesTest)
#include "messages_test.moc"
