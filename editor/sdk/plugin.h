#pragma once

#include <QByteArray>
#include <QImage>
#include <QStringList>
#include <QVariantMap>
#include <QtPlugin>

// All that a plugin sees of Retake. docs/plugins.md is its manual.
//
// A plugin that was built with this header keeps working in every later Retake. So nothing here ever changes:
// what is new gets a new interface beside these. Only Qt's value types cross, and no exceptions.

/// For Q_PLUGIN_METADATA.
#define RETAKE_PLUGIN_IID "org.retake.Plugin/1"

namespace retake::sdk {

/// An object that is lent, and so is never copied or deleted by whoever gets it.
class Interface {
public:
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

protected:
    Interface() = default;
    virtual ~Interface() = default;
};

/// One piece of work. It is valid during the call that it is passed to, on that call's thread, which is
/// seldom the main one. Several may run at once.
class Job : public Interface {
public:
    /// Which entry of the metadata's `provides` is meant.
    virtual QString id() const = 0;
    /// Every declared option, checked, and with its default unless the user gave another value.
    virtual QVariantMap options() const = 0;
    /// Takes the share that is done, from 0 to 1. False once the user has cancelled: return soon.
    virtual bool progress(double share) = 0;
    /// Tells the user of something that was left out or adapted.
    virtual void remark(const QString& text) = 0;
    /// Nothing of a failed job is used. `file` may be empty, and `line` 0.
    virtual void fail(const QString& cause, const QString& file, int line) = 0;
};

class ImportJob : public Job {
public:
    /// Of the file to import; absolute.
    virtual QString path() const = 0;
    /// Its name without the extension, made fit to name an asset.
    virtual QString stem() const = 0;
    /// Reads that file or one that it names. A change of any imports the source again. Returns why it could
    /// not, or nothing.
    virtual QString read(const QString& path, QByteArray& bytes) = 0;
    /// A file in Retake's project format 1, such as "levels/cave.level.yaml".
    virtual void put(const QString& path, const QByteArray& bytes) = 0;
    /// The same for a path such as "tilesets/cave.png", without the cost of encoding it.
    virtual void putImage(const QString& path, const QImage& image) = 0;
};

class ConvertJob : public Job {
public:
    virtual QString level() const = 0;
    /// The name of the file to make, without its folder.
    virtual QString fileName() const = 0;
    /// The files of the project as it is now, saved or not, in Retake's project format 1.
    virtual QStringList paths() const = 0;
    /// Returns why it could not, or nothing.
    virtual QString read(const QString& path, QByteArray& bytes) = 0;
    /// `fileName`, or a file that goes beside it or into a folder there.
    virtual void put(const QString& path, const QByteArray& bytes) = 0;
};

class GenerateJob : public Job {
public:
    /// The cells to fill.
    virtual QRect area() const = 0;
    /// The same seed, area, grid and options must give the same cells.
    virtual quint64 seed() const = 0;
    /// Has `shape`, `stagger_axis` and `stagger_index`, which say what a cell's neighbours are.
    virtual QVariantMap grid() const = 0;
    /// One byte for each cell, row by row from the top: a position in the metadata's `outcomes`.
    virtual void put(const QByteArray& cells) = 0;
};

class ExportJob : public Job {
public:
    virtual QString title() const = 0;
    /// The title as a file name that every system takes.
    virtual QString name() const = 0;
    /// As the user wrote it, such as "1.2 beta".
    virtual QString version() const = 0;
    /// A PNG of 256 x 256 pixels. Empty when the game has no icon.
    virtual QByteArray icon() const = 0;
    /// The game's content, which a player looks for beside itself as "game.pack".
    virtual QByteArray pack() const = 0;
    /// Where Retake is installed: the folder that holds bin/ and share/.
    virtual QString installFolder() const = 0;
    /// A file of the game's folder. The first is the one that starts it. A zip archive holds the files in a
    /// folder if one of them is a program, and else at its root, as web hosts expect.
    virtual void put(const QString& path, const QByteArray& bytes, bool isProgram) = 0;
};

class Importer : public Interface {
public:
    virtual void importFile(ImportJob& job) = 0;
};

class Converter : public Interface {
public:
    virtual void convertLevel(ConvertJob& job) = 0;
};

class Generator : public Interface {
public:
    virtual void generateCells(GenerateJob& job) = 0;
};

class Exporter : public Interface {
public:
    virtual void exportGame(ExportJob& job) = 0;
};

} // namespace retake::sdk

Q_DECLARE_INTERFACE(retake::sdk::Importer, "org.retake.Importer/1")
Q_DECLARE_INTERFACE(retake::sdk::Converter, "org.retake.Converter/1")
Q_DECLARE_INTERFACE(retake::sdk::Generator, "org.retake.Generator/1")
Q_DECLARE_INTERFACE(retake::sdk::Exporter, "org.retake.Exporter/1")
