#include "editor/ui/sprite/sprite_actions.h"

#include "editor/art/clip_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/sprite_placing.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/widgets.h"

#include <QMenu>
#include <QPointer>

namespace retake {
namespace {

using NameFault = std::function<std::string(const std::string&)>;

/// Nothing when it is cancelled, or the sprite has gone.
std::optional<std::string> askName(SpriteFocus& focus, const QString& title, const std::string& initial,
                                   const NameFault& fault) {
    const QPointer<SpriteFocus> alive(&focus);
    focus.setPlaying(false);
    const std::optional<QString> name =
        askText(&focus.workbench(), title, tr("Name"), toQt(initial), [&](const QString& text) {
            const QString why = alive ? translatedMessage(fault(fromQt(text))) : QString();
            return capitalised(why);
        });
    return name && alive ? std::optional(fromQt(*name)) : std::nullopt;
}

/// `change` is called with the project, the sprite's name and then `arguments`.
template <class Function, class... Arguments>
bool editSprite(SpriteFocus& focus, const QString& label, Function change, Arguments... arguments) {
    return focus.edit(label,
                      [&](const Project& project) { return change(project, focus.name(), arguments...); });
}

FrameMark requireMark(const SpriteFocus& focus) {
    if (!focus.mark()) {
        throw Failure("", 0, fromQt(tr("choose one of this frame's marks first")));
    }
    return *focus.mark();
}

} // namespace

void duplicateFrames(SpriteFocus& focus) {
    const int first = std::ranges::max(focus.selected()) + 1;
    const int count = int(focus.selected().size());
    if (editSprite(focus, tr("New frame"), withFramesDuplicated, focus.selected())) {
        focus.select(first, frameRun(first, count));
    }
}

void addBlankFrame(SpriteFocus& focus) {
    if (const int after = focus.frame(); editSprite(focus, tr("New empty frame"), withBlankFrame, after)) {
        focus.select(after + 1);
    }
}

void deleteFrames(SpriteFocus& focus) {
    if (const int first = std::ranges::min(focus.selected());
        editSprite(focus, tr("Delete frames"), withFramesDeleted, focus.selected())) {
        focus.select(first);
    }
}

void reverseFrames(SpriteFocus& focus) {
    if (focus.selected().size() < 2) {
        throw Failure("", 0, fromQt(tr("select several frames first: Shift-click in the timeline")));
    }
    editSprite(focus, tr("Reverse frames"), withFramesReversed, focus.selected());
}

void moveFrames(SpriteFocus& focus, int before) {
    const Frames moved = focus.selected();
    const auto countBelow = [&](int limit) {
        return int(std::ranges::count_if(moved, [limit](int frame) { return frame < limit; }));
    };
    const int first = before - countBelow(before);
    const int current = first + countBelow(focus.frame());
    if (editSprite(focus, tr("Move frames"), withFramesMoved, moved, before)) {
        focus.select(current, frameRun(first, int(moved.size())));
    }
}

void setDurations(SpriteFocus& focus, int milliseconds) {
    const bool wasPlaying = focus.isPlaying();
    focus.edit(
        tr("Change duration"),
        [&](const Project& project) {
            return withFrameDurations(project, focus.name(), focus.clipIndex(), focus.selected(),
                                      milliseconds);
        },
        "duration " + toQt(focus.name() + ' ' + framesText(focus.selected())));
    focus.setPlaying(wasPlaying);
}

void askForNewClip(SpriteFocus& focus) {
    std::string suggestion;
    // Movers play these by themselves.
    for (const char* usual : {"hurt", "fall", "jump", "run", firstClipName}) {
        suggestion = focus.sprite().findClip(usual) ? suggestion : usual;
    }
    const auto name = askName(focus, tr("New clip"), suggestion,
                              [&](const std::string& text) { return clipNameFault(focus.sprite(), text); });
    if (name && editSprite(focus, tr("New clip"), withClipAdded, *name, focus.selected())) {
        focus.chooseClip(int(focus.sprite().clips.size()) - 1, true);
    }
}

void askToRenameClip(SpriteFocus& focus) {
    const std::string old = focus.clip()->name;
    const auto name = askName(focus, tr("Rename clip"), old, [&](const std::string& text) {
        return text == old ? "" : clipNameFault(focus.sprite(), text);
    });
    if (name) {
        editSprite(focus, tr("Rename clip"), withClipRenamed, focus.clipIndex(), *name);
    }
}

void deleteClip(SpriteFocus& focus) {
    editSprite(focus, tr("Delete clip"), withClipDeleted, focus.clipIndex());
}

void giveFramesToClip(SpriteFocus& focus) {
    editSprite(focus, tr("Change clip"), withClipFrames, focus.clipIndex(), focus.selected());
}

void makeClipFirst(SpriteFocus& focus) {
    editSprite(focus, tr("Make clip first"), withClipFirst, focus.clipIndex());
}

void askForEvent(SpriteFocus& focus) {
    constexpr auto kind = FrameMark::Kind::Event;
    const auto name = askName(focus, tr("Add frame event"), nextMarkName(focus.sprite(), focus.frame(), kind),
                              markNameFault);
    if (name &&
        editSprite(focus, tr("Add frame event"), withMark, focus.selected(), FrameMark{kind, *name})) {
        focus.chooseMark(FrameMark{kind, *name});
    }
}

void askToRenameMark(SpriteFocus& focus, const Frames& frames) {
    const FrameMark mark = requireMark(focus);
    const auto name = mark.kind == FrameMark::Kind::Pivot
                          ? std::nullopt
                          : askName(focus, tr("Rename mark"), mark.name, markNameFault);
    if (name && editSprite(focus, tr("Rename mark"), withMarkRenamed, frames, mark, *name)) {
        focus.chooseMark(FrameMark{mark.kind, *name});
    }
}

void copyMark(SpriteFocus& focus, const Frames& frames) {
    if (editSprite(focus, tr("Copy mark"), withMark, frames, requireMark(focus))) {
        focus.workbench().notify(
            tr("Copied to %1.").arg(counted(std::ssize(frames), "%n frame", "%n frames")));
    }
}

void deleteMark(SpriteFocus& focus, const Frames& frames) {
    editSprite(focus, tr("Delete mark"), withoutMark, frames, requireMark(focus));
}

void toggleOwnPivot(SpriteFocus& focus) {
    const Point at = focus.sprite().pivotOf(focus.frame(), focus.artOf(focus.frame()).rect.size()).rounded();
    const FrameMark pivot{FrameMark::Kind::Pivot, "", Rect::at(at, {})};
    editSprite(focus, tr("Change pivot"),
               findMark(focus.sprite(), focus.frame(), pivot) ? withoutMark : withMark, focus.selected(),
               pivot);
    focus.chooseMark(pivot);
}

void askToMakePrefab(SpriteFocus& focus) {
    Workbench& workbench = focus.workbench();
    const auto name =
        askName(focus, tr("Make prefab"), unusedName(focus.project(), AssetKind::Prefab, focus.name()),
                [&](const std::string& text) {
                    return newNameFault(workbench.project(), {AssetKind::Prefab, text});
                });
    if (name && focus.edit(tr("Make prefab"), [&](const Project& project) {
            return project.with(*name, Prefab(Props<PrefabProps>().with(
                                           "components", componentsShowing(project, focus.name()))));
        })) {
        workbench.toolbox().choose([&](ToolChoices& choices) { choices.prefab = *name; });
        workbench.open({AssetKey{AssetKind::Prefab, *name}});
    }
}

void addSpriteCommands(QMenu& menu, const Workbench& workbench, const QStringList& ids) {
    for (const QString& id : ids) {
        if (id.isEmpty()) {
            menu.addSeparator();
        } else {
            menu.addAction(workbench.command("sprite." + id));
        }
    }
}

} // namespace retake
