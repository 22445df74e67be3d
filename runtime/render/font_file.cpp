#include "runtime/render/font_file.h"
#include "runtime/base/phrase.h"

namespace retake {

struct FontFile::OutlinePoint {
    Point at;
    bool onCurve = true;
    bool endsContour = false;
};

namespace {

constexpr int farthest = 32000;

[[noreturn]] void fail() {
    throw Failure("", 0, phrase("this is not a TrueType or OpenType font, or it is damaged"));
}

/// Reads big-endian numbers in turn.
struct Reader {
    std::string_view bytes;
    std::uint64_t at = 0;

    std::uint32_t next(int size) {
        if (at + size > bytes.size()) {
            fail();
        }
        std::uint32_t number = 0;
        for (; size > 0; --size) {
            number = number << 8 | static_cast<unsigned char>(bytes[at++]);
        }
        return number;
    }
    int word() { return int(next(2)); }
    int signedWord() { return std::int16_t(next(2)); }
    int signedByte() { return std::int8_t(next(1)); }
};

int wordAt(std::string_view bytes, std::uint64_t at) {
    return Reader{bytes, at}.word();
}

std::uint32_t longAt(std::string_view bytes, std::uint64_t at) {
    return Reader{bytes, at}.next(4);
}

std::string_view part(std::string_view bytes, std::size_t start,
                      std::size_t length = std::string_view::npos) {
    if (start > bytes.size()) {
        fail();
    }
    return bytes.substr(start, length);
}

/// Empty when there is none.
std::string_view findTable(std::string_view file, std::string_view tag) {
    for (int index = 0, count = wordAt(file, 4); index < count; ++index) {
        if (const std::size_t entry = 12 + 16 * index; part(file, entry, 4) == tag) {
            return part(file, longAt(file, entry + 8), longAt(file, entry + 12));
        }
    }
    return {};
}

/// The one that covers the most of Unicode.
std::string_view bestCharacterMap(std::string_view cmap) {
    std::string_view best;
    for (int index = 0, count = wordAt(cmap, 2); index < count; ++index) {
        const int platform = wordAt(cmap, 4 + 8 * index);
        const std::string_view map = part(cmap, longAt(cmap, 8 + 8 * index));
        const int format = wordAt(map, 0);
        if ((platform == 0 || platform == 3) &&
            (format == 12 || ((format == 4 || format == 6) && best.empty()))) {
            best = map;
        }
    }
    return best;
}

/// The first of `count` for which `isBefore` is false.
std::uint32_t firstNot(std::uint32_t count, const auto& isBefore) {
    std::uint32_t low = 0;
    while (low < count) {
        const std::uint32_t middle = low + (count - low) / 2;
        isBefore(std::uint64_t(middle)) ? low = middle + 1 : count = middle;
    }
    return low;
}

Point limited(Point point) {
    return {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)};
}

template <class OutlinePoint>
std::vector<OutlinePoint> simplePoints(Reader& reader, int contours) {
    enum Flag { OnCurve = 1, ShortX = 2, Repeats = 8, SameX = 16 };
    std::vector<OutlinePoint> points;
    for (int contour = 0; contour < contours; ++contour) {
        const int last = reader.word();
        if (last + 1 < std::ssize(points)) {
            fail();
        }
        points.resize(last + 1);
        points.back().endsContour = true;
    }
    const int instructionBytes = reader.word();
    reader.at += instructionBytes;
    std::vector<std::uint32_t> flags;
    while (flags.size() < points.size()) {
        const std::uint32_t flag = reader.next(1);
        flags.insert(flags.end(), 1 + (flag & Repeats ? reader.next(1) : 0), flag);
    }
    // The flags for y lie one bit above those for x.
    for (const int axis : {0, 1}) {
        int place = 0;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const bool same = (flags[index] >> axis & SameX) != 0;
            const bool isShort = (flags[index] >> axis & ShortX) != 0;
            place += isShort ? int(reader.next(1)) * (same ? 1 : -1) : same ? 0 : reader.signedWord();
            place = std::clamp(place, -farthest, farthest);
            (axis == 0 ? points[index].at.x : points[index].at.y) = place;
            points[index].onCurve = (flags[index] & OnCurve) != 0;
        }
    }
    return points;
}

} // namespace

FontFile::FontFile(Ptr<Font> font) : font_(std::move(font)) {
    const std::string_view file = font_->bytes;
    const std::string_view head = findTable(file, "head");
    const std::string_view hhea = findTable(file, "hhea");
    characterMap_ = bestCharacterMap(findTable(file, "cmap"));
    hmtx_ = findTable(file, "hmtx");
    loca_ = findTable(file, "loca");
    glyf_ = findTable(file, "glyf");
    cff_ = findTable(file, "CFF ");
    kern_ = findTable(file, "kern");
    unitsPerEm_ = wordAt(head, 18);
    longOffsets_ = wordAt(head, 50) != 0;
    ascent_ = Reader{hhea, 4}.signedWord();
    descent_ = Reader{hhea, 6}.signedWord();
    metricCount_ = wordAt(hhea, 34);
    if (characterMap_.empty() || (glyf_.empty() && cff_.empty()) || unitsPerEm_ < 16 || metricCount_ == 0 ||
        hmtx_.size() / 4 < std::size_t(metricCount_) || ascent_ <= descent_ ||
        ascent_ - descent_ > 8 * unitsPerEm_) {
        fail();
    }
}

int FontFile::glyphFor(char32_t character) const {
    const std::string_view map = characterMap_;
    const int format = wordAt(map, 0);
    if (format == 6) {
        const std::uint32_t index = character - wordAt(map, 6);
        return index < std::uint32_t(wordAt(map, 8)) ? wordAt(map, 10 + 2 * index) : 0;
    }
    if (format == 12) {
        const std::uint32_t count = longAt(map, 12);
        const std::uint64_t group =
            firstNot(count, [&](auto each) { return longAt(map, 20 + 12 * each) < character; });
        if (group == count || character < longAt(map, 16 + 12 * group)) {
            return 0;
        }
        return int((longAt(map, 24 + 12 * group) + character - longAt(map, 16 + 12 * group)) & 0xffff);
    }
    const int count = wordAt(map, 6) / 2;
    const int code = int(character);
    const int segment = int(firstNot(count, [&](auto each) { return wordAt(map, 14 + 2 * each) < code; }));
    const auto column = [&](int number) { return 16 + 2 * (number * count + segment); };
    if (segment == count || code < wordAt(map, column(1))) {
        return 0;
    }
    const int offset = wordAt(map, column(3));
    const int glyph =
        offset == 0 ? code : wordAt(map, column(3) + offset + 2 * (code - wordAt(map, column(1))));
    return glyph == 0 && offset != 0 ? 0 : (glyph + wordAt(map, column(2))) & 0xffff;
}

int FontFile::advance(int glyph) const {
    return std::min(wordAt(hmtx_, 4 * std::min(glyph, metricCount_ - 1)), 4 * unitsPerEm_);
}

int FontFile::kerning(int left, int right) const {
    constexpr int horizontalPairs = 1;
    constexpr std::size_t firstPair = 18;
    if (kern_.size() < firstPair || wordAt(kern_, 8) != horizontalPairs) {
        return 0;
    }
    const std::uint32_t pair = std::uint32_t(left) << 16 | std::uint32_t(right);
    const auto count =
        std::uint32_t(std::min<std::size_t>(wordAt(kern_, 10), (kern_.size() - firstPair) / 6));
    const std::uint64_t index =
        firstNot(count, [&](auto each) { return longAt(kern_, firstPair + 6 * each) < pair; });
    if (index == count || longAt(kern_, firstPair + 6 * index) != pair) {
        return 0;
    }
    return std::clamp(Reader{kern_, firstPair + 4 + 6 * index}.signedWord(), -unitsPerEm_, unitsPerEm_);
}

std::vector<FontFile::OutlinePoint> FontFile::pointsOf(int glyph, int& budget) const {
    enum Flag { WordShift = 1, IsShift = 2, OneScale = 8, More = 32, TwoScales = 64, Matrix = 128 };
    const auto offsetOf = [&](int index) {
        return longOffsets_ ? longAt(loca_, 4 * index) : 2U * wordAt(loca_, 2 * index);
    };
    if (--budget < 0) {
        fail();
    }
    if (offsetOf(glyph) == offsetOf(glyph + 1)) {
        return {};
    }
    Reader reader{part(glyf_, offsetOf(glyph))};
    const int contours = reader.signedWord();
    reader.at = 10;
    if (contours >= 0) {
        return simplePoints<OutlinePoint>(reader, contours);
    }
    // It is put together from others, as a letter and its accent are.
    std::vector<OutlinePoint> points;
    for (int flags = More; (flags & More) != 0;) {
        flags = reader.word();
        const int other = reader.word();
        const auto nextShift = [&] { return flags & WordShift ? reader.signedWord() : reader.signedByte(); };
        const auto nextScale = [&] { return reader.signedWord() / 16384.0; };
        const Vec2 shift = Vec2::of({nextShift(), nextShift()}) * (flags & IsShift ? 1 : 0);
        Vec2 across{1, 0};
        Vec2 up{0, 1};
        if (flags & OneScale) {
            across.x = up.y = nextScale();
        } else if (flags & TwoScales) {
            across.x = nextScale();
            up.y = nextScale();
        } else if (flags & Matrix) {
            across = {nextScale(), nextScale()};
            up = {nextScale(), nextScale()};
        }
        for (OutlinePoint point : pointsOf(other, budget)) {
            point.at = limited((across * point.at.x + up * point.at.y + shift).rounded());
            points.push_back(point);
        }
    }
    return points;
}

std::vector<OutlineStep> FontFile::outline(int glyph) const {
    constexpr std::size_t mostPoints = 4000;
    int parts = 64;
    const std::vector<OutlinePoint> points = pointsOf(glyph, parts);
    if (points.size() > mostPoints) {
        fail();
    }
    // Between two points that are off the curve lies one that is on it.
    const auto reached = [](const OutlinePoint& point, const OutlinePoint& next) {
        const Point sum = point.at + next.at;
        return point.onCurve ? point.at : next.onCurve ? next.at : Point{sum.x / 2, sum.y / 2};
    };
    std::vector<OutlineStep> steps;
    for (std::size_t first = 0, last = 0; last < points.size(); ++last) {
        if (!points[last].endsContour) {
            continue;
        }
        steps.push_back({OutlineStep::Kind::Move, reached(points[last], points[first])});
        for (std::size_t index = first; index <= last; ++index) {
            const OutlinePoint& point = points[index];
            steps.push_back({point.onCurve ? OutlineStep::Kind::Line : OutlineStep::Kind::Curve,
                             reached(point, points[index == last ? first : index + 1]), point.at});
        }
        first = last + 1;
    }
    return steps;
}

std::string fontFault(const Ptr<Font>& font) {
    try {
        const FontFile file(font);
        return "";
    } catch (const Failure& failure) {
        return failure.diagnostic.message;
    }
}

} // namespace retake
