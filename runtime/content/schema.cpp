#include "runtime/content/schema.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

bool isScalar(const Value& value) {
    return value.isSet() && !value.as<List>() && !value.as<Record>() && !value.as<Vec2>();
}

bool isWord(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](unsigned char letter) {
        return letter == '_' || letter >= 0x80 || (letter >= '0' && letter <= '9') ||
               ((letter | 32) >= 'a' && (letter | 32) <= 'z');
    });
}

std::optional<double> numberWithin(const Field& field, const Value& value, bool whole) {
    const auto number = value.as<double>() ? *value.as<double>() : parseNumber(value.text());
    const bool fits = number && *number >= field.min && *number <= field.max;
    return fits && (!whole || *number == std::floor(*number)) ? number : std::nullopt;
}

Value typedPoint(const Field& field, const Value& value) {
    const auto* point = value.as<Vec2>();
    const List pair = point ? List{point->x, point->y} : value.list();
    if (pair.size() != 2) {
        return {};
    }
    const auto x = numberWithin(field, pair[0], field.whole);
    const auto y = numberWithin(field, pair[1], field.whole);
    return x && y ? Value(Vec2{*x, *y}) : Value();
}

/// Unset when the value does not fit.
Value typedScalar(const Field& field, const Value& value) {
    if (field.type == Type::Point) {
        return typedPoint(field, value);
    }
    if (!isScalar(value)) {
        return {};
    }
    if (field.type == Type::Int || field.type == Type::Number) {
        const auto number = numberWithin(field, value, field.type == Type::Int);
        return !number ? Value() : field.type == Type::Int ? Value(std::int64_t(*number)) : Value(*number);
    }
    const std::string text = value.text();
    switch (field.type) {
    case Type::Bool:
        if (text == "true" || text == "True" || text == "TRUE") {
            return true;
        }
        return text == "false" || text == "False" || text == "FALSE" ? Value(false) : Value();
    case Type::Text:
    case Type::AssetRef:
        return !field.word || isWord(text) ? Value(text) : Value();
    case Type::Enum:
        return std::count(field.choices.begin(), field.choices.end(), text) > 0 ? Value(text) : Value();
    case Type::Color:
        return Color::parse(text) ? Value(*Color::parse(text)) : Value();
    case Type::EntityRef:
        return Id::parse(text) ? Value(*Id::parse(text)) : Value();
    default:
        return {};
    }
}

/// The value as a file would have it, so that no reader takes it for one that fits.
Value unparsed(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return List{unparsed(point->x), unparsed(point->y)};
    }
    const bool isText = value.as<std::string>() || value.as<Color>() || value.as<Id>();
    return isScalar(value) && !value.as<Unparsed>() ? Unparsed{value.text(), isText} : value;
}

std::string expectation(const Field& field) {
    const std::string least = numberText(field.min);
    const std::string most = numberText(field.max);
    switch (field.type) {
    case Type::Bool:
        return phrase("true or false");
    case Type::Int:
        return phrase("a whole number from %1 to %2", least, most);
    case Type::Number:
        return phrase("a number from %1 to %2", least, most);
    case Type::Text:
        return field.word ? phrase("one word of letters, digits and _") : phrase("text");
    case Type::Enum:
        return phrase("one of %1", quotedList(field.choices));
    case Type::Color:
        return phrase(R"(a colour in quotes, such as "#ff8800")");
    case Type::Point:
        return field.whole ? phrase("[x, y], two whole numbers from %1 to %2", least, most)
                           : phrase("[x, y], two numbers from %1 to %2", least, most);
    case Type::AssetRef:
        return phrase("the name of one of the project's %1", infoOf(*field.asset).plural);
    case Type::EntityRef:
        return phrase("an id of up to ten of a-z, 0-9 and _");
    case Type::List:
        return phrase("a list");
    case Type::Record:
        break;
    }
    return phrase("a group of \"key: value\" lines");
}

std::vector<std::string> keysOf(const Schema& schema) {
    std::vector<std::string> keys;
    keys.reserve(schema.fields.size());
    for (const Field& field : schema.fields) {
        keys.push_back(field.key);
    }
    return keys;
}

Value mapReferences(const Field& field, const Value& value,
                    const std::function<Value(const Field&, const Value&)>& visit) {
    if (field.type == Type::List && value.as<List>()) {
        List list;
        for (const Value& element : value.list()) {
            // A cleared reference leaves the list rather than a gap in it.
            if (Value mapped = mapReferences(*field.element, element, visit);
                mapped.isSet() || !element.isSet()) {
                list.push_back(std::move(mapped));
            }
        }
        return list == value.list() ? value : Value(std::move(list)).atLine(value.line());
    }
    if (field.type == Type::Record && field.schema && value.as<Record>()) {
        Record record = mapReferences(*field.schema, value.record(), visit);
        return record == value.record() ? value : Value(std::move(record)).atLine(value.line());
    }
    const bool isReference = (field.type == Type::AssetRef && value.as<std::string>()) ||
                             (field.type == Type::EntityRef && value.as<Id>());
    return isReference && !value.text().empty() ? visit(field, value).atLine(value.line()) : value;
}

} // namespace

std::string labelOf(std::string_view key) {
    std::string label(key);
    std::replace(label.begin(), label.end(), '_', ' ');
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = char(label[0] - 32);
    }
    return label;
}

std::string Field::label() const {
    // Keys are spelt as programs spell them, and the interface is British.
    const std::size_t color = key.find("color");
    return labelOf(color == std::string::npos ? key : std::string(key).replace(color, 5, "colour"));
}

const Field* Schema::find(std::string_view key) const {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [&](const Field& field) { return field.key == key; });
    return found == fields.end() ? nullptr : &*found;
}

const Field* Schema::fieldAt(const Path& path) const {
    const Field* field = nullptr;
    const Schema* inner = this;
    for (const Step& step : path) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            field = inner ? inner->find(*key) : nullptr;
        } else {
            field = field ? field->element.get() : nullptr;
        }
        if (!field) {
            return nullptr;
        }
        inner = field->type == Type::Record ? field->schema : nullptr;
    }
    return field;
}

Value conform(const Field& field, const Value& value, const std::string& file, Diagnostics& problems) {
    Value typed;
    if (field.type == Type::List && (value.as<List>() || !value.isSet())) {
        List list;
        list.reserve(value.list().size());
        for (const Value& element : value.list()) {
            list.push_back(conform(*field.element, element, file, problems));
        }
        typed = std::move(list);
    } else if (field.type == Type::Record && (value.as<Record>() || !value.isSet())) {
        typed = field.schema ? conform(*field.schema, value.record(), file, problems) : value.record();
    } else {
        typed = typedScalar(field, value);
    }
    if (typed.isSet()) {
        return std::move(typed).atLine(value.line());
    }
    const std::string key = inQuotes(field.key);
    problems.push_back({file, value.line(),
                        isScalar(value)
                            ? phrase("%1 must be %2, not %3", key, expectation(field), inQuotes(value.text()))
                            : phrase("%1 must be %2", key, expectation(field))});
    return unparsed(value).atLine(value.line());
}

Record conform(const Schema& schema, const Record& record, const std::string& file, Diagnostics& problems) {
    std::vector<Record::Entry> entries;
    entries.reserve(record.size());
    for (const auto& [key, value] : record) {
        const Field* field = schema.find(key);
        if (!field) {
            problems.push_back({file, value.line(),
                                phrase("unknown key %1 is kept but has no effect; %2 has %3", inQuotes(key),
                                       schema.name, quotedList(keysOf(schema))),
                                Severity::Warning});
        }
        entries.emplace_back(key, field ? conform(*field, value, file, problems) : value);
    }
    return Record::ofEntries(std::move(entries));
}

Value checked(const Field& field, const Value& value) {
    Diagnostics problems;
    Value typed = conform(field, value, "", problems);
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error) {
            throw Failure(problem);
        }
    }
    return typed;
}

Record mapReferences(const Schema& schema, const Record& record,
                     const std::function<Value(const Field&, const Value&)>& visit) {
    Record next = record;
    for (const auto& [key, value] : record) {
        if (const Field* field = schema.find(key); field && value.isSet()) {
            next.set(key, mapReferences(*field, value, visit));
        }
    }
    return next;
}

} // namespace retake
