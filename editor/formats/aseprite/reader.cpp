#include "editor/core/qt_types.h"
#include "editor/formats/aseprite/sheet.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace retake {
namespace {

// These keep a sprite's file well within what can be loaded.
constexpr int mostSteps = 200000;
constexpr int mostMarks = 50000;
constexpr int mostRepeatedSteps = 1000;

std::string unique(const std::string& wanted, char joint, std::set<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) {
        name = wanted + joint + std::to_string(number);
    }
    return name;
}

/// Each pass of a ping-pong is one direction, and does not show again the frame at which it turns.
std::vector<int> repeated(std::vector<int> pass, const aseprite::Tag& tag) {
    std::vector<int> frames = pass;
    for (int done = 1; done < tag.repeats; ++done) {
        if (tag.pingPong) {
            std::ranges::reverse(pass);
        }
        frames.insert(frames.end(), pass.begin() + (tag.pingPong ? 1 : 0), pass.end());
    }
    return frames;
}

std::vector<Clip> clipsOf(const aseprite::Document& document, std::vector<std::string>& remarks) {
    std::vector<int> durations;
    std::ranges::transform(document.frames, std::back_inserter(durations), &aseprite::Frame::duration);
    std::vector<Clip> clips;
    std::set<std::string> names;
    std::int64_t steps = 0;
    for (const aseprite::Tag& tag : document.tags) {
        const int count = std::min(tag.last, int(durations.size()) - 1) - tag.first + 1;
        if (count < 1) {
            remarks.push_back(phrase("the tag %1 has no frames, and is left out", inQuotes(tag.name)));
            continue;
        }
        std::vector<int> frames(count);
        std::iota(frames.begin(), frames.end(), tag.first);
        const bool ends = tag.repeats == 1 || (tag.repeats > 1 && tag.repeats * count <= mostRepeatedSteps);
        if (tag.repeats > 0 && !ends) {
            remarks.push_back(phrase("the tag %1 repeats so often that its clip loops", inQuotes(tag.name)));
        }
        const ClipMode mode = ends           ? ClipMode::Once
                              : tag.pingPong ? ClipMode::PingPong
                              : tag.reversed ? ClipMode::Reverse
                                             : ClipMode::Forward;
        if (tag.reversed && mode != ClipMode::Reverse) {
            std::ranges::reverse(frames);
        }
        clips.push_back(timedClip(unique(tag.name.empty() ? "clip" : tag.name, '-', names),
                                  ends ? repeated(frames, tag) : frames, durations, mode));
        steps += std::ssize(clips.back().frames);
        if (steps > mostSteps) {
            refusePastLimit(mostSteps, phrase("frames in its tags"));
        }
    }
    if (clips.empty() && durations.size() > 1) {
        clips.push_back(wholeClip(durations, ClipMode::Forward));
    }
    return clips;
}

bool isCalledPivot(const aseprite::Slice& slice) {
    return toQt(slice.name).toLower() == "pivot";
}

/// The slice that gives the frames their pivot, or null.
const aseprite::Slice* pivotSlice(const std::vector<aseprite::Slice>& slices) {
    auto found = std::ranges::find_if(slices, isCalledPivot);
    if (found == slices.end()) {
        found = std::ranges::find_if(slices, [](const aseprite::Slice& slice) {
            return !slice.keys.empty() && slice.keys.begin()->second.pivot;
        });
    }
    return found == slices.end() ? nullptr : &*found;
}

void addMarks(FrameMarks& marks, const std::string& name, const aseprite::SliceKey& key, bool givesPivot) {
    constexpr int farthest = limits::imageSide;
    const Point exact =
        key.area.topLeft() + key.pivot.value_or(Point{key.area.width / 2, key.area.height / 2});
    const Point spot{std::clamp(exact.x, -farthest, farthest), std::clamp(exact.y, -farthest, farthest)};
    const bool isDot = key.area.size() == Point{1, 1};
    if (givesPivot) {
        marks.pivot = spot;
    } else if (isDot || key.pivot) {
        marks.points.push_back({name, spot});
    }
    if (!isDot && !name.empty()) {
        marks.boxes.push_back({name, key.area.topLeft(), key.area.size()});
    }
}

std::vector<FrameMarks> marksOf(const aseprite::Document& document) {
    if (std::ssize(document.slices) * std::ssize(document.frames) > mostMarks) {
        refusePastLimit(mostMarks, phrase("slices in all its frames"));
    }
    static const QRegularExpression notWord(R"([^A-Za-z0-9_\x{80}-\x{10ffff}]+)");
    std::vector<FrameMarks> marks(document.frames.size());
    std::set<std::string> names;
    const aseprite::Slice* pivot = pivotSlice(document.slices);
    for (const aseprite::Slice& slice : document.slices) {
        const std::string word =
            slice.name.empty() ? "slice" : fromQt(toQt(slice.name).replace(notWord, "_"));
        // It is there only to give the pivot, and is no hit box.
        const std::string name = &slice == pivot && isCalledPivot(slice) ? "" : unique(word, '_', names);
        for (int frame = 0; frame < std::ssize(marks); ++frame) {
            marks[frame].frame = frame;
            if (auto key = slice.keys.upper_bound(frame);
                key != slice.keys.begin() && !(--key)->second.area.empty()) {
                addMarks(marks[frame], name, key->second, &slice == pivot);
            }
        }
    }
    std::erase_if(
        marks, [](const FrameMarks& own) { return !own.pivot && own.boxes.empty() && own.points.empty(); });
    return marks;
}

} // namespace

Artwork readAseprite(std::string_view bytes) {
    const aseprite::Document document = aseprite::readDocument(bytes);
    std::vector<std::string> remarks;
    SpriteProps sprite{.clips = clipsOf(document, remarks), .marks = marksOf(document)};
    if (document.frames.size() > 1) {
        sprite.frameSize = document.size;
        sprite.frameCount = int(document.frames.size());
    }
    Artwork artwork = aseprite::sheetOf(document);
    artwork.sprite = std::move(sprite);
    artwork.remarks.insert(artwork.remarks.end(), remarks.begin(), remarks.end());
    return artwork;
}

} // namespace retake
