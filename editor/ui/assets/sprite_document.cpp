#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/picture_view.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QTimer>

namespace retake {
namespace {

/// Every clip of a sprite, playing side by side.
class ClipStrip : public QListWidget {
public:
    ClipStrip(const Workbench& workbench, std::string sprite)
        : workbench_(workbench), sprite_(std::move(sprite)) {
        setObjectName("clips");
        setViewMode(IconMode);
        setMovement(Static);
        setWrapping(false);
        setIconSize({side, side});
        setGridSize({side + 16, side + 30});
        setFixedHeight(side + 44);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(&clock_, &QTimer::timeout, this, [this] {
            ticks_ += ticksPerStep;
            animate();
        });
    }

    void showClips(const std::vector<Clip>& clips) {
        const QSignalBlocker quiet(this);
        while (count() > std::ssize(clips)) {
            delete takeItem(count() - 1);
        }
        for (int index = 0; index < std::ssize(clips); ++index) {
            (index < count() ? item(index) : new QListWidgetItem(this))->setText(toQt(clips[index].name));
        }
        shownFrames_.assign(clips.size(), -1);
        animate();
    }

protected:
    void showEvent(QShowEvent* event) override {
        QListWidget::showEvent(event);
        clock_.start(1000 * ticksPerStep / ticksPerSecond);
    }
    void hideEvent(QHideEvent*) override { clock_.stop(); }

private:
    static constexpr int side = 80;
    static constexpr int ticksPerStep = 2;

    void animate() {
        const auto* sprite = workbench_.project().find<Sprite>(sprite_);
        for (int index = 0; sprite && index < std::min(count(), int(sprite->props->clips.size())); ++index) {
            const Clip& clip = sprite->props->clips[index];
            // A clip that plays once starts again after a rest.
            const int frame = clip.frameAt(
                clip.mode == ClipMode::Once ? ticks_ % (clip.length() + ticksPerSecond) : ticks_);
            if (std::exchange(shownFrames_[index], frame) != frame) {
                const QPixmap picture = fitted(toQImage(frameArt(workbench_.project(), *sprite, frame)), side,
                                               devicePixelRatioF());
                QIcon untinted(picture);
                untinted.addPixmap(picture, QIcon::Selected);
                item(index)->setIcon(untinted);
            }
        }
    }

    const Workbench& workbench_;
    std::string sprite_;
    std::vector<int> shownFrames_;
    QTimer clock_;
    std::int64_t ticks_ = 0;
};

class SpriteDocument : public AssetDocument {
public:
    SpriteDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Sprite, name}), clips_(new ClipStrip(workbench, name)) {
        replace_ = addButton("apply", "Give to clip", [this] { giveFramesToClip(); });
        replace_->setToolTip("The picked frames replace those of the clip that is selected below");
        add_ = addButton("animation", "New clip", [this] { addClip(); });
        add_->setToolTip("Drag over frames to pick them, with Ctrl to pick more; they become a clip");
        sheet_->setAdvice("Choose its image in the inspector.");
        sheet_->pickedChanged = [this] { enableButtons(); };
        advice_->setAlignment(Qt::AlignCenter);
        advice_->setMargin(12);
        advice_->setAutoFillBackground(true);
        connect(clips_, &QListWidget::currentRowChanged, this, &SpriteDocument::pickClipFrames);
        connect(clips_, &QListWidget::itemClicked, this, &SpriteDocument::pickClipFrames);

        body().addWidget(sheet_, 1);
        body().addWidget(clips_);
        body().addWidget(advice_);
        setZoomed(sheet_);
    }

protected:
    void refresh() override {
        props_ = project().find<Sprite>(key().name)->props;
        sheet_->showSheet(project().get<Image>(props_->image), *props_);
        clips_->showClips(props_->clips);
        clips_->setVisible(!props_->clips.empty());
        advice_->setVisible(props_->clips.empty() && sheet_->frameCount() > 1);
        setSummary({"Sprite",
                    sheet_->frameCount() == 0
                        ? "no frame fits the image"
                        : counted(sheet_->frameCount(), "frame") + " of " + sizeText(sheet_->frameSize()),
                    counted(std::ssize(props_->clips), "clip")});
        enableButtons();
    }

private:
    const Clip* selectedClip() const {
        const int row = clips_->selectedItems().isEmpty() ? -1 : clips_->currentRow();
        return row >= 0 && row < std::ssize(props_->clips) ? &props_->clips[row] : nullptr;
    }

    void enableButtons() {
        const Clip* clip = selectedClip();
        add_->setEnabled(!sheet_->picked().empty());
        replace_->setEnabled(clip && !sheet_->picked().empty() && clip->frames != sheet_->picked());
    }

    void pickClipFrames() {
        if (const int row = clips_->currentRow(); row >= 0 && row < std::ssize(props_->clips)) {
            std::vector<int> frames = props_->clips[row].frames;
            std::erase_if(frames, [this](int frame) { return frame >= sheet_->frameCount(); });
            sheet_->setPicked(std::move(frames));
        }
    }

    List pickedFrames() const { return {sheet_->picked().begin(), sheet_->picked().end()}; }

    void addClip() {
        const List frames = pickedFrames();
        std::string suggestion;
        for (const char* usual : {"fall", "jump", "run", "idle"}) {
            suggestion = props_->findClip(usual) ? suggestion : usual;
        }
        // Only copies are used from here on: the tab may close while the question is open.
        Workspace& workspace = workbench().workspace();
        const AssetKey sprite = key();
        const auto name = askText(
            &workbench(), "New clip", "Name", toQt(suggestion), [props = props_](const QString& text) {
                return props->findClip(fromQt(text)) ? "There is already a clip of this name." : "";
            });
        if (name) {
            workspace.edit("Add clip", [&](const Project& old) {
                const int end = int(require<Sprite>(old, sprite.name).props->clips.size());
                return withField(old, sprite, {"clips", end},
                                 Record{{"name", fromQt(*name)}, {"frames", frames}});
            });
        }
    }

    void giveFramesToClip() {
        workbench().workspace().edit("Change frames", [this](const Project& old) {
            return withField(old, key(), {"clips", clips_->currentRow(), "frames"}, pickedFrames());
        });
    }

    Props<SpriteProps> props_;
    SheetView* sheet_ = new SheetView;
    ClipStrip* clips_;
    QLabel* advice_ = makeLabel("To animate it, drag over some frames and press New clip.", "faint");
    QAction* add_;
    QAction* replace_;
};

} // namespace

Document* makeSpriteDocument(Workbench& workbench, const std::string& name) {
    return new SpriteDocument(workbench, name);
}

} // namespace retake
