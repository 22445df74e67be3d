#include "plugins/ldtk/json_node.h"

#include "editor/core/qt_types.h"
#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace retake::ldtk {
namespace {

int lineAt(const QByteArray& text, qsizetype offset) {
    const QByteArray before = text.left(offset);
    return 1 + int(std::max(before.count('\n'), before.count('\r')));
}

/// In well-formed JSON, where a member of the object or list at `start` has its value; or else `start`. Qt's
/// reader keeps no positions.
std::size_t memberAt(std::string_view text, std::size_t start, const char* key, int index) {
    const auto next = [&](std::size_t at) { return text.find_first_not_of(" \t\r\n", at + 1); };
    std::string_view lastString;
    int depth = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = ++at;
            for (; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
            lastString = text.substr(first, at - first);
        }
        depth += int(letter == '{' || letter == '[') - int(letter == '}' || letter == ']');
        if (depth == 0) {
            break;
        }
        if (depth == 1 &&
            (key ? letter == ':' && lastString == key : (letter == '[' || letter == ',') && index-- == 0)) {
            return next(at);
        }
    }
    return start;
}

} // namespace

Node::Node(QJsonValue value, Ptr<File> file, Ptr<Way> way)
    : value_(std::move(value)), file_(std::move(file)), way_(std::move(way)) {}

Node Node::parse(const std::string& bytes, const std::string& file) {
    const QByteArrayView raw(bytes);
    QStringDecoder decode(QStringConverter::encodingForData(raw).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(raw)).toUtf8();
    if (decode.hasError()) {
        throw Failure(file, lineAt(text, text.indexOf("\xef\xbf\xbd")),
                      phrase("is not UTF-8 text, as LDtk saves it"));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray trimmed = text.trimmed();
        const bool cutOff =
            trimmed.isEmpty() || (trimmed.startsWith('{') && trimmed.count('{') > trimmed.count('}'));
        throw Failure(file, lineAt(text, error.offset),
                      std::string(cutOff ? phrase("is cut off") : phrase("is not valid JSON")) + ": " +
                          fromQt(error.errorString()));
    }
    return {document.object(), share(File{file, text}), nullptr};
}

Node Node::operator[](const char* key) const {
    if (*this && !value_.isObject()) {
        expect(phrase("an object"));
    }
    return {value_[QLatin1String(key)], file_, share(Way{way_, key})};
}

Node Node::item(int index) const {
    if (!value_.isArray()) {
        expect(phrase("a list"));
    }
    return {value_[index], file_, share(Way{way_, nullptr, index})};
}

std::vector<Node> Node::items() const {
    if (*this && !value_.isArray()) {
        expect(phrase("a list"));
    }
    std::vector<Node> all(value_.toArray().size());
    for (int index = 0; index < int(all.size()); ++index) {
        all[index] = item(index);
    }
    return all;
}

std::string Node::text() const {
    if (*this && !value_.isString()) {
        expect("text");
    }
    return fromQt(value_.toString());
}

bool Node::flag(bool otherwise) const {
    if (*this && !value_.isBool()) {
        expect(phrase("true or false"));
    }
    return value_.toBool(otherwise);
}

double Node::number(double low, double high, std::optional<double> otherwise) const {
    if (!*this && otherwise) {
        return *otherwise;
    }
    const double read = value_.toDouble();
    if (!value_.isDouble() || read < low || read > high) {
        const std::string wanted = phrase("a number from %1 to %2", numberText(low), numberText(high));
        expect(value_.isDouble() ? phrase("%1, not %2", wanted, numberText(read)) : wanted);
    }
    return read;
}

int Node::whole(int low, int high, std::optional<int> otherwise) const {
    return int(std::floor(number(low, high, otherwise)));
}

int Node::coordinate() const {
    return whole(-int(limits::coordinate), int(limits::coordinate), 0);
}

Color Node::color(Color otherwise) const {
    const std::optional<Color> read = *this ? Color::parse(text()) : otherwise;
    if (!read) {
        expect(phrase("a colour such as \"#ff8800\""));
    }
    return *read;
}

void Node::expect(const std::string& what) const {
    const Way* named = way_.get();
    while (named && !named->key) {
        named = named->from.get();
    }
    const std::string key = inQuotes(named ? named->key : "");
    fail(phrase("%1 must be %2", named == way_.get() ? key : phrase("an entry of %1", key), what));
}

void Node::fail(const std::string& cause) const {
    if (!file_) {
        throw Failure("", 0, cause);
    }
    std::vector<const Way*> steps;
    for (const Way* step = way_.get(); step; step = step->from.get()) {
        steps.push_back(step);
    }
    const std::string_view text(file_->text.constData(), file_->text.size());
    std::size_t at = text.find('{');
    std::ranges::reverse(steps);
    for (const Way* step : steps) {
        at = memberAt(text, at, step->key, step->index);
    }
    throw Failure(file_->name, lineAt(file_->text, qsizetype(at)), cause);
}

} // namespace retake::ldtk
