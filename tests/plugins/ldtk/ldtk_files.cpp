#include "tests/plugins/ldtk/ldtk_files.h"

#include "editor/core/checks.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/render/level_renderer.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/project_reader.h"

#include <QJsonDocument>
#include <QPainter>

namespace retake::test {
namespace {

QJsonValue with(const QJsonValue& whole, const QStringList& steps, const QJsonValue& value) {
    if (steps.isEmpty()) {
        return value;
    }
    bool isIndex = false;
    const int index = steps[0].toInt(&isIndex);
    if (!isIndex) {
        QJsonObject object = whole.toObject();
        object[steps[0]] = with(whole[steps[0]], steps.mid(1), value);
        return object;
    }
    QJsonArray list = whole.toArray();
    if (index == list.size()) {
        list.append(QJsonValue());
    }
    list[index] = with(whole[index], steps.mid(1), value);
    return list;
}

} // namespace

QJsonObject json(const QString& members, QJsonObject base) {
    QJsonParseError error;
    const QJsonObject read =
        QJsonDocument::fromJson(('{' + members + '}').toUtf8().replace('\'', '"'), &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw std::invalid_argument(fromQt(members));
    }
    for (auto member = read.begin(); member != read.end(); ++member) {
        base[member.key()] = member.value();
    }
    return base;
}

LdtkFiles::LdtkFiles()
    : project(json("'jsonVersion': '1.5.3', 'worldLayout': 'Free', 'defaultGridSize': 8,"
                   "'defs': {'tilesets': [{'uid': 1, 'identifier': 'Art', 'relPath': 'art/t é.png',"
                   "                       'tileGridSize': 8, 'pxWid': 32, 'pxHei': 32}]},"
                   "'levels': [{'identifier': 'Cave', 'pxWid': 48, 'pxHei': 32, 'layerInstances': []}]")) {
    QImage art(32, 32, QImage::Format_ARGB32);
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 32; ++x) {
            art.setPixel(x, y, y >= 16 && x % 8 < y % 8 ? 0 : qRgb(x * 8, y * 8, 100));
        }
    }
    files["/maps/art/t é.png"] = encodePng(art);
}

LdtkFiles::LdtkFiles(const QString& projectFile) : path(fromQt(projectFile)) {
    files[path] = readFile(path);
    project = QJsonDocument::fromJson(QByteArray::fromStdString(files[path])).object();
}

void LdtkFiles::set(const QString& where, const QJsonValue& value) {
    project = with(project, where.split('/'), value).toObject();
}

void LdtkFiles::merge(const QString& where, const QString& members) {
    set(where, json(members, at(where).toObject()));
}

QJsonValue LdtkFiles::at(const QString& where) const {
    QJsonValue value = project;
    for (const QString& step : where.split('/')) {
        value = value.isArray() ? value[step.toInt()] : value[step];
    }
    return value;
}

void LdtkFiles::addLayer(const QString& type, const QString& definition, const QString& instance) {
    const QString index = QString::number(at("defs/layers").toArray().size());
    const int uid = 10 + index.toInt();
    set("defs/layers/" + index,
        json(definition, {{"uid", uid}, {"type", type}, {"identifier", type}, {"gridSize", 8}}));
    set("levels/0/layerInstances/" + index,
        json(instance, json("'__gridSize': 8, '__cWid': 6, '__cHei': 4, '__tilesetDefUid': 1",
                            {{"layerDefUid", uid}, {"__type", type}, {"__identifier", type}})));
}

void LdtkFiles::addValues(const QString& rows, const QStringList& rules) {
    QStringList written;
    for (const QString& rule : rules) {
        const QJsonObject plain =
            json("'size': 1, 'pattern': [1], 'breakOnMatch': true", {{"uid", written.size()}});
        written << QJsonDocument(json(rule, plain)).toJson();
    }
    addLayer("IntGrid",
             "'intGridValues': [{'value': 1, 'identifier': 'rock', 'color': '#102030', 'groupUid': 1},"
             "{'value': 2, 'groupUid': 1}, {'value': 3}], 'autoRuleGroups': [{'uid': 99, 'rules': [" +
                 written.join(',') + "]}]",
             "'intGridCsv': [" + QString(rows).remove(' ').split("", Qt::SkipEmptyParts).join(',') + ']');
}

std::string LdtkFiles::read(const std::string& file) const {
    return files.contains(file) ? files.at(file)
           : file == path       ? QJsonDocument(project).toJson().toStdString()
                                : readFile(file);
}

Imported LdtkFiles::import() const {
    return readLdtk({path, "game", [this](const std::string& file) { return read(file); }});
}

QString LdtkFiles::failure() const {
    try {
        import();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "no failure";
}

QImage LdtkFiles::plainDrawing(const QJsonObject& level) const {
    QImage picture(level["pxWid"].toInt(), level["pxHei"].toInt(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QJsonArray layers = level["layerInstances"].toArray();
    for (qsizetype index = layers.size() - 1; index >= 0; --index) {
        const QJsonValue layer = layers[index];
        for (const QJsonValue tileset : at("defs/tilesets").toArray()) {
            if (tileset["uid"] != layer["__tilesetDefUid"] || !layer["visible"].toBool(true)) {
                continue;
            }
            const std::string file =
                fromQt(QFileInfo(toQt(path)).dir().filePath(tileset["relPath"].toString()));
            QImage art = QImage::fromData(QByteArray::fromStdString(read(file)));
            if (file.ends_with(".aseprite")) {
                const Project assets = readSource(read(file), file).assets;
                art = toQImage(*assets.find<Image>(assets.names(AssetKind::Image).at(0)));
            }
            art.convertTo(QImage::Format_ARGB32);
            const int side = tileset["tileGridSize"].toInt();
            for (const QJsonValue tile :
                 layer[layer["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"].toArray()) {
                const int flips = tile["f"].toInt();
                painter.setOpacity(layer["__opacity"].toDouble(1) * tile["a"].toDouble(1));
                painter.drawImage(tile["px"][0].toInt() + layer["__pxTotalOffsetX"].toInt(),
                                  tile["px"][1].toInt() + layer["__pxTotalOffsetY"].toInt(),
                                  art.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                                      .mirrored(flips & 1, flips & 2));
            }
        }
    }
    return picture;
}

QString LdtkFiles::difference(const Project& imported, const QJsonObject& level) const {
    const auto* made = imported.find<Level>(fromQt(level["identifier"].toString()));
    if (!made) {
        return "no such level";
    }
    RenderOptions options;
    options.tilesOnly = true;
    return firstDifference(viewOf(LevelRenderer().render(imported, *made, made->bounds(), options)),
                           plainDrawing(level));
}

QString firstDifference(const QImage& shown, const QImage& expected) {
    if (shown.size() != expected.size()) {
        return "another size";
    }
    constexpr int rounding = 3; // Of translucent tiles on each other.
    for (int y = 0; y < shown.height(); ++y) {
        for (int byte = 0; byte < shown.width() * 4; ++byte) {
            if (const int x = byte / 4;
                std::abs(shown.scanLine(y)[byte] - expected.scanLine(y)[byte]) > rounding) {
                return QString::asprintf("%d, %d is %08x, not %08x", x, y, shown.pixel(x, y),
                                         expected.pixel(x, y));
            }
        }
    }
    return "";
}

Project savedAndReopened(const Project& project, const QString& folder) {
    const auto files = std::make_shared<const FolderFiles>(folder);
    writeFiles(*files, {writeSettings(project.settings)});
    saveProject(*files, {}, project);
    Diagnostics problems;
    return readProject(files, problems);
}

QString problemsOf(const Project& project) {
    QString all;
    for (const Problem& problem : checkProject(project)) {
        all += toQt(problem.diagnostic.text()) + '\n';
    }
    return all;
}

QString remarksOf(const Imported& imported) {
    QString all;
    for (const std::string& remark : imported.remarks) {
        all += toQt(remark) + '\n';
    }
    return all;
}

const Layer& layerNamed(const Level& level, const std::string& name) {
    for (const Ptr<Layer>& layer : level.layers) {
        if (layer->props->name == name) {
            return *layer;
        }
    }
    throw std::out_of_range("no layer " + name);
}

} // namespace retake::test
