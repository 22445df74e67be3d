#include "editor/analysis/picture_coding.h"

#include "runtime/base/hash.h"
#include "runtime/render/recoloring.h"

#include <utility>

namespace retake {
namespace {

// A command begins with its kind and these.
constexpr unsigned kindBits = 3;
constexpr unsigned interlocks = 4;
constexpr unsigned hasInk = 8;
constexpr unsigned hasSize = 16;
constexpr unsigned hasFlips = 32;

bool hasMapping(DrawCommand::Kind kind) {
    return kind == DrawCommand::Kind::Posed || kind == DrawCommand::Kind::Pattern;
}

/// Seven bits a byte, the lowest first.
void put(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += char(number | 0x80);
    }
    bytes += char(number);
}

/// With the sign in the lowest bit, so that what is near zero is short.
void putSigned(std::string& bytes, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers) {
        put(bytes, std::uint64_t(number) << 1 ^ std::uint64_t(number >> 63));
    }
}

void putCommand(std::string& bytes, const DrawCommand& command, const DrawCommand& before) {
    const bool inkDiffers = command.ink.tint != before.ink.tint || command.ink.blend != before.ink.blend;
    const bool sizeDiffers = command.area.size() != before.area.size();
    put(bytes, unsigned(command.kind) | (command.interlocks ? interlocks : 0) | (inkDiffers ? hasInk : 0) |
                   (sizeDiffers ? hasSize : 0) | (command.flips != 0 ? hasFlips : 0));
    if (inkDiffers) {
        put(bytes, command.ink.tint.argb);
        put(bytes, unsigned(command.ink.blend));
    }
    if (sizeDiffers) {
        putSigned(bytes, {command.area.width, command.area.height});
    }
    if (command.flips != 0) {
        put(bytes, command.flips);
    }
    putSigned(bytes,
              {std::int64_t(command.area.x) - before.area.x, std::int64_t(command.area.y) - before.area.y});
}

struct Cursor {
    const char* next;

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(*next++);
            value |= std::uint64_t(byte & 0x7f) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }
    std::int64_t signedNumber() {
        const std::uint64_t bits = number();
        return std::int64_t(bits >> 1) ^ -std::int64_t(bits & 1);
    }
    Point point() { return {int(signedNumber()), int(signedNumber())}; }
    Color color() { return {std::uint32_t(number())}; }
    Mapping::Axis axis() { return {signedNumber(), signedNumber(), signedNumber()}; }
};

class PictureReader {
public:
    PictureReader(std::string_view bytes, const std::vector<Ptr<Image>>& images)
        : bytes_(bytes), images_(images) {}

    KeptPicture read(std::size_t offset) && {
        Cursor cursor{&bytes_[offset]};
        picture_.size = cursor.point();
        picture_.commands.resize(cursor.number());
        DrawCommand command;
        for (DrawCommand& each : picture_.commands) {
            advance(cursor, command);
            each = command;
        }
        return std::move(picture_);
    }

private:
    /// Turns a command into the one after it.
    void advance(Cursor& cursor, DrawCommand& command) {
        const std::uint64_t head = cursor.number();
        command.kind = DrawCommand::Kind(head & kindBits);
        command.interlocks = (head & interlocks) != 0;
        if ((head & hasInk) != 0) {
            command.ink = {cursor.color(), Blend(cursor.number())};
        }
        const Point size = (head & hasSize) != 0 ? cursor.point() : command.area.size();
        command.flips = (head & hasFlips) != 0 ? Flips(cursor.number()) : Flips(0);
        command.area = Rect::at(command.area.topLeft() + cursor.point(), size);
        command.art = command.kind == DrawCommand::Kind::Fill ? 0 : artAt(cursor.number());
        if (hasMapping(command.kind)) {
            command.mapping = std::uint32_t(picture_.mappings.size());
            picture_.mappings.push_back({cursor.axis(), cursor.axis()});
        }
    }

    ArtIndex artAt(std::size_t offset) {
        const auto [found, isNew] = arts_.try_emplace(offset, ArtIndex(picture_.arts.size()));
        if (isNew) {
            Cursor cursor{&bytes_[offset]};
            Art& art = picture_.arts.emplace_back();
            art.image = images_[cursor.number()];
            const Point corner = cursor.point();
            art.rect = Rect::at(corner, cursor.point());
            art.colorKey = cursor.color();
            const std::size_t recoloring = cursor.number();
            art.recoloring = recoloring == 0 ? nullptr : recoloringAt(recoloring - 1);
        }
        return found->second;
    }

    const Recoloring* recoloringAt(std::size_t offset) {
        const Recoloring*& known = recolorings_[offset];
        if (!known) {
            Cursor cursor{&bytes_[offset]};
            Recoloring recoloring{std::vector<std::uint32_t>(cursor.number()), cursor.number(),
                                  cursor.color()};
            std::ranges::generate(recoloring.entries, [&] { return cursor.color().argb; });
            known = picture_.recolorings.emplace_back(share(std::move(recoloring))).get();
        }
        return known;
    }

    std::string_view bytes_;
    const std::vector<Ptr<Image>>& images_;
    KeptPicture picture_;
    std::unordered_map<std::size_t, ArtIndex> arts_;
    std::unordered_map<std::size_t, const Recoloring*> recolorings_;
};

} // namespace

void KeptPicture::drawOn(Surface& surface, Compositor& compositor) const {
    if (surface.size() != size) {
        surface = Surface(size);
    }
    compositor.draw(DrawParts{commands, arts, mappings}, surface);
}

std::size_t PictureWriter::ArtHash::operator()(const ArtKey& key) const {
    return Hasher()
        .add(reinterpret_cast<std::uintptr_t>(key.image) + key.recoloring)
        .add(std::uint64_t(key.rect.y) << 32 | std::uint32_t(key.rect.x))
        .value();
}

std::size_t PictureWriter::write(const DrawList& list, Point size) {
    std::vector<std::optional<std::size_t>> offsets(list.arts().size());
    std::string picture;
    putSigned(picture, {size.x, size.y});
    put(picture, list.size());
    const DrawCommand none;
    const DrawCommand* before = &none;
    for (const DrawCommand& command : list.commands()) {
        putCommand(picture, command, *std::exchange(before, &command));
        if (command.kind != DrawCommand::Kind::Fill) {
            std::optional<std::size_t>& offset = offsets[command.art];
            if (!offset) {
                offset = offsetOf(list.arts()[command.art]);
            }
            put(picture, *offset);
        }
        if (hasMapping(command.kind)) {
            const auto& [column, row] = list.mappings()[command.mapping];
            putSigned(picture, {column.start, column.perX, column.perY, row.start, row.perX, row.perY});
        }
    }
    bytes_ += picture;
    return bytes_.size() - picture.size();
}

std::size_t PictureWriter::offsetOf(const Art& art) {
    const std::size_t recoloring = art.recoloring ? offsetOf(*art.recoloring) + 1 : 0;
    const auto [found, isNew] =
        arts_.try_emplace({art.image.get(), art.rect, art.colorKey, recoloring}, bytes_.size());
    if (isNew) {
        const auto [position, isNewImage] = imagePositions_.try_emplace(art.image.get(), images_.size());
        if (isNewImage) {
            images_.push_back(art.image);
        }
        put(bytes_, position->second);
        putSigned(bytes_, {art.rect.x, art.rect.y, art.rect.width, art.rect.height});
        put(bytes_, art.colorKey.argb);
        put(bytes_, recoloring);
    }
    return found->second;
}

std::size_t PictureWriter::offsetOf(const Recoloring& recoloring) {
    const std::uint64_t key =
        Hasher().add(recoloring.hash).add(recoloring.entries.size()).add(recoloring.flash.argb).value();
    const auto [found, isNew] = recolorings_.try_emplace(key, bytes_.size());
    if (isNew) {
        put(bytes_, recoloring.entries.size());
        put(bytes_, recoloring.hash);
        put(bytes_, recoloring.flash.argb);
        for (const std::uint32_t entry : recoloring.entries) {
            put(bytes_, entry);
        }
    }
    return found->second;
}

KeptPicture readPicture(std::string_view bytes, const std::vector<Ptr<Image>>& images, std::size_t offset) {
    return PictureReader(bytes, images).read(offset);
}

} // namespace retake
