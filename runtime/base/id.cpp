#include "runtime/base/id.h"

namespace retake {
namespace {

constexpr std::string_view alphabet = "0123456789_abcdefghijklmnopqrstuvwxyz";
constexpr int bitsPerCharacter = 6;

} // namespace

Id Id::random(Random& random) {
    // A letter comes first, so that no YAML tool takes the id for a number.
    constexpr std::string_view readable = "abcdefghjkmnpqrstuvwxyz23456789";
    std::string text(1, readable[random.between(0, 22)]);
    while (text.size() < 8) {
        text += readable[random.between<std::size_t>(0, readable.size() - 1)];
    }
    return *parse(text);
}

std::optional<Id> Id::parse(std::string_view text) {
    if (text.size() > bitCount / bitsPerCharacter) {
        return std::nullopt;
    }
    Id id;
    int shift = bitCount;
    for (const char character : text) {
        const auto index = alphabet.find(character);
        if (index == std::string_view::npos) {
            return std::nullopt;
        }
        shift -= bitsPerCharacter;
        id.bits |= std::uint64_t(index + 1) << shift;
    }
    return id;
}

std::string Id::text() const {
    std::string text;
    for (int shift = bitCount - bitsPerCharacter; shift >= 0; shift -= bitsPerCharacter) {
        const auto code = bits >> shift & 63;
        if (code == 0 || code > alphabet.size()) {
            break;
        }
        text += alphabet[code - 1];
    }
    return text;
}

} // namespace retake
