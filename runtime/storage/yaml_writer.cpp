#include "runtime/storage/yaml_writer.h"

#include "runtime/base/text.h"
#include "runtime/storage/yaml_reader.h"

#include <yaml-cpp/emitter.h>

namespace retake {
namespace {

/// YAML needs a mark before a key of 1024 characters, and escapes can make one several times as long.
constexpr std::size_t longestPlainKey = 160;

bool isContainer(const Value& value) {
    return value.as<List>() || value.as<Record>() || value.as<Vec2>();
}

/// Whether a "|" block gives back exactly this text.
bool suitsBlock(const std::string& text) {
    return text.ends_with('\n') && text[0] > ' ' && text.find("\n\n") == std::string::npos &&
           text.find(" \n") == std::string::npos && text.find_first_of("\t\r") == std::string::npos &&
           plainTextLength(text) == text.size();
}

/// Whether other YAML tools would take the bare text for something else.
bool needsQuotes(const std::string& text) {
    return parseNumber(text) || text == "true" || text == "false" || text == "yes" || text == "no";
}

/// Bytes that are not UTF-8 become the replacement character.
void emitText(YAML::Emitter& out, const std::string& text, bool quoted) {
    // yaml-cpp leaves some text bare that would not be read back so.
    quoted = quoted || text.starts_with('<') || text.starts_with("...") || text.starts_with("---") ||
             withoutByteOrderMark(text) != text || text.find_first_of("?\r") != std::string::npos ||
             plainTextLength(text) < text.size();
    out << (quoted ? YAML::DoubleQuoted : YAML::Auto) << text;
}

int depthOf(const Value& value) {
    int deepest = 0;
    for (const Value& element : value.list()) {
        deepest = std::max(deepest, depthOf(element));
    }
    for (const auto& [key, inner] : value.record()) {
        deepest = std::max(deepest, depthOf(inner));
    }
    return isContainer(value) ? deepest + 1 : 0;
}

bool isFlatList(const Value& value) {
    return value.as<List>() && std::none_of(value.list().begin(), value.list().end(), [](const Value& each) {
               return each.as<List>() || each.as<Record>() || each.text().ends_with('\n');
           });
}

/// A few plain fields go on one line. What has an id does not, so that its fields merge line by line.
bool suitsOneLine(const Record& record) {
    return record.size() <= 3 && !record["id"].isSet() &&
           std::all_of(record.begin(), record.end(), [](const Record::Entry& entry) {
               const Value& value = entry.second;
               if (entry.first.size() > longestPlainKey) {
                   return false;
               }
               return value.as<Vec2>() || isFlatList(value) ||
                      (!isContainer(value) && value.text().size() <= 40 && !value.text().ends_with('\n'));
           });
}

void emitRecord(YAML::Emitter& out, const Record& record, const Schema* schema, bool oneLine);

void emit(YAML::Emitter& out, const Value& value, const Field* field, bool inList) {
    if (const auto* record = value.as<Record>()) {
        emitRecord(out, *record, field ? field->schema : nullptr, inList && suitsOneLine(*record));
    } else if (const auto* point = value.as<Vec2>()) {
        emit(out, List{point->x, point->y}, nullptr, inList);
    } else if (value.as<List>()) {
        out << (isFlatList(value) ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const Value& element : value.list()) {
            emit(out, element, field ? field->element.get() : nullptr, true);
        }
        out << YAML::EndSeq;
    } else if (!value.isSet()) {
        out << YAML::Null;
    } else if (const std::string text = value.text(); suitsBlock(text)) {
        out << YAML::Literal << text.substr(0, text.size() - 1);
    } else {
        const auto* unparsed = value.as<Unparsed>();
        const bool quoted = unparsed ? unparsed->quoted : value.as<std::string>() && needsQuotes(text);
        emitText(out, text, quoted);
    }
}

void emitRecord(YAML::Emitter& out, const Record& record, const Schema* schema, bool oneLine) {
    std::vector<std::pair<const Field*, const Record::Entry*>> entries;
    for (const Record::Entry& entry : record) {
        entries.emplace_back(schema ? schema->find(entry.first) : nullptr, &entry);
    }
    std::stable_sort(entries.begin(), entries.end(),
                     [](auto a, auto b) { return a.first && (!b.first || a.first < b.first); });
    out << (oneLine || record.empty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
    for (const auto& [field, entry] : entries) {
        if (entry->first.size() > longestPlainKey) {
            out << YAML::LongKey;
        }
        emitText(out, entry->first, false);
        emit(out, entry->second, field, false);
    }
    out << YAML::EndMap;
}

} // namespace

std::string writeYaml(const Record& record, const Schema& schema, const std::string& file) {
    checkYamlDepth(depthOf(record), file, 0);
    YAML::Emitter out;
    emitRecord(out, record, &schema, false);
    checkYamlSize(out.size() + 1, file);
    return std::string(out.c_str(), out.size()) + '\n';
}

Value asWritten(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return asWritten(List{point->x, point->y});
    }
    if (value.as<List>()) {
        List list = value.list();
        std::transform(list.begin(), list.end(), list.begin(), asWritten);
        return list;
    }
    if (value.as<Record>()) {
        Record record;
        for (const auto& [key, inner] : value.record()) {
            record.set(key, asWritten(inner));
        }
        return record;
    }
    if (!value.isSet() || value.as<Unparsed>()) {
        return value;
    }
    return Unparsed{value.text(), value.as<std::string>() || value.as<Color>() || value.as<Id>()};
}

} // namespace retake
