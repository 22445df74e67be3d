#ifdef HAS_assets
#include "editor/ui/assets/install.h"
#endif
#ifdef HAS_tileset
#include "editor/ui/tileset/install.h"
#endif
#ifdef HAS_rules
#include "editor/ui/rules/install.h"
#endif
#ifdef HAS_entities
#include "editor/ui/entities/install.h"
#endif
#ifdef HAS_level
#include "editor/ui/level/install.h"
#endif
#ifdef HAS_world
#include "editor/ui/world/install.h"
#endif
#ifdef HAS_playtest
#include "editor/ui/playtest/install.h"
#endif
#ifdef HAS_export
#include "editor/ui/export/install.h"
#endif
namespace retake { inline void installFeatures([[maybe_unused]] Workbench& w) {
#ifdef HAS_assets
installAssets(w);
#endif
#ifdef HAS_tileset
installTileset(w);
#endif
#ifdef HAS_rules
installRules(w);
#endif
#ifdef HAS_entities
installEntities(w);
#endif
#ifdef HAS_level
installLevel(w);
#endif
#ifdef HAS_world
installWorld(w);
#endif
#ifdef HAS_playtest
installPlaytest(w);
#endif
#ifdef HAS_export
installExport(w);
#endif
}}
