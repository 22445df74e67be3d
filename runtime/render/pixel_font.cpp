#include "runtime/render/pixel_font.h"

#include "runtime/render/glyphs.h"

namespace retake {
namespace {

constexpr char32_t unknown = 0xfffd;
constexpr int letterGap = 1;

/// Takes one character off the front. Bytes that are not UTF-8 count as one unknown character each.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int ones = std::countl_one(lead);
    if (ones == 0) {
        return lead;
    }
    const std::size_t more = ones - 1;
    if (more == 0 || more > 3 || more > text.size()) {
        return unknown;
    }
    char32_t character = lead & (0x7f >> ones);
    for (const char byte : text.substr(0, more)) {
        if ((byte & 0xc0) != 0x80) {
            return unknown;
        }
        character = character << 6 | (byte & 0x3f);
    }
    text.remove_prefix(more);
    return character < 0x80 ? unknown : character;
}

/// Calls `visit(glyph, x)`, and gives the line's width.
int forEachGlyph(std::string_view line, const auto& visit) {
    // Keeps a line's width within an int at any scale.
    constexpr int widestLine = 1 << 20;
    int x = 0;
    while (!line.empty() && x < widestLine) {
        if (const char32_t character = takeCharacter(line); character != '\r') {
            const Glyph& glyph = glyphOf(character);
            visit(glyph, x);
            x += glyph.width + letterGap;
        }
    }
    return std::max(x - letterGap, 0);
}

/// Calls `visit(line, its rectangle at scale 1)`.
void forEachLine(std::string_view text, TextAlign align, const auto& visit) {
    constexpr int tallestText = 1 << 20;
    std::size_t start = 0;
    for (int top = 0; start <= text.size() && top < tallestText; top += textLineHeight) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const int width = forEachGlyph(line, [](const Glyph&, int) {});
        const int left = align == TextAlign::Left ? 0 : align == TextAlign::Center ? -width / 2 : -width;
        visit(line, Rect{left, top, width, textLineHeight});
        start += line.size() + 1;
    }
}

Rect blockOf(std::string_view text, TextAlign align) {
    int left = 0;
    int right = 0;
    int bottom = 0;
    forEachLine(text, align, [&](std::string_view, Rect line) {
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

Point measureText(std::string_view text, int scale) {
    return blockOf(text, TextAlign::Left).size() * limited(scale);
}

void drawText(DrawList& list, std::string_view text, Point at, const TextStyle& style, Ink ink,
              const Pose& pose) {
    // All outlines go first, so that none covers a neighbouring letter.
    for (const auto& [part, color] :
         {std::pair(&Glyph::outline, style.outline), {&Glyph::face, style.color}}) {
        const Ink colored = ink.tinted(color);
        if (colored.tint.alpha() == 0) {
            continue;
        }
        const Art Glyph::*const member = part;
        forEachLine(text, style.align, [&](std::string_view line, Rect rect) {
            forEachGlyph(line, [&](const Glyph& glyph, int x) {
                if (const Art& art = glyph.*member; art.image) {
                    list.draw(list.add(art), at, poseAt(rect.topLeft() + Point{x - 1, -1}, style, pose),
                              colored);
                }
            });
        });
    }
}

Rect textBounds(std::string_view text, Point at, const TextStyle& style, const Pose& pose) {
    const Rect block = blockOf(text, style.align);
    const Rect outlined = block.grown(1);
    return block.empty() ? Rect{}
                         : poseAt(outlined.topLeft(), style, pose).bounds(outlined.size()).translated(at);
}

} // namespace retake
