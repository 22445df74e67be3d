#pragma once

#include "runtime/content/schema.h"

#include <QRegularExpression>
#include <QStringList>

class QJsonObject;
class QObject;

// The plugins that are installed. Only their metadata is read until one is used. Safe on any thread.
namespace retake {

enum class PluginRole { Importer, Converter, Generator, Exporter };

/// "importer", as metadata has it.
QString nounOf(PluginRole role);

/// One kind of cell that a generator makes, such as "wall".
struct PluginOutcome {
    std::string name;
    int value = 0; ///< What it writes to a value layer, unless the user chooses otherwise.
};

/// One thing that a plugin can do.
struct PluginOffer {
    QString file; ///< Of its plugin.
    PluginRole role = PluginRole::Importer;
    QString id;
    QString title;
    QString help;
    Schema options;
    QStringList extensions;         ///< Of an importer or a converter; in lower case, without dots.
    QRegularExpression signature;   ///< Matches the start of an importer's files. Its pattern may be empty.
    std::optional<AssetKind> makes; ///< The kind of asset that an importer always makes.
    std::vector<PluginOutcome> outcomes; ///< Of a generator, which has at least one.
};

struct Plugin {
    QString file;
    bool isUsers = false;
    QString name;
    QString version;
    QString description;
    std::vector<Ptr<PluginOffer>> offers;
    QString fault; ///< Why it cannot be used, or empty.
};

QString installedPluginFolder();
QString userPluginFolder();

/// The user's come first. The folders are read once.
std::vector<Plugin> plugins();
/// Reads the folders again, and loads each plugin to see whether it can be.
std::vector<Plugin> checkPlugins();

/// Of the plugins without a known fault. Where two have one id, the user's counts.
std::vector<Ptr<PluginOffer>> pluginOffers(PluginRole role);
/// Null when there is none.
Ptr<PluginOffer> findOffer(PluginRole role, const QString& id);

/// Loads its plugin, for good. Throws a Failure that names the file.
QObject& pluginObject(const PluginOffer& offer);

/// Fills in all but `isUsers` from what QPluginLoader found in `plugin.file`. Throws a Failure.
void readMetadata(const QJsonObject& found, Plugin& plugin);

} // namespace retake
