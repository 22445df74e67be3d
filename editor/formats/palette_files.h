#pragma once

#include "runtime/base/color.h"

#include <QtGlobal>
#include <array>
#include <vector>

namespace retake {

enum class PaletteFormat { Gimp, Jasc, Act, Hex, Raw8, Raw6 };

struct PaletteFormatInfo {
    PaletteFormat format;
    std::string_view title;
    std::string_view extension; ///< Without the dot. Several formats share one.
};

/// What `writePalette` can write, in the order to offer it.
inline constexpr std::array<PaletteFormatInfo, 6> paletteFormats{{
    {PaletteFormat::Gimp, QT_TR_NOOP("GIMP palette"), "gpl"},
    {PaletteFormat::Jasc, QT_TR_NOOP("JASC palette"), "pal"},
    {PaletteFormat::Act, QT_TR_NOOP("Adobe colour table"), "act"},
    {PaletteFormat::Hex, QT_TR_NOOP("Hex list"), "hex"},
    {PaletteFormat::Raw8, QT_TR_NOOP("Raw 768 bytes, 8-bit"), "pal"},
    {PaletteFormat::Raw6, QT_TR_NOOP("Raw 768 bytes, 6-bit VGA"), "pal"},
}};

/// Those that `readPalette` takes.
inline constexpr std::array<std::string_view, 6> paletteExtensions{"gpl", "pal", "act", "hex", "raw", "vga"};

struct PaletteFile {
    std::vector<Color> colors; ///< 1 to 256.
    PaletteFormat format = PaletteFormat::Gimp;
};

/// By extension, in either case.
bool isPaletteFile(const std::string& file);
/// Throws a Failure that names the file, and the line where it has lines. A raw file with no byte above 63 is
/// taken as 6-bit.
PaletteFile readPaletteFile(std::string_view bytes, const std::string& file);
/// Only its colours.
std::vector<Color> readPalette(std::string_view bytes, const std::string& file);

/// At most 256 colours. GIMP's format keeps `name` and every alpha, .act the first clear entry, and the
/// others only red, green and blue. Raw files are filled up with black.
std::string writePalette(const std::vector<Color>& colors, PaletteFormat format,
                         const std::string& name = "");

} // namespace retake
