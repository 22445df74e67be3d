#pragma once

#include "runtime/content/binding.h"

namespace retake {

/// A field that a user declares. Its value sits under the same key in the `values` record beside the
/// declaration.
struct CustomField {
    std::string key;
    Type type = Type::Number;
    bool list = false;
    std::vector<std::string> choices;
    AssetKind asset = AssetKind::Sprite;
    std::string help;

    Field field() const;
    static const Binding<CustomField>& schema();
};

/// What projects, levels, layers, tilesets, tiles, prefabs and entities all carry.
struct HasCustomFields {
    std::vector<CustomField> fields;
    Record values;
};

template <class T>
Binding<T> withCustomFields(Binding<T>&& binding) {
    return std::move(binding)
        .add("fields", &T::fields, "Declares fields of your own.", {.hidden = true})
        .add("values", &T::values, "The values of your own fields, by key.", {.hidden = true});
}

Schema schemaOf(const std::vector<CustomField>& declared);

/// Every declared field with its typed value, or its default.
Record customValues(const std::vector<CustomField>& declared, const Record& values);

} // namespace retake
