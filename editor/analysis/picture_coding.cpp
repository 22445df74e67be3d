#include "editor/analysis/picture_coding.h"

#include "runtime/base/hash.h"
#include "runtime/content/particles_component.h"
#include "runtime/render/draw_details.h"
#include "runtime/render/recoloring.h"

namespace retake {
namespace {

// A command begins with its kind and these.
constexpr unsigned kindBits = 15;
constexpr unsigned hasInk = 16;
constexpr unsigned hasSize = 32;
constexpr unsigned hasFlips = 64;
constexpr unsigned interlocks = 128;

using Kind = DrawCommand::Kind;

bool hasArt(const DrawList& list, const DrawCommand& command) {
    if (command.kind == Kind::Swarm) {
        std::span<const int> details = list.detailsOf(command);
        return takeDetail<SwarmHead>(details).look == int(ParticlesComponent::Look::Sprite);
    }
    return command.kind == Kind::Art || command.kind == Kind::Walls || command.hasMapping();
}

unsigned modeOf(const Ink& ink) {
    return unsigned(ink.blend) | unsigned(ink.lit) << 3 | unsigned(ink.smooth) << 5;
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
    const bool inkDiffers = command.ink.tint != before.ink.tint || modeOf(command.ink) != modeOf(before.ink);
    const bool sizeDiffers = command.area.size() != before.area.size();
    put(bytes, unsigned(command.kind) | (command.interlocks ? interlocks : 0) | (inkDiffers ? hasInk : 0) |
                   (sizeDiffers ? hasSize : 0) | (command.flips != 0 ? hasFlips : 0));
    if (inkDiffers) {
        put(bytes, command.ink.tint.argb);
        put(bytes, modeOf(command.ink));
    }
    if (sizeDiffers) {
        putSigned(bytes, {command.area.width, command.area.height});
    }
    if (command.flips != 0) {
        put(bytes, command.flips);
    }
    putSigned(bytes,
              {std::int64_t(command.area.x) - before.area.x, std::int64_t(command.area.y) - before.area.y});
    if (command.ink.lit == Lit::AtFeet) {
        putSigned(bytes, {command.ink.feet.x - command.area.x, command.ink.feet.y - command.area.y});
    }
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
        KeptPicture picture{cursor.point()};
        readList(cursor, picture.list);
        return picture;
    }

private:
    void readList(Cursor& cursor, DrawList& list) {
        std::unordered_map<std::size_t, ArtIndex> arts;
        DrawCommand command;
        for (std::uint64_t count = cursor.number(); count > 0; --count) {
            advance(cursor, command);
            if (const std::size_t art = command.kind == Kind::Fill ? 0 : cursor.number(); art != 0) {
                const auto [found, isNew] = arts.try_emplace(art);
                command.art = found->second = isNew ? list.add(artAt(art - 1, list)) : found->second;
            }
            if (command.hasMapping()) {
                list.append(command, Mapping{cursor.axis(), cursor.axis()});
            } else if (command.hasDetails()) {
                std::ranges::generate(list.append(command, cursor.number()),
                                      [&] { return int(cursor.signedNumber()); });
            } else {
                list.append(command);
            }
        }
        for (std::uint64_t count = cursor.number(); count > 0; --count) {
            readList(cursor, list.addInset(Rect::at({}, cursor.point())));
        }
    }

    /// Turns a command into the one after it.
    static void advance(Cursor& cursor, DrawCommand& command) {
        const std::uint64_t head = cursor.number();
        command.kind = Kind(head & kindBits);
        command.interlocks = (head & interlocks) != 0;
        if ((head & hasInk) != 0) {
            const Color tint = cursor.color();
            const std::uint64_t mode = cursor.number();
            command.ink = {tint, Blend(mode & 7), Lit(mode >> 3 & 3), mode >> 5 != 0};
        }
        const Point size = (head & hasSize) != 0 ? cursor.point() : command.area.size();
        command.flips = (head & hasFlips) != 0 ? Flips(cursor.number()) : Flips(0);
        command.area = Rect::at(command.area.topLeft() + cursor.point(), size);
        if (command.ink.lit == Lit::AtFeet) {
            command.ink.feet = command.area.topLeft() + cursor.point();
        }
    }

    Art artAt(std::size_t offset, DrawList& list) {
        Cursor cursor{&bytes_[offset]};
        Art art{images_[cursor.number()]};
        const Point corner = cursor.point();
        art.rect = Rect::at(corner, cursor.point());
        art.colorKey = cursor.color();
        const std::size_t recoloring = cursor.number();
        art.recoloring = recoloring == 0 ? nullptr : recoloringAt(recoloring - 1, list);
        return art;
    }

    const Recoloring* recoloringAt(std::size_t offset, DrawList& list) {
        const Recoloring*& known = recolorings_[offset];
        if (!known) {
            Cursor cursor{&bytes_[offset]};
            Recoloring recoloring{std::vector<std::uint32_t>(cursor.number()), cursor.number(),
                                  cursor.color()};
            std::ranges::generate(recoloring.entries, [&] { return cursor.color().argb; });
            known = list.keep(std::move(recoloring));
        }
        return known;
    }

    std::string_view bytes_;
    const std::vector<Ptr<Image>>& images_;
    std::unordered_map<std::size_t, const Recoloring*> recolorings_;
};

} // namespace

void KeptPicture::drawOn(Surface& surface, Compositor& compositor) const {
    if (surface.size() != size) {
        surface = Surface(size);
    }
    compositor.draw(list, surface);
}

std::size_t PictureWriter::ArtHash::operator()(const ArtKey& key) const {
    return Hasher()
        .add(reinterpret_cast<std::uintptr_t>(key.image) + key.recoloring)
        .add(std::uint64_t(key.rect.y) << 32 | std::uint32_t(key.rect.x))
        .value();
}

std::size_t PictureWriter::write(const DrawList& list, Point size) {
    std::string picture;
    putSigned(picture, {size.x, size.y});
    putList(picture, list);
    bytes_ += picture;
    return bytes_.size() - picture.size();
}

void PictureWriter::putList(std::string& picture, const DrawList& list) {
    std::vector<std::size_t> offsets(list.arts().size()); // One past each, or 0 until it is written.
    std::string commands;
    commands.reserve(8 * list.size());
    std::size_t count = 0;
    DrawCommand before;
    const auto putWhole = [&](const DrawCommand& command) {
        ++count;
        putCommand(commands, command, before);
        before = command;
        if (hasArt(list, command)) {
            std::size_t& offset = offsets[command.art];
            offset = offset == 0 ? offsetOf(list.arts()[command.art]) + 1 : offset;
            put(commands, offset);
        } else if (command.kind != Kind::Fill) {
            put(commands, 0);
        }
        if (command.hasMapping()) {
            const auto& [column, row] = list.mappings()[command.detail];
            putSigned(commands, {column.start, column.perX, column.perY, row.start, row.perX, row.perY});
        } else if (command.hasDetails()) {
            put(commands, list.detailsOf(command).size());
            for (const int number : list.detailsOf(command)) {
                putSigned(commands, {number});
            }
        }
    };
    for (const DrawCommand& command : list.commands()) {
        // A grid numbers its tiles anew as the view moves, which would not deflate.
        command.kind == Kind::Tiles ? forEachTile(list, command, putWhole) : putWhole(command);
    }
    put(picture, count);
    picture += commands;
    put(picture, list.insets().size());
    for (const DrawList& inset : list.insets()) {
        putSigned(picture, {inset.window().width, inset.window().height});
        putList(picture, inset);
    }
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
