#include "plugins/tiled/outlines.h"

#include "plugins/tiled/vocabulary.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::tiled {

const Element* shapeOf(const Element& object) {
    for (const char* name : {"point", "ellipse", "capsule", "polygon", "polyline", "text"}) {
        if (const Element* shape = object.child(name)) {
            return shape;
        }
    }
    return nullptr;
}

std::vector<Vec2> outlineOf(const Element* shape, Vec2 size) {
    if (!shape || shape->name == "text") {
        return size == Vec2{} ? std::vector<Vec2>() : boxOutline(size);
    }
    if (shape->name == "ellipse" || shape->name == "capsule") {
        const double radius = std::min(size.x, size.y) / 2;
        return roundedOutline(size, shape->name == "ellipse" ? size / 2 : Vec2{radius, radius});
    }
    std::vector<Vec2> points;
    const std::string text = shape->text("points");
    for (const std::string_view pair : words(text)) {
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parseNumber(pair.substr(0, comma));
        const std::optional<double> y = parseNumber(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y) {
            shape->fail(phrase("a point of the %1 must be two numbers such as 4,-2.5, not %2", shape->name,
                               inQuotes(pair)));
        }
        points.push_back({*x, *y});
    }
    return points;
}

} // namespace retake::tiled
