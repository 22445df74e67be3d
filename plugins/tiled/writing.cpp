#include "plugins/tiled/writing.h"

#include "editor/core/images.h"
#include "plugins/tiled/reading.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::tiled {

std::map<Id, int> numbersFor(char prefix, const std::vector<Id>& ids) {
    int highest = 0;
    for (const Id id : ids) {
        highest = std::max(highest, numberOfId(prefix, id));
    }
    std::map<Id, int> numbers;
    for (const Id id : ids) {
        const int own = numberOfId(prefix, id);
        numbers[id] = own > 0 ? own : ++highest;
    }
    return numbers;
}

Element pointsElement(std::string name, const std::vector<Vec2>& points) {
    std::string text;
    for (const Vec2 point : points) {
        text.append(text.empty() ? "" : " ")
            .append(numberText(point.x))
            .append(",")
            .append(numberText(point.y));
    }
    return {std::move(name), {{"points", text}}};
}

Writing::Writing(Project source, const Level& level, std::string imageFolder)
    : project(std::move(source)), imageFolder_(std::move(imageFolder)) {
    std::vector<Id> ids;
    for (const Ptr<Layer>& layer : level.layers) {
        for (const Entity* entity : layer->entities.all()) {
            ids.push_back(entity->id());
        }
    }
    objectNumbers_ = numbersFor(objectPrefix, ids);
}

Element Writing::image(const std::string& name, std::optional<Rect> part, Color colorKey) {
    const auto& whole = require<Image>(name);
    const Rect rect = part.value_or(whole.rect());
    std::string& path = imagePaths_[{name, rect.topLeft(), rect.size(), colorKey.argb}];
    if (path.empty()) {
        path = imageFolder_ + '/' + imageNames_.take(stemOf(name)) + ".png";
        const bool isAsItIs = rect == whole.rect() && colorKey.alpha() == 0;
        images.push_back(
            {path, encodePng(isAsItIs ? toQImage(whole)
                                      : toQImage(Art{project.get<Image>(name), rect, colorKey}))});
    }
    return {"image", {{"source", path}, {"width", rect.width}, {"height", rect.height}}};
}

int Writing::objectNumber(Id entity) const {
    const auto found = objectNumbers_.find(entity);
    return found == objectNumbers_.end() ? 0 : found->second;
}

Element Writing::property(const std::string& name, const CustomField& field, const Value& value,
                          const std::string& place) {
    const auto of = [&](const char* type, const Value& typed) {
        return Element{"property", {{"name", name}, {"type", type}, {"value", typed}}};
    };
    if (field.type == Type::Bool || field.type == Type::Int || field.type == Type::Number) {
        return of(field.type == Type::Bool ? "bool" : field.type == Type::Int ? "int" : "float", value);
    }
    if (const auto* color = value.as<Color>()) {
        return of("color", '#' + hexText(color->argb, 8));
    }
    if (const auto* entity = value.as<Id>()) {
        return of("object", objectNumber(*entity));
    }
    if (field.type != Type::Text) {
        remarks.add(phrase("enums, points and names of assets are written as strings"), place);
    }
    const auto* point = value.as<Vec2>();
    return of("string", point ? numberText(point->x) + ',' + numberText(point->y) : value.text());
}

void Writing::addProperties(Element& owner, const std::vector<CustomField>& fields, const Record& values,
                            const std::string& place) {
    for (const auto& [key, value] : customValues(fields, values)) {
        const CustomField& field = *std::ranges::find(fields, key, &CustomField::key);
        if (key == classKey && value.as<std::string>() && owner.name != "object") {
            owner.setUnless(owner.name == "tile" ? "type" : "class", value, "");
        } else if (field.list) {
            remarks.add(phrase("each item of a list is written as a property, named FIELD_NUMBER"), place);
            for (std::size_t index = 0; index < value.list().size(); ++index) {
                owner.part("properties")
                    .add(property(key + '_' + std::to_string(index + 1), field, value.list()[index], place));
            }
        } else {
            owner.part("properties").add(property(key, field, value, place));
        }
    }
    for (const auto& [key, value] : values) {
        if (std::ranges::count(fields, key, &CustomField::key) == 0) {
            remarks.add(phrase("the value of %1, a script's field, is left out", inQuotes(key)), place);
        }
    }
}

void Writing::remarkOnLost(const Record& record, std::initializer_list<const char*> keys,
                           const std::string& owner, const std::string& place) {
    for (const char* key : keys) {
        if (record[key].isSet()) {
            remarks.add(phrase("%1 of %2 has no place in Tiled, and is left out", inQuotes(key), owner),
                        place);
        }
    }
}

} // namespace retake::tiled
