#include "editor/ui/assets/install.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/screen/install.h"
#include "editor/ui/common/widgets.h"

namespace retake {
namespace {

constexpr const char* firstScript =
    R"(-- Name this file in a script component, and the game calls these functions.
-- Ctrl+Space lists what can come next.

-- These appear in the inspector, and are read here as self.speed.
fields = {
    -- speed = {default = 40, min = 0, help = "How fast it goes."},
}

function start(self)
end

function tick(self)
end

function touch(self, other)
end
)";

template <class T>
void askForNew(Workbench& workbench, const T& asset) {
    const std::string noun(infoOf(T::kind).noun);
    const QString title = tr("New %1").arg(toQt(noun));
    const auto fault = [&](const QString& name) {
        return translatedMessage(newNameFault(workbench.project(), {T::kind, fromQt(name)}));
    };
    const auto name =
        askText(&workbench, title, tr("Name"), toQt(unusedName(workbench.project(), T::kind, noun)), fault);
    if (name && workbench.workspace().edit(
                    title, [&](const Project& old) { return old.with(fromQt(*name), asset); })) {
        workbench.open({AssetKey{T::kind, fromQt(*name)}});
    }
}

void addDocuments(Workbench& workbench) {
    using Maker = Document* (*)(Workbench&, const std::string&);
    for (const auto& entry :
         std::initializer_list<std::pair<AssetKind, Maker>>{{AssetKind::Prefab, makePrefabDocument},
                                                            {AssetKind::Sound, makeSoundDocument},
                                                            {AssetKind::Font, makeFontDocument},
                                                            {AssetKind::Stamp, makeStampDocument},
                                                            {AssetKind::Take, makeTakeDocument}}) {
        workbench.addDocumentKind(entry.first, [&workbench, make = entry.second](const std::string& name) {
            return make(workbench, name);
        });
    }
    workbench.addPage("settings", tr("Settings"), "settings",
                      [&workbench] { return makeSettingsPage(workbench); });
}

} // namespace

void installAssets(Workbench& workbench) {
    addDocuments(workbench);
    installScreen(workbench);
    workbench.addCommand({"prefab.new", tr("New Prefab…"), "File/New", 0, "prefab"},
                         [&workbench] { askForNew(workbench, Prefab()); });
    workbench.addCommand({"script.new", tr("New Script…"), "File/New", 0, "script"},
                         [&workbench] { askForNew(workbench, Script(firstScript)); });
    workbench.addCommand({"file.settings", tr("Project Settings"), "File", 3, "settings", {"Ctrl+,"}},
                         [&workbench] { workbench.openPage("settings"); });
}

} // namespace retake
