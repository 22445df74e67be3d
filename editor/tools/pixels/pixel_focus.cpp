#include "editor/tools/pixels/pixel_focus.h"

#include "editor/art/palette_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/base/text.h"

namespace retake {

PixelFocus::PixelFocus(Workspace& workspace, PixelHand hand) : workspace_(workspace), hand_(std::move(hand)) {
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.diff.find({AssetKind::Image, easel_.name})) {
            follow();
            if (change.cause == Change::Cause::Undo || change.cause == Change::Cause::Redo) {
                retrace(change.before.get<Image>(easel_.name));
            }
        }
    });
}

void PixelFocus::show(const std::string& name, Rect area, Color colorKey) {
    if (name != easel_.name) {
        easel_.area = {};
        easel_.layer = limits::layersPerImage;
        steps_.clear();
    }
    easel_.name = name;
    easel_.colorKey = colorKey;
    wanted_ = area;
    follow();
}

void PixelFocus::follow() {
    const Ptr<Image> image = workspace_.project().get<Image>(easel_.name);
    const Point oldSize = easel_.area.size();
    easel_.area = !image ? Rect{} : wanted_.empty() ? image->rect() : wanted_.intersected(image->rect());
    easel_.image = easel_.area.empty() ? nullptr : image;
    if (image) {
        easel_.layer = std::min(easel_.layer, std::max<std::size_t>(image->layers().size(), 1) - 1);
    }
    if (easel_.area.size() != oldSize) {
        lastPoint.reset();
        select({});
    }
    emit changed();
}

void PixelFocus::requirePaintable() const {
    if (easel_.image->layers().empty()) {
        return;
    }
    if (const ImageLayer& layer = easel_.image->layers()[easel_.layer]; layer.locked || !layer.visible) {
        throw Failure("", 0,
                      fromQt((layer.locked ? tr("the layer %1 is locked") : tr("the layer %1 is hidden"))
                                 .arg(toQt(inQuotes(layer.name)))));
    }
}

Project PixelFocus::readyToErase(const Project& project) const {
    return easel_.clearTexel() ? project : withClearEntry(project, easel_.name);
}

void PixelFocus::setLayer(std::size_t layer) {
    easel_.layer = layer;
    follow();
}

void PixelFocus::choose(const std::function<void(PixelChoices&)>& change) {
    change(choices_);
    choices_.size = std::clamp(choices_.size, 1, PixelChoices::largestBrush);
    easel_.mirrorX = choices_.mirrorX;
    easel_.mirrorY = choices_.mirrorY;
    easel_.wraps = choices_.wraps;
    emit choicesChanged();
}

void PixelFocus::setSelection(Selection selection) {
    easel_.selection = selection.region & toQt(easel_.bounds());
    floating_ = std::move(selection.floating);
    emit selectionChanged();
}

const Floating* PixelFocus::floating() const {
    return floating_ && floating_->result == easel_.image && floating_->easel.area == easel_.area &&
                   floating_->easel.layer == easel_.layer
               ? &*floating_
               : nullptr;
}

void PixelFocus::noteStep(Ptr<Image> image, Selection selection) {
    constexpr std::size_t mostKept = 100;
    steps_.emplace_front(Moment{std::move(image), std::move(selection)},
                         Moment{easel_.image, this->selection()});
    steps_.resize(std::min(steps_.size(), mostKept));
}

void PixelFocus::retrace(const Ptr<Image>& from) {
    for (const auto& [before, after] : steps_) {
        const bool back = after.image == from && before.image == easel_.image;
        if (back || (before.image == from && after.image == easel_.image)) {
            setSelection((back ? before : after).selection);
            return;
        }
    }
}

} // namespace retake
