#include "editor/cli/plugin_flags.h"
#include "editor/core/qt_types.h"
#include "editor/host/converting.h"
#include "runtime/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    const QString file = call.required("output");
    const Ptr<PluginOffer> converter = converterFor(file);
    if (!converter) {
        throw WrongCall{"--output ends in one of " + fromQt(convertibleExtensions()) + ", unlike " +
                        inQuotes(fromQt(QFileInfo(file).fileName()))};
    }
    const PluginCall options{pluginOptions(call, *converter)};
    const OpenedProject opened(call);
    const Conversion conversion =
        convertLevel(opened.project, opened.files->folder(), fromQt(call.operand(1)), file, options);
    if (!call.isSet("json")) {
        std::cout << fromQt(conversion.files.join('\n')) << '\n';
    }
    return report(call, conversion.remarks, {{"files", QJsonArray::fromStringList(conversion.files)}});
}

} // namespace

Subcommand convertSubcommand() {
    return {
        "convert",
        {"PROJECT", "LEVEL"},
        "Writes a level for another tool, with the images that it needs.",
        QList<QCommandLineOption>{
            {{"o", "output"}, "the file to write, one of " + convertibleExtensions() + "; required", "FILE"},
            jsonOption()} +
            pluginFlags(PluginRole::Converter),
        run};
}

} // namespace retake::cli
