#include "editor/ui/sprite/sprite_focus.h"

#include "editor/art/clip_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"

namespace retake {

SpriteFocus::SpriteFocus(Workbench& workbench, std::string name)
    : workbench_(workbench), name_(std::move(name)) {
    player_.setTimerType(Qt::PreciseTimer);
    player_.setInterval(1000 / ticksPerSecond);
    connect(&player_, &QTimer::timeout, this, &SpriteFocus::advance);
    connect(&workbench.workspace(), &Workspace::changed, this, [this](const Change& change) {
        if (change.diff.find({AssetKind::Sprite, name_}) ||
            change.diff.find({AssetKind::Image, sprite().image}) || change.diff.touches(AssetKind::Palette)) {
            const std::string old = sprite().image;
            player_.stop();
            follow();
            if (change.cause == Change::Cause::Edit && sprite().image != old &&
                project().slot(AssetKind::Image, old) &&
                sprite().image == sheetNameFor(change.before, name_)) {
                workbench_.notify(
                    tr("%1 serves more than these frames, so this sprite now has its own sheet, %2.")
                        .arg(toQt(old), toQt(sprite().image)));
            }
        }
    });
    follow();
}

void SpriteFocus::follow() {
    const std::string clipName = clip() ? clip()->name : "";
    const auto* found = project().find<Sprite>(name_);
    sprite_ = found ? found->props : Props<SpriteProps>();
    const std::vector<Clip>& clips = sprite().clips;
    const int last = int(clips.size()) - 1;
    const auto same = std::ranges::find(clips, clipName, &Clip::name);
    if (clip_ < 0 || clip_ > last || clips[clip_].name != clipName) {
        clip_ = same != clips.end() ? int(same - clips.begin()) : std::min(std::max(clip_, 0), last);
    }
    frameCount_ = std::min(frameCountOf(project(), name_), mostEditedFrames);
    frame_ = std::clamp(frame_, 0, std::max(frameCount_ - 1, 0));
    std::erase_if(selected_, [this](int frame) { return frame >= frameCount_; });
    if (std::ranges::count(selected_, frame_) == 0) {
        selected_ = {frame_};
    }
    emit changed();
}

Art SpriteFocus::artOf(int frame) const {
    return frameArt(project(), Sprite(sprite_), frame);
}

void SpriteFocus::select(int frame, Frames selected, int clip) {
    player_.stop();
    frame_ = frame;
    selected_ = std::move(selected);
    if (const int showing = clip >= 0 ? clip : clipShowing(sprite(), frame, clip_); showing >= 0) {
        clip_ = showing;
    }
    follow();
}

void SpriteFocus::step(int by) {
    Frames among = selected_.size() > 1 ? selected_ : frameRun(0, std::max(frameCount_, 1));
    std::ranges::sort(among);
    const int place = int(std::ranges::find(among, frame_) - among.begin());
    select(among[floorMod(place + by, int(among.size()))], selected_);
}

Frames SpriteFocus::clipFrames() const {
    Frames frames = clip() ? clip()->frames : Frames();
    std::erase_if(frames, [this](int frame) { return frame < 0 || frame >= frameCount_; });
    return frames;
}

void SpriteFocus::chooseClip(int clip, bool selectsFrames) {
    clip_ = std::min(clip, int(sprite().clips.size()) - 1);
    Frames frames;
    std::ranges::copy_if(clipFrames(), std::back_inserter(frames),
                         [&](int frame) { return std::ranges::count(frames, frame) == 0; });
    if (!frames.empty() && std::ranges::count(frames, frame_) == 0) {
        frame_ = frames.front();
    }
    selected_ = selectsFrames ? frames : Frames();
    played_.start();
    follow();
    emit clipChosen();
}

int SpriteFocus::durationOf(int frame) const {
    return frameDuration(sprite(), frame, clip_);
}

std::optional<FrameMark> SpriteFocus::mark() const {
    return mark_ ? findMark(sprite(), frame_, *mark_) : std::nullopt;
}

void SpriteFocus::chooseMark(std::optional<FrameMark> mark) {
    mark_ = std::move(mark);
    emit changed();
    emit markChosen();
}

void SpriteFocus::setPlaying(bool playing) {
    if (playing && frameCount_ > 1) {
        played_.start();
        player_.start();
    } else {
        player_.stop();
    }
    emit changed();
}

void SpriteFocus::advance() {
    const Clip playing = clipFrames().empty() ? Clip{"", frameRun(0, frameCount_)} : *clip();
    const std::int64_t ticks = played_.elapsed() * ticksPerSecond / 1000;
    if (playing.mode == ClipMode::Once && ticks >= playing.length()) {
        player_.stop();
    }
    if (const int frame = playing.frameAt(ticks); frame != frame_ || !isPlaying()) {
        frame_ = frame;
        follow();
    }
}

bool SpriteFocus::edit(const QString& label, const Edit& edit, const QString& mergeKey) {
    return workbench_.workspace().edit(label, edit, mergeKey);
}

} // namespace retake
