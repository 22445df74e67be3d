#include "editor/host/declared_texts.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/host/catalog.h"
#include "editor/host/export_presets.h"
#include "runtime/content/input_settings.h"
#include "runtime/content/palette.h"
#include "runtime/content/particles_component.h"
#include "runtime/content/saved_data.h"
#include "runtime/content/stamp.h"
#include "runtime/content/trigger_words.h"
#include "runtime/tiling/terrain_layouts.h"

namespace retake {
namespace {

struct Collector {
    std::set<std::string> texts;
    std::set<const Schema*> seen;

    void add(const Field& field) {
        texts.insert({field.label(), labelOf(field.key), field.help, field.unit, labelOf(field.names)});
        for (const std::string& choice : field.choices) {
            texts.insert(labelOf(choice));
        }
        if (field.element) {
            add(*field.element);
        }
        if (field.schema) {
            add(*field.schema);
        }
    }

    void add(const Schema& schema) {
        if (seen.insert(&schema).second) {
            texts.insert(schema.name);
            for (const Field& field : schema.fields) {
                add(field);
            }
        }
    }

    /// In a trigger's sentence, keys and choices stand as they are.
    void addRow(const Schema& row) {
        for (const RowKind& kind : kindsOf(row)) {
            texts.insert({kind.group, kind.label, kind.sentence});
        }
        for (const Field& field : row.fields) {
            texts.insert(field.key);
            for (const std::string& choice : field.choices) {
                texts.insert(fieldWords(nullptr, row, {{field.key, choice}}, field));
            }
        }
    }
};

} // namespace

std::set<std::string> declaredTexts() {
    Collector found;
    for (const Schema* schema : std::initializer_list<const Schema*>{
             &Settings::schema(), &LevelProps::schema(), &LayerProps::schema(), &EntityProps::schema(),
             &PrefabProps::schema(), &Components::schema(), &TilesetProps::schema(), &SpriteProps::schema(),
             &PaletteProps::schema(), &RuleSetProps::schema(), &TakeProps::schema(), &StampProps::schema(),
             &SavedData::schema(), &ExportPreset::schema()}) {
        found.add(*schema);
    }
    found.addRow(TriggerEvent::schema());
    found.addRow(TriggerTest::schema());
    found.addRow(TriggerStep::schema());
    for (const AssetKindInfo& kind : assetKinds) {
        found.texts.insert(
            {std::string(kind.noun), std::string(kind.plural), labelOf(kind.noun), labelOf(kind.plural)});
    }
    for (const ParticlePreset& preset : particlePresets()) {
        found.texts.insert(labelOf(preset.name));
    }
    for (const std::string& control : controlNames()) {
        found.texts.insert(controlLabel(control));
    }
    for (const TerrainLayout& layout : terrainLayouts()) {
        found.texts.emplace(layout.name);
    }
    for (const QString& pattern : messagePatterns()) {
        found.texts.insert(fromQt(pattern));
    }
    for (const Plugin& plugin : checkPlugins()) {
        found.texts.insert({fromQt(plugin.name), fromQt(plugin.description)});
        for (const Ptr<PluginOffer>& offer : plugin.offers) {
            found.texts.insert({fromQt(offer->title), fromQt(offer->help)});
            found.add(offer->options);
        }
    }
    found.texts.erase("");
    return found.texts;
}

} // namespace retake
