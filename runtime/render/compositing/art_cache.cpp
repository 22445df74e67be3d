#include "runtime/render/compositing/art_cache.h"

#include "runtime/content/color_key.h"
#include "runtime/render/recoloring.h"

namespace retake {
namespace {

Pixel keyed(Color color, Color key) {
    return isColorKey(color, key) ? 0 : color.alpha() == 255 ? color.argb : premultiplied(color);
}

/// Calls `visit(Point after flipping, value)` for each pixel. `read(Rect)` gives the values of a few rows at
/// a time, so that a huge image is never copied whole.
void forEachFlipped(Rect rect, Flips flips, const auto& read, const auto& visit) {
    const bool swapped = flips & flip::diagonal;
    const bool backwards = flips & (swapped ? flip::vertical : flip::horizontal);
    const bool upwards = flips & (swapped ? flip::horizontal : flip::vertical);
    for (int top = 0; top < rect.height; top += Image::blockSide) {
        const int rows = std::min(Image::blockSide, rect.height - top);
        const auto values = read(Rect{rect.x, rect.y + top, rect.width, rows});
        auto value = values.begin();
        for (int row = top; row < top + rows; ++row) {
            const int y = upwards ? rect.height - 1 - row : row;
            for (int column = 0; column < rect.width; ++column) {
                const int x = backwards ? rect.width - 1 - column : column;
                visit(swapped ? Point{y, x} : Point{x, y}, *value++);
            }
        }
    }
}

class Average {
public:
    void add(Color pixel) {
        sums_[0] += pixel.red();
        sums_[1] += pixel.green();
        sums_[2] += pixel.blue();
        sums_[3] += pixel.alpha();
        mostAlpha_ = std::max(mostAlpha_, pixel.alpha());
        ++count_;
    }

    // Two half-covered pixels blend to three quarters, not to a whole. So where neighbours complete each
    // other, a pixel that is a quarter covered counts as covered.
    Pixel value(bool interlocks) const {
        const std::int64_t total = sums_[3];
        if (total == 0) {
            return 0;
        }
        const std::int64_t covered = interlocks ? std::min(4 * total, mostAlpha_ * count_) : total;
        const std::int64_t alpha = (covered + count_ / 2) / count_;
        const auto channel = [&](std::int64_t sum) { return int((sum * alpha + total / 2) / total); };
        return Color::of(channel(sums_[0]), channel(sums_[1]), channel(sums_[2]), int(alpha)).argb;
    }

private:
    std::array<std::int64_t, 4> sums_{};
    std::int64_t count_ = 0;
    int mostAlpha_ = 0;
};

} // namespace

PreparedArt::PreparedArt(const Art& art, ArtForm form) {
    const Image& image = *art.image;
    const Point full = form.flips & flip::diagonal ? Point{art.rect.height, art.rect.width} : art.rect.size();
    size = {((full.x - 1) >> form.shrink) + 1, ((full.y - 1) >> form.shrink) + 1};
    const std::size_t count = std::size_t(size.x) * size.y;
    const auto position = [&](Point at) {
        return std::size_t(at.y >> form.shrink) * size.x + (at.x >> form.shrink);
    };
    const auto readColors = [&](Rect rows) { return image.colors(rows); };
    const auto readIndices = [&](Rect rows) { return image.indices(rows); };

    if (form.shrink > 0) {
        std::vector<Average> averages(count);
        if (art.recoloring && !art.recoloring->entries.empty()) {
            forEachFlipped(art.rect, form.flips, readIndices, [&](Point at, std::uint8_t index) {
                averages[position(at)].add({art.recoloring->entries[index]});
            });
        } else {
            forEachFlipped(art.rect, form.flips, readColors, [&](Point at, Color color) {
                averages[position(at)].add({keyed(color, art.colorKey)});
            });
        }
        colors.reserve(count);
        for (const Average& average : averages) {
            colors.push_back(average.value(form.interlocks));
        }
    } else if (image.isIndexed()) {
        colors.resize(256);
        for (std::size_t index = 0; index < std::min(colors.size(), image.palette().size()); ++index) {
            colors[index] = keyed(image.palette()[index], art.colorKey);
        }
        indices.resize(count);
        forEachFlipped(art.rect, form.flips, readIndices,
                       [&](Point at, std::uint8_t index) { indices[position(at)] = index; });
    } else {
        colors.resize(count);
        forEachFlipped(art.rect, form.flips, readColors,
                       [&](Point at, Color color) { colors[position(at)] = keyed(color, art.colorKey); });
    }

    for (int y = 0; y < size.y; ++y) {
        Pixel any = 0;
        for (std::size_t at = std::size_t(y) * size.x, end = at + size.x; at < end; ++at) {
            const Pixel pixel = colors[indices.empty() ? at : indices[at]];
            any |= pixel;
            cover = std::max(cover, pixel >= 0xff000000 ? Cover::Opaque
                                    : pixel == 0        ? Cover::Cutout
                                                        : Cover::Soft);
        }
        showing = any == 0 ? showing : showing.united({0, y, size.x, 1});
    }
}

std::size_t ArtCache::KeyHash::operator()(const Key& key) const {
    const auto& [x, y, width, height] = key.rect;
    return Hasher()
        .add(reinterpret_cast<std::uintptr_t>(key.image) + (key.form.shrink << 4 | key.form.flips) +
             key.recoloring)
        .add(std::uint64_t(x << 16 | y) << 32 | std::uint64_t(width << 16 | height))
        .value();
}

std::size_t ArtCache::Entry::bytes() const {
    return sizeof(Key) + sizeof(Entry) + art.colors.size() * sizeof(Pixel) + art.indices.size();
}

const PreparedArt& ArtCache::get(const Art& art, ArtForm form) {
    form.interlocks = form.interlocks && form.shrink > 0;
    const Key key{art.image.get(), art.rect, art.colorKey, form,
                  form.shrink > 0 && art.recoloring ? art.recoloring->hash : 0};
    auto found = entries_.find(key);
    if (found != entries_.end() && found->second.image.expired()) {
        bytes_ -= found->second.bytes();
        entries_.erase(found);
        found = entries_.end();
    }
    if (found == entries_.end()) {
        found = entries_.emplace(key, Entry{art.image, PreparedArt(art, form)}).first;
        bytes_ += found->second.bytes();
    }
    found->second.round = round_;
    return found->second.art;
}

void ArtCache::finishRound() {
    if (bytes_ > budget_) {
        std::erase_if(entries_, [&](const auto& pair) {
            const bool unused = pair.second.round != round_;
            bytes_ -= unused ? pair.second.bytes() : 0;
            return unused;
        });
    }
    ++round_;
}

} // namespace retake
