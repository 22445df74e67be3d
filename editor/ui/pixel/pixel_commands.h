#pragma once

#include "editor/core/wording.h"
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
    {PixelToolKind::Pencil, "pixel.pencil", QT_TR_NOOP("Pencil"), "pixel-pencil", "B"},
    {PixelToolKind::Eraser, "pixel.eraser", QT_TR_NOOP("Eraser"), "eraser", "E"},
    {PixelToolKind::Fill, "pixel.fill", QT_TR_NOOP("Fill"), "fill", "G"},
    {PixelToolKind::Line, "pixel.line", QT_TR_NOOP("Line"), "line", "L"},
    {PixelToolKind::Rectangle, "pixel.rectangle", QT_TR_NOOP("Rectangle"), "rectangle", "U"},
    {PixelToolKind::Ellipse, "pixel.ellipse", QT_TR_NOOP("Ellipse"), "ellipse", "Shift+U"},
    {PixelToolKind::Picker, "pixel.picker", QT_TR_NOOP("Colour Picker"), "pixel-picker", "I"},
    {PixelToolKind::Select, "pixel.select", QT_TR_NOOP("Select Rectangle"), "select", "M"},
    {PixelToolKind::Lasso, "pixel.lasso", QT_TR_NOOP("Lasso"), "pixel-lasso", "Q"},
    {PixelToolKind::Wand, "pixel.wand", QT_TR_NOOP("Magic Wand"), "wand", "W"},
    {PixelToolKind::Move, "pixel.move", QT_TR_NOOP("Move"), "pixel-move", "V"},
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
    {&PixelChoices::round, "pixel.round", QT_TR_NOOP("Round Brush"), "Art/Brush", "pixel-round"},
    {&PixelChoices::pixelPerfect, "pixel.perfect", QT_TR_NOOP("Pixel-Perfect Lines"), "Art/Brush",
     "pixel-perfect"},
    {&PixelChoices::filled, "pixel.filled", QT_TR_NOOP("Filled Shapes"), "Art/Brush", "pixel-filled"},
    {&PixelChoices::contiguous, "pixel.contiguous", QT_TR_NOOP("Only Joined Pixels"), "Art/Brush", "link"},
    {&PixelChoices::shades, "pixel.shade", QT_TR_NOOP("Shade Along the Ramp"), "Art/Brush", "pixel-shade",
     "S"},
    {&PixelChoices::replaces, "pixel.replace", QT_TR_NOOP("Paint Over One Colour"), "Art/Brush",
     "pixel-replace", "R"},
    {&PixelChoices::dithers, "pixel.dither", QT_TR_NOOP("Dither"), "Art/Brush", "pixel-dither", "D"},
    {&PixelChoices::mirrorX, "pixel.mirrorX", QT_TR_NOOP("Mirror Left and Right"), "Art/Brush",
     "pixel-mirror-x"},
    {&PixelChoices::mirrorY, "pixel.mirrorY", QT_TR_NOOP("Mirror Top and Bottom"), "Art/Brush",
     "pixel-mirror-y"},
    {&PixelChoices::wraps, "pixel.wrap", QT_TR_NOOP("Wrap Around"), "Art/View", "pixel-wrap", "Shift+T"},
    {&PixelChoices::pixelGrid, "pixel.pixelGrid", QT_TR_NOOP("Show Pixel Grid"), "Art/View", "grid",
     "Alt+Shift+G"},
    {&PixelChoices::tileGrid, "pixel.tileGrid", QT_TR_NOOP("Show Tile Grid"), "Art/View", "tileset",
     "Shift+G"},
    {&PixelChoices::cycles, "pixel.cycle", QT_TR_NOOP("Preview Colour Cycling"), "Art/View", "repeat"},
}};

} // namespace retake
