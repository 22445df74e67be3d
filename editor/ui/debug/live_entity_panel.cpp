#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/debug/keeping.h"
#include "editor/ui/debug/live_follower.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/debug/tuning_form.h"
#include "editor/ui/debug/value_tree.h"
#include "editor/ui/inspector/inputs.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace retake {
namespace {

constexpr std::size_t mostListed = 60;

using Listing = std::vector<std::pair<Handle, std::string>>;

QString menuText(const std::string& text) {
    return toQt(text).replace('&', "&&");
}

/// Players, then those with a name or a script, then the rest.
Listing listEntities(const World& world) {
    std::vector<Handle> entities = allEntities(world);
    std::ranges::stable_sort(entities, {}, [&](Handle entity) {
        return entity == world.player()                                         ? 0
               : !world.name(entity).empty() || world.components(entity).script ? 1
                                                                                : 2;
    });
    Listing listing;
    for (std::size_t index = 0; index < std::min(entities.size(), mostListed); ++index) {
        listing.emplace_back(entities[index], liveLabel(world, entities[index]));
    }
    return listing;
}

class LiveEntityPanel : public QWidget {
public:
    explicit LiveEntityPanel(Workbench& workbench)
        : workbench_(workbench), live_(LiveGame::of(workbench)), form_(new TuningForm(workbench)) {
        form_->setObjectName("tuningForm");
        form_->tunedChanged = [this] { showHeader(); };
        state_->setObjectName("scriptState");
        state_->setHeaderHidden(true);
        state_->setColumnWidth(0, 110);
        state_->setAdvice(tr("Scripts have stored nothing on it."));
        state_->assignThrough(workbench, [this] { return DebugScope{.self = live_.picked()}; });
        layOut();

        connect(state_, &ValueTree::unfolded, this, &LiveEntityPanel::look);
        connect(&live_, &LiveGame::started, this, [this] {
            if (!live_.isResumed()) {
                form_->forgetAll();
            }
        });
        connect(keep_, &QPushButton::clicked, this, &LiveEntityPanel::offerToKeep);
        new LiveFollower(this, live_, [this] { look(); });
        showHeader();
    }

private:
    void layOut() {
        title_->setObjectName("liveTitle");
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        keep_->setObjectName("keepTuned");
        keep_->setProperty("role", "primary");
        keep_->setToolTip(tr("Write what you have tuned into the project"));
        keep_->setStyleSheet("QPushButton { padding: 2px 10px; }");
        chooser_ = makeIconButton("chevron-down", tr("Choose another entity"), [this] { offerEntities(); });
        auto* header = new QHBoxLayout;
        header->setContentsMargins(4, 2, 6, 0);
        header->setSpacing(4);
        header->addWidget(chooser_);
        header->addWidget(title_, 1);
        header->addWidget(keep_);

        auto* tabs = new QTabWidget;
        tabs->addTab(scrolling({form_}), tr("Fields"));
        tabs->addTab(state_, tr("Script state"));
        pages_->addWidget(
            makeEmptyState("inspect", tr("While you play, Ctrl+click an entity in the game to tune it.")));
        pages_->addWidget(tabs);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(header);
        layout->addWidget(pages_, 1);
    }

    void look() {
        if (!live_.picked()) {
            form_->display({});
            showHeader();
            return;
        }
        const Handle entity = live_.picked();
        live_.ask(
            this,
            [entity, opened = state_->opened()](World& world, ScriptDebugger& debugger) {
                return std::tuple(reportOn(world, entity), debugger.storedOn(entity, opened), world.tick());
            },
            [this, entity](const auto& found) {
                if (const auto& [report, stored, tick] = found; entity == live_.picked()) {
                    form_->display(report);
                    state_->display(stored, tick);
                    showHeader();
                }
            });
    }

    void showHeader() {
        const std::optional<EntityReport>& report = form_->report();
        pages_->setCurrentIndex(report ? 1 : 0);
        chooser_->setEnabled(live_.isRunning());
        title_->setText(report ? toQt(report->label) : live_.picked() ? tr("It is gone") : tr("No entity"));
        const std::vector<Path> tuned = form_->tuned();
        const auto count = std::ranges::count_if(tuned, [&](const Path& path) {
            return canKeep(workbench_.project(), *report, path, KeepIn::Entity) ||
                   canKeep(workbench_.project(), *report, path, KeepIn::Prefab);
        });
        keep_->setText(count > 1 ? tr("Keep %1…").arg(count) : tr("Keep…"));
        keep_->setEnabled(count > 0);
    }

    void offerEntities() {
        live_.ask(this, listEntities, [this](const Listing& listing) {
            QMenu* menu = makePopup(chooser_);
            for (const auto& [entity, label] : listing) {
                menu->addAction(menuText(label), this, [this, chosen = entity] { live_.pick(chosen); });
            }
            if (listing.size() == mostListed) {
                menu->addAction(tr("Ctrl+click any other in the game"))->setEnabled(false);
            }
            popUnder(menu, chooser_);
        });
    }

    void offerToKeep() {
        const std::vector<Path> tuned = form_->tuned();
        QMenu* menu = makePopup(keep_);
        addPlaces(*menu, tuned);
        if (tuned.size() > 1) {
            menu->addSeparator();
            for (const Path& path : tuned) {
                addPlaces(*menu->addMenu(tr("Only %1").arg(
                              menuText(labelOf(std::get<std::string>(path.back()))).toLower())),
                          {path});
            }
        }
        popUnder(menu, keep_);
    }

    void addPlaces(QMenu& menu, const std::vector<Path>& paths) {
        const EntityReport report = *form_->report();
        for (const KeepIn place : {KeepIn::Entity, KeepIn::Prefab}) {
            std::vector<Path> kept = paths;
            std::erase_if(
                kept, [&](const Path& path) { return !canKeep(workbench_.project(), report, path, place); });
            const bool inEntity = place == KeepIn::Entity;
            QString text =
                inEntity ? tr("In this entity") : tr("In the prefab %1").arg(menuText(report.prefab));
            if (!kept.empty() && kept.size() < paths.size()) {
                text += tr(" (%1 of %2)").arg(kept.size()).arg(paths.size());
            }
            menu.addAction(icon(inEntity ? "place" : "prefab"), text.trimmed(), this,
                           [this, report, kept, place] { keep(report, kept, place); })
                ->setEnabled(!kept.empty());
        }
    }

    void keep(const EntityReport& report, const std::vector<Path>& paths, KeepIn place) {
        const bool kept = workbench_.workspace().edit(tr("Keep Tuned Values"), [&](Project project) {
            for (const Path& path : paths) {
                project = withKept(project, report, path, place);
            }
            return project;
        });
        if (kept) {
            form_->forget(report.handle, paths);
            showHeader();
        }
    }

    Workbench& workbench_;
    LiveGame& live_;
    TuningForm* form_;
    ValueTree* state_ = new ValueTree(tr("Name"));
    QStackedWidget* pages_ = new QStackedWidget;
    QLabel* title_ = makeLabel({}, "heading");
    QPushButton* keep_ = new QPushButton;
    QToolButton* chooser_ = nullptr;
};

} // namespace

QWidget* makeLiveEntityPanel(Workbench& workbench) {
    return new LiveEntityPanel(workbench);
}

} // namespace retake
