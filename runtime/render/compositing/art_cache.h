#pragma once

#include "runtime/render/compositing/aligned.h"
#include "runtime/render/compositing/kernels.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/surface.h"

#include <unordered_map>

namespace retake {

/// How art is wanted: the parts of a DrawCommand that are worked into its pixels beforehand.
struct ArtForm {
    Flips flips = 0;
    bool interlocks = false;
    int shrink = 0;

    friend bool operator==(ArtForm, ArtForm) = default;
};

/// Art as the kernels read it: flipped, keyed, premultiplied and in one piece. Only shrunk art, which is no
/// longer indexed, has its recolouring worked in.
struct PreparedArt {
    PreparedArt(const Art& art, ArtForm form);

    Point size;
    AlignedVector<Pixel> colors;       ///< The rows, or the 256 entries of the palette.
    std::vector<std::uint8_t> indices; ///< The rows of indexed art at full size.
    Rect showing;                      ///< Without the clear rows at the top and bottom.
    Cover cover = Cover::Opaque;
};

/// Prepared art by image, which it does not keep alive.
class ArtCache {
public:
    explicit ArtCache(std::size_t budget) : budget_(budget) {}

    /// Valid until `finishRound`.
    const PreparedArt& get(const Art& art, ArtForm form);
    /// When over budget, drops what was not asked for since the last call.
    void finishRound();
    std::size_t bytes() const { return bytes_; }

private:
    struct Key {
        const Image* image;
        Rect rect;
        Color colorKey;
        ArtForm form;
        std::uint64_t recoloring; ///< The hash of the entries that are worked in, or 0.

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    struct Entry {
        std::weak_ptr<const Image> image; ///< Once it is gone, another may have its address.
        PreparedArt art;
        std::uint64_t round = 0;

        std::size_t bytes() const;
    };

    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t round_ = 0;
};

} // namespace retake
