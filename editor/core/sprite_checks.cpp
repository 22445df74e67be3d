#include "editor/core/sprite_checks.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <set>

namespace retake {

Diagnostics checkSpriteFrames(const Project& project, const Sprite& sprite) {
    const SpriteProps& props = *sprite.props;
    Diagnostics problems;
    const auto warn = [&](const Path& path, std::string message) {
        problems.push_back(
            {"", valueAt(sprite.props.record(), path).line(), std::move(message), Severity::Warning});
    };
    for (int index = 0; index < std::ssize(props.clips); ++index) {
        if (const Clip& clip = props.clips[index]; clip.durations.size() > clip.frames.size()) {
            warn({"clips", index, "durations"},
                 phrase("the clip %1 has more durations than frames", inQuotes(clip.name)));
        }
    }
    const auto* image = project.find<Image>(props.image);
    std::set<int> marked;
    for (int index = 0; index < std::ssize(props.marks); ++index) {
        const FrameMarks& marks = props.marks[index];
        const Path path{"marks", index};
        const std::string frame = phrase("frame %1", marks.frame);
        if (image && props.frameRect(marks.frame, image->size()).empty()) {
            warn(path,
                 phrase("there are marks for %1, which the image does not have; frames count from 0", frame));
        }
        if (!marked.insert(marks.frame).second) {
            warn(path, phrase("%1 has marks twice, and only the first count", frame));
        }
        const auto checkUnique = [&](const char* key, const char* noun, const auto& list, auto nameOf) {
            std::set<std::string> seen;
            for (int each = 0; each < std::ssize(list); ++each) {
                if (const std::string& name = std::invoke(nameOf, list[each]); !seen.insert(name).second) {
                    warn(path / key / each, phrase("%1 has the %2 %3 twice", frame, noun, inQuotes(name)));
                }
            }
        };
        checkUnique("boxes", phrase("hit box"), marks.boxes, &HitBox::name);
        checkUnique("points", "point", marks.points, &AttachmentPoint::name);
        checkUnique("events", "event", marks.events, std::identity());
    }
    return problems;
}

} // namespace retake
