#pragma once

#include "editor/scripting/api.h"

// Fields by their keys in the files, with dots between: "components.sprite.clip", "legend.1.name",
// "values.lives".
namespace retake::scripting {

/// One record of the project, as a script sees it.
struct Subject {
    const Schema& schema;
    Record own;
    Schema custom; ///< The fields that people have declared for it.
    Record values; ///< Theirs, with what it inherits.

    template <Bound T>
    static Subject of(const Props<T>& props) {
        return {T::schema(), props.record(), schemaOf(props->fields),
                customValues(props->fields, props->values)};
    }

    /// What is set, or else the default. Throws a Failure that lists the keys when there is no such field.
    Value get(const std::string& key) const;
    /// `own` with the value checked against its field. An unset value clears it, and a record is set key by
    /// key.
    Record with(const std::string& key, const Value& value) const;
};

/// Calls `set` for each field of the table at that index, if there is one.
void forEachField(const Call& call, int index,
                  const std::function<void(const std::string&, const Value&)>& set);
/// Reads a value that the project will hold.
Value heldValue(const Call& call, int index);

} // namespace retake::scripting
