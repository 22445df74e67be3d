#include "plugins/ldtk/fields.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::ldtk {
namespace {

constexpr double largestNumber = 0x1p53;

Value defaultOf(const CustomField& field, const Node& definition) {
    if (field.list || !definition["defaultOverride"]["params"]) {
        return {};
    }
    const Node given = definition["defaultOverride"]["params"].item(0);
    if (field.type == Type::Color && given.value().isDouble()) {
        return Color{0xff000000 | std::uint32_t(given.whole(0, 0xffffff))};
    }
    const Value value = given.value().isBool()     ? Value(given.flag())
                        : given.value().isDouble() ? Value(given.value().toDouble())
                        : given.value().isString() ? Value(given.text())
                                                   : Value();
    Diagnostics problems;
    const Value typed = conform(field.field(), value, "", problems);
    return problems.empty() ? typed : Value();
}

} // namespace

Fields::Fields(Reading& reading, const Node& definitions, Atlases& atlases)
    : reading_(reading), atlases_(atlases) {
    for (const auto& [key, prefix] : {std::pair("enums", "LocalEnum."), {"externalEnums", "ExternEnum."}}) {
        for (const Node& definition : definitions[key].items()) {
            std::vector<std::string>& choices = enums_[prefix + definition["identifier"].text()];
            for (const Node& value : definition["values"].items()) {
                choices.push_back(value["id"].text());
            }
            reading.remark(phrase(
                "enums became the choices of the fields that use them, without their icons and colours"));
        }
    }
}

void Fields::addEntity(const std::string& iid, const std::string& level) {
    levelOf_.try_emplace(iid, level);
}

CustomField Fields::fieldOf(const Node& definition) const {
    static const std::map<std::string, Type> types{
        {"Int", Type::Int},         {"Float", Type::Number},
        {"Bool", Type::Bool},       {"String", Type::Text},
        {"Multilines", Type::Text}, {"FilePath", Type::Text},
        {"Tile", Type::Text},       {"Color", Type::Color},
        {"Point", Type::Point},     {"EntityRef", Type::EntityRef}};
    CustomField field{.key = wordOf(definition["identifier"].text()), .help = definition["doc"].text()};
    std::string type = definition["__type"].text();
    field.list = type.starts_with("Array<") && type.ends_with('>');
    type = field.list ? type.substr(6, type.size() - 7) : type;
    if (const auto plain = types.find(type); plain != types.end()) {
        field.type = plain->second;
    } else if (const auto choices = enums_.find(type); choices != enums_.end()) {
        field.type = Type::Enum;
        field.choices = choices->second;
        if (field.choices.empty() || definition["canBeNull"].flag()) {
            field.choices.insert(field.choices.begin(), "");
        }
    } else {
        definition["__type"].fail(
            phrase("the field %1 has the unknown type %2", inQuotes(field.key), inQuotes(type)));
    }
    if (definition["min"] || definition["max"] || definition["regex"] || definition["arrayMinLength"] ||
        definition["arrayMaxLength"]) {
        reading_.remark(phrase("limits on the values of fields, such as a least and a most, are left out"));
    }
    if (type == "FilePath") {
        reading_.remark(
            phrase("the field %1 keeps its path as text; the file is not imported", inQuotes(field.key)));
    }
    return field;
}

HasCustomFields Fields::declare(const Node& definitions) const {
    HasCustomFields declared;
    std::set<std::string> keys;
    for (const Node& definition : definitions.items()) {
        const CustomField& field = declared.fields.emplace_back(fieldOf(definition));
        if (!keys.insert(field.key).second) {
            definition["identifier"].fail(phrase("two fields are called %1", inQuotes(field.key)));
        }
        declared.values.set(field.key, defaultOf(field, definition));
    }
    return declared;
}

Value Fields::valueOf(const CustomField& field, const Node& node, const FieldPlace& place,
                      List& elsewhere) const {
    switch (field.type) {
    case Type::Bool:
        return node.flag();
    case Type::Int:
        return std::int64_t(node.number(-largestNumber, largestNumber));
    case Type::Number:
        return node.number(-largestNumber, largestNumber);
    case Type::Color:
        return node.color({});
    case Type::Point: {
        const auto middle = [&](const Node& cell) {
            return (cell.whole(1 - limits::cellsPerSide, limits::cellsPerSide - 1) + 0.5) * place.cellSide;
        };
        return Vec2{middle(node["cx"]), middle(node["cy"])};
    }
    case Type::Enum:
        if (std::ranges::count(field.choices, node.text()) > 0) {
            return node.text();
        }
        reading_.remark(phrase("the value %1 of the field %2 is not in its enum, and is left out",
                               inQuotes(node.text()), inQuotes(field.key)));
        return {};
    case Type::EntityRef: {
        const std::string iid = node["entityIid"].text();
        const auto found = levelOf_.find(iid);
        if (found == levelOf_.end()) {
            reading_.remark(
                phrase("the field %1 in the level %2 names an entity that is gone, which is left out",
                       inQuotes(field.key), inQuotes(place.level)));
        } else if (found->second != place.level) {
            elsewhere.emplace_back(found->second + '/' + idOf(iid).text());
        } else {
            return idOf(iid);
        }
        return {};
    }
    default:
        break;
    }
    if (!node.value().isObject()) {
        return node.text();
    }
    std::string tile = definitionOf(atlases_, node["tilesetUid"], "tileset").identifier;
    for (const char* key : {"x", "y", "w", "h"}) {
        tile.append(" ").append(std::to_string(node[key].coordinate()));
    }
    return tile;
}

void Fields::fill(HasCustomFields& owner, const HasCustomFields& declared, const Node& instances,
                  const FieldPlace& place) const {
    for (const Node& instance : instances.items()) {
        const std::string key = wordOf(instance["__identifier"].text());
        const auto field = std::ranges::find(declared.fields, key, &CustomField::key);
        if (field == declared.fields.end()) {
            reading_.remark(phrase("the field %1 has no definition, and is left out", inQuotes(key)));
            continue;
        }
        const Node given = instance["__value"];
        List values;
        List elsewhere;
        for (const Node& node : field->list ? given.items() : std::vector{given}) {
            if (Value value = node ? valueOf(*field, node, place, elsewhere) : Value(); value.isSet()) {
                values.push_back(std::move(value));
            } else if (!node && field->list) {
                reading_.remark(phrase("empty entries of the list %1 are left out", inQuotes(key)));
            }
        }
        if (!values.empty() && (field->list || values[0] != declared.values[key])) {
            owner.values.set(key, field->list ? Value(values) : values[0]);
        }
        if (const std::string other = key + "_elsewhere"; !elsewhere.empty()) {
            owner.fields.push_back({.key = other, .type = Type::Text, .list = field->list});
            owner.values.set(other, field->list ? Value(elsewhere) : elsewhere[0]);
            reading_.remark(
                phrase("references of the field %1 into other levels are kept in %2, as the text LEVEL/ID",
                       inQuotes(key), inQuotes(other)));
        }
    }
}

} // namespace retake::ldtk
