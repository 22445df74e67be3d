#include "runtime/content/value.h"

#include "runtime/base/text.h"

#include <span>

namespace retake {
namespace {

const Value& unset() {
    static const Value value;
    return value;
}

auto position(auto& entries, std::string_view key) {
    return std::lower_bound(
        entries.begin(), entries.end(), key,
        [](const Record::Entry& entry, std::string_view wanted) { return entry.first < wanted; });
}

const Value& stepInto(const Value& parent, const Step& step) {
    if (const auto* key = std::get_if<std::string>(&step)) {
        return parent.record()[*key];
    }
    const auto index = static_cast<std::size_t>(std::get<int>(step));
    return index < parent.list().size() ? parent.list()[index] : unset();
}

Value replaced(const Value& parent, std::span<const Step> path, Value value) {
    if (path.empty()) {
        return std::move(value).atLine(parent.line());
    }
    if (!value.isSet() && !stepInto(parent, path[0]).isSet()) {
        return parent;
    }
    Value child = replaced(stepInto(parent, path[0]), path.subspan(1), std::move(value));
    if (const auto* key = std::get_if<std::string>(path.data())) {
        return Value(parent.record().with(*key, std::move(child))).atLine(parent.line());
    }
    List list = parent.list();
    const auto index = static_cast<std::size_t>(std::get<int>(path[0]));
    if (index >= list.size()) {
        list.push_back(std::move(child));
    } else if (child.isSet()) {
        list[index] = std::move(child);
    } else {
        list.erase(list.begin() + std::ptrdiff_t(index));
    }
    return Value(std::move(list)).atLine(parent.line());
}

} // namespace

Value::Value(List list) : data_(share(std::move(list))) {}

Value::Value(Record record) : data_(share(std::move(record))) {}

const List& Value::list() const {
    static const List none;
    return as<List>() ? *as<List>() : none;
}

const Record& Value::record() const {
    static const Record none;
    return as<Record>() ? *as<Record>() : none;
}

std::string Value::text() const {
    if (const auto* text = as<std::string>()) {
        return *text;
    }
    if (const auto* scalar = as<Unparsed>()) {
        return scalar->text;
    }
    if (const auto* flag = as<bool>()) {
        return *flag ? "true" : "false";
    }
    if (const auto* whole = as<std::int64_t>()) {
        return std::to_string(*whole);
    }
    if (const auto* number = as<double>()) {
        return numberText(*number);
    }
    if (const auto* color = as<Color>()) {
        return color->text();
    }
    return as<Id>() ? as<Id>()->text() : "";
}

void Value::addTo(Hasher& hasher) const {
    hasher.add(data_.index());
    if (const auto* point = as<Vec2>()) {
        hasher.add(point->x).add(point->y);
    } else if (const auto* number = as<double>()) {
        hasher.add(*number);
    } else if (as<List>()) {
        hasher.add(list().size());
        for (const Value& element : list()) {
            element.addTo(hasher);
        }
    } else if (as<Record>()) {
        hasher.add(record().size());
        for (const auto& [key, value] : record()) {
            value.addTo(hasher.add(key));
        }
    } else {
        hasher.add(text());
    }
}

Value Value::atLine(int line) && {
    line_ = line;
    return std::move(*this);
}

bool operator==(const Value& a, const Value& b) {
    if (a.data_ == b.data_) {
        return true;
    }
    if (a.as<List>() && b.as<List>()) {
        return a.list() == b.list();
    }
    return a.as<Record>() && b.as<Record>() && a.record() == b.record();
}

Record::Record(std::initializer_list<Entry> entries) {
    for (const auto& [key, value] : entries) {
        set(key, value);
    }
}

Record Record::ofEntries(std::vector<Entry> entries) {
    Record record;
    record.entries_ = std::move(entries);
    std::sort(record.entries_.begin(), record.entries_.end(),
              [](const Entry& a, const Entry& b) { return a.first < b.first; });
    return record;
}

const Value& Record::operator[](std::string_view key) const {
    const auto found = position(entries_, key);
    return found != entries_.end() && found->first == key ? found->second : unset();
}

void Record::set(std::string_view key, Value value) {
    const auto found = position(entries_, key);
    const bool present = found != entries_.end() && found->first == key;
    if (present && value.isSet()) {
        found->second = std::move(value);
    } else if (present) {
        entries_.erase(found);
    } else if (value.isSet()) {
        entries_.emplace(found, key, std::move(value));
    }
}

Record Record::with(std::string_view key, Value value) const {
    Record next = *this;
    next.set(key, std::move(value));
    return next;
}

Record Record::merged(const Record& overrides) const {
    Record next = *this;
    for (const auto& [key, value] : overrides) {
        const auto* below = (*this)[key].as<Record>();
        next.set(key, below && value.as<Record>() ? Value(below->merged(value.record())) : value);
    }
    return next;
}

Path operator/(Path path, Step step) {
    path.push_back(std::move(step));
    return path;
}

const Value& valueAt(const Record& record, const Path& path) {
    const Value* value = &record[std::get<std::string>(path.at(0))];
    for (const Step& step : std::span(path).subspan(1)) {
        value = &stepInto(*value, step);
    }
    return *value;
}

Record withValueAt(const Record& record, const Path& path, Value value) {
    return replaced(record, path, std::move(value)).record();
}

} // namespace retake
