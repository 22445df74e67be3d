#include "tests/runtime/render/reference.h"

#include "runtime/base/text.h"

namespace retake::test {
namespace {

int times(int a, int b) {
    return (a * b + 127) / 255;
}

int mixed(Blend blend, int source, int target, int sourceAlpha, int targetAlpha) {
    switch (blend) {
    case Blend::Add:
        return std::min(source + target, 255);
    case Blend::Subtract:
        return std::max(target - source, 0);
    case Blend::Multiply:
        return std::min(
            times(source, target) + times(source, 255 - targetAlpha) + times(target, 255 - sourceAlpha), 255);
    case Blend::Screen:
        return source + times(target, 255 - source);
    case Blend::Normal:
        break;
    }
    return source + times(target, 255 - sourceAlpha);
}

void plot(Surface& surface, Point at, Color color, Ink ink, Rect clip) {
    if (!clip.contains(at) || !surface.rect().contains(at)) {
        return;
    }
    Pixel& pixel = surface.row(at.y)[at.x];
    const Color target{pixel};
    const int alpha = times(color.alpha(), ink.tint.alpha());
    const auto channel = [&](int art, int tint, int below) {
        const int source = times(times(art, color.alpha()), times(tint, ink.tint.alpha()));
        return mixed(ink.blend, source, below, alpha, target.alpha());
    };
    pixel = Color::of(channel(color.red(), ink.tint.red(), target.red()),
                      channel(color.green(), ink.tint.green(), target.green()),
                      channel(color.blue(), ink.tint.blue(), target.blue()),
                      ink.blend == Blend::Subtract ? target.alpha() : channel(255, 255, target.alpha()))
                .argb;
}

} // namespace

void referenceFill(Surface& target, Rect area, Ink ink, Rect clip) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            plot(target, {x, y}, Color::white(), ink, clip);
        }
    }
}

void referenceDraw(Surface& target, const Art& art, Point corner, Ink ink, Flips flips, Rect clip) {
    const bool swapped = flips & flip::diagonal;
    const Point size = swapped ? Point{art.rect.height, art.rect.width} : art.rect.size();
    const std::vector<Color> colors = art.image->colors(art.rect);
    for (int index = 0; index < int(colors.size()); ++index) {
        Point at{index % art.rect.width, index / art.rect.width};
        at = swapped ? Point{at.y, at.x} : at;
        at.x = flips & flip::horizontal ? size.x - 1 - at.x : at.x;
        at.y = flips & flip::vertical ? size.y - 1 - at.y : at.y;
        if (art.colorKey.alpha() == 0 || colors[index].argb << 8 != art.colorKey.argb << 8) {
            plot(target, corner + at, colors[index], ink, clip);
        }
    }
}

Color anyColor(Random& random) {
    const auto bits = std::uint32_t(random.next());
    const int kind = random.between(0, 3);
    return {kind == 0 ? bits & 0xffffff : kind == 1 ? bits : bits | 0xff000000};
}

Image anyImage(Random& random, Point size, bool indexed) {
    const std::uint32_t opaque = random.between(0, 3) == 0 ? 0xff000000 : 0;
    std::vector<Color> colors(indexed ? random.between(200, 256) : size.x * size.y);
    std::generate(colors.begin(), colors.end(), [&] { return Color{anyColor(random).argb | opaque}; });
    if (!indexed) {
        return Image::trueColor(size, colors);
    }
    std::vector<std::uint8_t> indices(std::size_t(size.x) * size.y);
    std::generate(indices.begin(), indices.end(), [&] { return std::uint8_t(random.next()); });
    return Image::indexed(size, indices, colors);
}

Image plainImage(Point size, Color color) {
    return Image::trueColor(size, std::vector(std::size_t(size.x) * size.y, color));
}

Art wholeOf(Image image) {
    const Rect rect = image.rect();
    return {share(std::move(image)), rect};
}

Surface composited(const DrawList& list, Point size) {
    Surface picture(size);
    Compositor().draw(list, picture);
    return picture;
}

std::string difference(const Surface& actual, const Surface& expected) {
    if (actual.size() != expected.size()) {
        return "the sizes differ";
    }
    const auto [width, height] = actual.size();
    for (int y = 0; y < height; ++y) {
        const auto [got, wanted] = std::mismatch(actual.row(y), actual.row(y) + width, expected.row(y));
        if (const auto x = got - actual.row(y); x < width) {
            return "pixel " + std::to_string(x) + ", " + std::to_string(y) + " is " + hexText(*got, 8) +
                   ", not " + hexText(*wanted, 8);
        }
    }
    return "";
}

Rect inkedArea(const Surface& picture) {
    const auto [width, height] = picture.size();
    Rect area;
    for (int y = 0; y < height; ++y) {
        const Pixel* row = picture.row(y);
        for (int x = 0; x < width; ++x) {
            area = row[x] == 0 ? area : area.united({x, y, 1, 1});
        }
    }
    return area;
}

std::string sketch(const Surface& picture, Rect area) {
    std::string text;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Color color = picture.pixel({x, y});
            text += color == Color::white() ? '#' : color == Color{} ? '.' : 'o';
        }
        text += '\n';
    }
    return text;
}

} // namespace retake::test
