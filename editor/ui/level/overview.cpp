#include "editor/ui/level/overview.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

constexpr int pieceSide = 128;
/// 128 MB of pictures: a few screens of the largest kind.
constexpr std::size_t mostPieces = 2048;

Rect areaOf(Point piece) {
    return Rect::at(piece * pieceSide, {pieceSide, pieceSide});
}

bool isBlank(const Surface& surface, Color backdrop) {
    const std::span pixels(surface.pixels(), std::size_t(surface.pitch() / 4 * surface.size().y));
    return std::ranges::all_of(pixels,
                               [blank = premultiplied(backdrop)](Pixel pixel) { return pixel == blank; });
}

} // namespace

Color backdropOf(const Level& level) {
    return level.props->background.alpha() == 255 ? level.props->background : Color();
}

Overview::Overview(std::string level) : level_(std::move(level)) {
    worker_.setMaxThreadCount(1);
}

Overview::~Overview() {
    worker_.waitForDone();
}

void Overview::setScene(const Project& project, const LayerOptions& options) {
    project_ = project;
    options_ = options;
    options_.camera.reset();
    options_.tick = 0;
}

void Overview::invalidate(Rect pixels) {
    for (auto& [key, piece] : pieces_) {
        piece.stale = piece.stale.united(shrunkArea(pixels, key.first).intersected(areaOf(key.second)));
    }
}

std::vector<Rect> Overview::fetch(QImage& target, Point corner, int shrink) {
    shrink_ = shrink;
    ++fetches_;
    const auto* level = project_.find<Level>(level_);
    target.fill(toQt(level ? backdropOf(*level) : Color()));
    QPainter painter(&target);
    std::vector<Rect> missing;
    for (int y = floorDiv(corner.y, pieceSide); y * pieceSide < corner.y + target.height(); ++y) {
        for (int x = floorDiv(corner.x, pieceSide); x * pieceSide < corner.x + target.width(); ++x) {
            const Key key{shrink, {x, y}};
            const Rect area = areaOf(key.second);
            Piece& piece = pieces_.try_emplace(key, Piece{.stale = area}).first->second;
            piece.lastUse = fetches_;
            if (!piece.stale.empty() && !std::exchange(piece.queued, true)) {
                queue_.push_back(key);
            }
            if (piece.drawn) {
                painter.drawImage(toQt(area.topLeft() - corner), piece.picture);
            } else {
                missing.push_back(area.translated(Point{} - corner));
            }
        }
    }
    forgetOldest();
    drawNext();
    return missing;
}

void Overview::drawNext() {
    while (!working_ && !queue_.empty()) {
        const Key key = queue_.front();
        queue_.pop_front();
        const auto found = pieces_.find(key);
        if (found == pieces_.end()) {
            continue;
        }
        found->second.queued = false;
        const Ptr<Level> level = project_.get<Level>(level_);
        if (key.first != shrink_ || found->second.stale.empty() || !level) {
            continue;
        }
        working_ = true;
        worker_.start([this, key, level, area = std::exchange(found->second.stale, {}), project = project_,
                       options = RenderOptions{options_, key.first, false, backdropOf(*level)}] {
            const Surface drawn = renderer_.render(project, *level, area, options);
            const QImage patch = isBlank(drawn, options.backdrop) ? QImage() : viewOf(drawn).copy();
            QMetaObject::invokeMethod(this, [this, key, area, patch] { store(key, area, patch); });
        });
    }
}

void Overview::store(const Key& key, Rect area, const QImage& patch) {
    working_ = false;
    if (const auto found = pieces_.find(key); found != pieces_.end()) {
        Piece& piece = found->second;
        if (area == areaOf(key.second)) {
            piece.picture = patch;
            piece.drawn = true;
        } else if (!patch.isNull() || !piece.picture.isNull()) {
            if (piece.picture.isNull()) {
                piece.picture = QImage(pieceSide, pieceSide, QImage::Format_ARGB32_Premultiplied);
                piece.picture.fill(Qt::transparent);
            }
            const QRect within = toQt(area.translated(Point{} - areaOf(key.second).topLeft()));
            QPainter painter(&piece.picture);
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.fillRect(within, Qt::transparent);
            painter.drawImage(within.topLeft(), patch);
        }
        emit refreshed(Rect::at(area.topLeft() * (1 << key.first), area.size() * (1 << key.first)));
    }
    drawNext();
}

void Overview::forgetOldest() {
    if (pieces_.size() > mostPieces) {
        std::vector<std::uint64_t> uses;
        uses.reserve(pieces_.size());
        for (const auto& [key, piece] : pieces_) {
            uses.push_back(piece.lastUse);
        }
        std::ranges::sort(uses);
        const std::uint64_t oldestKept = uses[uses.size() - mostPieces * 3 / 4];
        std::erase_if(pieces_, [&](const auto& entry) { return entry.second.lastUse < oldestKept; });
    }
}

} // namespace retake
