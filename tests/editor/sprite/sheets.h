#pragma once

#include "editor/art/mark_edits.h"
#include "runtime/storage/asset_text.h"

#include <stdexcept>

namespace retake::test {

/// Each character stands for a colour of its own, and a full stop is clear.
inline Color paint(char glyph) {
    return glyph == '.' ? Color{} : Color::of(glyph, 255 - glyph, glyph * 7 % 256);
}

inline Image drawn(const std::vector<std::string>& rows) {
    std::vector<Color> pixels;
    for (const std::string& row : rows) {
        std::ranges::transform(row, std::back_inserter(pixels), paint);
    }
    return Image::trueColor({int(rows[0].size()), int(rows.size())}, pixels);
}

/// With a slash between rows.
inline std::string glyphs(const Image& image, Rect area) {
    std::string text;
    for (int y = area.y; y < area.bottom(); ++y) {
        text += y > area.y ? "/" : "";
        for (const Color color : image.colors({area.x, y, area.width, 1})) {
            text += color.alpha() == 0 ? '.' : char(color.red());
        }
    }
    return text;
}

inline Project withText(const Project& project, AssetKind kind, const std::string& name,
                        const std::string& text) {
    Diagnostics problems;
    const Ptr<Asset> asset = readAsset(kind, text, name, problems);
    if (hasErrors(problems)) {
        throw std::runtime_error(problems.front().text());
    }
    return project.withAsset({kind, name}, asset);
}

inline const SpriteProps& spriteOf(const Project& project, const std::string& name = "hero") {
    return *project.find<Sprite>(name)->props;
}

/// The pictures of the frames, with a space between them.
inline std::string picturesOf(const Project& project, const std::string& name, const Frames& frames) {
    std::string text;
    for (const int frame : frames) {
        const Art art = frameArt(project, *project.find<Sprite>(name), frame);
        text += (text.empty() ? "" : " ") + (art.image ? glyphs(*art.image, art.rect) : "?");
    }
    return text;
}

inline std::string sheetOf(const Project& project, const std::string& name = "hero") {
    return picturesOf(project, name, frameRun(0, frameCountOf(project, name)));
}

/// What a clip shows.
inline std::string played(const Project& project, const std::string& clip, const std::string& name = "hero") {
    const Clip* found = spriteOf(project, name).findClip(clip);
    return found ? picturesOf(project, name, found->frames) : "none";
}

} // namespace retake::test
