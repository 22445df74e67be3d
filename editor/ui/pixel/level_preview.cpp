#include "editor/ui/pixel/level_preview.h"

#include "editor/art/art_uses.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/pixel/pixel_editor.h"
#include "runtime/render/level_renderer.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

#include "editor/core/main_level.h"
#include "editor/core/wording.h"
#include <bit>

namespace retake {
namespace {

constexpr int ticksPerRefresh = 4;
/// Looking in a level loads it, so only this many are tried unasked.
constexpr std::size_t mostLevelsTried = 12;

/// A level as placed. The picture is made again at each repaint, which costs what the view's size does.
class PlacedView : public ZoomView {
public:
    PlacedView() {
        setObjectName("levelPreview");
        setMinimumHeight(72);
    }

    Project project;
    std::string level;
    std::int64_t tick = 0;
    QString advice; ///< Shown in place of the level.

    /// In the middle, or as near to it as shows nothing beyond the level's edge.
    void showPlace(Vec2 place, double zoom) {
        const auto* shown = project.find<Level>(level);
        if (shown && !shown->props->endless) {
            const Box bounds = contentBounds();
            const auto within = [zoom](double at, double least, double most, int points) {
                const double half = std::min(points / zoom, most - least) / 2;
                return std::max(least + half, std::min(at, most - half));
            };
            place = {within(place.x, bounds.min.x, bounds.max.x, width()),
                     within(place.y, bounds.min.y, bounds.max.y, height())};
        }
        setView(place, zoom);
    }

protected:
    Box contentBounds() const override {
        const auto* shown = project.find<Level>(level);
        return Box::of(shown ? shown->bounds() : Rect{});
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        const auto* shown = project.find<Level>(level);
        if (!shown || !advice.isEmpty()) {
            painter.setPen(theme().faint);
            painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, advice);
            return;
        }
        RenderOptions options;
        options.tick = tick;
        options.shrink = std::min(int(std::bit_width(unsigned(1 / zoom()) / 2)), mostShrink);
        options.backdrop = shown->props->background;
        const Rect seen = viewport().covering();
        const Rect area =
            shrunkArea(shown->props->endless ? seen : seen.intersected(shown->bounds()), options.shrink);
        if (!area.empty()) {
            const Surface picture = renderer_.render(project, *shown, area, options);
            const double side = 1 << options.shrink;
            const Box pixels = Box::of(area);
            painter.drawImage(QRectF(toScreen(pixels.min * side), toScreen(pixels.max * side)),
                              viewOf(picture));
        }
    }

private:
    LevelRenderer renderer_;
};

class LevelPreview : public QWidget {
public:
    explicit LevelPreview(Workbench& workbench) : workbench_(workbench) {
        levels_->setObjectName("previewLevels");
        levels_->setAccessibleName(tr("Level"));
        levels_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        next_ = makeIconButton("chevron-right", tr("Show the next place that uses it"),
                               [this] { showUse(use_ + 1); });
        next_->setObjectName("previewNext");
        open_ = makeIconButton("level", tr("Open the level here"), [this] { openLevel(); });
        open_->setObjectName("previewOpen");

        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(6, 0, 4, 2);
        bar->setSpacing(2);
        bar->addWidget(levels_, 1);
        bar->addWidget(next_);
        bar->addWidget(open_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(bar);
        layout->addWidget(view_, 1);

        connect(levels_, &QComboBox::textActivated, this,
                [this](const QString& name) { showLevel(fromQt(name)); });
        connect(&clock_, &QTimer::timeout, this, [this] {
            view_->tick += ticksPerRefresh;
            follow();
        });
        connect(&workbench, &Workbench::documentChanged, this, [this] {
            if (const LevelFocus* focus = workbench_.levelFocus()) {
                view_->level = focus->levelName();
            }
        });
        connect(&workbench.workspace(), &Workspace::changed, this, [this](const Change& change) {
            const auto movesArt = [](const AssetChange& asset) {
                return asset.key.kind != AssetKind::Image && asset.key.kind != AssetKind::Palette &&
                       asset.key.kind != AssetKind::Sprite;
            };
            stale_ = stale_ || std::ranges::any_of(change.diff.assets, movesArt);
            if (isVisible() && !stale_) {
                takeUpProject();
            }
        });
    }

    QSize sizeHint() const override { return {280, 170}; }

protected:
    void showEvent(QShowEvent*) override {
        clock_.start(1000 * ticksPerRefresh / ticksPerSecond);
        stale_ = true;
    }
    void hideEvent(QHideEvent*) override { clock_.stop(); }

private:
    void follow() {
        const auto* editor =
            workbench_.document() ? workbench_.document()->findChild<PixelEditor*>() : nullptr;
        const PixelTarget before = std::exchange(target_, editor ? editor->target() : PixelTarget());
        const bool isOtherTile = target_.area != before.area && !paintedSprite();
        if (std::exchange(stale_, false) || target_.image != before.image || isOtherTile) {
            chooseLevel();
        }
        takeUpProject();
    }

    const Sprite* paintedSprite() const {
        const std::optional<AssetKey> key = workbench_.tabs().frontKey();
        return key && key->kind == AssetKind::Sprite ? workbench_.project().find<Sprite>(key->name) : nullptr;
    }

    /// Entities show the frame that is being painted.
    void takeUpProject() {
        view_->project = workbench_.project();
        const Sprite* sprite = paintedSprite();
        const auto* sheet = view_->project.find<Image>(target_.image);
        if (sprite && sheet && !target_.area.empty()) {
            const Rect area = target_.area;
            const int frame = area.y / area.height * (sheet->size().x / area.width) + area.x / area.width;
            const Sprite held(sprite->props.with("clips", List{Record{{"frames", List{frame}}}}));
            view_->project = view_->project.with(workbench_.tabs().frontKey()->name, held);
        }
        view_->update();
    }

    std::vector<ArtUse> usesIn(const std::string& name) const {
        const auto* level = workbench_.project().find<Level>(name);
        return level ? usesInLevel(workbench_.project(), *level, target_.image, target_.area)
                     : std::vector<ArtUse>();
    }

    void chooseLevel() {
        std::vector<std::string> names = workbench_.project().names(AssetKind::Level);
        levels_->clear();
        for (const std::string& name : names) {
            levels_->addItem(toQt(name));
        }
        names.insert(names.begin(), {view_->level, mainLevelName(workbench_.project())});
        names.resize(std::min(names.size(), mostLevelsTried));
        const auto found =
            std::ranges::find_if(names, [this](const std::string& name) { return !usesIn(name).empty(); });
        showLevel(found != names.end() ? *found : names[workbench_.project().find<Level>(names[0]) ? 0 : 1]);
    }

    /// Starts with the use that is nearest to what the level's own tab shows.
    void showLevel(const std::string& name) {
        view_->level = name;
        levels_->setCurrentText(toQt(name));
        uses_ = usesIn(name);
        Document* tab = workbench_.tabs().find(toQt(AssetKey{AssetKind::Level, name}.path()));
        const Vec2 middle = tab ? tab->levelFocus()->viewport.center() : Vec2{};
        std::ranges::stable_sort(uses_, {},
                                 [middle](const ArtUse& use) { return (use.position - middle).length(); });
        view_->advice = uses_.empty() ? tr("Place this in the level to see it there as you draw.") : "";
        next_->setEnabled(uses_.size() > 1);
        open_->setEnabled(workbench_.project().find<Level>(name) != nullptr);
        showUse(0);
    }

    void showUse(std::size_t use) {
        if (!uses_.empty()) {
            use_ = use % uses_.size();
            view_->showPlace(uses_[use_].position, std::exchange(zoomed_, true) ? view_->zoom() : 2);
        }
    }

    void openLevel() {
        const ArtUse use = uses_.empty() ? ArtUse() : uses_[use_];
        Document* opened = workbench_.open({AssetKey{AssetKind::Level, view_->level}, use.layer, use.entity});
        if (auto* canvas = opened && use.layer ? opened->findChild<ZoomView*>() : nullptr) {
            canvas->ensureVisible(Box::around(use.position, {32, 32}));
        }
    }

    Workbench& workbench_;
    QComboBox* levels_ = new QComboBox;
    QToolButton* next_;
    QToolButton* open_;
    PlacedView* view_ = new PlacedView;
    QTimer clock_;
    PixelTarget target_;
    std::vector<ArtUse> uses_;
    std::size_t use_ = 0;
    bool stale_ = true;
    bool zoomed_ = false;
};

} // namespace

void installLevelPreview(Workbench& workbench) {
    workbench.addPanel({.id = "in_level", .title = tr("In the Level"), .scope = AssetKind::Image},
                       new LevelPreview(workbench));
}

} // namespace retake
