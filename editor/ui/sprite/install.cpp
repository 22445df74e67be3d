#include "editor/ui/sprite/install.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/sprite/mark_tools.h"
#include "editor/ui/sprite/new_sprite.h"
#include "editor/ui/sprite/sprite_actions.h"
#include "editor/ui/sprite/sprite_document.h"

namespace retake {
namespace {

/// Adds the commands of sprite documents, and enables each while the one in front has what it needs.
class SpriteCommands : public QObject {
public:
    explicit SpriteCommands(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
        addFrames();
        addClips();
        addMarks();
        add({"export", tr("Export Clip…"), "", 6, "export"}, Needs::Frames, askToExportClip);
        add({"make_prefab", tr("Make Prefab of Sprite…"), "", 6, "prefab"}, Needs::Frames, askToMakePrefab);
        connect(&workbench, &Workbench::documentChanged, this, &SpriteCommands::followDocument);
        followDocument();
    }

private:
    enum class Needs { Frames, Clip, Mark };

    SpriteDocument* front() const { return dynamic_cast<SpriteDocument*>(workbench_.document()); }

    QAction* add(Command command, Needs needs, const std::function<void(SpriteFocus&)>& run) {
        command.id.prepend("sprite.");
        command.menu.prepend("Art");
        command.scope = AssetKind::Sprite;
        QAction* action = workbench_.addCommand(command, [this, run] { run(front()->focus()); });
        needs_.emplace_back(action, needs);
        return action;
    }

    void addFrames() {
        const QString menu = "/Frames";
        play_ = add({"play", tr("Play Clip"), menu, 5, "play", {"Return"}, {}, true}, Needs::Frames,
                    [](SpriteFocus& focus) { focus.setPlaying(!focus.isPlaying()); });
        // Fields and lists need that key, so the document takes it only when they have no use for it.
        play_->setShortcutContext(Qt::WidgetShortcut);
        add({"previous", tr("Previous Frame"), menu, 5, "", {","}}, Needs::Frames,
            [](SpriteFocus& focus) { focus.step(-1); });
        add({"next", tr("Next Frame"), menu, 5, "", {"."}}, Needs::Frames,
            [](SpriteFocus& focus) { focus.step(1); });
        add({"onion", tr("Onion Skin"), menu, 5, "onion-skin", {"F3"}, {}, true}, Needs::Frames,
            [this](SpriteFocus&) { front()->refresh(); });
        add({"frame_new", tr("New Frame"), menu, 6, "frame-new", {"Alt+N"}}, Needs::Frames, duplicateFrames);
        add({"frame_blank", tr("New Empty Frame"), menu, 6, "frame-empty", {"Alt+B"}}, Needs::Frames,
            addBlankFrame);
        add({"frame_delete", tr("Delete Frames"), menu, 6, "trash", {"Alt+C"}}, Needs::Frames, deleteFrames);
        add({"frame_reverse", tr("Reverse Frames"), menu, 7, "", {"Alt+I"}}, Needs::Frames, reverseFrames);
        add({"frame_earlier", tr("Move Frames Earlier"), menu, 7, "", {"Alt+,"}}, Needs::Frames,
            [](SpriteFocus& focus) {
                moveFrames(focus, std::max(std::ranges::min(focus.selected()) - 1, 0));
            });
        add({"frame_later", tr("Move Frames Later"), menu, 7, "", {"Alt+."}}, Needs::Frames,
            [](SpriteFocus& focus) {
                moveFrames(focus, std::min(std::ranges::max(focus.selected()) + 2, focus.frameCount()));
            });
        add({"duration", tr("Frame Duration"), menu, 7, "", {"P"}}, Needs::Frames,
            [this](SpriteFocus&) { front()->editDuration(); });
    }

    void addClips() {
        const QString menu = "/Clips";
        add({"clip_new", tr("New Clip from Frames…"), menu, 5, "clip-new", {"Alt+T"}}, Needs::Frames,
            askForNewClip);
        add({"clip_frames", tr("Give Selected Frames to Clip"), menu, 5, "apply"}, Needs::Clip,
            giveFramesToClip);
        add({"clip_first", tr("Play This Clip by Default"), menu, 5, "arrow-up"}, Needs::Clip, makeClipFirst);
        add({"clip_rename", tr("Rename Clip…"), menu, 5, "rename"}, Needs::Clip, askToRenameClip);
        add({"clip_delete", tr("Delete Clip"), menu, 5, "trash"}, Needs::Clip, deleteClip);
        constexpr std::array words{QT_TR_NOOP("Play Forward"), QT_TR_NOOP("Play in Reverse"),
                                   QT_TR_NOOP("Play Ping-Pong"), QT_TR_NOOP("Play Once")};
        for (const std::string& mode : Clip::schema().find("mode")->choices) {
            modes_.push_back(
                add({"clip_mode." + toQt(mode), tr(words.at(modes_.size())), menu, 6, "", {}, {}, true},
                    Needs::Clip, [this, mode](SpriteFocus& focus) {
                        focus.edit(tr("Change clip"), [&](const Project& project) {
                            return withField(project, {AssetKind::Sprite, focus.name()},
                                             {"clips", focus.clipIndex(), "mode"}, mode);
                        });
                        enable();
                    }));
        }
    }

    void addMarks() {
        const QString menu = "/Marks";
        const auto addTool = [&](FrameMark::Kind kind, const QString& text, const char* key) {
            add({markCommand(kind).section('.', 1), text, menu, 5, markIcon(kind), {key}, {}, true},
                Needs::Frames,
                [this, kind](SpriteFocus&) { front()->editor().chooseTool(markCommand(kind)); });
        };
        addTool(FrameMark::Kind::Box, tr("Hit Box"), "Shift+C");
        addTool(FrameMark::Kind::Point, tr("Attachment Point"), "Shift+A");
        addTool(FrameMark::Kind::Pivot, tr("Pivot"), "Shift+O");
        add({"event", tr("Add Frame Event…"), menu, 5, markIcon(FrameMark::Kind::Event)}, Needs::Frames,
            askForEvent);
        add({"own_pivot", tr("Frame Has Own Pivot"), menu, 5, "", {}, {}, true}, Needs::Frames,
            toggleOwnPivot);

        const auto everyFrame = [](const SpriteFocus& focus) { return frameRun(0, focus.frameCount()); };
        add({"mark_clip", tr("Copy Mark to the Clip's Frames"), menu, 6, "copy-to-clip"}, Needs::Mark,
            [](SpriteFocus& focus) { copyMark(focus, focus.clipFrames()); });
        add({"mark_all", tr("Copy Mark to Every Frame"), menu, 6, "copy-to-all"}, Needs::Mark,
            [=](SpriteFocus& focus) { copyMark(focus, everyFrame(focus)); });
        add({"mark_rename", tr("Rename Mark in Every Frame…"), menu, 7, "rename"}, Needs::Mark,
            [=](SpriteFocus& focus) { askToRenameMark(focus, everyFrame(focus)); });
        add({"mark_rename_here", tr("Rename Mark in Selected Frames…"), menu, 7}, Needs::Mark,
            [](SpriteFocus& focus) { askToRenameMark(focus, focus.selected()); });
        add({"mark_delete", tr("Delete Mark from Selected Frames"), menu, 8, "trash"}, Needs::Mark,
            [](SpriteFocus& focus) { deleteMark(focus, focus.selected()); });
        add({"mark_delete_all", tr("Delete Mark from Every Frame"), menu, 8}, Needs::Mark,
            [=](SpriteFocus& focus) { deleteMark(focus, everyFrame(focus)); });
    }

    void followDocument() {
        disconnect(following_);
        if (front()) {
            following_ = connect(&front()->focus(), &SpriteFocus::changed, this, &SpriteCommands::enable);
        }
        enable();
    }

    void enable() const {
        const SpriteFocus* focus = front() && front()->focus().frameCount() > 0 ? &front()->focus() : nullptr;
        const Clip* clip = focus ? focus->clip() : nullptr;
        const bool hasMark = focus && focus->mark();
        for (const auto& [action, needs] : needs_) {
            action->setEnabled(needs == Needs::Clip   ? clip != nullptr
                               : needs == Needs::Mark ? hasMark
                                                      : focus != nullptr);
        }
        for (std::size_t mode = 0; mode < modes_.size(); ++mode) {
            modes_[mode]->setChecked(clip && clip->mode == ClipMode(mode));
        }
        play_->setChecked(focus && focus->isPlaying());
        workbench_.command("sprite.own_pivot")
            ->setChecked(focus && findMark(focus->sprite(), focus->frame(), {FrameMark::Kind::Pivot}));
    }

    Workbench& workbench_;
    std::vector<std::pair<QAction*, Needs>> needs_;
    std::vector<QAction*> modes_;
    QAction* play_ = nullptr;
    QMetaObject::Connection following_;
};

} // namespace

void installSprites(Workbench& workbench) {
    workbench.addDocumentKind(AssetKind::Sprite, [&workbench](const std::string& name) {
        return new SpriteDocument(workbench, name);
    });
    workbench.addCommand({"sprite.new", tr("New Sprite…"), "File/New", 0, "sprite"},
                         [&workbench] { askForNewSprite(workbench); });
    new SpriteCommands(workbench);
    workbench.addCommand(
        {"sprite.slice", tr("Slice into Sprite…"), "Art", 6, "slice", {}, AssetKind::Image}, [&workbench] {
            const AssetKey key = *workbench.tabs().frontKey();
            const std::string image = key.kind == AssetKind::Sprite
                                          ? require<Sprite>(workbench.project(), key.name).props->image
                                          : key.name;
            askForNewSprite(workbench, image);
        });
}

} // namespace retake
