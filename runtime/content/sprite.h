#pragma once

#include "runtime/content/asset.h"

namespace retake {

enum class ClipMode { Forward, Reverse, PingPong, Once };

struct Clip {
    std::string name;
    std::vector<int> frames;
    int duration = 100;
    ClipMode mode = ClipMode::Forward;

    /// The frame shown `ticks` after the clip began.
    int frameAt(std::int64_t ticks) const;
    /// Ticks for one pass over its frames.
    std::int64_t length() const;
    static const Binding<Clip>& schema();
};

struct SpriteProps {
    std::string image;
    Point frameSize;
    Vec2 pivot{0.5, 1};
    Color colorKey; ///< Clear for none.
    std::vector<Clip> clips;

    /// The first clip for an empty name. Null when there is none.
    const Clip* findClip(std::string_view name) const;
    /// Frames are numbered from 0, row by row. Empty when the image has no such frame.
    Rect frameRect(int frame, Point imageSize) const;
    static const Binding<SpriteProps>& schema();
};

using Sprite = RecordAsset<AssetKind::Sprite, SpriteProps>;

struct PaletteProps {
    std::vector<Color> colors;

    static const Binding<PaletteProps>& schema();
};

using Palette = RecordAsset<AssetKind::Palette, PaletteProps>;

} // namespace retake
