#include "editor/art/clip_edits.h"

#include "editor/art/sprite_names.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace retake {
namespace {

const Clip& clipOf(const Project& project, const std::string& sprite, int clip) {
    const std::vector<Clip>& clips = require<Sprite>(project, sprite).props->clips;
    if (clip < 0 || clip >= std::ssize(clips)) {
        throw Failure("", 0, phrase("that clip is no longer in the sprite"));
    }
    return clips[clip];
}

Project withClips(const Project& project, const std::string& sprite,
                  const std::function<void(List&)>& change) {
    const Record& record = require<Sprite>(project, sprite).props.record();
    List clips = record["clips"].list();
    change(clips);
    const Record next = record.with("clips", listOrUnset(std::move(clips)));
    return next == record ? project : project.with(sprite, Sprite(Props<SpriteProps>(next)));
}

} // namespace

ClipSteps stepsOf(const Clip& clip) {
    ClipSteps steps;
    steps.reserve(clip.frames.size());
    for (std::size_t step = 0; step < clip.frames.size(); ++step) {
        steps.push_back({clip.frames[step], step < clip.durations.size() ? clip.durations[step] : 0});
    }
    return steps;
}

ClipSteps stepsFor(const Frames& frames, const ClipSteps& known) {
    ClipSteps steps;
    steps.reserve(frames.size());
    for (const int frame : frames) {
        const auto same = std::ranges::find(known, frame, &ClipStep::frame);
        steps.push_back({frame, same == known.end() ? 0 : same->duration});
    }
    return steps;
}

Record withSteps(const Record& clip, const ClipSteps& steps) {
    List frames;
    List durations;
    for (const ClipStep step : steps) {
        frames.emplace_back(step.frame);
        durations.emplace_back(step.duration);
    }
    const bool timed = std::ranges::any_of(steps, [](ClipStep step) { return step.duration > 0; });
    return clip.with("frames", listOrUnset(std::move(frames)))
        .with("durations", timed ? Value(std::move(durations)) : Value());
}

Value listOrUnset(List list) {
    return list.empty() ? Value() : Value(std::move(list));
}

bool isStretch(const Clip& clip) {
    return !clip.frames.empty() && clip.frames == frameRun(clip.frames.front(), int(clip.frames.size()));
}

int clipShowing(const SpriteProps& sprite, int frame, int preferred) {
    const auto shows = [frame](const Clip& clip) {
        return std::ranges::find(clip.frames, frame) != clip.frames.end();
    };
    if (preferred >= 0 && preferred < std::ssize(sprite.clips) && shows(sprite.clips[preferred])) {
        return preferred;
    }
    const auto found = std::ranges::find_if(sprite.clips, shows);
    return found == sprite.clips.end() ? -1 : int(found - sprite.clips.begin());
}

int frameDuration(const SpriteProps& sprite, int frame, int preferred) {
    const int index = clipShowing(sprite, frame, preferred);
    if (index < 0) {
        return 0;
    }
    const Clip& clip = sprite.clips[index];
    return clip.durationOf(std::ranges::find(clip.frames, frame) - clip.frames.begin());
}

std::string clipNameFault(const SpriteProps& sprite, const std::string& name) {
    return name.empty()            ? phrase("a clip needs a name")
           : sprite.findClip(name) ? phrase("the sprite already has the clip %1", inQuotes(name))
                                   : "";
}

Project withClipAdded(const Project& project, const std::string& sprite, const std::string& name,
                      const Frames& frames) {
    const SpriteProps& props = *require<Sprite>(project, sprite).props;
    if (const std::string fault = clipNameFault(props, name); !fault.empty()) {
        throw Failure("", 0, fault);
    }
    const int index = frames.empty() ? -1 : clipShowing(props, frames.front(), -1);
    const Clip model = index < 0 ? Clip() : props.clips[index];
    ClipSteps steps;
    for (const int frame : frames) {
        const int duration = frameDuration(props, frame, index);
        steps.push_back({frame, duration == model.duration ? 0 : duration});
    }
    return withClips(project, sprite, [&](List& clips) {
        if (clips.size() == 1 && model.name == firstClipName && isStretch(model) &&
            std::ssize(model.frames) == frameCountOf(project, sprite)) {
            ClipSteps rest = stepsOf(model);
            std::erase_if(rest, [&](ClipStep step) { return std::ranges::count(frames, step.frame) > 0; });
            clips[0] = rest.empty() ? clips[0] : withSteps(clips[0].record(), rest);
        }
        clips.emplace_back(
            withSteps(Clip::schema().encode({.name = name, .duration = model.duration}), steps));
    });
}

Project withClipDeleted(const Project& project, const std::string& sprite, int clip) {
    return withClips(withSpriteUsesRenamed(project, sprite, "clip", clipOf(project, sprite, clip).name, ""),
                     sprite, [&](List& clips) { clips.erase(clips.begin() + clip); });
}

Project withClipRenamed(const Project& project, const std::string& sprite, int clip,
                        const std::string& name) {
    const std::string& old = clipOf(project, sprite, clip).name;
    if (name == old) {
        return project;
    }
    if (const std::string fault = clipNameFault(*require<Sprite>(project, sprite).props, name);
        !fault.empty()) {
        throw Failure("", 0, fault);
    }
    return withField(withSpriteUsesRenamed(project, sprite, "clip", old, name), {AssetKind::Sprite, sprite},
                     {"clips", clip, "name"}, name);
}

Project withClipFirst(const Project& project, const std::string& sprite, int clip) {
    clipOf(project, sprite, clip);
    return withClips(project, sprite, [&](List& clips) {
        std::rotate(clips.begin(), clips.begin() + clip, clips.begin() + clip + 1);
    });
}

Project withClipFrames(const Project& project, const std::string& sprite, int clip, const Frames& frames) {
    const Clip& old = clipOf(project, sprite, clip);
    return frames == old.frames ? project : withClips(project, sprite, [&](List& clips) {
        clips[clip] = withSteps(clips[clip].record(), stepsFor(frames, stepsOf(old)));
    });
}

Project withFrameDurations(const Project& project, const std::string& sprite, int preferred,
                           const Frames& frames, int milliseconds) {
    const SpriteProps& props = *require<Sprite>(project, sprite).props;
    const Value duration = checked(*Clip::schema().find("duration"), milliseconds);
    std::map<int, std::set<int>> byClip;
    for (const int frame : frames) {
        byClip[clipShowing(props, frame, preferred)].insert(frame);
    }
    byClip.erase(-1);
    return withClips(project, sprite, [&](List& clips) {
        for (const auto& [index, changed] : byClip) {
            const Clip& clip = props.clips[index];
            ClipSteps steps = stepsOf(clip);
            bool allAlike = true;
            for (std::size_t step = 0; step < steps.size(); ++step) {
                const int time = changed.contains(steps[step].frame) ? milliseconds : clip.durationOf(step);
                steps[step].duration = time == clip.duration ? 0 : time;
                allAlike = allAlike && time == milliseconds;
            }
            const Record& record = clips[index].record();
            clips[index] = allAlike && milliseconds != clip.duration
                               ? record.with("duration", duration).with("durations", {})
                               : withSteps(record, steps);
        }
    });
}

std::string framesText(const Frames& frames) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < frames.size(); first = ++last) {
        while (last + 1 < frames.size() && frames[last + 1] == frames[last] + 1) {
            ++last;
        }
        text += (first > 0 ? ", " : "") + std::to_string(frames[first]);
        text += last > first ? '-' + std::to_string(frames[last]) : "";
    }
    return text;
}

Frames parseFrames(const std::string& text, int count) {
    static const QRegularExpression whole(R"(^[\s,]*(\d{1,7}(\s*-\s*\d{1,7})?([\s,]+|$))+$)");
    static const QRegularExpression run(R"((\d+)(?:\s*-\s*(\d+))?)");
    const QString typed = toQt(text);
    if (!whole.match(typed).hasMatch()) {
        throw Failure("", 0, phrase("write frames as numbers and runs, such as 0-3, 2, 1"));
    }
    Frames frames;
    for (const QRegularExpressionMatch& match : run.globalMatch(typed)) {
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (std::max(first, last) >= count) {
            throw Failure("", 0, phrase("the sprite's frames are numbered 0 to %1", count - 1));
        }
        if (std::ssize(frames) + std::abs(last - first) >= mostEditedFrames) {
            throw Failure("", 0, phrase("a clip has at most %1 frames", mostEditedFrames));
        }
        for (int step = 0; step <= std::abs(last - first); ++step) {
            frames.push_back(last < first ? first - step : first + step);
        }
    }
    return frames;
}

} // namespace retake
