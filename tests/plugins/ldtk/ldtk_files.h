#pragma once

#include "plugins/ldtk/ldtk_reader.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

namespace retake::test {

/// `members` are those of a JSON object, with ' for ". They replace those of `base`.
QJsonObject json(const QString& members, QJsonObject base = {});

/// An LDtk project with the files that it names.
struct LdtkFiles {
    /// One level of 6 x 4 cells of 8 pixels and no layers. The tileset 1 has 4 x 4 tiles, of which the first
    /// two rows are opaque, and no two pixels are alike.
    LdtkFiles();
    explicit LdtkFiles(const QString& projectFile);

    /// `where` is a path such as "levels/0/pxWid". One past the end of a list appends.
    void set(const QString& where, const QJsonValue& value);
    void merge(const QString& where, const QString& members);
    QJsonValue at(const QString& where) const;
    /// Below the others. Its uid is 10 more than its position.
    void addLayer(const QString& type, const QString& definition, const QString& instance);
    /// An IntGrid layer with the values 1 to 3, of which 1 and 2 are group 1. `rows` are digits, and each of
    /// `rules` has the members of a rule.
    void addValues(const QString& rows, const QStringList& rules);

    std::string read(const std::string& file) const;
    Imported import() const;
    /// What importing fails with.
    QString failure() const;

    /// Paints the tiles of a level in the order and at the pixels that the file has them.
    QImage plainDrawing(const QJsonObject& level) const;
    /// Empty when the level's tile layers look like that, or else the first pixel that does not.
    QString difference(const Project& imported, const QJsonObject& level) const;

    std::string path = "/maps/game.ldtk";
    QJsonObject project;
    std::map<std::string, std::string> files; ///< In place of the disk, and of `project`.
};

QString firstDifference(const QImage& shown, const QImage& expected);
Project savedAndReopened(const Project& project, const QString& folder);
QString problemsOf(const Project& project);
QString remarksOf(const Imported& imported);
const Layer& layerNamed(const Level& level, const std::string& name);

} // namespace retake::test
