#include "editor/ui/prover/install.h"

#include "editor/ui/common/workbench.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/prover/reach_card.h"
#include "editor/ui/prover/route_card.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QBoxLayout>

namespace retake {
namespace {

/// The cards of the level in front are made when first needed, and go with its canvas.
RouteCard* cardsInFront(Workbench& workbench, double seconds) {
    LevelFocus* focus = workbench.levelFocus();
    auto* canvas = focus ? workbench.document()->findChild<ZoomView*>() : nullptr;
    if (!canvas) {
        return nullptr;
    }
    if (auto* made = canvas->findChild<RouteCard*>()) {
        return made;
    }
    auto* route = new RouteCard(workbench, *focus, seconds);
    auto* legend = new ReachCard(workbench, *focus, seconds);
    route->setFixedWidth(288);
    legend->setFixedWidth(232);

    // The top corners are the trail's and the minimap's. Cards never make the canvas any larger.
    auto* corner = new QHBoxLayout(canvas);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->setContentsMargins(8, 8, 8, 8);
    corner->addWidget(route, 0, Qt::AlignBottom | Qt::AlignLeft);
    corner->addWidget(legend, 0, Qt::AlignBottom | Qt::AlignLeft);
    corner->addStretch(1);
    const auto arrange = [=] {
        const bool roomy = canvas->width() >= route->width() + legend->width() + 24;
        corner->setDirection(roomy ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
    };
    QObject::connect(canvas, &ZoomView::viewChanged, corner, arrange);
    arrange();
    canvas->setMinimumSize(canvas->minimumSize().expandedTo({1, 1}));
    return route;
}

} // namespace

void installProver(Workbench& workbench, double seconds) {
    QAction* ask = workbench.addCommand(
        {"prover.ask", tr("Can This Be Finished?"), "Play", 5, "finish", {"F12"}, AssetKind::Level},
        [&workbench, seconds] {
            if (RouteCard* card = cardsInFront(workbench, seconds)) {
                card->ask();
            }
        });
    ask->setToolTip(tr("Can This Be Finished? Looks for a run that reaches the goal (%1)")
                        .arg(keyOf("prover.ask", "F12")));
    QAction* reach = workbench.addCommand({"prover.reach",
                                           tr("Show the Hero's Reach"),
                                           "Play",
                                           5,
                                           "reach",
                                           {"Shift+F12"},
                                           AssetKind::Level,
                                           true},
                                          [] {});

    const auto follow = [&workbench, reach, seconds] {
        if (reach->isChecked()) {
            cardsInFront(workbench, seconds);
        }
    };
    QObject::connect(reach, &QAction::toggled, reach, follow);
    QObject::connect(&workbench, &Workbench::documentChanged, reach, follow);
}

} // namespace retake
