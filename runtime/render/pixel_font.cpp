#include "runtime/render/pixel_font.h"

#include "runtime/render/typeface.h"

namespace retake {
namespace {

/// Keeps a text's size within an int at any scale.
constexpr int longestSide = 1 << 20;

const Typeface& typefaceOf(const TextStyle& style) {
    return style.typeface ? *style.typeface : builtInTypeface();
}

/// Calls `visit(letter, x)`, and gives the line's width.
int forEachLetter(std::string_view line, const Typeface& typeface, const auto& visit) {
    int x = 0;
    char32_t previous = 0;
    while (!line.empty() && std::abs(x) < longestSide) {
        if (const char32_t character = takeCharacter(line); character != '\r') {
            const Letter& letter = typeface.letter(character);
            x += previous == 0 ? 0 : typeface.kerning(previous, character);
            visit(letter, x);
            x += letter.advance;
            previous = character;
        }
    }
    return std::max(x - typeface.gap(), 0);
}

/// Calls `visit(line, its rectangle at scale 1)`.
void forEachLine(std::string_view text, const TextStyle& style, const auto& visit) {
    const Typeface& typeface = typefaceOf(style);
    const TextAlign align = style.align;
    std::size_t start = 0;
    for (int top = 0; start <= text.size() && top < longestSide; top += typeface.lineHeight()) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const int width = forEachLetter(line, typeface, [](const Letter&, int) {});
        const int left = align == TextAlign::Left ? 0 : align == TextAlign::Center ? -width / 2 : -width;
        visit(line, Rect{left, top, width, typeface.lineHeight()});
        start += line.size() + 1;
    }
}

/// Calls `visit(letter, the top left corner of its art at scale 1)`.
void forEachPlacedLetter(std::string_view text, const TextStyle& style, const auto& visit) {
    forEachLine(text, style, [&](std::string_view line, Rect rect) {
        forEachLetter(line, typefaceOf(style), [&](const Letter& letter, int x) {
            visit(letter, rect.topLeft() + Point{x, 0} + letter.corner);
        });
    });
}

Rect blockOf(std::string_view text, const TextStyle& style) {
    int left = 0;
    int right = 0;
    int bottom = 0;
    forEachLine(text, style, [&](std::string_view, Rect line) {
        left = std::min(left, line.x);
        right = std::max(right, line.right());
        bottom = line.bottom();
    });
    return Rect::fromEdges(left, 0, right, bottom);
}

int limited(int scale) {
    return std::clamp(scale, 1, 1024);
}

/// For art whose top left corner lies at `corner` of the unscaled text.
Pose poseAt(Point corner, const TextStyle& style, const Pose& whole) {
    const int scale = limited(style.scale);
    return {whole.pivot / scale - Vec2::of(corner), whole.rotation, whole.scale * scale};
}

} // namespace

TextStyle TextStyle::of(const Project& project, const TextComponent& text) {
    return {text.color, text.outline, text.scale, text.align, typefaceFor(project, text)};
}

Point measureText(std::string_view text, const TextStyle& style) {
    return blockOf(text, style).size() * limited(style.scale);
}

Point measureText(std::string_view text, int scale) {
    return measureText(text, TextStyle{.scale = scale});
}

void drawText(DrawList& list, std::string_view text, Point at, const TextStyle& style, Ink ink,
              const Pose& pose) {
    // All outlines go first, so that none covers a neighbouring letter.
    for (const auto& [part, color] :
         {std::pair(&Letter::outline, style.outline), {&Letter::face, style.color}}) {
        const Ink colored = ink.tinted(color);
        if (colored.tint.alpha() == 0) {
            continue;
        }
        const Art Letter::*const member = part;
        forEachPlacedLetter(text, style, [&](const Letter& letter, Point corner) {
            if (const Art& art = letter.*member; art.image) {
                list.draw(list.add(art), at, poseAt(corner, style, pose), colored);
            }
        });
    }
}

Rect textBounds(std::string_view text, Point at, const TextStyle& style, const Pose& pose) {
    const Rect block = blockOf(text, style);
    Rect inked = block.empty() ? Rect{} : block.grown(1);
    forEachPlacedLetter(text, style, [&](const Letter& letter, Point corner) {
        inked = inked.united(Rect::at(corner, letter.face.rect.size()));
    });
    return inked.empty() ? Rect{} : poseAt(inked.topLeft(), style, pose).bounds(inked.size()).translated(at);
}

} // namespace retake
