#include "runtime/content/custom_fields.h"
#include "runtime/base/phrase.h"

namespace retake {
namespace {

std::vector<std::string> assetNouns() {
    std::vector<std::string> nouns;
    nouns.reserve(assetKinds.size());
    for (const AssetKindInfo& info : assetKinds) {
        nouns.emplace_back(info.noun);
    }
    return nouns;
}

Value blankValue(const CustomField& declared) {
    switch (declared.type) {
    case Type::Bool:
        return false;
    case Type::Int:
        return 0;
    case Type::Number:
        return 0.0;
    case Type::Enum:
        return declared.choices.empty() ? "" : declared.choices[0];
    case Type::Color:
        return Color::white();
    case Type::Point:
        return Vec2{};
    case Type::EntityRef:
        return Id{};
    default:
        return "";
    }
}

} // namespace

const Binding<CustomField>& CustomField::schema() {
    using T = CustomField;
    static const auto binding =
        Binding<T>("a field")
            .add("key", &T::key, "The name that scripts use.", {.word = true})
            .add("type", &T::type, "What it holds.",
                 {.choices = {"bool", "int", "number", "text", "enum", "color", "point", "asset", "entity"}})
            .add("list", &T::list, "Holds any number of values.")
            .add("choices", &T::choices, "The values to choose from.", {.when = "type", .is = {"enum"}})
            .add("asset", &T::asset, "The kind of asset it names.",
                 {.choices = assetNouns(), .when = "type", .is = {"asset"}})
            .add("help", &T::help, "Shown as the field's tooltip.");
    return binding;
}

Field CustomField::field() const {
    constexpr double exactLimit = 0x1p53;
    Field single{{.choices = choices}, key, help, type, blankValue(*this)};
    if (type == Type::AssetRef) {
        single.asset = asset;
    } else if (type == Type::Int || type == Type::Number) {
        single.min = -exactLimit;
        single.max = exactLimit;
    }
    return list ? Field{{}, key, help, Type::List, List{}, false, share(std::move(single))} : single;
}

Schema schemaOf(const std::vector<CustomField>& declared) {
    Schema schema{phrase("its list of fields")};
    for (const CustomField& custom : declared) {
        if (!custom.key.empty() && !schema.find(custom.key)) {
            schema.fields.push_back(custom.field());
        }
    }
    return schema;
}

Record customValues(const std::vector<CustomField>& declared, const Record& values) {
    Record typed;
    for (const Field& field : schemaOf(declared).fields) {
        Diagnostics problems;
        const Value value = conform(field, values[field.key], "", problems);
        typed.set(field.key, problems.empty() ? value : field.defaultValue);
    }
    return typed;
}

} // namespace retake
