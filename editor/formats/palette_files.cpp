#include "editor/formats/palette_files.h"

#include "editor/core/qt_types.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace retake {
namespace {

constexpr std::size_t rawBytes = 768;
constexpr std::size_t actBytes = 772;
constexpr std::size_t mostBytes = 1 << 20;
constexpr int noClearEntry = 0xffff;

std::string extensionOf(const std::string& file) {
    return fromQt(QFileInfo(toQt(file)).suffix().toLower());
}

/// A line that is not blank, with single spaces between its words.
struct Line {
    int number = 0;
    QString text;

    [[noreturn]] void refuse(const std::string& expected) const {
        throw Failure("", number, phrase("expected %1, not %2", expected, inQuotes(fromQt(text))));
    }
};

std::vector<Line> linesOf(std::string_view bytes) {
    static const QRegularExpression lineEnd("\r*\n|\r");
    std::vector<Line> lines;
    int number = 0;
    for (const QString& text :
         QTextStream(QByteArray(bytes.data(), std::ssize(bytes))).readAll().split(lineEnd)) {
        ++number;
        if (!text.trimmed().isEmpty()) {
            lines.push_back({number, text.simplified()});
        }
    }
    return lines;
}

void append(std::vector<Color>& colors, Color color, const Line& line) {
    if (colors.size() == mostPaletteColors) {
        throw Failure("", line.number, phrase("has more than the limit of 256 colours"));
    }
    colors.push_back(color);
}

/// From the line's first three or four words.
Color colorIn(const Line& line, int channels) {
    std::array<int, 4> values{0, 0, 0, 255};
    const QStringList parts = line.text.split(' ');
    for (int index = 0; index < channels; ++index) {
        const std::int64_t value = parseInteger(fromQt(parts.value(index))).value_or(-1);
        if (value < 0 || value > 255) {
            line.refuse(phrase("%1 from 0 to 255", channels == 3 ? phrase("red, green and blue")
                                                                 : phrase("red, green, blue and alpha")));
        }
        values.at(index) = int(value);
    }
    return Color::of(values[0], values[1], values[2], values[3]);
}

std::vector<Color> readGimp(std::span<const Line> lines) {
    static const QRegularExpression heading("^(Name|Columns|Channels) ?: ?(.*)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<Color> colors;
    int channels = 3;
    for (const Line& line : lines.subspan(1)) {
        if (const auto match = heading.match(line.text); match.hasMatch()) {
            // Aseprite's addition to the format.
            if (match.captured(1).toLower() == "channels") {
                channels = match.captured(2).toLower() == "rgba" ? 4 : 3;
            }
        } else if (!line.text.startsWith('#')) {
            const Color color = colorIn(line, channels);
            // `writePalette` keeps an alpha in the colour's name, where it troubles no other program.
            const Color named = Color::parse(fromQt(line.text.section(' ', 3))).value_or(color);
            append(colors, (named.argb | 0xff000000) == color.argb ? named : color, line);
        }
    }
    return colors;
}

std::vector<Color> readJasc(std::span<const Line> lines) {
    if (lines.size() < 3) {
        refuseCutOff();
    }
    if (parseInteger(fromQt(lines[1].text)) != 100) {
        lines[1].refuse(phrase("the version 0100"));
    }
    const std::int64_t count = parseInteger(fromQt(lines[2].text)).value_or(0);
    if (count < 1 || count > mostPaletteColors) {
        lines[2].refuse(phrase("a number of colours from 1 to the limit of 256"));
    }
    std::vector<Color> colors;
    for (const Line& line : lines.subspan(3)) {
        if (line.text == "\x1a") { // DOS programs end a text so.
            break;
        }
        if (std::ssize(colors) == count) {
            line.refuse(phrase("the end, after %1 colours", count));
        }
        const bool hasAlpha = parseInteger(fromQt(line.text.section(' ', 3, 3))).has_value();
        colors.push_back(colorIn(line, hasAlpha ? 4 : 3));
    }
    if (std::ssize(colors) < count) {
        throw Failure("", lines.back().number,
                      phrase("is cut off: it has %1 of its %2 colours", colors.size(), count));
    }
    return colors;
}

std::vector<Color> readHex(std::span<const Line> lines) {
    static const QRegularExpression prefix("^(#|0[xX])");
    std::vector<Color> colors;
    for (const Line& line : lines) {
        if (line.text.startsWith(';') || line.text.startsWith("# ")) {
            continue;
        }
        const std::optional<Color> color = Color::parse('#' + fromQt(QString(line.text).remove(prefix)));
        if (!color) {
            line.refuse(phrase("one colour a line, such as ff8800"));
        }
        append(colors, *color, line);
    }
    return colors;
}

std::vector<Color> readTriples(ByteReader& reader, int count, int padding = 0) {
    std::vector<Color> colors;
    for (int entry = 0; entry < count; ++entry) {
        const int red = reader.u8();
        const int green = reader.u8();
        colors.push_back(Color::of(red, green, reader.u8()));
        reader.take(padding);
    }
    return colors;
}

std::vector<Color> readAct(std::string_view bytes) {
    ByteReader reader(bytes, ByteReader::Order::HighFirst);
    std::vector<Color> colors = readTriples(reader, mostPaletteColors);
    if (bytes.size() == actBytes) {
        const int count = reader.u16();
        if (count > mostPaletteColors) {
            refusePastLimit(mostPaletteColors, "colours");
        }
        colors.resize(count == 0 ? mostPaletteColors : count);
        if (const int clear = reader.u16(); clear < std::ssize(colors)) {
            colors[clear].argb &= 0xffffff;
        }
    }
    return colors;
}

/// Microsoft's palettes are .pal files too.
std::vector<Color> readRiff(std::string_view bytes) {
    ByteReader reader(bytes);
    reader.take(12);
    while (reader.take(4) != "data") {
        reader.take((reader.u32() + 1) / 2 * 2);
    }
    reader.take(6);
    const int count = reader.u16();
    if (count > mostPaletteColors) {
        refusePastLimit(mostPaletteColors, "colours");
    }
    return readTriples(reader, count, 1);
}

PaletteFile readRaw(std::string bytes) {
    const bool sixBit = std::ranges::all_of(bytes, [](std::uint8_t level) { return level < 64; });
    if (sixBit) {
        std::ranges::transform(bytes, bytes.begin(),
                               [](char level) { return char(level << 2 | level >> 4); });
    }
    ByteReader reader(bytes);
    return {readTriples(reader, mostPaletteColors), sixBit ? PaletteFormat::Raw6 : PaletteFormat::Raw8};
}

PaletteFile readAnyFormat(std::string_view bytes, const std::string& extension) {
    if (bytes.size() > mostBytes) {
        throw Failure("", 0, phrase("is larger than the limit of 1 MB for a palette"));
    }
    const std::vector<Line> lines = linesOf(bytes);
    const Line first = lines.empty() ? Line{} : lines.front();
    if (first.text.startsWith("GIMP Palette", Qt::CaseInsensitive)) {
        return {readGimp(lines), PaletteFormat::Gimp};
    }
    if (first.text.startsWith("JASC-PAL", Qt::CaseInsensitive)) {
        return {readJasc(lines), PaletteFormat::Jasc};
    }
    if (extension == "gpl") {
        first.refuse(phrase("the heading \"GIMP Palette\""));
    }
    if (extension == "hex") {
        return {readHex(lines), PaletteFormat::Hex};
    }
    if (bytes.starts_with("RIFF") && bytes.find("PAL ") == 8) {
        return {readRiff(bytes), PaletteFormat::Raw8};
    }
    const std::string size = phrase("is cut off, or no palette: it has %1 bytes", bytes.size());
    if (extension == "act") {
        if (bytes.size() != rawBytes && bytes.size() != actBytes) {
            throw Failure("", 0, phrase("%1, and an .act file has 768 or 772", size));
        }
        return {readAct(bytes), PaletteFormat::Act};
    }
    if (bytes.size() != rawBytes) {
        throw Failure("", 0,
                      phrase("%1; a raw palette has 768, and a JASC one starts with \"JASC-PAL\"", size));
    }
    return readRaw(std::string(bytes));
}

std::string channelsText(Color color, int width) {
    return fromQt(
        QString("%1 %2 %3").arg(color.red(), width).arg(color.green(), width).arg(color.blue(), width));
}

std::string rawTable(const std::vector<Color>& colors, int highest) {
    std::string bytes;
    for (const Color color : colors) {
        for (const int level : {color.red(), color.green(), color.blue()}) {
            bytes += char((level * highest + 127) / 255);
        }
    }
    bytes.resize(rawBytes);
    return bytes;
}

} // namespace

bool isPaletteFile(const std::string& file) {
    return std::ranges::count(paletteExtensions, extensionOf(file)) > 0;
}

PaletteFile readPaletteFile(std::string_view bytes, const std::string& file) {
    try {
        PaletteFile palette = readAnyFormat(bytes, extensionOf(file));
        if (palette.colors.empty()) {
            throw Failure("", 0, phrase("has no colours"));
        }
        return palette;
    } catch (const Failure& failure) {
        throw Failure(file, failure.diagnostic.line, failure.diagnostic.message);
    }
}

std::vector<Color> readPalette(std::string_view bytes, const std::string& file) {
    return readPaletteFile(bytes, file).colors;
}

std::string writePalette(const std::vector<Color>& colors, PaletteFormat format, const std::string& name) {
    const auto lines = [&](std::string text, const auto& lineOf) {
        for (const Color color : colors) {
            text += lineOf(color);
        }
        return text;
    };
    switch (format) {
    case PaletteFormat::Gimp:
        return lines("GIMP Palette\nName: " + fromQt(toQt(name).simplified()) + "\nColumns: 16\n#\n",
                     [](Color color) { return channelsText(color, 3) + '\t' + color.text() + '\n'; });
    case PaletteFormat::Jasc:
        return lines("JASC-PAL\r\n0100\r\n" + std::to_string(colors.size()) + "\r\n",
                     [](Color color) { return channelsText(color, 0) + "\r\n"; });
    case PaletteFormat::Hex:
        return lines("", [](Color color) { return hexText(color.argb, 6) + '\n'; });
    case PaletteFormat::Act: {
        const auto found = std::ranges::find(colors, 0, &Color::alpha);
        const int clear = found == colors.end() ? noClearEntry : int(found - colors.begin());
        const int count = int(colors.size());
        return rawTable(colors, 255) + char(count >> 8) + char(count) + char(clear >> 8) + char(clear);
    }
    default:
        return rawTable(colors, format == PaletteFormat::Raw6 ? 63 : 255);
    }
}

} // namespace retake
