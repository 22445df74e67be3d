#include "editor/formats/aseprite/document.h"

#include "editor/art/sheets.h"
#include "editor/core/qt_types.h"
#include "editor/formats/artwork.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"

#include <zlib.h>

namespace retake::aseprite {
namespace {

constexpr int mostLayers = 1024;
constexpr int mostNesting = 32;
constexpr int mostTags = 1000;
constexpr int mostSlices = 2000;

enum ChunkType {
    OldPalette = 0x0004,
    OldSixBitPalette = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};

enum CelType { RawCel, LinkedCel, PackedCel, TilemapCel };

/// One line of valid UTF-8.
std::string readName(ByteReader& chunk) {
    constexpr int longest = 80;
    QString name = toQt(chunk.take(chunk.u16())).left(longest);
    std::ranges::replace_if(
        name, [](QChar letter) { return letter.category() == QChar::Other_Control; }, ' ');
    return fromQt(name.simplified());
}

Point readPair(ByteReader& chunk, int (ByteReader::*read)()) {
    const int x = (chunk.*read)();
    return {x, (chunk.*read)()};
}

/// Slices may lie anywhere, but marks only so far from their frame.
Point readSlicePair(ByteReader& chunk) {
    constexpr int farthest = limits::imageSide;
    const Point pair = readPair(chunk, &ByteReader::i32);
    return {std::clamp(pair.x, -farthest, farthest), std::clamp(pair.y, -farthest, farthest)};
}

class Reader {
public:
    Document read(std::string_view bytes) {
        ByteReader file(bytes);
        const int frames = readHeader(ByteReader(file.take(128)), std::ssize(bytes));
        for (int frame = 0; frame < frames; ++frame) {
            readFrame(ByteReader(file.take(file.u32() - 4)));
        }
        for (const Layer& layer : document_.layers) {
            if (layer.tileset >= 0 && !document_.tilesets.contains(layer.tileset)) {
                throw Failure("", 0, phrase("does not hold the tiles of its layer %1", inQuotes(layer.name)));
            }
        }
        return std::move(document_);
    }

private:
    /// Returns the number of frames.
    int readHeader(ByteReader header, std::int64_t fileSize) {
        if (header.u32() > fileSize) {
            refuseCutOff();
        }
        header.take(2);
        const int frames = header.u16();
        const Point size = readPair(header, &ByteReader::u16);
        document_.size = checkedPictureSize(size.x, size.y);
        const int bits = header.u16();
        if (frames == 0 || (bits != 8 && bits != 16 && bits != 32)) {
            refuseDamaged(phrase("it has no frames, or an unknown colour depth"));
        }
        if (frames > mostImportedFrames) {
            refusePastLimit(mostImportedFrames, "frames");
        }
        sheetSize(document_.size, frames);
        document_.depth = Depth(bits / 8);
        const std::int64_t flags = header.u32();
        hasOpacities_ = (flags & 1) != 0;
        document_.composesGroups = (flags & 2) != 0;
        commonDuration_ = header.u16();
        header.take(8);
        document_.clearIndex = header.u8();
        return frames;
    }

    void readFrame(ByteReader frame) {
        if (frame.u16() != 0xf1fa) {
            refuseDamaged(phrase("frame %1 does not start as one", document_.frames.size() + 1));
        }
        const int oldCount = frame.u16();
        const int duration = frame.u16();
        frame.take(2);
        const std::int64_t newCount = frame.u32();
        document_.frames.push_back({duration > 0 ? duration : commonDuration_});
        for (std::int64_t left = newCount > 0 ? newCount : oldCount; left > 0; --left) {
            ByteReader chunk(frame.take(frame.u32() - 4));
            readChunk(chunk.u16(), chunk);
        }
        document_.frames.back().palette = palette_;
    }

    void readChunk(int type, ByteReader& chunk) {
        switch (type) {
        case OldPalette:
        case OldSixBitPalette:
            return hasNewPalette_ ? void() : readOldPalette(chunk, type == OldSixBitPalette);
        case PaletteChunk:
            return readPalette(chunk);
        case LayerChunk:
            return readLayer(chunk);
        case CelChunk:
            return readCel(chunk);
        case TagsChunk:
            return readTags(chunk);
        case SliceChunk:
            return readSlice(chunk);
        case TilesetChunk:
            return readTileset(chunk);
        default:
            return;
        }
    }

    /// No pixel can name an entry past the 256th.
    void setEntry(std::int64_t entry, Color color) {
        if (entry < mostPaletteColors) {
            palette_.resize(std::max<std::size_t>(palette_.size(), entry + 1), Color::of(0, 0, 0));
            palette_[entry] = color;
        }
    }

    void readOldPalette(ByteReader& chunk, bool sixBit) {
        const auto level = [&] {
            const int given = chunk.u8();
            return sixBit ? (given & 63) << 2 | (given & 63) >> 4 : given;
        };
        int entry = 0;
        for (int packets = chunk.u16(); packets > 0; --packets) {
            entry += chunk.u8();
            const int count = chunk.u8();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const std::array channels{level(), level(), level()};
                setEntry(entry++, Color::of(channels[0], channels[1], channels[2]));
            }
        }
    }

    void readPalette(ByteReader& chunk) {
        hasNewPalette_ = true;
        palette_.resize(std::min<std::int64_t>(chunk.u32(), mostPaletteColors), Color::of(0, 0, 0));
        const std::int64_t first = chunk.u32();
        const std::int64_t last = chunk.u32();
        chunk.take(8);
        for (std::int64_t entry = first; entry <= last; ++entry) {
            const bool isNamed = (chunk.u16() & 1) != 0;
            const std::array channels{chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()};
            setEntry(entry, Color::of(channels[0], channels[1], channels[2], channels[3]));
            chunk.take(isNamed ? chunk.u16() : 0);
        }
    }

    void readLayer(ByteReader& chunk) {
        if (document_.layers.size() == mostLayers) {
            refusePastLimit(mostLayers, "layers");
        }
        const int flags = chunk.u16();
        const int type = chunk.u16();
        const int level = chunk.u16();
        chunk.take(4);
        const int blend = chunk.u16();
        const int opacity = chunk.u8();
        chunk.take(3);
        Layer layer{.name = readName(chunk),
                    .isGroup = type == 1,
                    .isBackground = (flags & 8) != 0,
                    .isReference = (flags & 64) != 0,
                    .visible = (flags & 1) != 0,
                    .locked = (flags & 2) == 0,
                    .tileset = type == 2 ? chunk.u32() : -1};
        if (type > 2 || blend > int(Blend::Divide) || level > std::ssize(openGroups_)) {
            refuseDamaged(phrase("the layer %1 is of an unknown kind", inQuotes(layer.name)));
        }
        if (level > mostNesting) {
            refusePastLimit(mostNesting, phrase("groups inside one another"));
        }
        if (!layer.isBackground && (!layer.isGroup || document_.composesGroups)) {
            layer.blend = Blend(blend);
            layer.opacity = hasOpacities_ ? opacity : 255;
        }
        openGroups_.resize(level);
        layer.parent = level > 0 ? openGroups_.back() : -1;
        if (layer.isGroup) {
            openGroups_.push_back(int(document_.layers.size()));
        }
        document_.layers.push_back(std::move(layer));
    }

    std::string unpacked(std::string_view data, std::int64_t pixels, int bytesEach) {
        unpacked_ += pixels;
        if (unpacked_ > mostUnpackedPixels) {
            refusePastLimit(mostUnpackedPixels, "pixels");
        }
        const std::int64_t size = pixels * bytesEach;
        if (size > std::ssize(data) * bestDeflateRatio) {
            refuseDamaged(phrase("it holds too little data for its size"));
        }
        std::string bytes(size, '\0');
        uLongf length = bytes.size();
        if (size > 0 && (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                    reinterpret_cast<const Bytef*>(data.data()), data.size()) != Z_OK ||
                         length != bytes.size())) {
            refuseDamaged(phrase("the pixels of frame %1 cannot be unpacked", document_.frames.size()));
        }
        return bytes;
    }

    Raster readRaster(ByteReader& chunk, int type) {
        Raster raster{.size = readPair(chunk, &ByteReader::u16), .isTiles = type == TilemapCel};
        const std::int64_t count = std::int64_t(raster.size.x) * raster.size.y;
        if (raster.isTiles) {
            if (chunk.u16() != 32) {
                refuseDamaged(phrase("its tiles are not of 32 bits"));
            }
            for (std::uint32_t* mask :
                 {&raster.idMask, &raster.flipXMask, &raster.flipYMask, &raster.flipDiagonalMask}) {
                *mask = chunk.u32();
            }
            chunk.take(10);
        }
        const int bytesEach = raster.isTiles ? 4 : int(document_.depth);
        raster.bytes = type == RawCel ? std::string(chunk.take(count * bytesEach))
                                      : unpacked(chunk.rest(), count, bytesEach);
        return raster;
    }

    void readCel(ByteReader& chunk) {
        const int layer = chunk.u16();
        Cel cel{.position = readPair(chunk, &ByteReader::i16), .opacity = chunk.u8()};
        const int type = chunk.u16();
        cel.zIndex = chunk.i16();
        chunk.take(5);
        if (layer >= std::ssize(document_.layers) || document_.layers[layer].isGroup || type > TilemapCel ||
            (type == TilemapCel && document_.layers[layer].tileset < 0)) {
            refuseDamaged(phrase("a cel of frame %1 fits no layer", document_.frames.size()));
        }
        if (type == LinkedCel) {
            const int frame = chunk.u16();
            if (frame >= std::ssize(document_.frames) || !document_.frames[frame].cels.contains(layer)) {
                refuseDamaged(phrase("a cel is linked to one that is missing"));
            }
            cel.raster = document_.frames[frame].cels.at(layer).raster;
        } else {
            cel.raster = share(readRaster(chunk, type));
        }
        document_.frames.back().cels[layer] = std::move(cel);
    }

    void readTags(ByteReader& chunk) {
        const int count = chunk.u16();
        if (std::ssize(document_.tags) + count > mostTags) {
            refusePastLimit(mostTags, "tags");
        }
        chunk.take(8);
        for (int index = 0; index < count; ++index) {
            Tag tag{.first = chunk.u16(), .last = chunk.u16()};
            const int direction = chunk.u8();
            tag.reversed = direction == 1 || direction == 3;
            tag.pingPong = direction == 2 || direction == 3;
            tag.repeats = chunk.u16();
            chunk.take(10);
            tag.name = readName(chunk);
            document_.tags.push_back(std::move(tag));
        }
    }

    void readSlice(ByteReader& chunk) {
        if (document_.slices.size() == mostSlices) {
            refusePastLimit(mostSlices, "slices");
        }
        const std::int64_t count = chunk.u32();
        const std::int64_t flags = chunk.u32();
        chunk.take(4);
        Slice slice{readName(chunk)};
        for (std::int64_t index = 0; index < count; ++index) {
            SliceKey& key = slice.keys[chunk.u32()];
            const Point corner = readSlicePair(chunk);
            key.area = Rect::at(corner, readSlicePair(chunk));
            chunk.take((flags & 1) != 0 ? 16 : 0); // The middle of a nine-patch.
            if ((flags & 2) != 0) {
                key.pivot = readSlicePair(chunk);
            }
        }
        document_.slices.push_back(std::move(slice));
    }

    void readTileset(ByteReader& chunk) {
        const std::int64_t id = chunk.u32();
        const std::int64_t flags = chunk.u32();
        Tileset tileset{.count = chunk.u32()};
        const Point size = readPair(chunk, &ByteReader::u16);
        tileset.tileSize = checkedPictureSize(size.x, size.y);
        chunk.take(16);
        readName(chunk);
        chunk.take((flags & 1) != 0 ? 8 : 0); // Which other file has its tiles.
        if ((flags & 2) != 0) {
            tileset.pixels =
                unpacked(chunk.take(chunk.u32()), tileset.count * size.x * size.y, int(document_.depth));
            document_.tilesets[id] = std::move(tileset);
        }
    }

    Document document_;
    bool hasOpacities_ = false;
    bool hasNewPalette_ = false;
    int commonDuration_ = 0;
    std::vector<Color> palette_;
    std::vector<int> openGroups_;
    std::int64_t unpacked_ = 0;
};

} // namespace

Document readDocument(std::string_view bytes) {
    return Reader().read(bytes);
}

} // namespace retake::aseprite
