#include "plugins/tiled/tiled_writer.h"

#include "editor/core/qt_types.h"
#include "plugins/tiled/cell_numbers.h"
#include "plugins/tiled/map_writer.h"
#include "plugins/tiled/plain_layers.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QFileInfo>

namespace retake {
namespace {

using namespace tiled;

std::string csvOf(Rect area, const auto& numberAt) {
    std::string text;
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            text.append(std::to_string(numberAt(x, y))).push_back(x + 1 < area.width ? ',' : '\n');
        }
    }
    return text;
}

/// As Tiled exports it: ids from 0, with their flips, as signed numbers, and -1 for an empty cell.
std::string tilesAsCsv(Writing& writing, const Layer& layer, Rect area) {
    CellNumbers numbers(writing);
    numbers.addTilesetsOf(layer);
    for (const CellNumbers::Entry& tileset : numbers.tilesets) {
        // Only the images are kept, so what a map would lose of the tileset is beside the point.
        const Remarks before = writing.remarks;
        tilesetElement(writing, tileset.name, tileset.firstId, {});
        writing.remarks = before;
        if (tileset.firstId > 1) {
            writing.remarks.add(phrase("in %1 the ids of the tileset %2 begin at %3", placeOf(layer),
                                       inQuotes(tileset.name), tileset.firstId - 1));
        }
    }
    const std::vector<std::uint32_t> ids = numbers.idsIn(layer, area);
    return csvOf(area, [&](int x, int y) { return std::int32_t(ids[std::size_t(y) * area.width + x] - 1); });
}

/// The lowest layer with cells gets `fileName`, and each other one a file beside it.
std::vector<FileContent> csvFiles(Writing& writing, const Level& level, const QFileInfo& fileName) {
    Rect painted;
    for (const Ptr<Layer>& layer : level.layers) {
        painted = painted.united(layer->cells.chunkBounds()).united(layer->stacks.chunkBounds());
    }
    if (level.props->endless) {
        writing.remarks.add(phrase("the first number is that of the cell %1, %2", painted.x, painted.y));
    }
    writing.remarks.add(
        phrase("CSV holds only cells: entities, image layers, fields and settings are left out"));

    std::vector<FileContent> files;
    FileNames names;
    const auto add = [&](const Layer& named, std::string text) {
        const std::string own = names.take(named.props->name.empty() ? named.id().text() : named.props->name);
        files.push_back({files.empty() ? fromQt(fileName.fileName())
                                       : fromQt(fileName.completeBaseName()) + '_' + own + ".csv",
                         std::move(text)});
        writing.remarks.add(phrase("%1 is in %2", placeOf(named), files.back().path));
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        const Layer& layer = *placed.layer;
        const Rect area = level.props->endless ? painted : placed.cells;
        if (layer.props->kind == LayerKind::Tiles) {
            add(layer, tilesAsCsv(writing, layer, area));
        } else if (layer.props->kind == LayerKind::Values) {
            add(layer, csvOf(area, [&](int x, int y) {
                    return layer.cells.at(area.topLeft() + Point{x, y}).bits;
                }));
        } else if (layer.props->kind == LayerKind::Rules) {
            for (const Layer& plane : layersOfStacks(writing, placed, false)) {
                add(layer, tilesAsCsv(writing, plane, area));
            }
        }
    }
    if (files.empty()) {
        throw Failure("", 0, phrase("the level has no tile, value or rule layer to write as CSV"));
    }
    return files;
}

} // namespace

std::vector<FileContent> writeTiled(const Project& project, const std::string& level,
                                    const std::string& fileName, std::vector<std::string>& remarks) {
    const Level* source = project.find<Level>(level);
    if (!source) {
        throw Failure(project.whyMissing({AssetKind::Level, level}));
    }
    const QFileInfo file(toQt(fileName));
    const QString extension = file.suffix().toLower();
    Writing writing(project, *source, FileNames().take(fromQt(file.completeBaseName())) + "_images");
    std::vector<FileContent> files;
    if (extension == "csv") {
        files = csvFiles(writing, *source, file);
    } else if (extension == "tmx" || extension == "tmj" || extension == "json") {
        const Element map = mapElement(writing, *source);
        files.push_back({fromQt(file.fileName()), extension == "tmx" ? xmlText(map) : jsonText(map)});
    } else {
        throw Failure(fileName, 0, phrase("must end in .tmx, .tmj, .json or .csv"));
    }
    std::ranges::move(writing.images, std::back_inserter(files));
    std::ranges::copy(writing.remarks.lines(), std::back_inserter(remarks));
    return files;
}

} // namespace retake
