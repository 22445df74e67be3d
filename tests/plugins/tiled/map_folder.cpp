#include "tests/plugins/tiled/map_folder.h"

#include "editor/core/checks.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "plugins/tiled/tiled_writer.h"
#include "runtime/render/level_renderer.h"
#include "runtime/storage/disk.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>
#include <zlib.h>

namespace retake::test {
namespace {

QByteArray unpacked(const QString& path) {
    QByteArray bytes;
    std::array<char, 65536> block{};
    gzFile file = gzopen(qPrintable(path), "rb");
    for (int size = 0; (size = gzread(file, block.data(), block.size())) > 0;) {
        bytes.append(block.data(), size);
    }
    gzclose(file);
    return bytes;
}

/// Tiled's picture of an endless map holds its chunks of 16 x 16 cells, and that of any map has room for the
/// offsets of its layers.
Rect areaInTiled(const Level& level) {
    Rect cells = Rect::at({}, level.props->endless ? Point{} : level.props->size);
    Rect offsets{0, 0, 1, 1};
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (level.props->endless) {
            placed.layer->cells.forEachCell([&](Point at, Cell) {
                cells = cells.united({at.x & ~15, at.y & ~15, 16, 16});
            });
        }
        if (placed.layer->props->kind != LayerKind::Group) {
            offsets = offsets.united(Rect::at(placed.offset, {1, 1}));
        }
    }
    Rect pixels = level.props->pixelsOf(cells);
    if (level.props->endless && level.props->shape == GridShape::Isometric) {
        // Tiled 1.8 moves this frame sideways as it moves it down.
        pixels.x = (cells.x + cells.y - level.props->size.y) * level.props->cellSize.x / 2;
    }
    return Rect::at(pixels.topLeft() + offsets.topLeft(), pixels.size() + offsets.size() - Point{1, 1});
}

} // namespace

MapFolder::MapFolder() {
    putPicture("sheet.png", {64, 64});
}

void MapFolder::put(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name).toStdU16String(), bytes.toStdString());
}

void MapFolder::putPicture(const QString& name, QSize size) const {
    Random random(Hasher().add(fromQt(name)).value());
    QImage picture(size, QImage::Format_ARGB32);
    for (int index = 0; index < size.width() * size.height(); ++index) {
        const int kind = random.between(0, 9);
        picture.setPixel(index % size.width(), index / size.width(),
                         kind == 0   ? 0
                         : kind == 1 ? 0xffff00ff
                                     : QRgb(random.next()) | 0xff000000);
    }
    put(name, QByteArray::fromStdString(encodePng(picture)));
}

QStringList MapFolder::putExamples() const {
    const QDir examples("/usr/share/doc/tiled/examples");
    QStringList maps;
    for (QDirIterator files(examples.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QString name = examples.relativeFilePath(files.next());
        name.chop(name.endsWith(".gz") ? 3 : 0);
        put(name, unpacked(files.filePath()));
        if (name.endsWith(".tmx") || name.endsWith(".json")) {
            maps << name;
        }
    }
    maps.sort();
    return maps;
}

Imported MapFolder::read(const QString& name) const {
    return readTiled({fromQt(path(name)), fromQt(QFileInfo(name).completeBaseName()),
                      [](const std::string& file) { return readFile(toQt(file).toStdU16String()); }});
}

Imported MapFolder::read(const QString& name, const QString& text) const {
    put(name, text.toUtf8());
    return read(name);
}

QString MapFolder::refusal(const QString& name) const {
    try {
        read(name);
    } catch (const Failure& failure) {
        return toQt(failure.diagnostic.text()).remove(folder_.path() + '/');
    }
    return "not refused";
}

QString MapFolder::write(const Project& project, const std::string& level, const QString& name) const {
    Imported written;
    for (const FileContent& file : writeTiled(project, level, fromQt(path(name)), written.remarks)) {
        put(QFileInfo(name).path() + '/' + toQt(file.path), QByteArray::fromStdString(file.bytes));
    }
    return remarksOf(written);
}

bool MapFolder::run(const QString& program, const QStringList& arguments) const {
    // It inherits the offscreen platform and the temporary settings of the tests.
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
           process.exitCode() == 0;
}

QImage MapFolder::rasterized(const QString& name, const QStringList& hiddenLayers) const {
    QStringList arguments{"--no-smoothing", name, "rasterized.png"};
    for (const QString& layer : hiddenLayers) {
        arguments << "--hide-layer" << layer;
    }
    return run("tmxrasterizer", arguments) ? QImage(path("rasterized.png")) : QImage();
}

bool MapFolder::exported(const QString& name, const QString& target) const {
    return run("tiled", {"--export-map", QFileInfo(target).suffix().replace("tmj", "json"), name, target});
}

bool hasTiled() {
    return !QStandardPaths::findExecutable("tmxrasterizer").isEmpty();
}

QString sheetTileset(const QString& attributes, const QString& content) {
    return R"(<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" )" + attributes +
           R"(><image source="sheet.png"/>)" + content + "</tileset>\n";
}

QString mapText(const QString& content, const QString& attributes) {
    const char* size = R"( orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16")";
    return "<map " + attributes + (attributes.contains("width") ? "" : size) + ">\n" + content + "</map>\n";
}

QString layerText(const QString& cells, const QString& attributes) {
    return "<layer " + attributes + R"(><data encoding="csv">)" + cells + "</data></layer>\n";
}

QString remarksOf(const Imported& imported) {
    QStringList lines;
    for (const std::string& remark : imported.remarks) {
        lines << toQt(remark);
    }
    return lines.join('\n');
}

QString problemsOf(const Project& project) {
    QString text;
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        for (const Problem& problem : checkAsset(project, slot->key())) {
            text += toQt(problem.diagnostic.text()) + '\n';
        }
    }
    return text;
}

Difference differenceOf(const QImage& expected, const QImage& actual) {
    constexpr int rounding = 3;
    const QImage first = expected.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = actual.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto* a = reinterpret_cast<const QRgb*>(first.constBits());
    const auto* b = reinterpret_cast<const QRgb*>(second.constBits());
    Difference difference;
    for (const QRgb* end = a + qsizetype(first.width()) * first.height(); a != end; ++a, ++b) {
        difference.painted += *a != 0 ? 1 : 0;
        if (*a != *b) {
            const int gap = std::max({std::abs(qRed(*a) - qRed(*b)), std::abs(qGreen(*a) - qGreen(*b)),
                                      std::abs(qBlue(*a) - qBlue(*b)), std::abs(qAlpha(*a) - qAlpha(*b))});
            difference.largest = std::max(difference.largest, gap);
            difference.pixels += gap > rounding ? 1 : 0;
        }
    }
    return difference;
}

QImage drawnLikeTiled(const Project& project, const Level& level, bool tilesOnly) {
    RenderOptions options;
    options.tilesOnly = tilesOnly;
    return viewOf(LevelRenderer().render(project, level, areaInTiled(level), options)).copy();
}

} // namespace retake::test
