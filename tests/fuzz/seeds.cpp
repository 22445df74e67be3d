#include "editor/formats/palette_files.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/pack.h"
#include "tests/editor/formats/sample_files.h"
#include "tests/fuzz/readers.h"
#include "tests/plugins/ldtk/ldtk_files.h"

#include <QJsonDocument>

#include <filesystem>
#include <set>

namespace retake::fuzz {
namespace {

using namespace test;
using Seeds = std::vector<std::string>;

Seeds packs() {
    const std::array pixels{red, green};
    const Project project =
        Project().with("images/a.png", Image::trueColor({2, 1}, pixels)).with("a", Script("return 1"));
    constexpr std::size_t header = 16;
    return {'\0' + writePack(project).substr(header), '\1' + low(4, {2, 1, 0xffffffff}) + rgba({red, green}),
            '\1' + low(4, {2, 2, 2}) + rgba({red, green}) + bytes({0, 1, 1, 0})};
}

Seeds palettes() {
    Seeds seeds;
    for (const PaletteFormatInfo& info : paletteFormats) {
        const auto extension =
            char(std::ranges::find(paletteExtensions, info.extension) - paletteExtensions.begin());
        seeds.push_back(extension + writePalette({red, green, none}, info.format, "Three"));
    }
    return seeds;
}

Seeds pcxFiles() {
    const Colors table{red, green, blue, black};
    return {pcxFile({3, 2}, 8, 1, 4, {},
                    bytes({0, 1, 0xc3, 2, 0xc1, 200, 0, 9, 12}) + triples(Colors(256, blue))),
            pcxFile({2, 1}, 8, 3, 2, {}, bytes({1, 2, 3, 4, 0xc2, 5})),
            pcxFile({3, 1}, 1, 1, 2, {}, bytes({0xa0, 0})),
            pcxFile({3, 1}, 4, 1, 2, table, bytes({0x31, 0x20})),
            pcxFile({2, 1}, 1, 4, 2, table, bytes({0x80, 0, 0x40, 0, 0, 0, 0x80, 0}))};
}

Seeds asepriteFiles() {
    Ase layered{.flags = 3};
    layered.layer("Group", Ase::visible, 128, 0, 0, 1).layer("Arm", Ase::visible, 200, 3, 1).layer("Sky");
    layered.cel(1, rgba({red, green})).anyCel(2, 0, low(2, {1, 1}) + rgba({blue}), {1, 0}, 90, 1);
    layered.tag("run", 0, 1, 2, 3)
        .slice("hit", {{0, {0, 0, 1, 1}}}, Point{1, 0})
        .frame()
        .anyCel(1, 1, low(2, {0}));
    Ase indexed{.bits = 8};
    indexed.palette({none, red, green})
        .chunk(4, low(2, {1}) + bytes({0, 2}) + triples({red, blue}))
        .layer("a")
        .anyCel(0, 0, low(2, {2, 1}) + bytes({1, 2}));
    Ase grey{.bits = 16};
    grey.layer("a", Ase::visible | 8).anyCel(0, 0, low(2, {1, 1}) + bytes({90, 255}));
    Ase tiled;
    const std::string tiles = zipped(rgba({none, red}));
    tiled.chunk(0x2023, low(4, {0, 6, 2}) + low(2, {1, 1, 1}) + std::string(14, '\0') + low(2, {0}) +
                            low(4, {std::ssize(tiles)}) + tiles);
    tiled.chunk(0x2004, low(2, {Ase::visible, 2, 0, 0, 0, 0}) + bytes({255, 0, 0, 0}) + low(2, {1}) + "t" +
                            low(4, {0}));
    tiled.anyCel(0, 3,
                 low(2, {2, 1, 32}) + low(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                     std::string(10, '\0') + zipped(low(4, {1, 0x80000001})));
    return {layered.file(), indexed.file(), grey.file(), tiled.file()};
}

Seeds ldtkFiles() {
    LdtkFiles rules;
    rules.addValues("110000 120000 003300 111111",
                    {"'tileRectsIds': [[1, 2], [3]], 'tileMode': 'Stamp', 'flipX': true, 'chance': 0.5",
                     "'size': 3, 'pattern': [0, -1, 0, 0, 1000001, 2000, 0, 0, 0], 'tileIds': [5], "
                     "'xModulo': 2, 'checker': 'Horizontal', 'perlinActive': true, 'tileXOffset': 2"});
    rules.addLayer(
        "Tiles", "",
        "'gridTiles': [{'px': [8, 8], 'src': [8, 0], 'f': 1, 'a': 0.5}, {'px': [9, 8], 'src': [0, 0]}]");
    LdtkFiles entities;
    entities.merge(
        "defs",
        R"('enums': [{'identifier': 'Item', 'values': [{'id': 'Key'}]}], 'levelFields': [{'identifier': 'dark', '__type': 'Bool'}],
        'entities': [{'uid': 5, 'identifier': 'Door', 'width': 8, 'height': 8, 'pivotX': 0.5, 'resizableX': true, 'renderMode': 'Tile',
            'tileRenderMode': 'NineSlice', 'nineSliceBorders': [1, 2, 1, 2], 'tileRect': {'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 8, 'h': 8},
            'fieldDefs': [{'identifier': 'life', '__type': 'Int', 'defaultOverride': {'params': [3]}}, {'identifier': 'needs', '__type': 'LocalEnum.Item'},
                {'identifier': 'path', '__type': 'Array<Point>'}, {'identifier': 'to', '__type': 'EntityRef'}]}])");
    entities.addLayer(
        "Entities", "",
        R"('entityInstances': [{'iid': 'a', 'defUid': 5, 'px': [3, 4], 'width': 16, 'height': 8, 'fieldInstances': [
        {'__identifier': 'life', '__value': 4}, {'__identifier': 'needs', '__value': 'Key'},
        {'__identifier': 'path', '__value': [{'cx': 1, 'cy': 2}]}, {'__identifier': 'to', '__value': {'entityIid': 'a'}}]}])");
    entities.merge("levels/0", "'worldX': 16, 'bgRelPath': 'b.png', '__bgPos': {'topLeftPx': [0, 0], "
                               "'scale': [2, 2], 'cropRect': [0, 0, 16, 16]}");
    const auto text = [](const LdtkFiles& files) {
        return QJsonDocument(files.project).toJson(QJsonDocument::Compact).toStdString();
    };
    return {text(rules), text(entities)};
}

} // namespace

Seeds seedsOf(const std::string& reader) {
    static const std::map<std::string, Seeds (*)()> makers{{"pack", packs},
                                                           {"palette", palettes},
                                                           {"pcx", pcxFiles},
                                                           {"aseprite", asepriteFiles},
                                                           {"ldtk", ldtkFiles}};
    if (makers.contains(reader)) {
        return makers.at(reader)();
    }
    std::set<std::filesystem::path> files;
    std::ranges::copy(std::filesystem::directory_iterator(RETAKE_SOURCE_DIR "/tests/fuzz/seeds/" + reader),
                      std::inserter(files, files.end()));
    Seeds seeds;
    std::ranges::transform(files, std::back_inserter(seeds), readFile);
    return seeds;
}

} // namespace retake::fuzz
