#pragma once

#include "runtime/content/project.h"

namespace retake {

struct Lettering;

/// One character, ready to draw. Its art is white, but for the face of a bitmap font. A space has none.
struct Letter {
    int advance = 0;
    Point corner; ///< Of its art, from the pen's place at the top of the line.
    Art face;
    Art outline; ///< Lies behind the face, and reaches a pixel past it.
};

/// A font at one size. It makes each letter when first asked, so use it on the thread that got it.
class Typeface {
public:
    virtual ~Typeface() = default;

    virtual int lineHeight() const = 0;
    /// The part of each advance that a line's last letter does without.
    virtual int gap() const { return 0; }
    virtual int kerning(char32_t /*left*/, char32_t /*right*/) const { return 0; }
    const Letter& letter(char32_t character) const;

protected:
    virtual Letter make(char32_t character) const = 0;

private:
    mutable std::map<char32_t, Letter> letters_;
};

const Typeface& builtInTypeface();
/// Null for the built-in font, which also stands in for one that is missing or damaged.
Ptr<Typeface> typefaceFor(const Project& project, const Lettering& lettering);

/// Takes one character off the front. Bytes that are not UTF-8 count as one unknown character each.
char32_t takeCharacter(std::string_view& text);

} // namespace retake
