#include "editor/core/yaml_comments.h"

#include "editor/core/qt_types.h"
#include "editor/core/record_merge.h"
#include "runtime/base/text.h"
#include "runtime/storage/yaml_reader.h"

#include <QRegularExpression>

#include "runtime/base/diagnostic.h"
#include <functional>
#include <map>
#include <set>

namespace retake {
namespace {

using Anchors = std::vector<std::string>;
using Position = YamlComment::Position;
/// Is given each key and item with those around it, the outermost first, and what it holds.
using Visitor = std::function<void(const Anchors&, const Value&)>;

void walk(const Value& value, const std::string& key, Anchors& anchors, const Visitor& visit) {
    const std::string outer = anchors.empty() ? std::string() : anchors.back();
    const auto enter = [&](std::string anchor, const std::string& innerKey, const Value& inner) {
        anchors.push_back(std::move(anchor));
        visit(anchors, inner);
        walk(inner, innerKey, anchors, visit);
        anchors.pop_back();
    };
    for (const auto& [name, inner] : value.record()) {
        enter(std::string(outer).append("\n").append(name), name, inner);
    }
    int index = 0;
    for (const Value& item : value.list()) {
        const Value& identity = item.record()[identityKeyIn(key)];
        // An entity is the same in whichever layer.
        std::string anchor = key == "entities" && identity.isSet() ? key : outer;
        anchor += "\n-" + identity.text();
        for (const Value& part : identity.list()) {
            anchor += ' ' + part.text();
        }
        enter(identity.isSet() ? anchor : anchor + std::to_string(index), "", item);
        ++index;
    }
}

void walk(const std::string& yaml, const Visitor& visit) {
    Anchors anchors;
    walk(readYaml(yaml, ""), "", anchors, visit);
}

const QRegularExpression& possibleStart() {
    static const QRegularExpression start(R"((?<=^|[ \t])#)");
    return start;
}

/// Where each line's comment starts, by line from 1. The parser decides: every # that could start one gets a
/// mark, and those that it hands back were in a text.
std::map<int, qsizetype> commentStarts(const QStringList& lines) {
    QStringList marked = lines;
    std::set<std::pair<int, qsizetype>> starts;
    for (int index = 0; index < lines.size(); ++index) {
        for (const QRegularExpressionMatch& found : possibleStart().globalMatch(lines[index])) {
            starts.emplace(index + 1, found.capturedStart());
            marked[index].insert(marked[index].size() - lines[index].size() + found.capturedEnd(),
                                 QString("\uE000%1 %2;").arg(index + 1).arg(found.capturedStart()));
        }
    }
    static const QRegularExpression mark("\uE000(\\d+) (\\d+);");
    walk(fromQt(marked.join('\n')), [&](const Anchors& anchors, const Value& value) {
        for (const QRegularExpressionMatch& found : mark.globalMatch(toQt(anchors.back() + value.text()))) {
            starts.erase({found.captured(1).toInt(), found.captured(2).toInt()});
        }
    });
    return {starts.begin(), starts.end()};
}

YamlComments commentsIn(const QStringList& lines) {
    std::map<int, Anchors> anchorsAt;
    walk(fromQt(lines.join('\n')), [&](const Anchors& anchors, const Value& value) {
        anchorsAt.try_emplace(value.line(), anchors.rbegin(), anchors.rend());
    });
    YamlComments comments;
    for (const auto& [line, start] : commentStarts(lines)) {
        const auto next = anchorsAt.upper_bound(line);
        YamlComment& comment =
            comments.emplace_back(YamlComment{.text = fromQt(lines[line - 1].mid(start).trimmed())});
        if (next == anchorsAt.begin()) {
            comment.position = Position::Head;
        } else if (!lines[line - 1].left(start).trimmed().isEmpty()) {
            comment.position = Position::Beside;
            comment.anchors = std::prev(next)->second;
        } else if (next == anchorsAt.end()) {
            comment.position = Position::Foot;
        } else {
            comment.anchors = next->second;
        }
    }
    return comments;
}

} // namespace

YamlComments commentsIn(std::string_view yaml) {
    if (yaml.find('#') == std::string_view::npos) {
        return {};
    }
    const QStringList lines = toQt(withoutByteOrderMark(yaml)).split(QRegularExpression("\r\n|\r|\n"));
    try {
        return lines.indexOf(QRegularExpression(R"((.*[ \t])?#.*)")) < 0 ? YamlComments() : commentsIn(lines);
    } catch (const Failure&) {
        return {};
    }
}

std::string withComments(std::string yaml, const YamlComments& comments) {
    if (comments.empty()) {
        return yaml;
    }
    std::map<std::string, int> lineOf;
    walk(yaml, [&](const Anchors& anchors, const Value& value) {
        lineOf.try_emplace(anchors.back(), value.line() - 1);
    });

    // The last is empty, and takes what goes at the foot.
    QStringList lines = toQt(yaml).split('\n');
    std::map<qsizetype, QString> above;
    std::set<qsizetype> commented;
    for (const YamlComment& comment : comments) {
        const auto found = std::ranges::find_if(
            comment.anchors, [&](const std::string& anchor) { return lineOf.contains(anchor); });
        const qsizetype line = found != comment.anchors.end()       ? lineOf[*found]
                               : comment.position == Position::Head ? 0
                                                                    : lines.size() - 1;
        if (comment.position == Position::Beside && found == comment.anchors.begin() &&
            commented.insert(line).second) {
            lines[line] += "  " + toQt(comment.text);
        } else {
            static const QRegularExpression indent("^ *");
            above[line] += indent.match(lines[line]).captured() + toQt(comment.text) + '\n';
        }
    }
    for (const auto& [line, text] : above) {
        lines[line].prepend(text);
    }
    return fromQt(lines.join('\n'));
}

} // namespace retake
