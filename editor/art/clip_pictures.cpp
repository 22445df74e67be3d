#include "editor/art/clip_pictures.h"

#include "editor/art/quantize.h"
#include "editor/art/sheets.h"
#include "editor/art/sprite_edits.h"
#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/content/color_key.h"

namespace retake {
namespace {

constexpr std::int64_t mostPixels = std::int64_t(1) << 26;

std::vector<int> stepsOfTurn(const Clip& clip) {
    std::vector<int> steps = frameRun(0, int(clip.frames.size()));
    if (clip.mode == ClipMode::Reverse) {
        std::ranges::reverse(steps);
    }
    for (int step = int(clip.frames.size()) - 2; clip.mode == ClipMode::PingPong && step > 0; --step) {
        steps.push_back(step);
    }
    return steps;
}

} // namespace

Point pivotShift(const SpriteProps& sprite, int frame, Point frameSize) {
    return sprite.pivotOf(-1, frameSize).rounded() - sprite.pivotOf(frame, frameSize).rounded();
}

ClipSheet sheetOfClip(const Project& project, const SpriteProps& sprite, const Clip& clip, int scale) {
    Image source = require<Image>(project, sprite.image).withLayers({});
    const Point frameSize = sprite.frameSizeIn(source.size());
    std::vector<int> steps = stepsOfTurn(clip);
    std::erase_if(steps,
                  [&](int step) { return sprite.frameRect(clip.frames[step], source.size()).empty(); });
    if (steps.empty()) {
        throw Failure("", 0, phrase("the clip has no frames"));
    }
    Rect bounds;
    for (const int step : steps) {
        bounds = bounds.united(Rect::at(pivotShift(sprite, clip.frames[step], frameSize), frameSize));
    }
    const SpriteProps grid{.frameSize = bounds.size() * scale};
    const Point size = sheetSize(grid.frameSize, int(steps.size()));
    if (std::int64_t(size.x) * size.y > mostPixels) {
        throw Failure("", 0,
                      phrase("the frames would have more than 64 million pixels; choose a smaller scale"));
    }

    source = source.clearTexel() ? source : toTrueColor(source);
    ClipSheet sheet{source.blank(size, *source.clearTexel())};
    for (const int step : steps) {
        const Rect from = sprite.frameRect(clip.frames[step], source.size());
        const Rect cell = grid.frameRect(int(sheet.frames.size()), size);
        std::vector<Texel> texels = source.texels(from);
        std::ranges::replace_if(
            texels, [&](Texel texel) { return !isShown(source.colorOf(texel), sprite.colorKey); },
            *source.clearTexel());
        const Image piece = reshaped(source.blank(frameSize, 0).withTexels(Rect::at({}, frameSize), texels),
                                     {Reshape::Kind::Scale, Rect::at({}, frameSize * scale)});
        const Point shift = pivotShift(sprite, clip.frames[step], frameSize) - bounds.topLeft();
        sheet.image = withPiece(sheet.image, piece, piece.rect(), cell.topLeft() + shift * scale);
        sheet.frames.push_back(cell);
        sheet.milliseconds.push_back(clip.durationOf(step));
    }
    return sheet;
}

} // namespace retake
