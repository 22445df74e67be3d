#include "editor/core/qt_types.h"
#include "plugins/tiled/element.h"
#include "plugins/tiled/json_lists.h"
#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace retake::tiled {
namespace {

constexpr QLatin1String lineKey("@line");

std::string scalarText(const QJsonValue& value) {
    if (value.isBool()) {
        return value.toBool() ? "true" : "false";
    }
    if (!value.isDouble()) {
        return fromQt(value.toString());
    }
    return double(value.toInteger()) == value.toDouble() ? std::to_string(value.toInteger())
                                                         : numberText(value.toDouble());
}

std::string joined(const QJsonArray& items) {
    std::string text;
    for (const QJsonValue item : items) {
        const QJsonObject point = item.toObject();
        text += item.isObject() ? scalarText(point["x"]) + ',' + scalarText(point["y"]) + ' '
                                : scalarText(item) + ',';
    }
    return text.substr(0, text.size() - 1);
}

int lineEndsIn(std::string_view text) {
    return int(std::ranges::count(text, '\n'));
}

class JsonReader {
public:
    explicit JsonReader(Ptr<std::string> file) : file_(std::move(file)) {}

    Element read(std::string_view bytes) {
        const std::string text = prepared(bytes);
        QJsonParseError error;
        const QJsonDocument document =
            QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), qsizetype(text.size())), &error);
        if (error.error != QJsonParseError::NoError) {
            const bool isCutOff = depth_ > 0 && error.error != QJsonParseError::DeepNesting;
            throw Failure(*file_, 1 + lineEndsIn(std::string_view(text).substr(0, error.offset)),
                          std::string(isCutOff ? phrase("is cut off, or lacks a closing bracket")
                                               : phrase("is not valid JSON")) +
                              ": " + fromQt(error.errorString()));
        }
        if (document.isArray()) {
            Element types = blank("objecttypes", 1);
            for (const QJsonValue type : document.array()) {
                types.add(convert("objecttype", type.toObject()));
            }
            return types;
        }
        return convert(rootName(document.object()), document.object());
    }

private:
    /// Qt's parser keeps no lines and spends 16 bytes on a number. So each object is told its line, and each
    /// list of cells is set aside and replaced by its position in `cells_`.
    std::string prepared(std::string_view bytes) {
        std::string text;
        std::string_view lastString;
        int line = 1;
        for (std::size_t at = 0; at < bytes.size();) {
            std::size_t end = at + 1;
            if (bytes[at] == '"') {
                while (end < bytes.size() && bytes[end] != '"') {
                    end += bytes[end] == '\\' ? 2 : 1;
                }
                lastString = bytes.substr(at, ++end - at);
            } else if (bytes[at] == '[' && std::exchange(lastString, {}) == "\"data\"") {
                const std::string_view rest = bytes.substr(end);
                const auto stop =
                    std::ranges::find_if(rest, [](char letter) { return letter > '9' || letter == '"'; });
                if (stop != rest.end() && *stop == ']') {
                    const std::string_view cells = cells_.emplace_back(rest.begin(), stop);
                    const int lineEnds = lineEndsIn(cells);
                    text.append(std::to_string(cells_.size() - 1)).append(lineEnds, '\n');
                    line += lineEnds;
                    at = end + cells.size() + 1;
                    continue;
                }
            }
            text += bytes.substr(at, end - at);
            line += bytes[at] == '\n' ? 1 : 0;
            depth_ += bytes[at] == '{' ? 1 : bytes[at] == '}' ? -1 : 0;
            if (const std::size_t next = bytes[at] == '{' ? bytes.find_first_not_of(" \t\r\n", end) : at;
                next > at && next < bytes.size() && bytes[next] != '}') {
                text.append("\"").append(lineKey.data()).append("\":" + std::to_string(line) + ',');
            }
            at = end;
        }
        return text;
    }

    /// Files from before Tiled 1.0 do not say what they are.
    static std::string rootName(const QJsonObject& root) {
        if (root["type"].isString()) {
            return fromQt(root["type"].toString());
        }
        if (root.contains("maps") || root.contains("patterns")) {
            return "world";
        }
        return root.contains("layers") ? "map" : root.contains("tilewidth") ? "tileset" : "object";
    }

    Element blank(std::string_view name, int line) const {
        return {.name = std::string(name), .file = file_, .line = line};
    }

    Element convert(std::string_view name, QJsonObject object) const {
        Element element = blank(name, object.take(lineKey).toInt());
        if (name == "layer") {
            const std::string type = fromQt(object.take("type").toString());
            element.name = type == "tilelayer" ? "layer" : type;
        } else if (object.value("type").toString() == toQt(name) && name != "object" && name != "tile") {
            object.remove("type");
        }
        if (name == "property" || name == "item") {
            addValue(element, object.take("value"));
        }
        modernise(object);
        for (auto entry = object.constBegin(); entry != object.constEnd(); ++entry) {
            addEntry(element, fromQt(entry.key()), entry.value());
        }
        return element;
    }

    /// Before Tiled 1.2, properties and tiles were keyed by their names and ids.
    static void modernise(QJsonObject& object) {
        if (object.value("properties").isObject()) {
            const QJsonObject types = object.take("propertytypes").toObject();
            QJsonObject old = object["properties"].toObject();
            const QJsonValue line = old.take(lineKey);
            QJsonArray properties;
            for (const QString& name : old.keys()) {
                properties.append(QJsonObject{
                    {"name", name}, {"value", old[name]}, {"type", types[name].toString()}, {lineKey, line}});
            }
            object["properties"] = properties;
        }
        if (object.value("tiles").isObject() || object.contains("tileproperties")) {
            const QJsonObject old = object.take("tiles").toObject();
            const QJsonObject properties = object.take("tileproperties").toObject();
            const QJsonObject types = object.take("tilepropertytypes").toObject();
            QStringList ids = old.keys() + properties.keys();
            ids.removeAll(lineKey);
            ids.removeDuplicates();
            QJsonArray tiles;
            for (const QString& id : ids) {
                QJsonObject tile = old[id].toObject();
                tile["id"] = id;
                tile["properties"] = properties[id].toObject();
                tile["propertytypes"] = types[id].toObject();
                tiles.append(tile);
            }
            object["tiles"] = tiles;
        }
    }

    /// The members of a class state no types, so each gets a guess for when the class is not known.
    void addValue(Element& property, const QJsonValue& value) const {
        if (value.isArray()) {
            property.set("guess", "list");
            for (const QJsonValue item : value.toArray()) {
                property.add(convert("item", item.toObject()));
            }
        } else if (value.isObject()) {
            property.set("guess", "class");
            QJsonObject members = value.toObject();
            members.remove(lineKey);
            for (const QString& name : members.keys()) {
                Element member = blank("property", property.line);
                addValue(member.set("name", fromQt(name)), members[name]);
                property.part("properties").add(std::move(member));
            }
        } else {
            property.set("guess", value.isBool() ? "bool" : value.isDouble() ? "float" : "string");
            property.set("value", scalarText(value));
        }
    }

    void addEntry(Element& element, const std::string& key, const QJsonValue& value) const {
        const auto imageKey = std::ranges::find(jsonImageKeys, key, [](auto& names) { return names.first; });
        if (value.isNull()) {
            return;
        }
        if (key == "data" && (element.name == "layer" || element.name == "chunk")) {
            Element& data = element.name == "layer" ? element.part("data") : element;
            const auto position = std::size_t(value.toInt(-1));
            data.content = position < cells_.size() ? std::string(cells_[position])
                           : value.isArray()        ? joined(value.toArray())
                                                    : scalarText(value);
        } else if (value.isArray()) {
            addList(element, key, value.toArray());
        } else if (value.isObject()) {
            element.add(convert(key, value.toObject()));
        } else if (imageKey != jsonImageKeys.end()) {
            element.part("image").set(std::string(imageKey->second), scalarText(value));
        } else if (key == "encoding" || key == "compression") {
            element.part("data").set(key, scalarText(value));
        } else if ((key == "ellipse" || key == "point" || key == "capsule") && value.toBool()) {
            element.part(key);
        } else if (key == "text" && element.name == "text") {
            element.content = scalarText(value);
        } else {
            element.set(key == "propertyType" ? "propertytype" : key, scalarText(value));
        }
    }

    void addList(Element& element, const std::string& key, const QJsonArray& items) const {
        if (const auto list = std::ranges::find(jsonLists, key, &JsonList::key); list != jsonLists.end()) {
            Element& owner = list->wrapper.empty() ? element : element.part(std::string(list->wrapper));
            for (const QJsonValue item : items) {
                if (!item.isObject()) {
                    element.fail(phrase("each of %1 must be an object in braces", inQuotes(key)));
                }
                owner.add(convert(list->element, item.toObject()));
            }
        } else if (key == "polygon" || key == "polyline") {
            element.part(key).set("points", joined(items));
        } else if (key == "values") {
            for (const QJsonValue item : items) {
                element.add(blank("value", element.line)).content = scalarText(item);
            }
        } else {
            element.set(key, joined(items));
        }
    }

    Ptr<std::string> file_;
    std::vector<std::string_view> cells_;
    int depth_ = 0; ///< Braces left open.
};

} // namespace

Element parseJson(std::string_view bytes, const Ptr<std::string>& file) {
    return JsonReader(file).read(bytes);
}

} // namespace retake::tiled
