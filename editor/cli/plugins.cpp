#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/host/catalog.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    Diagnostics faults;
    QJsonArray listed;
    QString text;
    for (const Plugin& plugin : checkPlugins()) {
        if (!plugin.fault.isEmpty()) {
            faults.push_back({fromQt(plugin.file), 0, fromQt(plugin.fault)});
            continue;
        }
        text += (plugin.name + ' ' + plugin.version).trimmed() + " (" + plugin.file + ")\n";
        QJsonArray offers;
        for (const Ptr<PluginOffer>& offer : plugin.offers) {
            text += "  " + nounOf(offer->role) + ' ' + offer->id + ": " + offer->title + '\n';
            offers.append(
                QJsonObject{{"role", nounOf(offer->role)}, {"id", offer->id}, {"title", offer->title}});
        }
        listed.append(QJsonObject{
            {"name", plugin.name}, {"version", plugin.version}, {"file", plugin.file}, {"provides", offers}});
    }
    std::cout << (call.isSet("json") ? "" : fromQt(text));
    return report(call, faults, {{"plugins", listed}, {"user_folder", userPluginFolder()}});
}

} // namespace

Subcommand pluginsSubcommand() {
    return {"plugins", {}, "Lists the plugins, and says why any cannot be loaded.", {jsonOption()}, run};
}

} // namespace retake::cli
