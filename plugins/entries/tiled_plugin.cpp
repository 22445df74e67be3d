#include "plugins/adapter/adapter.h"
#include "plugins/tiled/tiled_reader.h"
#include "plugins/tiled/tiled_writer.h"

namespace retake {

class TiledPlugin : public QObject, public sdk::Importer, public sdk::Converter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID RETAKE_PLUGIN_IID FILE "tiled.json")
    Q_INTERFACES(retake::sdk::Importer retake::sdk::Converter)

public:
    void importFile(sdk::ImportJob& job) override { serveImport(job, readTiled); }
    void convertLevel(sdk::ConvertJob& job) override { serveConversion(job, writeTiled); }
};

} // namespace retake

#include "tiled_plugin.moc"
