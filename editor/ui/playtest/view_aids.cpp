#include "editor/ui/playtest/view_aids.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/playtest/game_view.h"
#include "editor/ui/playtest/live_game.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace retake {
namespace {

struct OverlayCommand {
    const char* id;
    const char* text;
    bool Overlays::*shown;
};

constexpr OverlayCommand overlayCommands[] = {
    {"play.show_colliders", QT_TR_NOOP("Show Colliders"), &Overlays::colliders},
    {"play.show_triggers", QT_TR_NOOP("Show Triggers"), &Overlays::triggers},
    {"play.show_paths", QT_TR_NOOP("Show Paths"), &Overlays::paths}};

/// Another click on the same place goes on to the entity behind.
void pickAt(LiveGame& live, Vec2 pixel) {
    live.ask(
        &live, [pixel](World& world) { return entitiesAt(world, pixel); },
        [&live](const std::vector<Handle>& found) {
            const auto picked = std::ranges::find(found, live.picked());
            const std::size_t next = picked == found.end() ? 0 : picked - found.begin() + 1;
            live.pick(found.empty() ? Handle() : found[next % found.size()]);
        });
}

} // namespace

QWidget* makeViewAids(Workbench& workbench, GameView& view) {
    LiveGame& live = LiveGame::of(workbench);
    QAction* inspect = workbench.addCommand(
        {"play.inspect", tr("Inspect by Clicking"), "Play", 4, "inspect", {"Ctrl+Shift+C"}, {}, true}, [] {});
    inspect->setToolTip(
        tr("Click an entity in the game to inspect and tune it (%1).\nCtrl+click does so at any time.")
            .arg(keyOf("play.inspect", "Ctrl+Shift+C")));
    QObject::connect(inspect, &QAction::toggled, &view, &GameView::setInspecting);
    QObject::connect(&live, &LiveGame::stopped, inspect, [inspect] { inspect->setChecked(false); });
    QObject::connect(&view, &GameView::pointedOut, &live, [&live](Vec2 pixel) { pickAt(live, pixel); });

    QToolButton* overlays = makeIconButton("eye", tr("Overlays: colliders, triggers and paths"), [] {});
    overlays->setMenu(new QMenu(overlays));
    overlays->setPopupMode(QToolButton::InstantPopup);
    for (const OverlayCommand& each : overlayCommands) {
        QAction* action =
            workbench.addCommand({each.id, tr(each.text), "Play/Overlays", 4, "", {}, {}, true}, [] {});
        QObject::connect(action, &QAction::toggled, &live,
                         [&live, shown = each.shown](bool on) { live.setOverlay(shown, on); });
        overlays->menu()->addAction(action);
    }

    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(makeIconButton(inspect));
    row->addWidget(overlays);
    return buttons;
}

} // namespace retake
