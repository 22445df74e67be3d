#include "plugins/ldtk/ldtk_reader.h"

#include "editor/core/qt_types.h"
#include "plugins/ldtk/levels.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QVersionNumber>

namespace retake {
namespace ldtk {
namespace {

void checkVersion(Reading& reading, const Node& project) {
    if (!project["defs"] || !project["jsonVersion"]) {
        project.fail(project["layerInstances"]
                         ? phrase("is one level of an LDtk project; import the .ldtk file")
                         : phrase(R"(is not an LDtk project: it has no "defs" or "jsonVersion")"));
    }
    const std::string text = project["jsonVersion"].text();
    const QVersionNumber version = QVersionNumber::fromString(toQt(text));
    if (version < QVersionNumber(0, 9)) {
        project["jsonVersion"].fail(
            phrase("is from LDtk %1; save it with 0.9 or later first", inQuotes(text)));
    }
    if (version >= QVersionNumber(1, 6)) {
        reading.remark(phrase("is from LDtk %1; whatever is new since 1.5 is left out", inQuotes(text)));
    }
}

/// Finds the levels of every world, and where they lie.
class WorldReader {
public:
    explicit WorldReader(Reading& reading) : reading_(reading), files_{reading.source.path} {}

    void add(const Node& world, const std::string& name) {
        const std::string layout = world["worldLayout"].text();
        Point next;
        for (const Node& entry : world["levels"].items()) {
            reading_.source.progress(0.05);
            LevelSource level{contentOf(entry),
                              reading_.claimName(AssetKind::Level, entry["identifier"].text()), name};
            level.size = {level.node["pxWid"].whole(1, int(limits::coordinate)),
                          level.node["pxHei"].whole(1, int(limits::coordinate))};
            if (layout == "LinearHorizontal" || layout == "LinearVertical") {
                level.position = next;
                next =
                    next + (layout == "LinearHorizontal" ? Point{level.size.x, 0} : Point{0, level.size.y});
                if (std::max(next.x, next.y) > limits::coordinate) {
                    entry.fail(phrase("the world is past the limit of %1 pixels a side",
                                      numberText(limits::coordinate)));
                }
            } else {
                level.position = {entry["worldX"].coordinate(), entry["worldY"].coordinate()};
            }
            if (const int depth = entry["worldDepth"].coordinate(); depth != 0) {
                level.world += " depth " + std::to_string(depth);
                reading_.remark(phrase("the levels at depth %1 are the world %2, as a world has no depth",
                                       depth, inQuotes(level.world)));
            }
            levels.push_back(std::move(level));
        }
    }

    std::vector<LevelSource> levels;

private:
    Node contentOf(const Node& entry) {
        const Node file = entry["externalRelPath"];
        if (entry["layerInstances"] || !file) {
            return entry;
        }
        const std::string path = reading_.pathOf(file);
        if (!files_.insert(path).second) {
            file.fail(path == reading_.source.path
                          ? phrase("the level file %1 is the project itself, which is a cycle",
                                   inQuotes(file.text()))
                          : phrase("the level file %1 is named twice", inQuotes(file.text())));
        }
        Node content = Node::parse(reading_.readFile(file, phrase("level file")), path);
        if (!content["layerInstances"]) {
            content["externalRelPath"].fail(
                content["externalRelPath"]
                    ? phrase("names a level file in place of its layers, which may be a cycle")
                    : phrase(R"(is not an LDtk level: it has no "layerInstances")"));
        }
        return content;
    }

    Reading& reading_;
    std::set<std::string> files_;
};

} // namespace
} // namespace ldtk

Imported readLdtk(const MapSource& source) {
    ldtk::Reading reading(source);
    const ldtk::Node project = ldtk::Node::parse(source.read(source.path), source.path);
    ldtk::checkVersion(reading, project);

    ldtk::WorldReader worlds(reading);
    worlds.add(project, source.stem);
    for (const ldtk::Node& world : project["worlds"].items()) {
        worlds.add(world, world["identifier"].text());
    }
    if (worlds.levels.empty()) {
        project["levels"].fail(phrase("the project has no level"));
    }
    if (!project["customCommands"].items().empty()) {
        reading.remark(phrase("the project's custom commands are left out, and were not run"));
    }

    ldtk::LevelReader reader(reading, project, worlds.levels);
    double done = 0;
    for (const ldtk::LevelSource& each : worlds.levels) {
        Level level = reader.read(each);
        reading.made.assets = reading.made.assets.with(each.name, std::move(level));
        source.progress(0.1 + 0.9 * ++done / double(worlds.levels.size()));
    }
    reading.made.assets.settings = reading.made.assets.settings.with("first_level", worlds.levels[0].name);
    return std::move(reading.made);
}

} // namespace retake
