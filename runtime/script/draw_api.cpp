#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"
#include "runtime/script/call.h"
#include "runtime/script/sketch.h"

namespace retake::script {

namespace {

constexpr std::size_t longestText = 4096;
constexpr int pixelsPerStep = 64;
/// Far outside any level, but near enough for whole-number arithmetic.
constexpr double farthest = 1 << 27;

enum class Align { Left, Center, Right };

struct DrawStyle {
    Color color = Color::white();
    double opacity = 1;
    bool screen = false;
    bool fill = false;
    int width = 1;
    double scale = 1;
    Color outline;
    Align align = Align::Left;
    std::string clip;
    std::optional<double> time;
    double rotation = 0;
    bool flipX = false;
    bool flipY = false;
    std::string palette;
    Color flash;

    static const Binding<DrawStyle>& schema() {
        using T = DrawStyle;
        static const auto binding = Binding<T>(phrase("a style"))
                                        .add("color", &T::color, "")
                                        .add("opacity", &T::opacity, "")
                                        .add("screen", &T::screen, "")
                                        .add("fill", &T::fill, "")
                                        .add("width", &T::width, "", {.min = 1, .max = 256})
                                        .add("scale", &T::scale, "", {.min = 0, .max = 64})
                                        .add("outline", &T::outline, "")
                                        .add("align", &T::align, "", {.choices = {"left", "center", "right"}})
                                        .add("clip", &T::clip, "")
                                        .add("time", &T::time, "", {.min = 0})
                                        .add("rotation", &T::rotation, "")
                                        .add("flip_x", &T::flipX, "")
                                        .add("flip_y", &T::flipY, "")
                                        .add("palette", &T::palette, "")
                                        .add("flash", &T::flash, "");
        return binding;
    }
};

DrawStyle styleAt(Call& call, int index) {
    const Value given = call.value(index);
    const bool isEmpty = !given.isSet() || (given.as<List>() && given.list().empty());
    if (isEmpty) {
        return {};
    }
    Diagnostics problems;
    const Record record = conform(
        DrawStyle::schema(), given.as<Record>() ? given.record() : Record{{"color", given}}, "", problems);
    if (!problems.empty()) {
        std::string message = problems.front().message;
        const std::string_view aboutFiles = " is kept but has no effect";
        if (const std::size_t at = message.find(aboutFiles); at != std::string::npos) {
            message.erase(at, aboutFiles.size());
        }
        throw Failure("", 0, message);
    }
    return DrawStyle::schema().decode(record);
}

Vec2 placeAt(Call& call, int index) {
    const Vec2 place = call.point(index);
    return {std::clamp(place.x, -farthest, farthest), std::clamp(place.y, -farthest, farthest)};
}

void requireClip(const Project& project, const std::string& name, const std::string& clip) {
    const Sprite* sprite = project.find<Sprite>(name);
    if (!sprite) {
        throw Failure(project.whyMissing({AssetKind::Sprite, name}));
    }
    if (!clip.empty() && !sprite->props->findClip(clip)) {
        std::vector<std::string> clips;
        for (const Clip& other : sprite->props->clips) {
            clips.push_back(other.name);
        }
        throw Failure(
            "", 0,
            phrase("no clip %1 in sprite %2; it has %3", inQuotes(clip), inQuotes(name), quotedList(clips)));
    }
}

/// Adds the mark, in the style at `index`.
int add(Call& call, Mark mark, int index) {
    const DrawStyle style = styleAt(call, index);
    const Color faded = Color::of(255, 255, 255, roundToInt(255 * std::clamp(style.opacity, 0.0, 1.0)));
    mark.color = style.color * faded;
    mark.outline = style.outline * faded;
    mark.onScreen = style.screen;
    mark.filled = style.fill;
    mark.width = style.width;
    mark.scale = style.scale;
    mark.align = int(style.align);
    if (mark.kind == Mark::Kind::Sprite) {
        requireClip(call.world.project(), mark.text, style.clip);
        mark.clip = style.clip;
        mark.clipTicks = style.time ? std::llround(*style.time * ticksPerSecond) : call.world.tick();
        mark.rotation = std::fmod(style.rotation, 360);
        mark.flipX = style.flipX;
        mark.flipY = style.flipY;
        if (!style.palette.empty() && !call.world.project().find<Palette>(style.palette)) {
            throw Failure(call.world.project().whyMissing({AssetKind::Palette, style.palette}));
        }
        mark.palette = style.palette;
        mark.flash = style.flash;
    }
    spend(call.lua, 20 * std::ssize(mark.text) +
                        mark.pixels(call.world.project(), call.world.view().size()) / pixelsPerStep);
    call.context.sketch.marks.push_back(std::move(mark));
    return 0;
}

template <Mark::Kind Kind>
int betweenPoints(Call& call) {
    return add(call, {Kind, placeAt(call, 1), placeAt(call, 3)}, 5);
}

int circle(Call& call) {
    return add(call, {Mark::Kind::Circle, placeAt(call, 1), {}, std::clamp(call.number(3), 0.0, farthest)},
               4);
}

template <Mark::Kind Kind>
int named(Call& call) {
    if (checkText(call.lua, 1).size() > longestText) {
        return raise(call.lua, phrase("drawn text has at most %1 bytes", longestText));
    }
    return add(call, {Kind, placeAt(call, 2), {}, 0, call.text(1)}, 4);
}

constexpr Function functions[] = {
    {"line(x1: number, y1: number, x2: number, y2: number, style?: Style|Color)",
     "A line, with both its ends.", 150, betweenPoints<Mark::Kind::Line>},
    {"box(x1: number, y1: number, x2: number, y2: number, style?: Style|Color)",
     "The inside edge of a box, or with `fill` all of it.", 150, betweenPoints<Mark::Kind::Box>},
    {"circle(x: number, y: number, radius: number, style?: Style|Color)", "A ring, or with `fill` a disc.",
     150, circle},
    {"text(text: string|number, x: number, y: number, style?: Style|Color)",
     "Text in the built-in font, with the top of its first line at y.", 150, named<Mark::Kind::Text>},
    {"sprite(sprite: SpriteName, x: number, y: number, style?: Style|Color)",
     "A sprite, with its pivot there. The colour tints it.", 150, named<Mark::Kind::Sprite>},
};

constexpr Description types[] = {
    {"Style: {color?: Color, opacity?: number, screen?: boolean, fill?: boolean, width?: integer, scale?: "
     "number, outline?: Color, align?: \"left\"|\"center\"|\"right\", clip?: ClipName, time?: number, "
     "rotation?: number, flip_x?: boolean, flip_y?: boolean, palette?: PaletteName, flash?: Color}",
     "How to draw. With `screen`, positions are the screen's. `width` is for lines and edges, `outline` and "
     "`align` for text, `scale` for text and sprites, and the rest for sprites; `time` is how far the clip "
     "has got, and is otherwise the game's."}};

} // namespace

Api drawApi() {
    return {.module = "draw",
            .help = "What is drawn shows for one tick, over the level and under screen text. The default "
                    "colour is white.",
            .functions = functions,
            .types = types};
}

} // namespace retake::script
