#include "editor/tools/pixels/selection_edits.h"

#include "editor/art/color_match.h"
#include "editor/core/qt_types.h"
#include "editor/tools/pixels/regions.h"
#include "editor/tools/pixels/seams.h"

#include "editor/core/wording.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace retake {
namespace {

/// Other programs see its picture. Retake also gets its outline, its place and its palette indices.
class CopiedPixels : public QMimeData {
public:
    Piece piece;
    Image format;
    Point corner;
};

QRegion selectedOrAll(const Easel& easel) {
    return easel.selection.isEmpty() ? QRegion(toQt(easel.bounds())) : easel.selection;
}

Image erased(const Easel& easel, const QRegion& region) {
    const std::optional<Texel> clear = easel.clearTexel();
    if (!clear) {
        throw Failure(easel.name, 0, fromQt(tr("its palette has no room for a clear entry")));
    }
    return easel.painted(easel.pixels(), region,
                         [&](Texel old, Point) { return easel.isClear(old) ? old : *clear; });
}

void repose(PixelFocus& focus, const QString& label, const std::function<void(Stance&)>& change) {
    Handling handling(focus, label);
    Stance pose = handling.start();
    change(pose);
    handling.place(pose);
    handling.commit();
}

void inkSelection(PixelFocus& focus, const QString& label, const PixelInk& ink) {
    focus.requirePaintable();
    const Easel& easel = focus.easel();
    const Image pixels = easel.painted(easel.pixels(), selectedOrAll(easel), ink);
    focus.workspace().edit(label, [&](const Project& project) { return easel.with(project, pixels); });
}

Piece pieceOf(QImage picture) {
    if (picture.isNull()) {
        throw Failure("", 0, fromQt(tr("the clipboard holds no picture")));
    }
    checkPixelCount(std::int64_t(picture.width()) * picture.height());
    picture.convertTo(QImage::Format_ARGB32);
    Piece piece{{picture.width(), picture.height()}};
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const Texel*>(picture.constScanLine(y));
        piece.texels.insert(piece.texels.end(), row, row + picture.width());
    }
    for (const Texel texel : piece.texels) {
        piece.cover.push_back(Color{texel}.alpha() == 0 ? Piece::Cover::Clear : Piece::Cover::Solid);
    }
    return piece;
}

/// From the texels of one image to those of another. An index stays where it means the same colour.
void convert(Piece& piece, const Image& from, const Image& to) {
    ColorMatcher matcher(to.palette());
    for (Texel& texel : piece.texels) {
        const Color color = from.colorOf(texel);
        if (!to.isIndexed()) {
            texel = color.argb;
        } else if (!from.isIndexed() || to.colorOf(texel) != color) {
            texel = Texel(matcher.nearest(color));
        }
    }
    for (std::size_t index = 0; index < piece.texels.size(); ++index) {
        if (piece.cover[index] == Piece::Cover::Solid && to.colorOf(piece.texels[index]).alpha() == 0) {
            piece.cover[index] = Piece::Cover::Clear;
        }
    }
}

} // namespace

std::optional<Stance> selectionPose(const PixelFocus& focus) {
    if (const Floating* floating = focus.floating(); floating && floating->selected) {
        return floating->pose.aligned();
    }
    const QRegion& selection = focus.easel().selection;
    return selection.isEmpty() ? std::nullopt
                               : std::optional(Stance::over(extentOf(focus.easel(), selection)));
}

Handling::Handling(PixelFocus& focus, const QString& label, bool copies)
    : focus_(focus),
      gesture_(focus.workspace(), label),
      imageBefore_(focus.easel().image),
      before_(focus.selection()) {
    focus.requirePaintable();
    if (const Floating* held = focus.floating()) {
        floating_ = *held;
        floating_.easel.wraps = focus.easel().wraps;
        if (copies) {
            floating_.under = focus.easel().pixels();
        }
    } else {
        if (!copies) {
            Project ready = focus.readyToErase(focus.workspace().project());
            gesture_.advance([&](const Project&) { return std::move(ready); });
        }
        const Easel& easel = focus.easel();
        const QRegion region = selectedOrAll(easel);
        floating_ = {easel, copies ? easel.pixels() : erased(easel, region),
                     share(Piece::of(easel, easel.pixels(), region)), Stance::over(extentOf(easel, region)),
                     !easel.selection.isEmpty()};
    }
    start_ = floating_.pose;
}

Handling::Handling(PixelFocus& focus, const QString& label, Piece piece, Point corner)
    : focus_(focus),
      gesture_(focus.workspace(), label),
      imageBefore_(focus.easel().image),
      before_(focus.selection()),
      start_(Stance::over(Rect::at(corner, piece.size))) {
    focus.requirePaintable();
    floating_ = {focus.easel(), focus.easel().pixels(), share(std::move(piece)), start_};
}

Handling::~Handling() {
    if (before_) {
        gesture_.cancel();
        focus_.setSelection(std::move(*before_));
    }
}

void Handling::place(const Stance& pose) {
    floating_.pose = pose;
    const std::pair<Image, QRegion> placed = floating_.placed();
    floating_.result = nullptr;
    gesture_.advance([&](const Project& project) {
        Project next = floating_.easel.with(project, placed.first);
        floating_.result = next.get<Image>(floating_.easel.name);
        return next;
    });
    if (floating_.result) {
        focus_.setSelection({floating_.selected ? placed.second : QRegion(), floating_});
    }
}

void Handling::commit() {
    const bool floats = floating_.result == focus_.easel().image;
    gesture_.commit();
    if (floats) {
        // A step that changes nothing puts the earlier, equal image back.
        floating_.result = focus_.easel().image;
        focus_.setSelection({focus_.easel().selection, floating_});
    }
    focus_.noteStep(imageBefore_, std::move(*before_));
    before_.reset();
}

void nudgeSelection(PixelFocus& focus, Point by) {
    repose(focus, tr("Move Pixels"), [by](Stance& pose) { pose.center += Vec2::of(by); });
}

void flipSelection(PixelFocus& focus, bool horizontally) {
    repose(focus, tr("Flip Pixels"), [horizontally](Stance& pose) {
        (horizontally ? pose.size.x : pose.size.y) *= -1;
        pose.degrees = -pose.degrees;
    });
}

void turnSelection(PixelFocus& focus, bool clockwise) {
    repose(focus, tr("Turn Pixels"), [clockwise](Stance& pose) {
        pose.degrees = std::fmod(pose.degrees + (clockwise ? 90 : -90), 360);
    });
}

void invertSelection(PixelFocus& focus) {
    focus.select(QRegion(toQt(focus.easel().bounds())) - focus.easel().selection);
}

void eraseSelection(PixelFocus& focus, const QString& label) {
    focus.requirePaintable();
    Gesture gesture(focus.workspace(), label);
    const Ptr<Image> image = focus.easel().image;
    const PixelFocus::Selection selection = focus.selection();
    const bool floats = focus.floating() != nullptr;
    if (!floats) {
        Project ready = focus.readyToErase(focus.workspace().project());
        gesture.advance([&](const Project&) { return std::move(ready); });
    }
    const Easel easel = focus.easel();
    const Image pixels = floats ? selection.floating->under : erased(easel, selectedOrAll(easel));
    gesture.advance([&](const Project& project) { return easel.with(project, pixels); });
    gesture.commit();
    focus.select({});
    focus.noteStep(image, selection);
}

void fillSelection(PixelFocus& focus) {
    inkSelection(focus, tr("Fill"), [texel = focus.hand().color(false)](Texel, Point) { return texel; });
}

void replaceColor(PixelFocus& focus) {
    const Texel from = focus.hand().color(true);
    const Texel to = focus.hand().color(false);
    inkSelection(focus, tr("Replace Colour"),
                 [&](Texel old, Point) { return focus.easel().alike(old, from) ? to : old; });
}

void copyPixels(const PixelFocus& focus, bool merged) {
    const Easel& easel = focus.easel();
    auto copied = std::make_unique<CopiedPixels>();
    const Floating* floating = merged ? nullptr : focus.floating();
    if (floating) {
        // Without what shows through it.
        Floating alone = *floating;
        alone.under = alone.under.blank(alone.under.size(), easel.clearTexel().value_or(0));
        copied->piece = Piece::of(easel, easel.clearTexel() ? alone.placed().first : easel.pixels(),
                                  selectedOrAll(easel));
    } else {
        copied->piece = Piece::of(easel, merged ? *easel.image : easel.pixels(), selectedOrAll(easel));
    }
    copied->format = easel.image->blank({1, 1}, 0);
    copied->corner = fromQt(selectedOrAll(easel).boundingRect()).topLeft();

    const Piece& piece = copied->piece;
    QImage picture(piece.size.x, piece.size.y, QImage::Format_ARGB32);
    auto* colors = reinterpret_cast<Color*>(picture.bits());
    for (std::size_t index = 0; index < piece.texels.size(); ++index) {
        colors[index] =
            piece.cover[index] == Piece::Cover::Solid ? easel.image->colorOf(piece.texels[index]) : Color{};
    }
    copied->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(copied.release());
}

void pastePixels(PixelFocus& focus, Rect view) {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    const auto* own = dynamic_cast<const CopiedPixels*>(clipboard.mimeData());
    Piece piece = own ? own->piece : pieceOf(clipboard.image());
    convert(piece, own ? own->format : Image(), *focus.easel().image);

    const Rect bounds = focus.easel().bounds();
    view = view.intersects(bounds) ? view.intersected(bounds) : bounds;
    const Rect home = Rect::at(own ? own->corner : Point{}, piece.size);
    const bool staysHome = own && home.intersects(view) && home.intersected(bounds) == home;
    const Point middle = (Box::of(view).center() - Vec2::of(piece.size) / 2).floored();
    const Point inside{std::max(0, std::min(middle.x, bounds.width - piece.size.x)),
                       std::max(0, std::min(middle.y, bounds.height - piece.size.y))};
    Handling handling(focus, tr("Paste"), std::move(piece), staysHome ? home.topLeft() : inside);
    handling.place(handling.start());
    handling.commit();
}

} // namespace retake
