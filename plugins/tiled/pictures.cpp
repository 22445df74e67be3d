#include "plugins/tiled/pictures.h"

#include "runtime/base/phrase.h"
#include "runtime/content/color_key.h"

namespace retake::tiled {

const Element* imageOf(const Element& owner) {
    const Element* image = owner.child("image");
    return image && (!image->text("source").empty() || image->child("data")) ? image : nullptr;
}

std::string keyedImage(Reading& reading, const Element& image) {
    std::string name = reading.image(image);
    const Color key = image.color("trans");
    if (key.alpha() == 0) {
        return name;
    }
    const Ptr<Image> plain = reading.assets.get<Image>(name);
    return reading.add(stemOf(name) + "_clear", sheetOf({{plain, plain->rect(), key}}, 1, plain->size(),
                                                        Box::of(plain->rect()), image));
}

Box fittedBox(Vec2 size, Vec2 room, bool keepsAspect) {
    return Box::around(room / 2, keepsAspect ? size * std::min(room.x / size.x, room.y / size.y) : room);
}

Image sheetOf(const std::vector<Art>& arts, int columns, Point frameSize, Box place, const Element& user) {
    const std::int64_t rows = (std::ssize(arts) + columns - 1) / columns;
    if (std::max(std::int64_t(columns) * frameSize.x, rows * frameSize.y) > limits::imageSide) {
        user.fail(
            phrase("the %1 needs an image past the limit of %2 pixels a side", user.name, limits::imageSide));
    }
    const Point size{columns * frameSize.x, int(rows) * frameSize.y};
    std::vector<Color> pixels(std::size_t(size.x) * size.y);
    for (int index = 0; index < std::ssize(arts); ++index) {
        const Art& art = arts[index];
        const std::vector<Color> colors = art.image->colors(art.rect);
        const Point corner{index % columns * frameSize.x, index / columns * frameSize.y};
        for (int y = 0; y < frameSize.y; ++y) {
            const int row = floorToInt((y + 0.5 - place.min.y) * art.rect.height / place.size().y);
            for (int x = 0; x < frameSize.x && row >= 0 && row < art.rect.height; ++x) {
                const int column = floorToInt((x + 0.5 - place.min.x) * art.rect.width / place.size().x);
                if (column >= 0 && column < art.rect.width) {
                    const Color color = colors[row * art.rect.width + column];
                    pixels[(corner.y + y) * size.x + corner.x + x] =
                        isColorKey(color, art.colorKey) ? Color{} : color;
                }
            }
        }
    }
    return Image::trueColor(size, pixels);
}

} // namespace retake::tiled
