#pragma once

#include "runtime/base/diagnostic.h"
#include "runtime/base/geometry.h"

#include <cstdint>
#include <string_view>

// What the readers of binary files share. Their Failures name no file: `readSource` adds it.
namespace retake {

/// The most pixels that reading one file may unpack: as many as the largest image has.
inline constexpr std::int64_t mostUnpackedPixels = std::int64_t(1) << 28;
/// No deflated data is smaller than this share of what it holds.
inline constexpr std::int64_t bestDeflateRatio = 1032;

[[noreturn]] void refuseCutOff();
[[noreturn]] void refuseDamaged(const std::string& why);
/// "has more than the limit of 256 layers"
[[noreturn]] void refusePastLimit(std::int64_t limit, const std::string& things);
/// Throws unless each side is from 1 to the limit.
Point checkedPictureSize(std::int64_t width, std::int64_t height);

/// Reads numbers in turn, and refuses the file as cut off rather than read past its end.
class ByteReader {
public:
    enum class Order { LowFirst, HighFirst };

    explicit ByteReader(std::string_view bytes, Order order = Order::LowFirst)
        : rest_(bytes), order_(order) {}

    std::string_view rest() const { return rest_; }

    std::string_view take(std::int64_t count) {
        if (count < 0 || count > std::ssize(rest_)) {
            refuseCutOff();
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    int u8() { return std::uint8_t(take(1)[0]); }
    int u16() { return int(number(2)); }
    int i16() { return std::int16_t(number(2)); }
    std::int64_t u32() { return number(4); }
    int i32() { return std::int32_t(number(4)); }

private:
    std::uint32_t number(int size) {
        const std::string_view bytes = take(size);
        std::uint32_t value = 0;
        for (int index = 0; index < size; ++index) {
            value = value << 8 | std::uint8_t(bytes[order_ == Order::HighFirst ? index : size - 1 - index]);
        }
        return value;
    }

    std::string_view rest_;
    Order order_;
};

} // namespace retake
