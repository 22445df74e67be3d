#include "plugins/tiled/tiled_reader.h"

#include "editor/core/qt_types.h"
#include "plugins/tiled/map_reader.h"
#include "plugins/tiled/property_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace retake {
namespace {

using namespace tiled;

/// About what it costs to read: the bytes of its cells, and one for each object.
double workIn(const Element& element) {
    double work = element.name == "data" || element.name == "chunk" ? double(element.content.size())
                  : element.name == "object"                        ? 1
                                                                    : 0;
    for (const Element& child : element.children) {
        work += workIn(child);
    }
    return work;
}

struct WorldPlace {
    Element entry; ///< Names the map's file, at the line that put it in the world.
    Vec2 position;
};

/// A pattern takes the column and row of each map beside the world from its name.
void addMatches(Reading& reading, const Element& pattern, std::vector<WorldPlace>& places) {
    const QRegularExpression expression(toQt(pattern.text("regexp")));
    if (!expression.isValid() || expression.captureCount() != 2) {
        pattern.fail(phrase("\"regexp\" must be a regular expression with two groups, for x and y"));
    }
    const std::size_t before = places.size();
    for (const QString& name : QFileInfo(toQt(*pattern.file)).dir().entryList(QDir::Files, QDir::Name)) {
        if (const QRegularExpressionMatch match = expression.match(name); match.hasMatch()) {
            Element entry{.name = "world", .file = pattern.file, .line = pattern.line};
            places.push_back(
                {entry.set("fileName", fromQt(name)),
                 {match.captured(1).toInt() * pattern.number("multiplierX", 1) + pattern.number("offsetX"),
                  match.captured(2).toInt() * pattern.number("multiplierY", 1) + pattern.number("offsetY")}});
        }
    }
    if (places.size() == before) {
        reading.remark(pattern, phrase("no file beside the world matches its pattern"));
    }
    passOver(pattern);
}

std::vector<WorldPlace> placesIn(Reading& reading, const Element& world) {
    std::vector<WorldPlace> places;
    for (const Element* map : world.all("map")) {
        places.push_back({*map, {map->number("x"), map->number("y")}});
        map->text("fileName");
    }
    for (const Element* pattern : world.all("pattern")) {
        addMatches(reading, *pattern, places);
    }
    if (places.empty()) {
        world.fail(phrase("the world has no maps"));
    }
    world.text("onlyShowAdjacentMaps");
    return places;
}

class SourceReader {
public:
    explicit SourceReader(const MapSource& source) : source_(source), reading_(source) {}

    Imported read() {
        const Element& root = reading_.document(fromQt(QDir::cleanPath(toQt(source_.path))), nullptr);
        readProjectTypes(reading_, root);
        if (root.name == "map") {
            reading_.add(source_.stem, readLevel(root, 0, 1));
        } else if (root.name == "tileset") {
            tilesets_.read(root, {});
        } else if (root.name == "world") {
            readWorld(root);
        } else {
            root.fail(root.name == "template" ? phrase("is a template; import a map that uses it")
                                              : phrase("is not a map, a world or a tileset of Tiled"));
        }
        return reading_.finish();
    }

private:
    Level readLevel(const Element& map, double from, double to) {
        constexpr double parsing = 0.3;
        reading_.beginStage(from + (to - from) * parsing, to, workIn(map));
        return readMap(reading_, tilesets_, objects_, map);
    }

    void readWorld(const Element& world) {
        const std::vector<WorldPlace> places = placesIn(reading_, world);
        const double share = 1 / double(places.size());
        std::set<const Element*> seen;
        for (const auto& [entry, position] : places) {
            const Element& map = reading_.named(entry, "fileName", "map");
            const double from = double(seen.size()) * share;
            if (!seen.insert(&map).second) {
                reading_.remark(entry, phrase("a map that is in the world twice keeps its first place"));
                continue;
            }
            Level level = readLevel(map, from, from + share);
            LevelProps props = *level.props;
            props.world = source_.stem;
            props.worldPosition = position.rounded() + originInTiled(props);
            level.props = fitted(props, entry);
            reading_.add(stemOf(*map.file), std::move(level));
        }
    }

    const MapSource& source_;
    Reading reading_;
    TilesetReader tilesets_{reading_};
    ObjectReader objects_{reading_, tilesets_};
};

} // namespace

Imported readTiled(const MapSource& source) {
    return SourceReader(source).read();
}

} // namespace retake
