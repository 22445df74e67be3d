#include "editor/core/qt_types.h"
#include "editor/host/options.h"
#include "plugins/adapter/adapter.h"
#include "runtime/content/level.h"
#include "runtime/generation/generators.h"

namespace retake {

class GeneratorsPlugin : public QObject, public sdk::Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID RETAKE_PLUGIN_IID FILE "generators.json")
    Q_INTERFACES(retake::sdk::Generator)

public:
    void generateCells(sdk::GenerateJob& job) override {
        guarded(job, [&] {
            Record grid = fromVariant(job.grid()).record();
            grid.set("grid", Value(grid["shape"]));
            const generation::Site site{LevelProps::schema().decode(grid), fromQt(job.area())};
            for (const generation::Generator* generator : generation::allGenerators()) {
                if (toQt(generator->name) == job.id()) {
                    const generation::Plan plan =
                        generator->generate(site, fromVariant(job.options()).record(), job.seed());
                    job.put({reinterpret_cast<const char*>(plan.data()), std::ssize(plan)});
                }
            }
        });
    }
};

} // namespace retake

#include "generators_plugin.moc"
