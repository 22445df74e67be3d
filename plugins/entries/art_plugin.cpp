#include "plugins/adapter/adapter.h"

namespace retake {

class ArtPlugin : public QObject, public sdk::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID RETAKE_PLUGIN_IID FILE "art.json")
    Q_INTERFACES(retake::sdk::Importer)

public:
    void importFile(sdk::ImportJob& job) override {
        serveImport(
            job, [](const MapSource& source) { return readSource(source.read(source.path), source.path); });
    }
};

} // namespace retake

#include "art_plugin.moc"
