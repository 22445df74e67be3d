#include "tests/fuzz/readers.h"

#include "editor/core/checks.h"
#include "editor/core/images.h"
#include "editor/core/memory_files.h"
#include "editor/formats/palette_files.h"
#include "plugins/ldtk/ldtk_reader.h"
#include "plugins/tiled/tiled_reader.h"
#include "runtime/base/hash.h"
#include "runtime/content/diff.h"
#include "runtime/game/input_track.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/deflate.h"
#include "runtime/storage/level_file.h"
#include "runtime/storage/pack.h"

namespace retake::fuzz {
namespace {

void expect(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

Level levelOf(const std::string& yaml, std::string_view tiles) {
    MemoryFiles files;
    files.files["levels/a.level.yaml"].bytes = QByteArray::fromStdString(yaml);
    files.files["levels/a.tiles"].bytes = QByteArray(tiles.data(), std::ssize(tiles));
    Diagnostics problems;
    return readLevel(files, "a", problems);
}

/// The writer may refuse it, but what it writes must be read.
Level savedAndRead(const Level& level) {
    const std::vector<FileContent> files = writeLevel(level, "a");
    try {
        return levelOf(files[0].bytes, files[1].bytes);
    } catch (const Failure& failure) {
        throw std::logic_error(std::string("a saved level cannot be read: ") + failure.what());
    }
}

void readCells(std::string_view text) {
    const Level level = levelOf("layers: [{id: t}, {id: v, kind: values}, {id: r, kind: rules}]", text);
    const LevelDiff changes = diff(level, savedAndRead(level));
    expect(std::ranges::all_of(changes.layers, [](const LayerChange& layer) { return layer.chunks.empty(); }),
           "cells change when saved");
}

std::string word(std::size_t number) {
    const auto bits = std::uint32_t(number);
    return {reinterpret_cast<const char*>(&bits), sizeof bits};
}

/// The checksum is added here, or no change would get past it. After a first byte of 1 comes an image, before
/// it is deflated.
void readEntries(std::string_view input) {
    std::string entries(input.substr(input.empty() ? 0 : 1));
    if (input.starts_with('\1')) {
        const auto entry = [](const std::string& path, const std::string& bytes) {
            return word(path.size()) + path + word(bytes.size()) + word(deflated(bytes).size()) +
                   deflated(bytes);
        };
        static const std::string settings = entry(settingsPath, "format: 1");
        entries = settings + entry("images/a.png", entries);
    }
    const Project project =
        readPack("RETAKEPK" + word(1) + word(Hasher().add(entries).value()) + entries, "game.pack");
    std::ranges::for_each(project.everySlot(), &AssetSlot::asset);
}

void readTake(std::string_view text) {
    static const std::vector<Action> actions{{.name = "left"}, {.name = "right"}, {.name = "jump"}};
    Diagnostics problems;
    const Ptr<Asset> take = readAsset(AssetKind::Take, text, "a.take.yaml", problems);
    const InputTrack track = InputTrack::read(static_cast<const Take&>(*take), actions, "a.take.yaml");
    const InputTrack again =
        InputTrack::read(Take(Props<TakeProps>::of({.inputs = track.text(actions)})), actions, "");
    expect(track.length() == again.length() &&
               (track.length() == 0 || track.at(track.length() - 1) == again.at(track.length() - 1)),
           "inputs change when saved");
}

void readPalettes(std::string_view input) {
    const std::string_view extension =
        paletteExtensions[(input.empty() ? 0U : std::uint8_t(input[0])) % paletteExtensions.size()];
    const std::vector<Color> colors =
        readPalette(input.substr(input.empty() ? 0 : 1), "a." + std::string(extension));
    expect(!colors.empty() && readPalette(writePalette(colors, PaletteFormat::Gimp), "a.gpl") == colors,
           "colours change when saved");
}

void takeUp(const Imported& imported) {
    checkProject(imported.assets);
    for (const std::string& name : imported.assets.names(AssetKind::Level)) {
        savedAndRead(*imported.assets.find<Level>(name));
    }
    for (const Ptr<AssetSlot>& slot : imported.assets.everySlot()) {
        expect(assetNameFault(slot->key().name).empty() &&
                   AssetKey::ofPath(slot->key().path()) == slot->key(),
               "an asset's name is no file's");
    }
}

/// Every picture that the map names is the same one, and every other file is the map itself.
MapSource mapOf(std::string_view text, const std::string& path) {
    static const std::string picture = [] {
        QImage sheet(32, 32, QImage::Format_ARGB32);
        sheet.fill(Qt::darkGreen);
        return encodePng(sheet);
    }();
    return {path, "map",
            [text](const std::string& file) { return file.ends_with(".png") ? picture : std::string(text); }};
}

} // namespace

const std::map<std::string, std::function<void(std::string_view)>>& readers() {
    static const std::map<std::string, std::function<void(std::string_view)>> all{
        {"tiles", readCells},
        {"pack", readEntries},
        {"take", readTake},
        {"palette", readPalettes},
        {"pcx", [](std::string_view bytes) { takeUp(readSource(bytes, "a.pcx")); }},
        {"aseprite", [](std::string_view bytes) { takeUp(readSource(bytes, "a.aseprite")); }},
        {"tmx", [](std::string_view text) { takeUp(readTiled(mapOf(text, "/maps/map.tmx"))); }},
        {"ldtk", [](std::string_view text) { takeUp(readLdtk(mapOf(text, "/maps/map.ldtk"))); }}};
    return all;
}

} // namespace retake::fuzz
