#include "editor/scripting/fields.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/storage/yaml_writer.h"

namespace retake::scripting {
namespace {

/// Positions in lists count from 1, as in Lua.
Path pathOf(const std::string& key) {
    Path path;
    for (const QString& part : toQt(key).split('.')) {
        const int position = part.toInt();
        path.push_back(position > 0 ? Step(position - 1) : Step(fromQt(part)));
    }
    return path;
}

bool isCustom(const Path& path) {
    return path[0] == Step("values");
}

/// Has only `values`, as a record of the declared fields.
Schema customSchema(const Subject& subject) {
    return {"", {Field{{.schema = &subject.custom}, "values", "", Type::Record}}};
}

const Field& requireField(const Schema& schema, const std::string& key, Path path) {
    if (const Field* field = schema.fieldAt(path)) {
        return *field;
    }
    const Field* outer = nullptr;
    while (!outer && !path.empty()) {
        path.pop_back();
        outer = schema.fieldAt(path);
    }
    const Schema* nearest = outer ? outer->schema : &schema;
    std::vector<std::string> keys;
    for (const Field& field : nearest ? nearest->fields : std::vector<Field>()) {
        keys.push_back(field.key);
    }
    throw Failure("", 0, phrase("no field %1; there are %2", inQuotes(key), quotedList(keys)));
}

std::size_t bytesOf(const Value& value) {
    std::size_t bytes =
        sizeof(Record::Entry) + (value.as<std::string>() ? value.as<std::string>()->size() : 0);
    for (const Value& element : value.list()) {
        bytes += bytesOf(element);
    }
    for (const auto& [key, inner] : value.record()) {
        bytes += key.size() + bytesOf(inner);
    }
    return bytes;
}

} // namespace

Value Subject::get(const std::string& key) const {
    const Path path = pathOf(key);
    const Schema declared = customSchema(*this);
    const Field& field = requireField(isCustom(path) ? declared : schema, key, path);
    const Record all = own.with("values", values);
    const Value& value = valueAt(all, path);
    // A field of a component that it lacks, or of an element past the end, has no default.
    const bool isReached = path.size() == 1 || valueAt(all, {path.begin(), path.end() - 1}).as<Record>();
    return value.isSet() || !isReached ? value : field.defaultValue;
}

Record Subject::with(const std::string& key, const Value& value) const {
    const Path path = pathOf(key);
    const Schema declared = customSchema(*this);
    const Field& field = requireField(isCustom(path) ? declared : schema, key, path);
    for (auto step = path.begin(); step != path.end(); ++step) {
        const int* position = std::get_if<int>(&*step);
        if (position && *position > std::ssize(valueAt(own, {path.begin(), step}).list())) {
            throw Failure("", 0, phrase("%1 would leave a hole in its list", inQuotes(key)));
        }
    }
    if (field.schema && field.type == Type::Record && (value.as<Record>() || value == Value(List()))) {
        Subject next = *this;
        next.own = valueAt(own, path).isSet() ? own : withValueAt(own, path, Record());
        for (const auto& [inner, part] : value.record()) {
            next.own = next.with((key + '.').append(inner), part);
        }
        return next.own;
    }
    const Value typed = value.isSet() ? checked(field, value) : value;
    return withValueAt(own, path, isCustom(path) ? asWritten(typed) : typed);
}

void forEachField(const Call& call, int index,
                  const std::function<void(const std::string&, const Value&)>& set) {
    const Record fields = call.record(index);
    call.session.hold(bytesOf(fields));
    for (const auto& [key, value] : fields) {
        call.spend(500);
        set(key, value);
    }
}

Value heldValue(const Call& call, int index) {
    Value value = call.value(index);
    call.session.hold(bytesOf(value));
    return value;
}

} // namespace retake::scripting
