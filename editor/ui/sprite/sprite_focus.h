#pragma once

#include "editor/art/mark_edits.h"
#include "editor/ui/common/workbench.h"

#include <QElapsedTimer>
#include <QTimer>

namespace retake {

/// Where the artist is in one open sprite: the frame, the selected frames, the clip and the mark. It keeps
/// them within what the sprite has.
class SpriteFocus : public QObject {
    Q_OBJECT

public:
    SpriteFocus(Workbench& workbench, std::string name);

    Workbench& workbench() const { return workbench_; }
    const Project& project() const { return workbench_.project(); }
    const std::string& name() const { return name_; }
    /// Empty once the asset is gone. Valid until the next edit.
    const SpriteProps& sprite() const { return *sprite_; }
    /// At most as many as can be edited.
    int frameCount() const { return frameCount_; }
    /// Valid until the next edit.
    Art artOf(int frame) const;

    int frame() const { return frame_; }
    /// In the order of picking. It holds `frame()`.
    const Frames& selected() const { return selected_; }
    /// Unless it is given, the clip changes to one that shows the frame, if need be.
    void select(int frame, Frames selected = {}, int clip = -1);
    /// Through the selected frames if there are several, or else through all.
    void step(int by);

    /// -1 when the sprite has none.
    int clipIndex() const { return clip_; }
    const Clip* clip() const { return clip_ < 0 ? nullptr : &sprite().clips[clip_]; }
    /// Those of the clip's frames that exist.
    Frames clipFrames() const;
    void chooseClip(int clip, bool selectsFrames);
    /// In milliseconds; 0 for a frame that is in no clip.
    int durationOf(int frame) const;

    /// The chosen mark, if this frame has it.
    std::optional<FrameMark> mark() const;
    void chooseMark(std::optional<FrameMark> mark);

    bool isPlaying() const { return player_.isActive(); }
    /// Takes the canvas through the clip. Any edit stops it.
    void setPlaying(bool playing);

    /// As `Workspace::edit`.
    bool edit(const QString& label, const Edit& edit, const QString& mergeKey = {});

signals:
    /// Any of the above, or the sprite, its image or a palette.
    void changed();
    void clipChosen();
    void markChosen();

private:
    void follow();
    void advance();

    Workbench& workbench_;
    std::string name_;
    Props<SpriteProps> sprite_;
    int frameCount_ = 0;
    int frame_ = 0;
    Frames selected_{0};
    int clip_ = -1;
    std::optional<FrameMark> mark_;
    QTimer player_;
    QElapsedTimer played_;
};

} // namespace retake
