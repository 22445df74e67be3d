#include "editor/sdk/plugin.h"
#include "plugins/players/targets.h"

namespace retake {

class PlayersPlugin : public QObject, public sdk::Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID RETAKE_PLUGIN_IID FILE "players.json")
    Q_INTERFACES(retake::sdk::Exporter)

public:
    void exportGame(sdk::ExportJob& job) override { players::exportGame(job); }
};

} // namespace retake

#include "players_plugin.moc"
