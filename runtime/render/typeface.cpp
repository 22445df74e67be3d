#include "runtime/render/typeface.h"

#include "runtime/render/glyph_raster.h"
#include "runtime/render/glyphs.h"
#include "runtime/render/pixel_font.h"

#include <list>

namespace retake {
namespace {

constexpr char32_t unknown = 0xfffd;

/// `colorAt` is asked only for pixels of `area`.
Letter letterFrom(int advance, Rect area, const std::function<Color(Point)>& colorAt) {
    if (area.empty()) {
        return {advance};
    }
    const Rect whole = area.grown(1);
    const auto faceAt = [&](Point at) { return area.contains(at) ? colorAt(at) : Color{}; };
    std::vector<Color> face;
    std::vector<Color> outline;
    for (int y = whole.y; y < whole.bottom(); ++y) {
        for (int x = whole.x; x < whole.right(); ++x) {
            int nearby = 0;
            for (int near = 0; near < 9; ++near) {
                nearby = std::max(nearby, faceAt({x + near % 3 - 1, y + near / 3 - 1}).alpha());
            }
            face.push_back(faceAt({x, y}));
            outline.push_back(Color::of(255, 255, 255, face.back().alpha() == 255 ? 0 : nearby));
        }
    }
    const auto art = [&](const std::vector<Color>& pixels) {
        return Art{share(Image::trueColor(whole.size(), pixels)), Rect::at({}, whole.size())};
    };
    return {advance, whole.topLeft(), art(face), art(outline)};
}

class BuiltInTypeface : public Typeface {
public:
    int lineHeight() const override { return textLineHeight; }
    int gap() const override { return 1; }

protected:
    Letter make(char32_t character) const override {
        const Glyph& glyph = glyphOf(character);
        return {glyph.width + gap(), {-1, -1}, glyph.face, glyph.outline};
    }
};

class OutlineTypeface : public Typeface {
public:
    OutlineTypeface(Ptr<Font> font, int size, bool smooth)
        : file_(std::move(font)), size_(size), smooth_(smooth) {}

    int lineHeight() const override { return std::max(1, pixels(file_.ascent()) - pixels(file_.descent())); }
    int kerning(char32_t left, char32_t right) const override {
        return pixels(file_.kerning(glyphFor(left), glyphFor(right)));
    }

protected:
    Letter make(char32_t character) const override {
        if (character == '\t') {
            return {4 * letter(' ').advance};
        }
        const int glyph = glyphFor(character);
        try {
            const Coverage coverage = rasterise(file_, glyph, size_);
            const Rect area = coverage.area.translated({0, pixels(file_.ascent())});
            return letterFrom(pixels(file_.advance(glyph)), area, [&](Point at) {
                const int covered = coverage.pixels[(at.y - area.y) * area.width + at.x - area.x];
                return Color::of(255, 255, 255, smooth_ ? covered : covered >= 112 ? 255 : 0);
            });
        } catch (const Failure&) {
            return builtInTypeface().letter(character);
        }
    }

private:
    int pixels(int units) const { return roundToInt(double(units) * size_ / file_.unitsPerEm()); }

    int glyphFor(char32_t character) const {
        try {
            return file_.glyphFor(character);
        } catch (const Failure&) {
            return 0;
        }
    }

    FontFile file_;
    int size_;
    bool smooth_;
};

/// Each letter is as wide as its frame's columns that are not clear.
class BitmapTypeface : public Typeface {
public:
    BitmapTypeface(Ptr<Sprite> sprite, Ptr<Image> image, std::string_view characters)
        : sprite_(std::move(sprite)), image_(std::move(image)) {
        for (char32_t ascii = ' '; characters.empty() && ascii <= '~'; ++ascii) {
            characters_ += ascii;
        }
        while (!characters.empty()) {
            characters_ += takeCharacter(characters);
        }
    }

    int lineHeight() const override { return frame(0).height + 1; }
    int gap() const override { return 1; }

protected:
    Letter make(char32_t character) const override {
        const Rect cell = frameOf(character);
        const Color key = sprite_->props->colorKey;
        const auto colorAt = [&](Point at) {
            const Color color = image_->pixel(at);
            return key.alpha() != 0 && (color.argb | 0xff000000) == (key.argb | 0xff000000) ? Color{} : color;
        };
        Rect inked;
        for (int y = cell.y; y < cell.bottom(); ++y) {
            for (int x = cell.x; x < cell.right(); ++x) {
                inked = colorAt({x, y}).alpha() == 0 ? inked : inked.united({x, cell.y, 1, cell.height});
            }
        }
        if (!inked.empty()) {
            return letterFrom(inked.width + gap(), Rect::at({}, inked.size()),
                              [&](Point at) { return colorAt(at + inked.topLeft()); });
        }
        // Many bitmap fonts have only capitals.
        if (character >= 'a' && character <= 'z') {
            return make(character - 'a' + 'A');
        }
        return character == ' ' ? Letter{frame(0).width / 2 + 1} : builtInTypeface().letter(character);
    }

private:
    Rect frame(int number) const { return sprite_->props->frameRect(number, image_->size()); }

    Rect frameOf(char32_t character) const {
        const std::size_t number = characters_.find(character);
        return number == std::u32string::npos ? Rect{} : frame(int(number));
    }

    Ptr<Sprite> sprite_;
    Ptr<Image> image_;
    std::u32string characters_;
};

/// All that a typeface is made from.
struct Recipe {
    Ptr<Font> font;
    int size = 0;
    bool smooth = false;
    Ptr<Sprite> sprite;
    Ptr<Image> image;
    std::string characters;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

Ptr<Typeface> madeFrom(const Recipe& recipe) {
    constexpr int largestLetter = 256;
    if (recipe.font) {
        return fontFault(recipe.font).empty()
                   ? std::make_shared<OutlineTypeface>(recipe.font, recipe.size, recipe.smooth)
                   : nullptr;
    }
    const Rect first = recipe.image ? recipe.sprite->props->frameRect(0, recipe.image->size()) : Rect{};
    if (first.empty() || std::max(first.width, first.height) > largestLetter) {
        return nullptr;
    }
    return std::make_shared<BitmapTypeface>(recipe.sprite, recipe.image, recipe.characters);
}

} // namespace

const Letter& Typeface::letter(char32_t character) const {
    const auto found = letters_.find(character);
    return found != letters_.end() ? found->second
                                   : letters_.emplace(character, make(character)).first->second;
}

const Typeface& builtInTypeface() {
    thread_local const BuiltInTypeface typeface;
    return typeface;
}

Ptr<Typeface> typefaceFor(const Project& project, const Lettering& lettering) {
    Recipe recipe;
    if (const Ptr<Sprite> sprite =
            lettering.bitmapFont.empty() ? nullptr : project.get<Sprite>(lettering.bitmapFont)) {
        recipe = {.sprite = sprite,
                  .image = project.get<Image>(sprite->props->image),
                  .characters = lettering.characters};
    } else if (const Ptr<Font> font = lettering.font.empty() ? nullptr : project.get<Font>(lettering.font)) {
        recipe = {font, lettering.fontSize, lettering.smooth};
    } else {
        return nullptr;
    }
    // Those last used come first. It changes no result, and no two threads share it.
    constexpr std::size_t mostKept = 32;
    thread_local std::list<std::pair<Recipe, Ptr<Typeface>>> kept;
    const auto found =
        std::find_if(kept.begin(), kept.end(), [&](const auto& each) { return each.first == recipe; });
    if (found != kept.end()) {
        kept.splice(kept.begin(), kept, found);
    } else {
        kept.emplace_front(recipe, madeFrom(recipe));
        kept.resize(std::min(kept.size(), mostKept));
    }
    return kept.front().second;
}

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

} // namespace retake
