#include "editor/core/qt_types.h"
#include "plugins/tiled/element.h"
#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"

#include <QBuffer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace retake::tiled {
namespace {

/// Room for every layer of a level to be a group in the last.
constexpr std::size_t mostDepth = 320;

std::string utf8(QStringView text) {
    return text.toUtf8().toStdString();
}

bool holdsCells(const Element& element) {
    return element.name == "data" || element.name == "chunk";
}

void write(QXmlStreamWriter& writer, const Element& element) {
    writer.writeStartElement(toQt(element.name));
    for (const Element::Attribute& attribute : element.attributes) {
        const bool* flag = element.name == "property" ? nullptr : attribute.value.as<bool>();
        writer.writeAttribute(toQt(attribute.key),
                              flag ? QString::number(int(*flag)) : toQt(attribute.value.text()));
    }
    if (!element.content.empty()) {
        writer.writeCharacters(toQt(element.content));
    }
    for (const Element& child : element.children) {
        write(writer, child);
    }
    writer.writeEndElement();
}

} // namespace

Element parseXml(std::string_view bytes, const Ptr<std::string>& file) {
    // From a device it decodes a block at a time, and not the whole file at once.
    QBuffer device;
    device.setData(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())));
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&device);
    std::vector<Element> open(1);
    while (!reader.atEnd()) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::StartElement && holdsCells(open.back()) && reader.name() == u"tile") {
            // An element for each cell would take a hundred times the memory of the list that they stand for.
            const std::string number = utf8(reader.attributes().value("gid"));
            open.back().content.append(number.empty() ? "0" : number).push_back(',');
            reader.skipCurrentElement();
        } else if (token == QXmlStreamReader::StartElement) {
            Element& element = open.emplace_back(
                Element{.name = utf8(reader.name()), .file = file, .line = int(reader.lineNumber())});
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                element.set(utf8(attribute.name()), utf8(attribute.value()));
            }
            if (open.size() > mostDepth) {
                element.fail(phrase("is nested deeper than the limit of %1", mostDepth));
            }
        } else if (token == QXmlStreamReader::EndElement) {
            Element closed = std::move(open.back());
            open.pop_back();
            open.back().add(std::move(closed));
        } else if (token == QXmlStreamReader::Characters) {
            const QByteArray text = reader.text().toUtf8();
            open.back().content.append(text.data(), text.size());
        }
    }
    if (reader.hasError() || open.front().children.empty()) {
        throw Failure(
            *file, int(reader.lineNumber()),
            reader.error() == QXmlStreamReader::PrematureEndOfDocumentError
                ? phrase("is cut off: it ends before its last tag")
                : phrase("is not XML or JSON that Tiled could read: %1", fromQt(reader.errorString())));
    }
    return std::move(open.front().children.front());
}

std::string xmlText(const Element& root) {
    QByteArray bytes;
    QXmlStreamWriter writer(&bytes);
    writer.setAutoFormatting(true);
    writer.setAutoFormattingIndent(1);
    writer.writeStartDocument();
    write(writer, root);
    writer.writeEndDocument();
    if (writer.hasError()) {
        throw Failure("", 0,
                      phrase("a name or text holds a control character, which XML cannot; write .tmj"));
    }
    return bytes.toStdString();
}

} // namespace retake::tiled
