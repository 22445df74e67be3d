#pragma once

#include "runtime/content/asset.h"

namespace retake {

/// One step of an outline, in a font's own units with y up.
struct OutlineStep {
    enum class Kind { Move, Line, Curve };

    Kind kind = Kind::Move;
    Point to;
    Point control; ///< Of a quadratic curve.
};

/// The tables of a TrueType or OpenType font. stb_truetype trusts every offset in a file, so they are read
/// here, where each read is checked. Any call throws a Failure with no file when it meets damage.
class FontFile {
public:
    explicit FontFile(Ptr<Font> font);

    int unitsPerEm() const { return unitsPerEm_; }
    int ascent() const { return ascent_; }
    int descent() const { return descent_; } ///< Negative below the baseline.

    /// 0 is the font's sign for a character that it lacks.
    int glyphFor(char32_t character) const;
    int advance(int glyph) const;
    int kerning(int left, int right) const;

    /// The "CFF " table, which holds the outlines in place of `outline`. Empty in a TrueType font.
    std::string_view compactOutlines() const { return glyf_.empty() ? cff_ : std::string_view(); }
    std::vector<OutlineStep> outline(int glyph) const;

private:
    struct OutlinePoint;

    std::vector<OutlinePoint> pointsOf(int glyph, int& budget) const;

    Ptr<Font> font_;
    std::string_view characterMap_, hmtx_, loca_, glyf_, cff_, kern_;
    int unitsPerEm_ = 0;
    int ascent_ = 0;
    int descent_ = 0;
    int metricCount_ = 0;
    bool longOffsets_ = false;
};

/// Why the file cannot be used, or empty.
std::string fontFault(const Ptr<Font>& font);

} // namespace retake
