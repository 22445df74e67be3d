#pragma once

#include "editor/tools/pixels/pixel_focus.h"

// The commands that stand for a pixel editor's choices. They show those of the editor in front.
namespace retake {

struct PixelToolCommand {
    PixelToolKind kind;
    const char* id;
    const char* text;
    const char* icon;
    const char* key;
};

inline constexpr std::array<PixelToolCommand, 11> pixelToolCommands{{
    {PixelToolKind::Pencil, "pixel.pencil", "Pencil", "pixel-pencil", "B"},
    {PixelToolKind::Eraser, "pixel.eraser", "Eraser", "eraser", "E"},
    {PixelToolKind::Fill, "pixel.fill", "Fill", "fill", "G"},
    {PixelToolKind::Line, "pixel.line", "Line", "line", "L"},
    {PixelToolKind::Rectangle, "pixel.rectangle", "Rectangle", "rectangle", "U"},
    {PixelToolKind::Ellipse, "pixel.ellipse", "Ellipse", "ellipse", "Shift+U"},
    {PixelToolKind::Picker, "pixel.picker", "Colour Picker", "pixel-picker", "I"},
    {PixelToolKind::Select, "pixel.select", "Select Rectangle", "select", "M"},
    {PixelToolKind::Lasso, "pixel.lasso", "Lasso", "pixel-lasso", "Q"},
    {PixelToolKind::Wand, "pixel.wand", "Magic Wand", "wand", "W"},
    {PixelToolKind::Move, "pixel.move", "Move", "pixel-move", "V"},
}};

struct PixelSwitchCommand {
    bool PixelChoices::*choice;
    const char* id;
    const char* text;
    const char* menu;
    const char* icon;
    const char* key = "";
};

inline constexpr std::array<PixelSwitchCommand, 13> pixelSwitchCommands{{
    {&PixelChoices::round, "pixel.round", "Round Brush", "Art/Brush", "pixel-round"},
    {&PixelChoices::pixelPerfect, "pixel.perfect", "Pixel-Perfect Lines", "Art/Brush", "pixel-perfect"},
    {&PixelChoices::filled, "pixel.filled", "Filled Shapes", "Art/Brush", "pixel-filled"},
    {&PixelChoices::contiguous, "pixel.contiguous", "Only Joined Pixels", "Art/Brush", "link"},
    {&PixelChoices::shades, "pixel.shade", "Shade Along the Ramp", "Art/Brush", "pixel-shade", "S"},
    {&PixelChoices::replaces, "pixel.replace", "Paint Over One Colour", "Art/Brush", "pixel-replace", "R"},
    {&PixelChoices::dithers, "pixel.dither", "Dither", "Art/Brush", "pixel-dither", "D"},
    {&PixelChoices::mirrorX, "pixel.mirrorX", "Mirror Left and Right", "Art/Brush", "pixel-mirror-x"},
    {&PixelChoices::mirrorY, "pixel.mirrorY", "Mirror Top and Bottom", "Art/Brush", "pixel-mirror-y"},
    {&PixelChoices::wraps, "pixel.wrap", "Wrap Around", "Art/View", "pixel-wrap", "Shift+T"},
    {&PixelChoices::pixelGrid, "pixel.pixelGrid", "Show Pixel Grid", "Art/View", "grid", "Alt+Shift+G"},
    {&PixelChoices::tileGrid, "pixel.tileGrid", "Show Tile Grid", "Art/View", "tileset", "Shift+G"},
    {&PixelChoices::cycles, "pixel.cycle", "Preview Colour Cycling", "Art/View", "repeat"},
}};

} // namespace retake
