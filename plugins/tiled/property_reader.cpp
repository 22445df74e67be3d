#include "plugins/tiled/property_reader.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QDir>

namespace retake::tiled {
namespace {

/// Classes in classes multiply.
constexpr int mostProperties = 4096;

/// A file of object types has them with no wrapper.
std::vector<const Element*> membersOf(const Element& type) {
    return type.child("properties") ? type.all("properties", "property") : type.all("property");
}

const Element* memberNamed(const Element* type, const std::string& name) {
    for (const Element* member : type ? membersOf(*type) : std::vector<const Element*>()) {
        if (member->text("name") == name) {
            return member;
        }
    }
    return nullptr;
}

std::string wordOf(std::string name) {
    const auto isForeign = [](unsigned char letter) { return letter < 0x80 && !std::isalnum(letter); };
    std::ranges::replace_if(name, isForeign, '_');
    return name.empty() ? "_" : name;
}

/// An enum is saved as its name or number, or as flags: names with commas, or bits.
Value enumValue(const std::string& text, const CustomField& field, bool isNumber) {
    const std::int64_t number = parseInteger(text).value_or(0);
    if (!field.list) {
        return isNumber && std::size_t(number) < field.choices.size() ? field.choices[number] : text;
    }
    List names;
    for (std::size_t bit = 0; isNumber && bit < 63; ++bit) {
        if (number >> bit & 1) {
            names.emplace_back(bit < field.choices.size() ? field.choices[bit] : std::to_string(bit));
        }
    }
    for (const QString& name : toQt(isNumber ? "" : text).split(',', Qt::SkipEmptyParts)) {
        names.emplace_back(fromQt(name));
    }
    return names;
}

/// Unset when it does not fit.
Value typedFor(const CustomField& field, const Value& value) {
    Diagnostics problems;
    const Value typed = conform(field.field(), value, "", problems);
    return problems.empty() ? typed : Value();
}

void addTypes(Reading& reading, const Element& root, const char* kind) {
    passOver(root);
    for (const Element* type : root.all(kind)) {
        reading.types.emplace(type->text("name"), type);
    }
}

} // namespace

void readProjectTypes(Reading& reading, const Element& root) {
    QDir folder = QFileInfo(toQt(*root.file)).dir();
    QStringList found;
    while ((found = folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name)).isEmpty()) {
        if (folder.isRoot() || !folder.cdUp()) {
            return;
        }
    }
    try {
        const Element& project = reading.document(fromQt(folder.filePath(found.front())), nullptr);
        addTypes(reading, project, "propertytype");
        if (const std::string file = project.text("objectTypesFile"); !file.empty()) {
            addTypes(reading, reading.document(pathBeside(project, file), &project), "objecttype");
        }
    } catch (const Failure& failure) {
        reading.remark(root,
                       phrase("classes and enums may lack their defaults and choices, because of %1: %2",
                              failure.diagnostic.file, failure.diagnostic.message));
    }
}

const Element* PropertyReader::typeNamed(const std::string& name) const {
    const auto found = reading_.types.find(name);
    return found == reading_.types.end() ? nullptr : found->second;
}

PropertyReader& PropertyReader::addClass(const std::string& name) {
    if (const Element* type = typeNamed(name)) {
        addMembers(*type, "");
    }
    return *this;
}

PropertyReader& PropertyReader::addOwn(const Element& owner) {
    for (const Element* property : owner.all("properties", "property")) {
        add(*property, property->text("name"), nullptr);
    }
    return *this;
}

PropertyReader& PropertyReader::addAll(const Element& owner) {
    if (const std::string name = owner.className(); !name.empty()) {
        put({"", {classKey, Type::Text}, name, &owner});
        addClass(name);
    }
    return addOwn(owner);
}

void PropertyReader::addMembers(const Element& type, const std::string& prefix) {
    extendChain(openClasses_, type);
    for (const Element* member : membersOf(type)) {
        add(*member, prefix + member->text("name"), nullptr);
    }
    openClasses_.pop_back();
}

void PropertyReader::add(const Element& property, const std::string& name, const Element* declared) {
    if (++visits_ > mostProperties) {
        property.fail(phrase("one thing has more than the limit of %1 properties", mostProperties));
    }
    const Element& typed = declared && !property.has("type") ? *declared : property;
    const std::string type = typed.text("type", typed.text("guess"));
    const std::string typeName = typed.text("propertytype");
    const Element* custom = typeNamed(typeName);
    if (!typeName.empty() && !custom) {
        reading_.remark(property,
                        phrase("no .tiled-project declares the type %1, so it has no defaults or choices",
                               inQuotes(typeName)));
    }
    if (type == "class") {
        reading_.remark(property,
                        phrase("each member of a class property becomes a field, named PROPERTY_MEMBER"));
        // A member of a class has its defaults from the class around it already.
        if (custom && !declared) {
            addMembers(*custom, name + '_');
        }
        for (const Element* member : property.all("properties", "property")) {
            const std::string memberName = member->text("name");
            add(*member, std::string(name).append("_").append(memberName), memberNamed(custom, memberName));
        }
    } else if (type == "list") {
        addList(property, name);
    } else {
        Property read = scalar(property, type, custom);
        read.name = name;
        put(std::move(read));
    }
}

void PropertyReader::addList(const Element& property, const std::string& name) {
    const std::vector<const Element*> items = property.all("item");
    const auto typeOf = [](const Element* item) {
        return std::pair(item->text("type", item->text("guess")), item->text("propertytype"));
    };
    const auto [type, typeName] =
        items.empty() ? std::pair<std::string, std::string>() : typeOf(items.front());
    const Element* custom = typeNamed(typeName);
    if (type == "class" || type == "list" || (custom && custom->flag("valuesAsFlags")) ||
        !std::ranges::all_of(items, [&](auto* item) { return typeOf(item) == typeOf(items.front()); })) {
        reading_.remark(property,
                        phrase("each item of a mixed or nested list becomes a field, named PROPERTY_NUMBER"));
        for (std::size_t index = 0; index < items.size(); ++index) {
            add(*items[index], name + '_' + std::to_string(index + 1), nullptr);
        }
        return;
    }
    CustomField field{.type = Type::Text};
    List values;
    for (const Element* item : items) {
        const Property read = scalar(*item, type, custom);
        field = read.field;
        values.push_back(read.value);
    }
    field.list = true;
    put({name, field, values, &property});
}

PropertyReader::Property PropertyReader::scalar(const Element& property, const std::string& type,
                                                const Element* enumType) {
    const char* key = property.has("default") ? "default" : "value";
    const std::string text = property.text(key, property.content);
    const auto of = [&](Type fieldType, Value value) {
        return Property{"", {.type = fieldType}, std::move(value), &property};
    };
    if (enumType && enumType->child("value")) {
        CustomField field{.type = Type::Enum, .list = enumType->flag("valuesAsFlags")};
        for (const Element* choice : enumType->all("value")) {
            field.choices.push_back(choice->content);
        }
        return {"", field, enumValue(text, field, type == "int"), &property};
    }
    if (type == "int" || type == "float") {
        return of(type == "int" ? Type::Int : Type::Number, property.number(key));
    }
    if (type == "bool") {
        return of(Type::Bool, property.flag(key));
    }
    if (type == "color") {
        return of(Type::Color, property.color(key));
    }
    if (type == "object") {
        const int number = property.integer(key);
        return of(Type::EntityRef, number > 0 ? idOfNumber(objectPrefix, number) : Id{});
    }
    if (!type.empty() && type != "string" && !text.empty()) {
        reading_.remark(property, phrase("a property of the type %1 is kept as text", inQuotes(type)));
    }
    return of(Type::Text, text);
}

void PropertyReader::put(Property property) {
    Value typed = typedFor(property.field, property.value);
    if (!typed.isSet()) {
        reading_.remark(
            *property.place,
            phrase("the value of %1 does not fit its type, so it is kept as text", inQuotes(property.name)));
        property.field = {.type = Type::Text, .list = property.field.list};
        typed = typedFor(property.field, property.value);
    }
    property.value = std::move(typed);
    const auto earlier = std::ranges::find(properties_, property.name, &Property::name);
    (earlier == properties_.end() ? properties_.emplace_back() : *earlier) = std::move(property);
}

void PropertyReader::store(HasCustomFields& target, const std::vector<CustomField>& inherited) const {
    for (const Property& property : properties_) {
        CustomField field = property.field;
        const std::string word = field.key.empty() ? wordOf(property.name) : field.key;
        field.key = word;
        for (int number = 2;; ++number) {
            const auto declared = std::ranges::find(inherited, field.key, &CustomField::key);
            const bool isNew = declared == inherited.end();
            const Value value = isNew ? property.value : typedFor(*declared, property.value);
            if (value.isSet() && !target.values[field.key].isSet()) {
                target.values.set(field.key, value);
                target.fields.insert(target.fields.end(), isNew ? 1 : 0, field);
                break;
            }
            field.key = word + '_' + std::to_string(number);
        }
        if (field.key != property.name && !property.name.empty()) {
            reading_.remark(*property.place, phrase("the property %1 becomes the field %2",
                                                    inQuotes(property.name), inQuotes(field.key)));
        }
    }
}

} // namespace retake::tiled
