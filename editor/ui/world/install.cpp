#include "editor/ui/world/install.h"

#include "editor/ui/world/world_document.h"

#include "editor/core/wording.h"
#include <QAction>

namespace retake {
namespace {

WorldDocument* frontWorld(const Workbench& workbench) {
    return dynamic_cast<WorldDocument*>(workbench.document());
}

void openWorld(Workbench& workbench) {
    const LevelFocus* focus = workbench.levelFocus();
    const std::string level = focus ? focus->levelName() : "";
    workbench.openPage("world");
    if (WorldDocument* page = frontWorld(workbench)) {
        page->showLevel(level);
    }
}

} // namespace

void installWorld(Workbench& workbench) {
    constexpr int section = 8;
    workbench.addPage("world", tr("World"), "world", [&workbench] { return new WorldDocument(workbench); });
    workbench.addCommand({.id = "world.open",
                          .text = tr("World Map"),
                          .menu = "Level",
                          .section = section,
                          .icon = "world",
                          .keys = {"Ctrl+Shift+M"}},
                         [&workbench] { openWorld(workbench); });

    // The page then turns off those that need a selection.
    const auto add = [&](const char* id, const QString& text, const char* icon, void (WorldDocument::*run)(),
                         const QString& shortText = {}) {
        QAction* action = workbench.addCommand(
            {.id = id, .text = text, .menu = "Level/World", .section = section, .icon = icon},
            [&workbench, run] {
                if (WorldDocument* page = frontWorld(workbench)) {
                    (page->*run)();
                }
            });
        action->setIconText(shortText);
        action->setEnabled(false);
        QObject::connect(&workbench, &Workbench::documentChanged, action,
                         [&workbench, action] { action->setEnabled(frontWorld(workbench) != nullptr); });
    };
    add("world.new_level", tr("New Level in World"), "add", &WorldDocument::newLevel, tr("New Level"));
    add("world.open_level", tr("Open Selected Level"), "open", &WorldDocument::openSelected, tr("Open"));
    add("world.start_here", tr("Start the Game in Selected Level"), "play", &WorldDocument::startInSelected,
        tr("Start Here"));
    add("world.take_out", tr("Take Out of World"), "remove", &WorldDocument::takeOutSelected, tr("Take Out"));
    add("world.new", tr("New World…"), "new", &WorldDocument::newWorld);
    add("world.rename", tr("Rename World…"), "rename", &WorldDocument::renameWorld);
    add("world.dissolve", tr("Dissolve World, Keeping Its Levels"), "trash", &WorldDocument::dissolveWorld);
}

} // namespace retake
