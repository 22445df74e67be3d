#pragma once

#include "editor/core/qt_types.h"
#include "runtime/storage/disk.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>

#include <map>

namespace retake::test {

/// A small, sound project in a temporary folder, in which every kind of reference occurs. The level "cave" is
/// 8 x 4 cells with a red tile at (0, 0) and a floor of values that rules dress in green.
class ProjectFolder {
public:
    ProjectFolder() {
        write("project.yaml", "format: 1\n"
                              "title: Test\n"
                              "screen_size: [64, 48]\n"
                              "first_level: cave\n"
                              "actions:\n"
                              "  - {name: right, controls: [right]}\n");
        writeStripes("tilesets/stone.png", {qRgb(255, 0, 0), qRgb(0, 255, 0)});
        writeStripes("sprites/hero.png", {qRgb(0, 0, 255)});
        write("tilesets/stone.tileset.yaml", "image: tilesets/stone.png\n");
        write("sprites/hero.sprite.yaml", "image: sprites/hero.png\n"
                                          "clips:\n"
                                          "  - name: idle\n"
                                          "    frames: [0]\n");
        write("sounds/ding.wav", "RIFF");
        write("prefabs/hero.prefab.yaml", "components:\n"
                                          "  sprite:\n"
                                          "    sprite: hero\n"
                                          "    clip: idle\n"
                                          "  script:\n"
                                          "    script: walk\n"
                                          "fields:\n"
                                          "  - {key: drops, type: asset, asset: prefab, list: true}\n"
                                          "  - {key: lives, type: int}\n"
                                          "values: {lives: 3}\n");
        write("prefabs/door.prefab.yaml", "components:\n"
                                          "  goal: {next_level: hall, sound: ding.wav}\n");
        write("scripts/tools/pace.lua", "return 1\n");
        write("scripts/walk.lua", "local pace = require \"tools.pace\"\n"
                                  "function tick(self)\n"
                                  "    if input.held(\"right\") then self.x = self.x + pace end\n"
                                  "end\n"
                                  "function died(self)\n"
                                  "    game.spawn('door', 0, 0) -- not game.spawn('door')\n"
                                  "    game.go_to(\"hall\")\n"
                                  "end\n");
        write("rules/floor.rules.yaml", "tileset: stone\n"
                                        "groups:\n"
                                        "  - name: ground\n"
                                        "    rules:\n"
                                        "      - pattern: [[1]]\n"
                                        "        tiles: [{tile: [1, 0]}]\n");
        write("stamps/pair.stamp.yaml", "size: [2, 1]\n"
                                        "layers:\n"
                                        "  - cells: [{tileset: stone}, {at: [1, 0], tileset: stone}]\n");
        write("takes/stroll.take.yaml", "level: cave\n"
                                        "inputs: |\n"
                                        "  10 right\n"
                                        "  5\n");
        write("levels/hall.level.yaml", "size: [4, 4]\n");
        write("levels/cave.level.yaml", "size: [8, 4]\n"
                                        "layers:\n"
                                        "  - {id: walls, name: Walls, kind: tiles}\n"
                                        "  - {id: values, name: Values, kind: values}\n"
                                        "  - {id: floor, kind: rules, source: values, rules: floor}\n"
                                        "  - id: things\n"
                                        "    kind: entities\n"
                                        "    entities:\n"
                                        "      - id: hero\n"
                                        "        prefab: hero\n"
                                        "        position: [40, 48]\n"
                                        "        values: {drops: [door, hero]}\n"
                                        "      - {id: exit, prefab: door, position: [120, 48]}\n");
        write("levels/cave.tiles", "layer walls\nchunk 0,0\n0: \"stone\"0,0\n"
                                   "layer values\nchunk 0,0\n3: 1 1\n"
                                   "layer floor\nchunk 0,0\n3: \"stone\"1,0 1,0\n"
                                   "end\n");
    }

    QString path() const { return folder_.path(); }
    QString path(const QString& file) const { return folder_.filePath(file); }

    std::string read(const QString& file) const { return readFile(fromQt(path(file))); }
    void write(const QString& file, const std::string& text) const {
        QDir().mkpath(QFileInfo(path(file)).path());
        writeFile(fromQt(path(file)), text);
    }
    /// Throws when the file does not hold `before`.
    void replace(const QString& file, const std::string& before, const std::string& after) const {
        std::string text = read(file);
        write(file, text.replace(text.find(before), before.size(), after));
    }
    /// Makes saving the file fail, even for root.
    void block(const QString& file) const {
        QFile::remove(path(file));
        QDir().mkpath(path(file));
    }

    /// The bytes of every file that is not hidden.
    std::map<QString, std::string> contents() const {
        std::map<QString, std::string> all;
        for (QDirIterator entry(path(), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            const QString file = QDir(path()).relativeFilePath(entry.next());
            all[file] = read(file);
        }
        return all;
    }

private:
    /// A 16-pixel square of each colour, side by side.
    void writeStripes(const QString& file, const std::vector<QRgb>& colors) const {
        QImage image(int(colors.size()), 1, QImage::Format_RGB32);
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, 0, colors[x]);
        }
        write(file, "");
        image.scaled(image.size() * 16).save(path(file));
    }

    QTemporaryDir folder_;
};

} // namespace retake::test
