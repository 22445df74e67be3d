#include "editor/art/mark_edits.h"

#include "editor/art/clip_edits.h"
#include "editor/art/sprite_names.h"
#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <map>
#include <set>

namespace retake {
namespace {

using Kind = FrameMark::Kind;

const char* keyOf(Kind kind) {
    return kind == Kind::Box     ? "boxes"
           : kind == Kind::Point ? "points"
           : kind == Kind::Event ? "events"
                                 : "pivot";
}

std::vector<FrameMark> listed(const FrameMarks& marks) {
    std::vector<FrameMark> all;
    if (marks.pivot) {
        all.push_back({Kind::Pivot, "", Rect::at(*marks.pivot, {})});
    }
    for (const HitBox& box : marks.boxes) {
        all.push_back({Kind::Box, box.name, Rect::at(box.position, box.size)});
    }
    for (const AttachmentPoint& point : marks.points) {
        all.push_back({Kind::Point, point.name, Rect::at(point.position, {})});
    }
    for (const std::string& event : marks.events) {
        all.push_back({Kind::Event, event});
    }
    return all;
}

/// Where a frame's record has the mark, or would have it next.
struct MarkPlace {
    Path path;
    bool isTaken = false;
};

MarkPlace placeOf(const Record& frame, const FrameMark& mark) {
    if (mark.kind == Kind::Pivot) {
        return {{"pivot"}, frame["pivot"].isSet()};
    }
    int index = 0;
    for (const FrameMark& other : listed(FrameMarks::schema().decode(frame))) {
        if (other.isSame(mark)) {
            return {{keyOf(mark.kind), index}, true};
        }
        index += other.kind == mark.kind ? 1 : 0;
    }
    return {{keyOf(mark.kind), index}};
}

Record withMarkField(const Record& frame, const Path& path, const Value& value) {
    return withField(FrameMarks::schema(), frame, path, value);
}

/// `change` is given each frame's record. Those that it leaves with nothing to say are dropped.
Project withFrameRecords(const Project& project, const std::string& sprite, const Frames& frames,
                         const std::function<Record(const Record&)>& change) {
    const Props<SpriteProps>& props = require<Sprite>(project, sprite).props;
    std::multimap<int, Record> byFrame;
    for (std::size_t index = 0; index < props->marks.size(); ++index) {
        byFrame.emplace(props->marks[index].frame, props.record()["marks"].list()[index].record());
    }
    for (const int frame : std::set(frames.begin(), frames.end())) {
        const auto entry =
            byFrame.contains(frame) ? byFrame.lower_bound(frame) : byFrame.emplace(frame, Record());
        entry->second = change(entry->second).with("frame", frame);
        if (entry->second.size() == 1) {
            byFrame.erase(entry);
        }
    }
    List marks;
    for (const auto& [frame, record] : byFrame) {
        marks.emplace_back(record);
    }
    const Record next = props.record().with("marks", listOrUnset(std::move(marks)));
    return next == props.record() ? project : project.with(sprite, Sprite(Props<SpriteProps>(next)));
}

void checkName(const FrameMark& mark) {
    if (const std::string fault = markNameFault(mark.name); mark.kind != Kind::Pivot && !fault.empty()) {
        throw Failure("", 0, fault);
    }
}

Path namePath(const MarkPlace& place, Kind kind) {
    return kind == Kind::Event ? place.path : place.path / "name";
}

} // namespace

std::vector<FrameMark> marksIn(const SpriteProps& sprite, int frame) {
    const FrameMarks* marks = sprite.marksOf(frame);
    return marks ? listed(*marks) : std::vector<FrameMark>();
}

std::optional<FrameMark> findMark(const SpriteProps& sprite, int frame, const FrameMark& like) {
    const std::vector<FrameMark> all = marksIn(sprite, frame);
    const auto found = std::ranges::find_if(all, [&](const FrameMark& mark) { return mark.isSame(like); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::string nextMarkName(const SpriteProps& sprite, int frame, Kind kind) {
    std::optional<std::pair<int, std::string>> nearest;
    for (const FrameMarks& marks : sprite.marks) {
        for (const FrameMark& mark : listed(marks)) {
            const int distance = std::abs(marks.frame - frame);
            if (mark.kind == kind && (!nearest || distance < nearest->first) &&
                !findMark(sprite, frame, mark)) {
                nearest = {distance, mark.name};
            }
        }
    }
    if (nearest) {
        return nearest->second;
    }
    FrameMark mark{kind, kind == Kind::Box     ? HitBox().name
                         : kind == Kind::Point ? AttachmentPoint().name
                                               : "step"};
    for (int number = 2; findMark(sprite, frame, mark); ++number) {
        mark.name = (kind == Kind::Box     ? "box"
                     : kind == Kind::Point ? "point"
                                           : "event") +
                    std::to_string(number);
    }
    return mark.name;
}

std::string markNameFault(const std::string& name) {
    try {
        checked(*HitBox::schema().find("name"), name);
    } catch (const Failure& failure) {
        return failure.diagnostic.message;
    }
    return name.empty() ? phrase("it needs a name") : "";
}

Project withMark(const Project& project, const std::string& sprite, const Frames& frames,
                 const FrameMark& mark) {
    checkName(mark);
    return withFrameRecords(project, sprite, frames, [&](Record frame) {
        const MarkPlace place = placeOf(frame, mark);
        if (mark.kind == Kind::Pivot) {
            return withMarkField(frame, place.path, mark.area.topLeft());
        }
        frame = withMarkField(frame, namePath(place, mark.kind), mark.name);
        if (mark.kind != Kind::Event) {
            frame = withMarkField(frame, place.path / "position", mark.area.topLeft());
        }
        return mark.kind == Kind::Box ? withMarkField(frame, place.path / "size", mark.area.size()) : frame;
    });
}

Project withoutMark(const Project& project, const std::string& sprite, const Frames& frames,
                    const FrameMark& mark) {
    return withFrameRecords(project, sprite, frames, [&](const Record& frame) {
        const MarkPlace place = placeOf(frame, mark);
        if (!place.isTaken) {
            return frame;
        }
        const Record next = withValueAt(frame, place.path, {});
        return next.with(keyOf(mark.kind), listOrUnset(next[keyOf(mark.kind)].list()));
    });
}

Project withMarkRenamed(const Project& project, const std::string& sprite, const Frames& frames,
                        const FrameMark& mark, const std::string& name) {
    const FrameMark renamed{mark.kind, name};
    checkName(renamed);
    Project next = withFrameRecords(project, sprite, frames, [&](const Record& frame) {
        const MarkPlace place = placeOf(frame, mark);
        if (!place.isTaken || mark.kind == Kind::Pivot || name == mark.name) {
            return frame;
        }
        if (placeOf(frame, renamed).isTaken) {
            throw Failure("", 0, phrase("a frame already has a mark of this kind called %1", inQuotes(name)));
        }
        return withMarkField(frame, namePath(place, mark.kind), name);
    });
    const SpriteProps& props = *require<Sprite>(next, sprite).props;
    const bool stays = std::ranges::any_of(
        props.marks, [&](const FrameMarks& marks) { return findMark(props, marks.frame, mark).has_value(); });
    const char* kind = mark.kind == Kind::Box     ? "hit_box"
                       : mark.kind == Kind::Point ? "attachment_point"
                                                  : "frame_event";
    return stays ? next : withSpriteUsesRenamed(next, sprite, kind, mark.name, name);
}

Project withSpritePivot(const Project& project, const std::string& sprite, Vec2 position) {
    const SpriteProps& props = *require<Sprite>(project, sprite).props;
    const Point size = props.frameSizeIn(require<Image>(project, props.image).size());
    const Field& field = *SpriteProps::schema().find("pivot");
    const Vec2 part{std::clamp(position.x / size.x, field.min, field.max),
                    std::clamp(position.y / size.y, field.min, field.max)};
    return part == props.pivot ? project : withField(project, {AssetKind::Sprite, sprite}, {"pivot"}, part);
}

} // namespace retake
