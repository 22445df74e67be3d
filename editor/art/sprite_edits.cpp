#include "editor/art/sprite_edits.h"

#include "editor/art/clip_edits.h"
#include "editor/art/layers.h"
#include "editor/art/palette_edits.h"
#include "editor/art/sheets.h"
#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/content/color_key.h"

#include <map>
#include <numeric>

namespace retake {
namespace {

/// A sprite's image, made ready to be laid out again.
struct Cutting {
    Project project;
    std::string image;
    SpriteProps props;
    Point frameSize;
    int count = 0;
    std::vector<std::string> sprites; ///< All that follow.

    Rect areaOf(int frame) const { return props.frameRect(frame, require<Image>(project, image).size()); }
};

int requireFrames(const Project& project, const std::string& sprite) {
    require<Image>(project, require<Sprite>(project, sprite).props->image);
    const int count = frameCountOf(project, sprite);
    if (count < 1 || count > mostEditedFrames) {
        throw Failure(
            "", 0,
            phrase("frames can be edited in a sprite that has 1 to %1 of them; check its frame size",
                   mostEditedFrames));
    }
    return count;
}

/// Sorted, each once, and at least one.
Frames existing(Frames frames, int count) {
    std::erase_if(frames, [count](int frame) { return frame < 0 || frame >= count; });
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    if (frames.empty()) {
        throw Failure("", 0, phrase("the sprite has no such frame"));
    }
    return frames;
}

bool hasPixelsOutsideFrames(const Image& image, const SpriteProps& props) {
    const Rect last = props.frameRect(props.framesIn(image.size()) - 1, image.size());
    const int right = image.size().x - image.size().x % last.width;
    const std::array outside{Rect::fromEdges(right, 0, image.size().x, last.y),
                             Rect::fromEdges(last.right(), last.y, image.size().x, last.bottom()),
                             Rect::fromEdges(0, last.bottom(), image.size().x, image.size().y)};
    return std::ranges::any_of(layersOf(image), [&](const ImageLayer& layer) {
        return std::ranges::any_of(
            outside, [&](Rect area) { return showsAnything(*layer.pixels, area, props.colorKey); });
    });
}

Cutting cuttingOf(const Project& project, const std::string& sprite, bool uncovers) {
    const int count = requireFrames(project, sprite);
    const SpriteProps& props = *require<Sprite>(project, sprite).props;
    const auto& image = require<Image>(project, props.image);
    Cutting cutting{project, props.image, props, props.frameSizeIn(image.size()), count};
    bool servesOthers = hasPixelsOutsideFrames(image, props);
    for (const Place& use : findUses(project, {AssetKind::Image, props.image})) {
        const auto* other = use.asset && use.asset->kind == AssetKind::Sprite
                                ? project.find<Sprite>(use.asset->name)
                                : nullptr;
        if (other && other->props->frameSizeIn(image.size()) == cutting.frameSize &&
            other->props->framesIn(image.size()) == count) {
            cutting.sprites.push_back(use.asset->name);
        } else if (!use.asset || use.asset->kind != AssetKind::Palette) {
            servesOthers = true;
        }
    }
    if (servesOthers) {
        cutting.image = sheetNameFor(project, sprite);
        cutting.sprites = {sprite};
        cutting.project = withField(withImageCopied(project, props.image, cutting.image),
                                    {AssetKind::Sprite, sprite}, {"image"}, cutting.image);
    }
    if (uncovers && !image.clearTexel()) {
        cutting.project = withClearEntry(cutting.project, cutting.image);
    }
    return cutting;
}

bool leavesRoom(Point frameSize, int count) {
    return SpriteProps{.frameSize = frameSize}.framesIn(sheetSize(frameSize, count)) > count;
}

Project withSheet(const Cutting& cutting, Image sheet, Point frameSize, int count,
                  const std::function<Record(const std::string& name, const Sprite&)>& change) {
    Project next = cutting.project.with(cutting.image, std::move(sheet));
    for (const std::string& name : cutting.sprites) {
        const Record record = change(name, require<Sprite>(cutting.project, name))
                                  .with("frame_size", frameSize)
                                  .with("frame_count", leavesRoom(frameSize, count) ? count : Value());
        next = next.with(name, Sprite(Props<SpriteProps>(record)));
    }
    return next;
}

/// One frame of a new order.
struct Origin {
    enum class Kind { Kept, Copy, Blank };

    int frame = 0;
    Kind kind = Kind::Kept;
};

using Order = std::vector<Origin>;

Order orderOf(const Frames& frames) {
    Order order;
    order.reserve(frames.size());
    for (const int frame : frames) {
        order.push_back({frame});
    }
    return order;
}

/// Takes one sprite's record to a new order of its frames.
class Renumbering {
public:
    /// `moved` are those that were picked up, by their old numbers.
    Renumbering(const Order& order, int count, Frames moved)
        : order_(order), places_(count, -1), moved_(std::move(moved)) {
        for (int place = 0; place < std::ssize(order); ++place) {
            if (order[place].kind == Origin::Kind::Kept) {
                places_[order[place].frame] = place;
            }
        }
    }

    /// A sprite that is not the one `edited` goes on playing what it did.
    Record of(const Sprite& sprite, bool edited) const {
        const Record& record = sprite.props.record();
        List clips;
        for (std::size_t index = 0; index < sprite.props->clips.size(); ++index) {
            const Clip& clip = sprite.props->clips[index];
            if (const ClipSteps steps = stepsAfter(clip, edited); !steps.empty() || clip.frames.empty()) {
                clips.emplace_back(withSteps(record["clips"].list()[index].record(), steps));
            }
        }
        const Frames shown = edited && order_.size() > places_.size() ? frameRun(0, int(order_.size()))
                             : !edited && places_[0] > 0              ? Frames{places_[0]}
                                                                      : Frames{};
        if (sprite.props->clips.empty() && !shown.empty()) {
            clips.emplace_back(Clip::schema().encode({firstClipName, shown}));
        }
        return record.with("clips", listOrUnset(std::move(clips)))
            .with("marks", listOrUnset(marksAfter(sprite)));
    }

private:
    bool wasMoved(int frame) const { return std::ranges::binary_search(moved_, frame); }

    ClipSteps stepsAfter(const Clip& clip, bool edited) const {
        const ClipSteps before = stepsOf(clip);
        ClipSteps steps;
        for (const ClipStep step : before) {
            // One that names no frame is for Problems to report.
            const bool exists = step.frame >= 0 && step.frame < std::ssize(places_);
            const int place = exists ? places_[step.frame] : step.frame + int(order_.size() - places_.size());
            if (place < 0) {
                continue;
            }
            steps.push_back({place, step.duration});
            for (int added = place + 1;
                 edited && exists && added < std::ssize(order_) && order_[added].kind != Origin::Kind::Kept;
                 ++added) {
                const auto model = std::ranges::find(before, order_[added].frame, &ClipStep::frame);
                steps.push_back({added, model == before.end() ? 0 : model->duration});
            }
        }
        const bool follows =
            edited && !moved_.empty() && isStretch(clip) && clip.frames.back() < std::ssize(places_);
        return follows ? asStretch(std::move(steps)) : steps;
    }

    /// From the first to the last frame that stayed, and those of its own that were put down next to them.
    ClipSteps asStretch(ClipSteps steps) const {
        std::ranges::sort(steps, {}, &ClipStep::frame);
        const auto stayed = [this](ClipStep step) { return !wasMoved(order_[step.frame].frame); };
        auto first = std::ranges::find_if(steps, stayed);
        if (first == steps.end()) {
            return steps;
        }
        auto last = std::find_if(steps.rbegin(), steps.rend(), stayed).base() - 1;
        while (first != steps.begin() && (first - 1)->frame == first->frame - 1) {
            --first;
        }
        while (last + 1 != steps.end() && (last + 1)->frame == last->frame + 1) {
            ++last;
        }
        return stepsFor(frameRun(first->frame, last->frame - first->frame + 1), steps);
    }

    List marksAfter(const Sprite& sprite) const {
        std::multimap<int, Record> byFrame;
        for (std::size_t index = 0; index < sprite.props->marks.size(); ++index) {
            byFrame.emplace(sprite.props->marks[index].frame,
                            sprite.props.record()["marks"].list()[index].record());
        }
        List marks;
        for (int place = 0; place < std::ssize(order_); ++place) {
            for (auto [each, end] = byFrame.equal_range(order_[place].frame); each != end; ++each) {
                Record own = each->second.with("frame", place);
                // An event is a moment, which a new frame would repeat.
                if (order_[place].kind == Origin::Kind::Blank) {
                    own.set("events", {});
                }
                if (own.size() > 1) {
                    marks.emplace_back(std::move(own));
                }
            }
        }
        for (auto stray = byFrame.lower_bound(int(places_.size())); stray != byFrame.end(); ++stray) {
            marks.emplace_back(
                stray->second.with("frame", stray->first + int(order_.size() - places_.size())));
        }
        return marks;
    }

    const Order& order_;
    std::vector<int> places_; ///< Of each old frame; -1 when it is gone.
    Frames moved_;
};

Project withOrder(const Project& project, const std::string& sprite, const Order& order,
                  const Frames& moved = {}) {
    const int count = int(order.size());
    if (count < 1 || count > mostEditedFrames) {
        throw Failure("", 0, phrase("a sprite has 1 to %1 frames", mostEditedFrames));
    }
    const bool uncovers = std::ranges::count(order, Origin::Kind::Blank, &Origin::kind) > 0;
    const SpriteProps& props = *require<Sprite>(project, sprite).props;
    const SpriteProps grid{.frameSize = props.frameSizeIn(require<Image>(project, props.image).size())};
    const Cutting cutting = cuttingOf(project, sprite, uncovers || leavesRoom(grid.frameSize, count));
    const Point size = sheetSize(grid.frameSize, count);
    std::vector<Placement> placements;
    for (int place = 0; place < count; ++place) {
        if (order[place].kind != Origin::Kind::Blank) {
            placements.push_back({cutting.areaOf(order[place].frame), grid.frameRect(place, size).topLeft()});
        }
    }
    const Renumbering renumbering(order, cutting.count, moved);
    return withSheet(cutting, rearranged(require<Image>(cutting.project, cutting.image), size, placements),
                     grid.frameSize, count, [&](const std::string& name, const Sprite& each) {
                         return renumbering.of(each, name == sprite);
                     });
}

Project withFramesAdded(const Project& project, const std::string& sprite, Frames models, Origin::Kind kind) {
    const int count = requireFrames(project, sprite);
    models = existing(std::move(models), count);
    Order added = orderOf(models);
    for (Origin& origin : added) {
        origin.kind = kind;
    }
    Order order = orderOf(frameRun(0, count));
    order.insert(order.begin() + models.back() + 1, added.begin(), added.end());
    return withOrder(project, sprite, order);
}

Frames allBut(const Frames& frames, int count) {
    Frames rest;
    std::ranges::set_difference(frameRun(0, count), frames, std::back_inserter(rest));
    return rest;
}

Record reshapedMarks(const Sprite& sprite, const Reshape& reshape, Point size) {
    const auto moved = [&](Point position) { return reshape.moved(Vec2::of(position), size).rounded(); };
    Props<SpriteProps> props = sprite.props;
    const Point after = reshape.sizeAfter(size);
    const Vec2 pivot = reshape.moved({props->pivot.x * size.x, props->pivot.y * size.y}, size);
    const Field& field = *SpriteProps::schema().find("pivot");
    const Vec2 part{std::clamp(pivot.x / after.x, field.min, field.max),
                    std::clamp(pivot.y / after.y, field.min, field.max)};
    Record record = part == props->pivot ? props.record() : props.record().with("pivot", part);
    List all = record["marks"].list();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const FrameMarks& marks = props->marks[index];
        Record own = all[index].record();
        const auto set = [&](const Path& path, Point value) {
            own = withField(FrameMarks::schema(), own, path, value);
        };
        if (marks.pivot) {
            set({"pivot"}, moved(*marks.pivot));
        }
        for (int box = 0; box < std::ssize(marks.boxes); ++box) {
            const HitBox& old = marks.boxes[box];
            const Rect area =
                Box::spanning(Vec2::of(moved(old.position)), Vec2::of(moved(old.position + old.size)))
                    .covering();
            set({"boxes", box, "position"}, area.topLeft());
            set({"boxes", box, "size"}, {std::max(area.width, 1), std::max(area.height, 1)});
        }
        for (int point = 0; point < std::ssize(marks.points); ++point) {
            set({"points", point, "position"}, moved(marks.points[point].position));
        }
        all[index] = std::move(own);
    }
    return record.with("marks", listOrUnset(std::move(all)));
}

} // namespace

Frames frameRun(int first, int count) {
    Frames frames(std::max(count, 0));
    std::iota(frames.begin(), frames.end(), first);
    return frames;
}

int frameCountOf(const Project& project, const std::string& sprite) {
    const auto* found = project.find<Sprite>(sprite);
    const auto* image = found ? project.find<Image>(found->props->image) : nullptr;
    return image ? found->props->framesIn(image->size()) : 0;
}

bool showsAnything(const Image& image, Rect area, Color key) {
    area = area.intersected(image.rect());
    for (int y = area.y; y < area.bottom(); ++y) {
        if (std::ranges::any_of(image.colors({area.x, y, area.width, 1}),
                                [key](Color color) { return isShown(color, key); })) {
            return true;
        }
    }
    return false;
}

std::string sheetNameFor(const Project& project, const std::string& sprite) {
    return unusedName(project, AssetKind::Image, "sprites/" + sprite + ".png");
}

Project withImageCopied(const Project& project, const std::string& image, const std::string& copy) {
    Project next = project.with(copy, require<Image>(project, image));
    const std::string name = paletteOfImage(project, image);
    if (const auto* palette = project.find<Palette>(name)) {
        return withField(next, {AssetKind::Palette, name}, {"images", int(palette->props->images.size())},
                         copy);
    }
    return next;
}

Project withBlankSprite(const Project& project, const std::string& name, Point frameSize, int count,
                        const std::string& palette) {
    const SpriteProps props{.image = sheetNameFor(project, name),
                            .frameSize = frameSize,
                            .frameCount = leavesRoom(frameSize, count) ? count : 0,
                            .clips = {{firstClipName, frameRun(0, count)}}};
    Project next = project.with(name, Sprite(Props<SpriteProps>::of(props)));
    if (palette.empty()) {
        next = next.with(props.image, Image::trueColor({1, 1}, std::array{Color{}}));
    } else {
        const PaletteProps& colors = *require<Palette>(project, palette).props;
        next = next.with(props.image, Image::indexed({1, 1}, std::array{std::uint8_t(0)}, colors.colors));
        next = withField(next, {AssetKind::Palette, palette}, {"images", int(colors.images.size())},
                         props.image);
        next = withClearEntry(next, props.image);
    }
    const auto& format = require<Image>(next, props.image);
    return next.with(props.image, format.blank(sheetSize(frameSize, count), format.clearTexel().value_or(0)));
}

Project withFramesDuplicated(const Project& project, const std::string& sprite, Frames frames) {
    return withFramesAdded(project, sprite, std::move(frames), Origin::Kind::Copy);
}

Project withBlankFrame(const Project& project, const std::string& sprite, int after) {
    return withFramesAdded(project, sprite, {after}, Origin::Kind::Blank);
}

Project withFramesDeleted(const Project& project, const std::string& sprite, Frames frames) {
    const int count = requireFrames(project, sprite);
    return withOrder(project, sprite, orderOf(allBut(existing(std::move(frames), count), count)));
}

Project withFramesMoved(const Project& project, const std::string& sprite, Frames frames, int before) {
    const int count = requireFrames(project, sprite);
    frames = existing(std::move(frames), count);
    Frames order = allBut(frames, count);
    order.insert(std::ranges::lower_bound(order, before), frames.begin(), frames.end());
    return std::ranges::is_sorted(order) ? project : withOrder(project, sprite, orderOf(order), frames);
}

Project withFramesReversed(const Project& project, const std::string& sprite, Frames frames) {
    const int count = requireFrames(project, sprite);
    frames = existing(std::move(frames), count);
    Frames order = frameRun(0, count);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        order[frames[index]] = frames[frames.size() - 1 - index];
    }
    return frames.size() < 2 ? project : withOrder(project, sprite, orderOf(order), frames);
}

Project withFramesReshaped(const Project& project, const std::string& sprite, const Reshape& reshape) {
    const int count = requireFrames(project, sprite);
    const SpriteProps& props = *require<Sprite>(project, sprite).props;
    const Rect frame = Rect::at({}, props.frameSizeIn(require<Image>(project, props.image).size()));
    const SpriteProps grid{.frameSize = reshape.sizeAfter(frame.size())};
    const Point size = sheetSize(grid.frameSize, count);
    const bool grows = reshape.kind == Reshape::Kind::Crop && frame.united(reshape.area) != frame;
    const Cutting cutting = cuttingOf(project, sprite, grows || leavesRoom(grid.frameSize, count));
    Image sheet = withEveryLayer(require<Image>(cutting.project, cutting.image), [&](const Image& layer) {
        Image next = layer.blank(size, layer.clearTexel().value_or(0));
        for (int index = 0; index < count; ++index) {
            const Image piece =
                reshaped(rearranged(layer, frame.size(), {{cutting.areaOf(index), {}}}), reshape);
            next = withPiece(next, piece, piece.rect(), grid.frameRect(index, size).topLeft());
        }
        return next;
    });
    return withSheet(
        cutting, std::move(sheet), grid.frameSize, count,
        [&](const std::string&, const Sprite& each) { return reshapedMarks(each, reshape, frame.size()); });
}

} // namespace retake
