// Qt decodes PNG, BMP and JPEG, but makes up what a file lacks and believes any size. So each is walked to
// its end first.
#include "editor/core/images.h"
#include "editor/formats/artwork.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"

#include <zlib.h>

namespace retake {
namespace {

void requireData(std::int64_t held, std::int64_t needed) {
    if (held < needed) {
        refuseDamaged(phrase("it holds too little data for its size"));
    }
}

/// The rows of a run-length BMP end with a mark of their own.
void skipBmpRuns(ByteReader& reader, int bits) {
    constexpr int endOfPicture = 1;
    constexpr int jump = 2;
    for (;;) {
        const int count = reader.u8();
        const int code = reader.u8();
        if (count == 0 && code == endOfPicture) {
            return;
        }
        if (count == 0) {
            reader.take(code == jump ? 2 : (code * bits + 15) / 16 * 2);
        }
    }
}

/// Passes over coded data, in which 0xff is followed by 0 or a restart marker.
int nextJpegMarker(ByteReader& reader) {
    for (;;) {
        reader.take(std::int64_t(reader.rest().find('\xff')));
        int marker = reader.u8();
        while (marker == 0xff) {
            marker = reader.u8();
        }
        if (marker > 1 && (marker < 0xd0 || marker > 0xd8)) {
            return marker;
        }
    }
}

bool startsJpegFrame(int marker) {
    return marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

} // namespace

Artwork readPng(std::string_view bytes) {
    ByteReader reader(bytes, ByteReader::Order::HighFirst);
    reader.take(8);
    std::vector<std::string> remarks;
    std::int64_t pixelBytes = 0;
    std::int64_t packedBytes = 0;
    for (std::string_view type; type != "IEND";) {
        const std::string_view chunk = reader.take(reader.u32() + 4);
        if (reader.u32() !=
            std::int64_t(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()))) {
            refuseDamaged(phrase("a part of it does not match its checksum"));
        }
        ByteReader content(chunk, ByteReader::Order::HighFirst);
        type = content.take(4);
        if (type == "IHDR") {
            const std::int64_t width = content.u32();
            const Point size = checkedPictureSize(width, content.u32());
            const int bits = content.u8();
            constexpr std::array channelsOfType{1, 1, 3, 1, 2, 1, 4, 1};
            pixelBytes = std::int64_t(size.x) * size.y * bits * channelsOfType.at(content.u8() % 8) / 8;
        } else if (type == "IDAT") {
            packedBytes += std::ssize(content.rest());
        } else if (type == "acTL") {
            remarks = {phrase("it is an animated PNG, of which only the still picture is imported")};
        }
    }
    requireData(packedBytes * bestDeflateRatio, pixelBytes);
    return {.image = decodeImage(bytes, ""), .remarks = std::move(remarks)};
}

Artwork readBmp(std::string_view bytes) {
    constexpr int oldHeaderSize = 12;
    ByteReader header(bytes);
    header.take(10);
    const std::int64_t start = header.u32();
    const bool isOld = header.u32() == oldHeaderSize;
    const std::int64_t width = isOld ? header.u16() : header.i32();
    const std::int64_t height = isOld ? header.u16() : header.i32(); // Negative when the top row is first.
    const Point size = checkedPictureSize(width, std::abs(height));
    header.take(2);
    const int bits = header.u16();
    const std::int64_t compression = isOld ? 0 : header.u32();

    ByteReader rows(bytes);
    rows.take(start);
    if (compression == 1 || compression == 2) {
        skipBmpRuns(rows, bits);
    } else {
        rows.take((width * bits + 31) / 32 * 4 * size.y);
    }
    return {decodeImage(bytes, "")};
}

Artwork readJpeg(std::string_view bytes) {
    constexpr int startOfScan = 0xda;
    constexpr int endOfPicture = 0xd9;
    constexpr int mostScans = 256; // Each is a pass over the whole picture.
    ByteReader reader(bytes, ByteReader::Order::HighFirst);
    int scans = 0;
    std::int64_t blocks = 0;
    for (int marker = nextJpegMarker(reader); marker != endOfPicture; marker = nextJpegMarker(reader)) {
        ByteReader segment(reader.take(reader.u16() - 2), ByteReader::Order::HighFirst);
        if (startsJpegFrame(marker)) {
            segment.take(1);
            const int height = segment.u16();
            const Point size = checkedPictureSize(segment.u16(), height);
            blocks = std::max(blocks, std::int64_t(size.x) * size.y / 64);
        } else if (marker == startOfScan && ++scans > mostScans) {
            refusePastLimit(mostScans, "scans");
        }
    }
    // Each block of 8 x 8 pixels takes at least a bit.
    requireData(std::ssize(bytes) * 8, blocks);
    return {decodeImage(bytes, "")};
}

} // namespace retake
