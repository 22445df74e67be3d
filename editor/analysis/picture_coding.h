#pragma once

#include "runtime/render/compositor.h"

#include <unordered_map>

// Draw lists as bytes. Each command is written as its difference from the one before, so two frames of a
// scrolling game have nearly the same bytes.
namespace retake {

/// A draw list that was read back.
struct KeptPicture {
    Point size;
    DrawList list;

    /// Gives the surface the picture's size, if it has another.
    void drawOn(Surface& surface, Compositor& compositor) const;
};

/// Writes pictures one after another. Art and recolourings are written where they are first used, and named
/// by that offset from then on.
class PictureWriter {
public:
    /// Returns the offset to read it from.
    std::size_t write(const DrawList& list, Point size);

    const std::string& bytes() const { return bytes_; }
    /// Those that the bytes refer to.
    const std::vector<Ptr<Image>>& images() const { return images_; }

private:
    struct ArtKey {
        const Image* image;
        Rect rect;
        Color colorKey;
        std::size_t recoloring; ///< One past its offset, or 0.

        friend bool operator==(const ArtKey&, const ArtKey&) = default;
    };
    struct ArtHash {
        std::size_t operator()(const ArtKey& key) const;
    };

    void putList(std::string& picture, const DrawList& list);
    std::size_t offsetOf(const Art& art);
    std::size_t offsetOf(const Recoloring& recoloring);

    std::string bytes_;
    std::vector<Ptr<Image>> images_;
    std::unordered_map<const Image*, std::size_t> imagePositions_;
    std::unordered_map<ArtKey, std::size_t, ArtHash> arts_;
    std::unordered_map<std::uint64_t, std::size_t> recolorings_;
};

/// `bytes` and `images` are a writer's, and `offset` is one that it returned.
KeptPicture readPicture(std::string_view bytes, const std::vector<Ptr<Image>>& images, std::size_t offset);

} // namespace retake
