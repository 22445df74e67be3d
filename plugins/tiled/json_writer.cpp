#include "editor/core/qt_types.h"
#include "plugins/tiled/element.h"
#include "plugins/tiled/json_lists.h"
#include "plugins/tiled/outlines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace retake::tiled {
namespace {

QJsonValue jsonOf(const Value& value) {
    if (const auto* flag = value.as<bool>()) {
        return *flag;
    }
    if (const auto* whole = value.as<std::int64_t>()) {
        return qint64(*whole);
    }
    return value.as<double>() ? QJsonValue(*value.as<double>()) : QJsonValue(toQt(value.text()));
}

QJsonArray numbersIn(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString('[' + text + ']')).array();
}

QJsonValue cellsOf(const Element& data, const Element& holder) {
    return data.text("encoding") == "csv" ? QJsonValue(numbersIn(holder.content)) : toQt(holder.content);
}

QJsonObject objectOf(const Element& element);

void addData(QJsonObject& layer, const Element& data) {
    for (const Element::Attribute& attribute : data.attributes) {
        layer[toQt(attribute.key)] = jsonOf(attribute.value);
    }
    if (!data.content.empty()) {
        layer["data"] = cellsOf(data, data);
        return;
    }
    QJsonArray chunks;
    for (const Element& chunk : data.children) {
        QJsonObject object = objectOf(chunk);
        object["data"] = cellsOf(data, chunk);
        chunks.append(object);
    }
    layer["chunks"] = chunks;
}

/// For a child that is not an item of a list.
void addPart(QJsonObject& object, const Element& part) {
    const QString key = toQt(part.name);
    if (part.name == "data") {
        addData(object, part);
    } else if (part.name == "image") {
        for (const auto& [jsonKey, attribute] : jsonImageKeys) {
            for (const Element::Attribute& each : part.attributes) {
                if (each.key == attribute) {
                    object[toQt(jsonKey)] =
                        each.key == "trans" ? toQt('#' + each.value.text()) : jsonOf(each.value);
                }
            }
        }
    } else if (part.name == "ellipse" || part.name == "point") {
        object[key] = true;
    } else if (part.name == "polygon" || part.name == "polyline") {
        QJsonArray points;
        for (const Vec2 point : outlineOf(&part, {})) {
            points.append(QJsonObject{{"x", point.x}, {"y", point.y}});
        }
        object[key] = points;
    } else {
        object[key] = objectOf(part);
    }
}

QJsonObject objectOf(const Element& element) {
    const bool isLayer = element.name.ends_with("layer") || element.name.ends_with("group");
    QJsonObject object;
    if (isLayer) {
        // Unlike TMX, JSON has no defaults for these.
        object = {{"type", element.name == "layer" ? "tilelayer" : toQt(element.name)},
                  {"x", 0},
                  {"y", 0},
                  {"opacity", 1},
                  {"visible", true}};
    } else if (element.name == "object") {
        object = {{"name", ""},  {"type", ""},    {"width", 0},
                  {"height", 0}, {"rotation", 0}, {"visible", true}};
    } else if (element.name == "map") {
        object = {{"type", "map"}, {"layers", QJsonArray()}, {"tilesets", QJsonArray()}};
    } else if (element.name == "text") {
        object["text"] = toQt(element.content);
    }
    for (const Element::Attribute& attribute : element.attributes) {
        object[toQt(attribute.key)] =
            attribute.key == "wangid" ? numbersIn(attribute.value.text()) : jsonOf(attribute.value);
    }

    std::map<std::string_view, QJsonArray> lists;
    if (element.name == "group" || element.name == "objectgroup") {
        lists[element.name == "group" ? "layers" : "objects"];
    }
    for (const Element& child : element.children) {
        const auto wrapped = std::ranges::find(jsonLists, child.name, &JsonList::wrapper);
        const auto listed = std::ranges::find(jsonLists, child.name, &JsonList::element);
        if (wrapped != jsonLists.end() && child.name != "data") {
            for (const Element& item : child.children) {
                lists[wrapped->key].append(objectOf(item));
            }
        } else if (listed != jsonLists.end()) {
            lists[listed->key].append(objectOf(child));
        } else if (element.name != "tile" && (child.name == "imagelayer" || child.name.ends_with("group"))) {
            lists["layers"].append(objectOf(child));
        } else {
            addPart(object, child);
        }
    }
    for (const auto& [key, items] : lists) {
        object[toQt(key)] = items;
    }
    return object;
}

} // namespace

std::string jsonText(const Element& root) {
    return QJsonDocument(objectOf(root)).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

} // namespace retake::tiled
