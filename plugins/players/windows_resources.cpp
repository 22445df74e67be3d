#include "plugins/players/windows_resources.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QtEndian>

#include <array>
#include <map>

// The layouts are those of Microsoft's "PE Format", VS_VERSIONINFO and GRPICONDIR.
namespace retake::players {
namespace {

enum ResourceType : quint32 { Icon = 3, IconGroup = 14, Version = 16 };
constexpr quint32 english = 0x409;
constexpr quint32 utf16 = 1200;

/// By type, then by id.
using Resources = std::map<quint32, std::map<quint32, QByteArray>>;

template <class Number>
QByteArray packed(std::initializer_list<qint64> numbers) {
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Number)), 0);
    char* next = bytes.data();
    for (const qint64 number : numbers) {
        qToLittleEndian(Number(number), next);
        next += sizeof(Number);
    }
    return bytes;
}

constexpr auto words = packed<quint16>;
constexpr auto longs = packed<quint32>;

qint64 roundedUp(qint64 size, qint64 unit) {
    return (size + unit - 1) / unit * unit;
}

QByteArray padded(const QByteArray& bytes, qint64 unit = 4) {
    return bytes.leftJustified(roundedUp(bytes.size(), unit), 0);
}

QByteArray wide(const QString& text) {
    QByteArray bytes;
    for (const QChar unit : text) {
        bytes += words({unit.unicode()});
    }
    return bytes + words({0});
}

/// A node of the version tree. The length of a text is in characters.
QByteArray node(const QString& key, bool isText, const QByteArray& value,
                const QByteArrayList& children = {}) {
    QByteArray bytes = padded(words({0, value.size() / (isText ? 2 : 1), isText}) + wide(key)) + value;
    for (const QByteArray& child : children) {
        bytes = padded(bytes) + child;
    }
    return bytes.replace(0, 2, words({bytes.size()}));
}

QByteArray versionOf(const ProgramDetails& details) {
    static const QRegularExpression digits("[0-9]+");
    std::array<qint64, 4> parts{};
    auto found = digits.globalMatch(details.version);
    for (qint64& part : parts) {
        part = found.hasNext() ? std::min(found.next().captured().toLongLong(), 0xffffLL) : 0;
    }
    const QByteArray number = words({parts[1], parts[0], parts[3], parts[2]});
    constexpr quint32 signature = 0xfeef04bd;
    constexpr quint32 windowsNt = 0x40004;
    constexpr quint32 application = 1;
    const QByteArray fixed =
        longs({signature, 0x10000}) + number + number + longs({0x3f, 0, windowsNt, application, 0, 0, 0});

    // The tree's length has 16 bits.
    const auto text = [](const QString& key, const QString& value) {
        return node(key, true, wide(value.left(1000)));
    };
    const QByteArray texts =
        node("040904B0", true, {},
             {text("FileDescription", details.title), text("FileVersion", details.version),
              text("OriginalFilename", details.fileName), text("ProductName", details.title),
              text("ProductVersion", details.version)});
    return node("VS_VERSION_INFO", false, fixed,
                {node("StringFileInfo", true, {}, {texts}),
                 node("VarFileInfo", true, {}, {node("Translation", false, words({english, utf16}))})});
}

void addIcon(Resources& resources, const QImage& icon) {
    constexpr std::array sides{16, 32, 48, 256};
    QByteArray group = words({0, 1, sides.size()});
    for (const int side : sides) {
        const auto id = quint32(resources[Icon].size() + 1);
        QBuffer png(&resources[Icon][id]);
        icon.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32)
            .save(&png, "PNG");
        group += packed<quint8>({side, side, 0, 0}) + words({1, 32}) + longs({png.size()}) + words({id});
    }
    resources[IconGroup][1] = group;
}

/// Tables of types, ids and languages, which lead to the data. The section is loaded at `address`.
QByteArray sectionOf(const Resources& resources, qint64 address) {
    constexpr quint32 isTable = 0x80000000;
    QByteArray section;
    // Returns where its first entry is.
    const auto addTable = [&](std::size_t entries) {
        section += longs({0, 0, 0}) + words({0, qint64(entries)}) + QByteArray(qsizetype(8 * entries), 0);
        return section.size() - qsizetype(8 * entries);
    };
    const auto leadToEnd = [&](qsizetype& entry, quint32 id, quint32 flag) {
        section.replace(entry, 8, longs({id, section.size() | flag}));
        entry += 8;
    };
    std::map<qsizetype, QByteArray> descriptors;
    qsizetype typeEntry = addTable(resources.size());
    for (const auto& [type, byId] : resources) {
        leadToEnd(typeEntry, type, isTable);
        qsizetype idEntry = addTable(byId.size());
        for (const auto& [id, data] : byId) {
            leadToEnd(idEntry, id, isTable);
            qsizetype languageEntry = addTable(1);
            leadToEnd(languageEntry, english, 0);
            descriptors[section.size()] = data;
            section += longs({0, data.size(), 0, 0});
        }
    }
    for (const auto& [place, data] : descriptors) {
        section.replace(place, 4, longs({address + section.size()}));
        section += padded(data, 8);
    }
    return section;
}

} // namespace

QByteArray withResources(QByteArray program, const ProgramDetails& details) {
    const auto longAt = [&](qint64 place) -> qint64 {
        return place + 4 <= program.size() ? qFromLittleEndian<quint32>(program.constData() + place) : 0;
    };
    const auto wordAt = [&](qint64 place) { return longAt(place) & 0xffff; };
    const auto put = [&](qint64 place, const QByteArray& bytes) {
        program.replace(place, bytes.size(), bytes);
    };

    constexpr int sectionHeaderSize = 40;
    const qint64 header = longAt(0x3c);
    const qint64 optional = header + 24;
    const qint64 sectionCount = wordAt(header + 6);
    const qint64 newHeader = optional + wordAt(header + 20) + sectionCount * sectionHeaderSize;
    const qint64 memoryUnit = longAt(optional + 32);
    const qint64 fileUnit = longAt(optional + 36);
    const qint64 imageSize = longAt(optional + 56);
    const qint64 headersSize = longAt(optional + 60);
    const bool is64Bit = program.mid(header, 4) == QByteArray("PE\0\0", 4) && wordAt(optional) == 0x20b;
    if (!is64Bit || memoryUnit == 0 || fileUnit == 0 || fileUnit > 0x10000 ||
        newHeader + sectionHeaderSize > headersSize || headersSize > program.size()) {
        return {};
    }

    Resources resources{{Version, {{1, versionOf(details)}}}};
    if (!details.icon.isNull()) {
        addIcon(resources, details.icon);
    }
    const qint64 address = roundedUp(imageSize, memoryUnit);
    const QByteArray section = sectionOf(resources, address);
    const qint64 stored = roundedUp(section.size(), fileUnit);
    constexpr quint32 readableData = 0x40000040;
    program = padded(program, fileUnit);
    put(newHeader,
        padded(".rsrc", 8) + longs({section.size(), address, stored, program.size(), 0, 0, 0, readableData}));
    put(header + 6, words({sectionCount + 1}));
    put(optional + 8, longs({longAt(optional + 8) + stored}));                    // SizeOfInitializedData
    put(optional + 56, longs({address + roundedUp(section.size(), memoryUnit)})); // SizeOfImage
    put(optional + 64, longs({0}));                        // CheckSum, which only drivers need
    put(optional + 128, longs({address, section.size()})); // The resource table
    return program + padded(section, fileUnit);
}

} // namespace retake::players
