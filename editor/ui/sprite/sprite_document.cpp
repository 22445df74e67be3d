#include "editor/ui/sprite/sprite_document.h"

#include "editor/art/layers.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/pixel/pixel_canvas.h"
#include "editor/ui/sprite/clip_preview.h"
#include "editor/ui/sprite/frame_strip.h"
#include "editor/ui/sprite/mark_tools.h"
#include "editor/ui/sprite/sprite_actions.h"
#include "editor/ui/sprite/sprite_inspector.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolBar>

namespace retake {
namespace {

constexpr Color earlierTint{0x70ff5060};
constexpr Color laterTint{0x7050a0ff};

/// Areas that cover what differs in any layer of two images of one size and depth.
std::vector<Rect> changedAreas(const Image& before, const Image& after) {
    const std::vector<ImageLayer> old = layersOf(before);
    const std::vector<ImageLayer> now = layersOf(after);
    std::vector<Rect> areas;
    for (std::size_t layer = 0; old.size() == now.size() && layer < now.size(); ++layer) {
        std::ranges::copy(Image::differences(*old[layer].pixels, *now[layer].pixels),
                          std::back_inserter(areas));
    }
    return areas;
}

/// Those whose pixels or marks differ, as long as the sprite is cut in the same way.
Frames changedFrames(const Change& change, const std::string& name) {
    const auto* before = change.before.find<Sprite>(name);
    const auto* after = change.after.find<Sprite>(name);
    const auto* old = before ? change.before.find<Image>(before->props->image) : nullptr;
    const auto* now = after ? change.after.find<Image>(after->props->image) : nullptr;
    if (!old || !now || old->size() != now->size() || old->isIndexed() != now->isIndexed()) {
        return {};
    }
    const std::vector<Rect> areas = changedAreas(*old, *now);
    const std::vector<ImageLayer> oldLayers = layersOf(*old);
    const std::vector<ImageLayer> newLayers = layersOf(*now);
    // A block of the image may hold several frames.
    const auto differsIn = [&](Rect part) {
        return !part.empty() &&
               !std::ranges::equal(oldLayers, newLayers, [part](const ImageLayer& a, const ImageLayer& b) {
                   return a.pixels->texels(part) == b.pixels->texels(part);
               });
    };
    Frames frames;
    for (int frame = 0; frame < std::min(after->props->framesIn(now->size()), mostEditedFrames); ++frame) {
        const Rect area = after->props->frameRect(frame, now->size());
        if ((before != after && marksIn(*before->props, frame) != marksIn(*after->props, frame)) ||
            std::ranges::any_of(areas, [&](Rect each) { return differsIn(each.intersected(area)); })) {
            frames.push_back(frame);
        }
    }
    return frames;
}

} // namespace

SpriteDocument::SpriteDocument(Workbench& workbench, const std::string& name)
    : focus_(workbench, name),
      editor_(new PixelEditor(workbench)),
      strip_(new FrameStrip(focus_)),
      duration_(new QSpinBox),
      timeline_(makeTimeline()),
      advice_(makeEmptyState("sprite",
                             tr("No frame fits this sprite's image. Choose the image and the frame size "
                                "in the inspector, under Sprite."))) {
    using enum FrameMark::Kind;
    for (const FrameMark::Kind kind : {Box, Point, Pivot}) {
        editor_->addTool(markCommand(kind), makeMarkTool(focus_, kind));
    }
    editor_->setReshaper([name](const Project& project, const Reshape& reshape) {
        return withFramesReshaped(project, name, reshape);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(editor_, 1);
    layout->addWidget(advice_, 1);
    layout->addWidget(timeline_);
    setFocusProxy(editor_);
    strip_->setFocusProxy(editor_);
    connect(&focus_, &SpriteFocus::changed, this, &SpriteDocument::refresh);
    refresh();
}

SpriteDocument::~SpriteDocument() {
    // They refer to the focus, and a drag that is taken back as they go must reach none of them.
    focus_.blockSignals(true);
    delete timeline_;
    delete editor_;
}

QWidget* SpriteDocument::makeTimeline() {
    const Field& field = *Clip::schema().find("duration");
    duration_->setObjectName("frameDuration");
    duration_->setRange(int(field.min), int(field.max));
    duration_->setSingleStep(10);
    duration_->setSuffix(tr(" ms"));
    duration_->setFixedWidth(76);
    duration_->setKeyboardTracking(false);
    duration_->setFocusPolicy(Qt::ClickFocus);
    duration_->setToolTip(tr("How long the selected frames show"));
    connect(duration_, &QSpinBox::valueChanged, this,
            [this](int milliseconds) { setDurations(focus_, milliseconds); });

    QToolBar* bar = makeToolBar();
    const auto add = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            bar->addAction(focus_.workbench().command(QString("sprite.") + id));
        }
    };
    add({"play", "onion"});
    bar->addSeparator();
    add({"frame_new", "frame_blank", "frame_delete"});
    bar->addWidget(duration_);
    bar->addSeparator();
    add({"clip_new", "event"});

    auto* timeline = new QWidget;
    auto* layout = new QGridLayout(timeline);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar, 0, 0);
    layout->addWidget(strip_, 1, 0);
    layout->addWidget(new ClipPreview(focus_), 0, 1, 2, 1);
    return timeline;
}

void SpriteDocument::refresh() {
    const bool hasFrames = focus_.frameCount() > 0;
    advice_->setVisible(!hasFrames);
    editor_->setVisible(hasFrames);
    timeline_->setVisible(hasFrames);
    const SpriteProps& sprite = focus_.sprite();
    const auto* image = hasFrames ? focus_.project().find<Image>(sprite.image) : nullptr;
    std::vector<Rect> areas;
    for (int frame = 0; image && frame < focus_.frameCount(); ++frame) {
        areas.push_back(sprite.frameRect(frame, image->size()));
    }
    if (const PixelTarget target =
            image ? PixelTarget{sprite.image, areas[focus_.frame()], sprite.colorKey} : PixelTarget();
        target != editor_->target()) {
        editor_->showTarget(target);
    }
    editor_->setTrimAreas(std::move(areas));
    showOnionSkins();
    // Otherwise a stroke would repaint the whole canvas.
    if (editor_->canvas().markTool()) {
        editor_->updateMarks();
    }

    const int milliseconds = focus_.durationOf(focus_.frame());
    const QSignalBlocker quiet(duration_);
    duration_->setEnabled(milliseconds > 0);
    duration_->setValue(milliseconds > 0 ? milliseconds : Clip().duration);
}

void SpriteDocument::showOnionSkins() {
    std::vector<OnionSkin> skins;
    if (focus_.workbench().command("sprite.onion")->isChecked() && !focus_.isPlaying()) {
        Frames frames = focus_.clipFrames();
        const bool inClip = frames.size() > 1 && std::ranges::count(frames, focus_.frame()) > 0;
        frames = inClip ? frames : frameRun(0, focus_.frameCount());
        const bool loops = inClip && frames.size() > 2 && focus_.clip()->mode <= ClipMode::Reverse;
        const int count = int(frames.size());
        const int place = int(std::ranges::find(frames, focus_.frame()) - frames.begin());
        for (const int other : {place + 1, place - 1}) {
            if (loops || (other >= 0 && other < count)) {
                skins.push_back({focus_.artOf(frames[floorMod(other, count)]).rect,
                                 other < place ? earlierTint : laterTint});
            }
        }
    }
    editor_->setOnionSkins(std::move(skins));
}

void SpriteDocument::editDuration() {
    if (!duration_->isEnabled()) {
        throw Failure("", 0, fromQt(tr("a frame has a duration once it is in a clip")));
    }
    duration_->setFocus();
    duration_->selectAll();
}

QWidget* SpriteDocument::makeInspector() {
    return makeSpriteInspector(focus_, editor_->makeLayerList());
}

bool SpriteDocument::shows(const Change& change) const {
    const std::string& image = focus_.sprite().image;
    return change.diff.find({AssetKind::Image, image}) ||
           change.diff.find({AssetKind::Palette, paletteOfImage(focus_.project(), image)});
}

void SpriteDocument::reveal(const Change& change) {
    const Frames frames = changedFrames(change, focus_.name());
    if (!frames.empty() && std::ranges::count(frames, focus_.frame()) == 0) {
        focus_.select(frames.front());
    }
}

void SpriteDocument::perform(EditAction action) {
    // The timeline never has the keyboard, so it is the pointer that says when it is meant.
    if (strip_->underMouse() && action == EditAction::Delete) {
        deleteFrames(focus_);
    } else if (strip_->underMouse() && action == EditAction::Duplicate) {
        duplicateFrames(focus_);
    } else if (strip_->underMouse() && action == EditAction::SelectAll) {
        focus_.select(focus_.frame(), frameRun(0, focus_.frameCount()));
    } else if (focus_.frameCount() > 0 && editor_->supports(action)) {
        editor_->perform(action);
    }
}

bool SpriteDocument::supports(EditAction action) const {
    return action == EditAction::Delete || action == EditAction::Duplicate ||
           action == EditAction::SelectAll || editor_->supports(action);
}

/// Enter comes here when nothing inside has used it.
void SpriteDocument::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        event->ignore();
    } else if (qobject_cast<QAbstractSpinBox*>(focusWidget()) || qobject_cast<QLineEdit*>(focusWidget())) {
        editor_->setFocus();
    } else {
        focus_.workbench().trigger("sprite.play");
    }
}

void SpriteDocument::showEvent(QShowEvent*) {
    showOnionSkins();
}

void SpriteDocument::hideEvent(QHideEvent*) {
    if (focus_.isPlaying()) {
        focus_.setPlaying(false);
    }
}

} // namespace retake
