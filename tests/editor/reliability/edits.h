#pragma once

#include "editor/core/edits.h"
#include "editor/core/workspace.h"

// Edits of the project that `ProjectFolder` makes.
namespace retake::test {

inline Id idOf(const char* text) {
    return *Id::parse(text);
}

/// A tile of the tileset "stone" by its column, or none for -1.
inline Project painted(const Project& project, Point at, int column) {
    return withLayer(project, "cave", idOf("walls"), [&](Layer& layer) {
        ChunkWriter cells(layer.cells);
        cells.set(at, column < 0 ? Cell() : Cell::ofTile(layer.useTileset("stone"), {column, 0}));
        layer.cells = std::move(cells).finish();
    });
}

inline int columnAt(const Project& project, Point at) {
    const Cell cell = project.find<Level>("cave")->findLayer(idOf("walls"))->cells.at(at);
    return cell.empty() ? -1 : cell.tile().x;
}

inline Project withValue(const Project& project, Point at, std::uint32_t value) {
    return withLayer(project, "cave", idOf("values"), [&](Layer& layer) {
        ChunkWriter cells(layer.cells);
        cells.set(at, {value});
        layer.cells = std::move(cells).finish();
    });
}

/// Adds the entity if need be.
inline Project withEntityField(const Project& project, const char* id, const char* key, const Value& value) {
    return withLayer(project, "cave", idOf("things"), [&](Layer& layer) {
        const Entity* old = layer.entities.find(idOf(id));
        layer.entities = layer.entities.with(
            {(old ? old->props : Props<EntityProps>().with("id", idOf(id))).with(key, value)});
    });
}

inline Project withoutEntity(const Project& project, const char* id) {
    return withLayer(project, "cave", idOf("things"),
                     [&](Layer& layer) { layer.entities = layer.entities.without(idOf(id)); });
}

inline Project withGravity(const Project& project, int gravity, const char* level = "cave") {
    return withField(project, {AssetKind::Level, level}, {"gravity"}, gravity);
}

/// Changes six files, and adds or removes one. The result depends only on the number, which is the title.
inline Project atStep(const Project& before, int step) {
    Project project = withGravity(withGravity(before, step % 20000), step % 20000, "hall");
    for (int bit = 0; bit < 16; ++bit) {
        project = painted(project, {bit % 8, bit / 8}, step >> bit & 1);
    }
    project.settings = project.settings.with("title", std::to_string(step));
    const std::array pixel{Color{0xff000000U | std::uint32_t(step)}};
    project = project.with("images/step.png", Image::trueColor({1, 1}, pixel))
                  .with("step", Script("return " + std::to_string(step)));
    return step % 2 == 1 ? project.with("odd", Script("return 1"))
                         : project.without({AssetKind::Script, "odd"});
}

inline int stepOf(const Project& project) {
    return std::stoi(project.settings->title);
}

} // namespace retake::test
