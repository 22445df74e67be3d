#pragma once

#include "plugins/tiled/tiled_reader.h"

#include <QImage>
#include <QTemporaryDir>

// Qt's moc misreads a raw string that has a # between double quotes, so colours in XML stand in single ones.
namespace retake::test {

/// Tiled's files in a temporary folder. It starts with sheet.png, 4 x 4 tiles of 16 pixels of noise.
class MapFolder {
public:
    MapFolder();

    QString path(const QString& name) const { return folder_.filePath(name); }
    void put(const QString& name, const QByteArray& bytes) const;
    /// Opaque noise, with some clear and some magenta pixels.
    void putPicture(const QString& name, QSize size) const;
    /// Copies the examples of Debian's package, unpacked. Gives the names of their maps.
    QStringList putExamples() const;

    Imported read(const QString& name) const;
    Imported read(const QString& name, const QString& text) const;
    /// What reading it is refused with, with paths from the folder.
    QString refusal(const QString& name) const;
    /// Gives the remarks.
    QString write(const Project& project, const std::string& level, const QString& name) const;

    /// What tmxrasterizer draws. Null when it fails.
    QImage rasterized(const QString& name, const QStringList& hiddenLayers = {}) const;
    /// Has Tiled write it again in the format of `target`.
    bool exported(const QString& name, const QString& target) const;

private:
    bool run(const QString& program, const QStringList& arguments) const;

    QTemporaryDir folder_;
};

bool hasTiled();
/// A tileset of sheet.png.
QString sheetTileset(const QString& attributes = "", const QString& content = "");
/// Of 16-pixel squares, 4 x 2, unless `attributes` has its own size.
QString mapText(const QString& content, const QString& attributes = "");
QString layerText(const QString& cells, const QString& attributes = "");

QString remarksOf(const Imported& imported);
/// What `retake check` would report.
QString problemsOf(const Project& project);

/// How two pictures of one size differ, on black and in alpha.
struct Difference {
    int largest = 0;          ///< In one channel, out of 255.
    std::int64_t pixels = 0;  ///< Those that differ by more than rounding.
    std::int64_t painted = 0; ///< Those that are not clear in the first.
};

Difference differenceOf(const QImage& expected, const QImage& actual);
/// The part of a level that tmxrasterizer would draw of its map, as `retake render` draws it.
QImage drawnLikeTiled(const Project& project, const Level& level, bool tilesOnly);

} // namespace retake::test
