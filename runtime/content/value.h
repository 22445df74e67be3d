#pragma once

#include "runtime/base/color.h"
#include "runtime/base/geometry.h"
#include "runtime/base/id.h"
#include "runtime/base/persistent_map.h"

#include <string>
#include <variant>
#include <vector>

namespace retake {

class Record;
class Value;
using List = std::vector<Value>;

/// A scalar as a file had it. It stays so when no schema knows its key or it does not fit its field, and is
/// then written back untouched.
struct Unparsed {
    std::string text;
    bool quoted = false;

    friend bool operator==(const Unparsed&, const Unparsed&) = default;
};

/// The content of one field. Enums and asset references are held as text. Copies are cheap.
class Value {
public:
    Value() = default;
    Value(bool flag) : data_(flag) {}
    Value(int number) : data_(std::int64_t(number)) {}
    Value(std::int64_t number) : data_(number) {}
    Value(double number) : data_(number) {}
    Value(std::string text) : data_(std::move(text)) {}
    Value(const char* text) : data_(std::string(text)) {}
    Value(Color color) : data_(color) {}
    Value(Vec2 point) : data_(point) {}
    Value(Point point) : data_(Vec2::of(point)) {}
    Value(Id id) : data_(id) {}
    Value(Unparsed scalar) : data_(std::move(scalar)) {}
    Value(List list);
    Value(Record record);

    bool isSet() const { return data_.index() != 0; }

    /// Null unless the value is a `T`: bool, int64_t, double, string, Color, Vec2, Id, Unparsed, List or
    /// Record.
    template <class T>
    const T* as() const {
        if constexpr (std::is_same_v<T, List> || std::is_same_v<T, Record>) {
            const auto* shared = std::get_if<Ptr<T>>(&data_);
            return shared ? shared->get() : nullptr;
        } else {
            return std::get_if<T>(&data_);
        }
    }

    /// Empty when the value is something else.
    const List& list() const;
    const Record& record() const;
    /// A scalar as a file would have it; empty for anything else.
    std::string text() const;
    void addTo(Hasher& hasher) const;

    /// Where its file had it, or 0. Not part of equality.
    int line() const { return line_; }
    [[nodiscard]] Value atLine(int line) &&;

    friend bool operator==(const Value& a, const Value& b);

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Color, Vec2, Id, Unparsed,
                 Ptr<List>, Ptr<Record>>
        data_;
    int line_ = 0;
};

/// Values by key, sorted by key. A missing key is "not set", which differs from "set to the default".
class Record {
public:
    using Entry = std::pair<std::string, Value>;

    Record() = default;
    Record(std::initializer_list<Entry> entries);
    /// The keys must differ. Unlike `set`, this keeps keys that have no value.
    static Record ofEntries(std::vector<Entry> entries);

    /// An unset value when the key is missing.
    const Value& operator[](std::string_view key) const;
    /// An unset value removes the key.
    void set(std::string_view key, Value value);
    [[nodiscard]] Record with(std::string_view key, Value value) const;
    /// `overrides` laid over this; records inside both are merged in turn.
    [[nodiscard]] Record merged(const Record& overrides) const;

    bool empty() const { return entries_.empty(); }
    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    friend bool operator==(const Record&, const Record&) = default;

private:
    std::vector<Entry> entries_;
};

/// The way to a nested value: record keys and list positions.
using Step = std::variant<std::string, int>;
using Path = std::vector<Step>;

Path operator/(Path path, Step step);
const Value& valueAt(const Record& record, const Path& path);
/// Makes missing records on the way. One past the end of a list appends; an unset value removes.
Record withValueAt(const Record& record, const Path& path, Value value);

} // namespace retake
