#include "plugins/adapter/adapter.h"
#include "plugins/ldtk/ldtk_reader.h"

namespace retake {

class LdtkPlugin : public QObject, public sdk::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID RETAKE_PLUGIN_IID FILE "ldtk.json")
    Q_INTERFACES(retake::sdk::Importer)

public:
    void importFile(sdk::ImportJob& job) override { serveImport(job, readLdtk); }
};

} // namespace retake

#include "ldtk_plugin.moc"
