#include "editor/ui/takes/take_actions.h"

#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/playtest/recordings.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/takes/expectations_dialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace retake {
namespace {

bool put(Workbench& workbench, const QString& label, const std::string& name, const Take& take) {
    return workbench.workspace().edit(label, [&](const Project& project) {
        const auto* old = project.find<Take>(name);
        return old && old->props == take.props ? project : project.with(name, take);
    });
}

QString warningFor(const Footage& played, const TakeOutcome& replayed) {
    const std::string difference = howReplayDiffers(played.moments(), played.length(), replayed);
    return difference.empty() ? QString()
                              : tr("This is not what you played: %1. A take holds only the keys, and the "
                                   "game has been changed since the run began.")
                                    .arg(translatedMessage(difference));
}

bool confirmAccepting(Workbench& workbench, const std::string& name, const QStringList& losses) {
    QMessageBox box(QMessageBox::NoIcon, tr("Accept the New Result"),
                    tr("%1 now %2. If you accept that, the test will no longer catch it.")
                        .arg(toQt(name), losses.join(tr(" and "))),
                    QMessageBox::Cancel, &workbench);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* accept = box.addButton(tr("Accept Anyway"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == accept;
}

} // namespace

std::string keepAsTest(Workbench& workbench) {
    if (const QAction* pause = workbench.command("play.pause"); pause && !pause->isChecked()) {
        workbench.trigger("play.pause");
    }
    Recordings& recordings = Recordings::of(workbench);
    emit recordings.refreshRequested();
    if (!recordings.current() || recordings.current()->take.props->inputs.empty()) {
        workbench.notify(tr("Nothing has been played yet. Press %1, play, and then keep the run.")
                             .arg(keyOf("play.start", "F5")));
        return {};
    }
    const Take take = withExpectations(recordings.current()->take, {});
    const Ptr<Footage> played = workbench.findChild<Rewinder*>()->shown()->footage;
    ExpectationsDialog dialog(&workbench, workbench.project(), take,
                              unusedName(workbench.project(), AssetKind::Take, take.props->level),
                              [played](const TakeOutcome& outcome) { return warningFor(*played, outcome); });
    const bool kept = dialog.exec() == QDialog::Accepted &&
                      put(workbench, tr("Keep as Test"), dialog.name(), dialog.take());
    return kept ? dialog.name() : "";
}

void editExpectations(Workbench& workbench, const std::string& name) {
    ExpectationsDialog dialog(&workbench, workbench.project(), require<Take>(workbench.project(), name),
                              name);
    if (dialog.exec() == QDialog::Accepted) {
        put(workbench, tr("Edit Expectations"), name, dialog.take());
    }
}

void acceptOutcome(Workbench& workbench, const std::string& name, const TakeOutcome& outcome) {
    const Take take = require<Take>(workbench.project(), name);
    const Take accepted = withOutcomeAccepted(take, outcome);
    QStringList losses;
    if (outcome.trace.goals.size() < std::max(goalsExpected(take), goalsKept(take))) {
        losses << tr("misses a goal");
    }
    if (outcome.deaths > 0 && take.props->expect && take.props->expect->noDeaths) {
        losses << tr("has a death");
    }
    if (losses.isEmpty() || confirmAccepting(workbench, name, losses)) {
        put(workbench, tr("Accept the New Result"), name, accepted);
    }
}

void watchTake(Workbench& workbench, const std::string& name, const TakeCheck* check) {
    const Take take = require<Take>(workbench.project(), name);
    if (check && !check->outcome) {
        throw Failure(check->problems.front());
    }
    const std::optional<std::int64_t> tick = check ? std::optional(check->tickToShow()) : std::nullopt;
    const std::string level = check ? check->outcome->levelAt(*tick) : take.props->level;
    if (workbench.project().find<Level>(level)) {
        workbench.open({AssetKey{AssetKind::Level, level}});
    }
    emit Recordings::of(workbench).watchRequested(take, toQt(name), tick);
}

std::string renameTake(Workbench& workbench, const std::string& name) {
    const AssetKey key{AssetKind::Take, name};
    const std::optional<QString> answer = askText(
        &workbench, tr("Rename"), tr("A new name for the take"), toQt(name),
        [&](const QString& text) { return headline(renameFault(workbench.project(), key, fromQt(text))); });
    const auto rename = [&](const Project& project) {
        return withAssetRenamed(project, key, fromQt(*answer));
    };
    return answer && workbench.workspace().edit(tr("Rename %1").arg(toQt(name)), rename) ? fromQt(*answer)
                                                                                         : "";
}

void deleteTake(Workbench& workbench, const std::string& name) {
    const auto remove = [&](const Project& project) {
        return withAssetDeleted(project, {AssetKind::Take, name});
    };
    if (workbench.workspace().edit(tr("Delete %1").arg(toQt(name)), remove)) {
        workbench.notify(
            tr("Deleted the take %1. %2 brings it back.").arg(toQt(name), keyOf("edit.undo", "Ctrl+Z")));
    }
}

} // namespace retake
