#include "editor/host/catalog.h"

#include "editor/core/qt_types.h"
#include "editor/core/templates.h"
#include "editor/sdk/plugin.h"
#include "runtime/base/phrase.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>
#include <QPluginLoader>
#include <QStandardPaths>

#include <mutex>

namespace retake {
namespace {

struct Catalog {
    std::mutex mutex;
    std::optional<std::vector<Plugin>> found;
};

Catalog& catalog() {
    static Catalog only;
    return only;
}

/// Qt's messages repeat the whole path.
std::string reasonOf(const QPluginLoader& loader, const QString& file) {
    const QString name = QFileInfo(file).fileName();
    return fromQt(
        loader.errorString().replace(QFileInfo(file).canonicalFilePath(), name).replace(file, name));
}

Plugin examine(const QFileInfo& file, bool isUsers) {
    Plugin plugin{file.filePath(), isUsers, file.fileName()};
    try {
        if (!file.isFile() || !file.isReadable()) {
            throw Failure("", 0, phrase("it is not a file that can be read"));
        }
        const QPluginLoader loader(plugin.file);
        if (loader.metaData().isEmpty()) {
            throw Failure("", 0, phrase("it is not a plugin library: %1", reasonOf(loader, plugin.file)));
        }
        readMetadata(loader.metaData(), plugin);
    } catch (const Failure& failure) {
        plugin.offers.clear();
        plugin.fault = toQt(failure.diagnostic.message);
    }
    return plugin;
}

std::vector<Plugin> scan() {
    std::vector<Plugin> found;
    for (const bool isUsers : {true, false}) {
        const QDir folder(isUsers ? userPluginFolder() : installedPluginFolder());
        // Those for other systems are listed too, so that the user learns why they do nothing.
        for (const QFileInfo& file :
             folder.entryInfoList({"*.so", "*.dll", "*.dylib"}, QDir::Files | QDir::System, QDir::Name)) {
            found.push_back(examine(file, isUsers));
        }
    }
    return found;
}

bool implements(QObject* object, PluginRole role) {
    switch (role) {
    case PluginRole::Importer:
        return qobject_cast<sdk::Importer*>(object);
    case PluginRole::Converter:
        return qobject_cast<sdk::Converter*>(object);
    case PluginRole::Generator:
        return qobject_cast<sdk::Generator*>(object);
    case PluginRole::Exporter:
        return qobject_cast<sdk::Exporter*>(object);
    }
    return false;
}

} // namespace

QString installedPluginFolder() {
    return installFolder() + "/lib/retake/plugins";
}

QString userPluginFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/retake/plugins";
}

std::vector<Plugin> plugins() {
    const std::scoped_lock lock(catalog().mutex);
    std::optional<std::vector<Plugin>>& found = catalog().found;
    return found ? *found : found.emplace(scan());
}

std::vector<Plugin> checkPlugins() {
    std::vector<Plugin> found = scan();
    for (Plugin& plugin : found) {
        try {
            for (const Ptr<PluginOffer>& offer : plugin.offers) {
                pluginObject(*offer);
            }
        } catch (const Failure& failure) {
            plugin.offers.clear();
            plugin.fault = toQt(failure.diagnostic.message);
        }
    }
    const std::scoped_lock lock(catalog().mutex);
    return catalog().found.emplace(std::move(found));
}

std::vector<Ptr<PluginOffer>> pluginOffers(PluginRole role) {
    std::vector<Ptr<PluginOffer>> offers;
    for (const Plugin& plugin : plugins()) {
        for (const Ptr<PluginOffer>& offer : plugin.offers) {
            if (offer->role == role && std::ranges::count(offers, offer->id, &PluginOffer::id) == 0) {
                offers.push_back(offer);
            }
        }
    }
    return offers;
}

Ptr<PluginOffer> findOffer(PluginRole role, const QString& id) {
    const std::vector<Ptr<PluginOffer>> offers = pluginOffers(role);
    const auto found = std::ranges::find(offers, id, &PluginOffer::id);
    return found == offers.end() ? nullptr : *found;
}

QObject& pluginObject(const PluginOffer& offer) {
    const std::scoped_lock lock(catalog().mutex);
    QPluginLoader loader(offer.file);
    // A missing symbol would otherwise end the process when it is first called.
    loader.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    QObject* object = nullptr;
    try {
        object = loader.instance();
    } catch (...) {
        throw Failure(fromQt(offer.file), 0, phrase("it threw an exception while it was being loaded"));
    }
    if (!object) {
        throw Failure(fromQt(offer.file), 0, phrase("it cannot be loaded: %1", reasonOf(loader, offer.file)));
    }
    if (!implements(object, offer.role)) {
        throw Failure(fromQt(offer.file), 0,
                      phrase("its metadata lists the %1 \"%2\", but its Q_INTERFACES lacks that interface",
                             fromQt(nounOf(offer.role)), fromQt(offer.id)));
    }
    return *object;
}

} // namespace retake
