#include "editor/formats/byte_reader.h"

#include "runtime/base/phrase.h"
#include "runtime/content/limits.h"

namespace retake {

void refuseCutOff() {
    throw Failure("", 0, phrase("is cut off: it ends before its data does; save or copy it again"));
}

void refuseDamaged(const std::string& why) {
    throw Failure("", 0, phrase("is damaged: %1", why));
}

void refusePastLimit(std::int64_t limit, const std::string& things) {
    throw Failure("", 0, phrase("has more than the limit of %1 %2", limit, things));
}

Point checkedPictureSize(std::int64_t width, std::int64_t height) {
    const std::string size = phrase("%1 x %2 pixels", width, height);
    if (std::min(width, height) < 1) {
        refuseDamaged(phrase("it gives its size as %1", size));
    }
    if (std::max(width, height) > limits::imageSide) {
        throw Failure("", 0,
                      phrase("is %1, larger than the limit of %2 pixels a side", size, limits::imageSide));
    }
    return {int(width), int(height)};
}

} // namespace retake
