#include "editor/core/sprite_checks.h"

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
                 "the clip " + inQuotes(clip.name) + " has more durations than frames");
        }
    }
    const auto* image = project.find<Image>(props.image);
    std::set<int> marked;
    for (int index = 0; index < std::ssize(props.marks); ++index) {
        const FrameMarks& marks = props.marks[index];
        const Path path{"marks", index};
        const std::string frame = "frame " + std::to_string(marks.frame);
        if (image && props.frameRect(marks.frame, image->size()).empty()) {
            warn(path,
                 "there are marks for " + frame + ", which the image does not have; frames count from 0");
        }
        if (!marked.insert(marks.frame).second) {
            warn(path, frame + " has marks twice, and only the first count");
        }
        const auto checkUnique = [&](const char* key, const char* noun, const auto& list, auto nameOf) {
            std::set<std::string> seen;
            for (int each = 0; each < std::ssize(list); ++each) {
                if (const std::string& name = std::invoke(nameOf, list[each]); !seen.insert(name).second) {
                    warn(path / key / each, frame + " has the " + noun + ' ' + inQuotes(name) + " twice");
                }
            }
        };
        checkUnique("boxes", "hit box", marks.boxes, &HitBox::name);
        checkUnique("points", "point", marks.points, &AttachmentPoint::name);
        checkUnique("events", "event", marks.events, std::identity());
    }
    return problems;
}

} // namespace retake
