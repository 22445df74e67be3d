#include "editor/formats/byte_reader.h"

#include "runtime/content/limits.h"

namespace retake {

void refuseCutOff() {
    throw Failure("", 0, "is cut off: it ends before its data does; save or copy it again");
}

void refuseDamaged(const std::string& why) {
    throw Failure("", 0, "is damaged: " + why);
}

void refusePastLimit(std::int64_t limit, const std::string& things) {
    throw Failure("", 0, "has more than the limit of " + std::to_string(limit) + ' ' + things);
}

Point checkedPictureSize(std::int64_t width, std::int64_t height) {
    const std::string size = std::to_string(width) + " x " + std::to_string(height) + " pixels";
    if (std::min(width, height) < 1) {
        refuseDamaged("it gives its size as " + size);
    }
    if (std::max(width, height) > limits::imageSide) {
        throw Failure("", 0,
                      "is " + size + ", larger than the limit of " + std::to_string(limits::imageSide) +
                          " pixels a side");
    }
    return {int(width), int(height)};
}

} // namespace retake
