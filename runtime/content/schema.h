#pragma once

#include "runtime/base/diagnostic.h"
#include "runtime/content/asset_kind.h"
#include "runtime/content/limits.h"
#include "runtime/content/value.h"

#include <functional>

namespace retake {

enum class Type { Bool, Int, Number, Text, Enum, Color, Point, AssetRef, EntityRef, List, Record };

/// When a running game takes up a changed value.
enum class Applies { NextTick, Restart };

struct Schema;

/// What a declaration may say beyond key and type. For a list it describes the elements.
struct FieldOptions {
    std::string unit;
    double min = -limits::coordinate; ///< For a point, of both coordinates.
    double max = limits::coordinate;
    std::vector<std::string> choices;
    std::optional<AssetKind> asset;
    /// A record's fields. Without them it is open: any keys, kept unparsed until something declares them.
    const Schema* schema = nullptr;
    bool word = false; ///< Text of letters, digits and _ only.
    /// For text that names something other than an asset, such as "variable" or "action". The inspector
    /// offers the names of that kind.
    std::string names;
    bool multiline = false;
    bool hidden = false; ///< Edited by a tool of its own, not in the inspector.
    /// Shown only while the field `when` beside it has one of the values `is`.
    std::string when;
    std::vector<std::string> is;
    Applies applies = Applies::NextTick;
    bool overLife = false; ///< A list of points or colour stops from 0 to 1, which is edited as a graph.
};

/// The one declaration of a field, which drives the inspector, YAML, validation, Lua and the reference.
struct Field : FieldOptions {
    std::string key;
    std::string help;
    Type type = Type::Text;
    Value defaultValue;
    bool whole = false; ///< A point of whole numbers.
    Ptr<Field> element;

    /// "jump_height" as "Jump height".
    std::string label() const;
};

struct Schema {
    std::string name;
    std::vector<Field> fields;

    const Field* find(std::string_view key) const;
    /// Null when the path leaves the schema.
    const Field* fieldAt(const Path& path) const;
};

std::string labelOf(std::string_view key);

/// Gives a record's values the types of their fields. A value that does not fit is reported as an error and
/// an unknown key as a warning; both are kept as they came, and readers see the field's default instead.
Record conform(const Schema& schema, const Record& record, const std::string& file, Diagnostics& problems);
Value conform(const Field& field, const Value& value, const std::string& file, Diagnostics& problems);

/// `value` with its field's type. Throws a Failure that says what the field takes.
Value checked(const Field& field, const Value& value);

/// Calls `visit` for each asset or entity reference that is set, and puts what it returns in its place.
Record mapReferences(const Schema& schema, const Record& record,
                     const std::function<Value(const Field&, const Value&)>& visit);

} // namespace retake
