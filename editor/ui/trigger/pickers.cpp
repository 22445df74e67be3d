#include "editor/ui/trigger/pickers.h"

#include "editor/core/images.h"
#include "editor/core/names.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/staging_components.h"
#include "runtime/content/trigger_words.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QStyle>
#include <QWidgetAction>

#include <map>

namespace retake {
namespace {

constexpr std::size_t mostListedEntities = 30;

QString plain(const QString& text) {
    return QString(text).replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

void addNames(QMenu& menu, const BoundRow& row, const std::string& key, const std::vector<std::string>& names,
              const Record& with = {}) {
    const std::string now = row.record()[key].text();
    for (const std::string& name : names) {
        addChoice(
            menu, toQt(name), [=] { row.change(with.with(key, name)); }, name == now);
    }
}

void addNote(QMenu& menu, const QString& text) {
    menu.addAction(text)->setEnabled(false);
}

/// `with` is set along with the entity.
void addEntities(QMenu& menu, const BoundRow& row, const std::string& key, const Record& with = {}) {
    const QPointer<LevelFocus> focus = row.bound.model().focus;
    if (!focus) {
        return;
    }
    menu.addAction(icon("link"), tr("Pick on the Canvas…"), [=, chip = QPointer(menu.parentWidget())] {
        focus->pickEntity([=](Id picked) {
            if (chip) {
                row.change(with.with(key, picked));
            }
        });
    });
    std::multimap<std::string, Id> named;
    for (const Ptr<Layer>& layer : focus->level().layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            const bool suits =
                key == "path" ? entity->props->shape == EntityShape::Path : !entity->props->name.empty();
            if (suits && named.size() < mostListedEntities) {
                named.emplace(entityWords(&focus->level(), entity->id()), entity->id());
            }
        });
    }
    for (const auto& [name, id] : named) {
        addChoice(
            menu, translatedMessage(name), [row, changes = with.with(key, id)] { row.change(changes); },
            row.record()[key] == Value(id));
    }
}

void fillParty(QMenu& menu, const BoundRow& row) {
    const TriggerScope scope = row.scope();
    const std::string kind = kindOf(row.schema(), row.record()).key;
    const bool isEvent = &row.schema() == &TriggerEvent::schema();
    const auto add = [&](const QString& text, const char* who) {
        addChoice(menu, text, [=] { row.change({{"who", who}}); });
    };
    add(tr("The Player"), "player");
    const std::optional<Makeup> own = scope.own();
    if (own && (!isEvent || kind == "destroyed" || kind == "frame_event" || kind == "clip_end")) {
        add(tr("This"), "this");
    }
    if (!isEvent) {
        add(tr("Whoever Set It Off"), "other");
    }
    if (isEvent || kind == "inside") {
        add(tr("Anything"), "anything");
    }
    const auto addGroup = [&](const QString& title, const char* who, const char* key,
                              const std::vector<std::string>& names) {
        if (!names.empty()) {
            addNames(*menu.addMenu(title), row, key, names, {{"who", who}});
        }
    };
    addGroup(tr("Of a Prefab"), "prefab", "prefab", scope.project.names(AssetKind::Prefab));
    addGroup(tr("With a Tag"), "tagged", "tag", knownNames(scope.project, nullptr, "tag"));
    std::vector<std::string> links;
    for (const CustomField& field : own ? own->fields : std::vector<CustomField>()) {
        if (field.type == Type::EntityRef) {
            links.push_back(field.key);
        }
    }
    addGroup(tr("Named by Its Field"), "linked", "link", links);
    menu.addSeparator();
    addEntities(menu, row, "entity", {{"who", "entity"}});
}

void addNewName(QMenu& menu, const BoundRow& row, const Field& field) {
    menu.addSeparator();
    const bool isFresh = field.names == "variable" || field.names == "signal";
    const QString title = (isFresh ? tr("New %1") : tr("Other %1")).arg(translated(labelOf(field.names)));
    menu.addAction(icon("add"), title + "…", [row, &field, title, chip = QPointer(menu.parentWidget())] {
        const std::optional<QString> name =
            askText(&row.bound.model().workbench, title, tr("Name"), "", [&](const QString& text) {
                const QRegularExpression allowed(field.word ? R"(^[\p{L}0-9_]+$)" : ".");
                return text.contains(allowed) ? QString() : tr("Use letters, digits and _.");
            });
        if (name && chip) {
            row.bound.model().commit(tr("Change trigger"), [&](const Project& project) {
                return row.editing({{field.key, fromQt(*name)}})(
                    field.names == "variable" ? withVariable(project, fromQt(*name)) : project);
            });
        }
    });
}

/// Those of the row's party; where that is not known, all that there could be.
std::vector<Field> fieldsFor(const BoundRow& row) {
    Makeup any;
    for (const Field& component : Components::schema().fields) {
        any.components.set(component.key, Record());
    }
    return row.scope().partyOf(row.schema(), row.record()).value_or(any).settable();
}

/// `key` is the row's field that names one of them.
void fillFields(QMenu& menu, const BoundRow& row, const std::vector<Field>& fields, const std::string& key) {
    std::map<std::string, QMenu*> components;
    for (const Field& field : fields) {
        const std::size_t dot = field.key.find('.');
        const std::string component = dot == std::string::npos ? "" : field.key.substr(0, dot);
        QMenu*& group = components[component];
        group = group ? group : component.empty() ? &menu : menu.addMenu(translated(labelOf(component)));
        const Vec2* point = field.defaultValue.as<Vec2>();
        const std::string value = point                      ? "0, 0"
                                  : field.type == Type::Bool ? "false"
                                                             : field.defaultValue.text();
        addChoice(*group, translated(labelOf(field.key.substr(dot + 1))),
                  [row, key, name = field.key, value] {
                      row.change({{key, name}, {"value", value}});
                  })
            ->setToolTip(plainTip(translated(field.help)));
    }
}

void fillLayers(QMenu& menu, const BoundRow& row) {
    const Level* level = row.scope().level;
    for (const Ptr<Layer>& layer : level ? level->layers : std::vector<Ptr<Layer>>()) {
        const Record changes{{"layer", layer->id().text()}};
        if (rowFault(row.scope(), row.schema(), row.record().merged(changes), *row.schema().find("layer"))
                .empty()) {
            const bool needsTileset = !layer->tilesets.empty() && row.record()["tileset"].text().empty();
            addChoice(menu, toQt(layer->props->name),
                      [row, all = needsTileset ? changes.with("tileset", layer->tilesets[0]) : changes] {
                          row.change(all);
                      });
        }
    }
}

void fillNames(QMenu& menu, const BoundRow& row, const Field& field) {
    const TriggerScope scope = row.scope();
    const Record record = row.record();
    bool isOpen = field.names == "variable" || field.names == "signal";
    if (field.names == "field") {
        fillFields(menu, row, fieldsFor(row), field.key);
        isOpen = true;
    } else if (field.names == "effect") {
        fillFields(menu, row, changeableEffects().fields, field.key);
    } else if (field.names == "layer") {
        fillLayers(menu, row);
        isOpen = !scope.level;
    } else if (field.names == "clip" || field.names == "frame_event") {
        if (field.names == "clip" && record["event"].isSet()) {
            addChoice(menu, tr("Any Clip"), [row] { row.change({{"clip", ""}}); });
        }
        const auto own = scope.spriteNames(row.schema(), record, field.names);
        addNames(menu, row, field.key, own ? *own : knownNames(scope.project, nullptr, field.names));
        isOpen = !own;
    } else if (field.names == "range") {
        addNames(menu, row, field.key, rangeNames(scope.project, record["palette"].text()));
    } else if (field.names == "entrance") {
        addChoice(menu, tr("Its Start"), [row] { row.change({{"entrance", ""}}); });
        const auto* level = scope.project.find<Level>(record["level"].text());
        for (const Entrance& entrance :
             level ? entrancesOf(scope.project, *level) : std::vector<Entrance>()) {
            addNames(menu, row, field.key, {entrance.name});
        }
        addNote(menu, tr("Add an Entrance component there for more"));
    } else if (field.names == "function") {
        const auto* script = scope.project.find<Script>(record["script"].text());
        addNames(menu, row, field.key, script ? functionsOf(*script) : std::vector<std::string>());
    } else {
        addNames(menu, row, field.key, knownNames(scope.project, scope.level, field.names));
    }
    if (isOpen) {
        addNewName(menu, row, field);
    }
}

void fillAssets(QMenu& menu, const BoundRow& row, const Field& field) {
    Workbench& workbench = row.bound.model().workbench;
    if (row.record()["step"].text() == "music") {
        addChoice(menu, tr("Silence"), [row, &field] { row.change({{field.key, ""}}); });
    }
    if (row.record()["step"].text().ends_with("_palette") && field.key == "palette") {
        addChoice(menu, tr("No Swap"), [row] { row.change({{"palette", ""}}); });
    }
    for (const std::string& name : workbench.project().names(*field.asset)) {
        const QImage picture =
            *field.asset == AssetKind::Level ? QImage() : workbench.thumbnails().get({*field.asset, name});
        addChoice(menu, toQt(name),
                  [row, &field, name] {
                      row.change({{field.key, name}});
                  })
            ->setIcon(picture.isNull() ? icon(iconName(*field.asset))
                                       : QIcon(fitted(picture, 16, menu.devicePixelRatioF())));
    }
}

void fillTiles(QMenu& menu, const BoundRow& row) {
    auto* tiles = new TilePicker;
    tiles->setFixedSize(320, 240);
    tiles->showTileset(row.scope().project, row.record()["tileset"].text());
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(tiles);
    menu.addAction(action);
    QObject::connect(tiles, &TilePicker::picked, &menu, [row, &menu](Rect block) {
        menu.close();
        row.change({{"tile", block.topLeft()}});
    });
}

void fillMenu(QMenu& menu, const BoundRow& row, const Field& field) {
    if (field.key == "who") {
        fillParty(menu, row);
    } else if (field.key == "is") {
        for (std::size_t index = 0; index < field.choices.size(); ++index) {
            addChoice(menu, translated(comparisonWords(Comparison(index))), [row, &field, index] {
                row.change({{"is", field.choices[index]}});
            });
        }
    } else if (field.type == Type::Enum) {
        addNames(menu, row, field.key, field.choices);
    } else if (field.key == "tile") {
        fillTiles(menu, row);
    } else if (field.type == Type::EntityRef) {
        if (field.key == "place") {
            addChoice(menu, tr("This"), [row] { row.change({{"place", Id{}}}); });
        }
        addEntities(menu, row, field.key);
    } else if (field.asset) {
        fillAssets(menu, row, field);
    } else {
        fillNames(menu, row, field);
    }
    if (menu.isEmpty()) {
        addNote(menu, tr("There is none to choose from"));
    }
}

std::string faultOf(const BoundRow& row, const Field& field) {
    const TriggerScope scope = row.scope();
    const Record record = row.record();
    for (const Field& each : row.schema().fields) {
        if ((&each != &field && each.when != field.key) || !rowReads(row.schema(), record, each)) {
            continue;
        }
        const Value& value = record[each.key];
        if (each.asset && !value.text().empty() && !scope.project.slot(*each.asset, value.text())) {
            return scope.project.whyMissing({*each.asset, value.text()}).message;
        }
        if (const Id* id = value.as<Id>(); id && *id && scope.level && !scope.level->findEntity(*id)) {
            return fromQt(tr("that entity is not in this level"));
        }
        if (std::string fault = rowFault(scope, row.schema(), record, each); !fault.empty()) {
            return fault;
        }
    }
    return "";
}

void showTile(Chip& chip, const BoundRow& row) {
    const Project& project = row.bound.model().project();
    const PlainStep step = PlainStep::schema().decode(row.record());
    const auto* tileset = project.find<Tileset>(step.tileset);
    const Art art = tileset ? tileArt(project, *tileset, step.tile) : Art{};
    chip.setToolButtonStyle(art.image ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
    chip.setIcon(art.image ? QIcon(fitted(toQImage(art), 16, chip.devicePixelRatioF())) : QIcon());
}

FormPart makeChip(const BoundRow& row, const Field& field) {
    auto* chip = new Chip(row.bound.inner(field).name(), "value",
                          [row, &field](QMenu& menu) { fillMenu(menu, row, field); });
    return {chip, [row, &field, chip] {
                const Record record = row.record();
                const std::string said = fieldWords(row.scope().level, row.schema(), record, field);
                QString words = field.key != "who" && (field.type == Type::Enum || field.type == Type::Bool)
                                    ? translated(said)
                                    : translatedMessage(said);
                if (said.empty() || said == "no entity") {
                    const std::string noun = field.asset          ? std::string(infoOf(*field.asset).noun)
                                             : field.key == "who" ? "entity"
                                             : field.key == "has" ? "tag"
                                             : field.key == "frame_event" ? "event"
                                                                          : field.key;
                    words = field.key == "entrance"            ? tr("its start")
                            : record["step"].text() == "music" ? tr("silence")
                                                               : tr("which %1?").arg(translated(noun));
                }
                chip->display(words, translatedMessage(faultOf(row, field)));
                if (field.key == "tile") {
                    showTile(*chip, row);
                }
            }};
}

/// What the variable or field that the row names can hold, if that is a few words.
std::vector<std::string> choicesOfValue(const BoundRow& row) {
    const Project& project = row.scope().project;
    const Record record = row.record();
    const bool ofField = rowReads(row.schema(), record, *row.schema().find("field"));
    const Schema fields = ofField ? Schema{"", fieldsFor(row)} : schemaOf(project.settings->fields);
    const Field* field = record["step"].text() == "set_effect"
                             ? changeableEffects().find(PlainStep::schema().decode(record).effect)
                             : fields.find(record[ofField ? "field" : "variable"].text());
    if (!field || field->type == Type::Enum) {
        return field ? field->choices : std::vector<std::string>();
    }
    return field->type == Type::Bool       ? std::vector<std::string>{"true", "false"}
           : field->type == Type::AssetRef ? project.names(*field->asset)
                                           : std::vector<std::string>();
}

FormPart makeValuePicker(const BoundRow& row, const Field& field) {
    const FormPart line = makeEditor(row.bound.inner(field));
    line.widget->setFixedWidth(70);
    auto* chip = new Chip(row.bound.inner(field).name() + ":choice", "value",
                          [row](QMenu& menu) { addNames(menu, row, "value", choicesOfValue(row)); });
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->addWidget(line.widget);
    layout->addWidget(chip);
    return {both, [row, &field, line, chip] {
                const bool chooses = !choicesOfValue(row).empty();
                line.widget->setHidden(chooses);
                chip->setHidden(!chooses);
                line.sync();
                const QString value = toQt(row.bound.inner(field).common().text());
                chip->display(value.isEmpty() ? tr("none") : value);
            }};
}

} // namespace

Edit BoundRow::editing(const Record& changes) const {
    return bound.editing([&row = schema(), changes](const Value& old) {
        const Record changed = old.record().merged(changes);
        Record kept = changed;
        for (const Field& field : row.fields) {
            if (!rowReads(row, changed, field) ||
                (changed[field.key] == field.defaultValue && &field != row.fields.data())) {
                kept.set(field.key, {});
            }
        }
        return kept;
    });
}

void BoundRow::change(const Record& changes) const {
    bound.model().commit(tr("Change trigger"), editing(changes));
}

Chip::Chip(const QString& name, const char* role, const std::function<void(QMenu&)>& fill) {
    setObjectName(name);
    setProperty("chip", role);
    setFixedHeight(24);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QToolButton::clicked, this, [this, fill] {
        QMenu* menu = makePopup(this);
        menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
        fill(*menu);
        popUnder(menu, this);
    });
}

void Chip::display(const QString& words, const QString& fault) {
    setText(plain(fontMetrics().elidedText(words, Qt::ElideRight, 220)));
    setToolTip(fault.isEmpty() ? QString() : plainTip(capitalised(fault)));
    if (property("faulty").toBool() == fault.isEmpty()) {
        setProperty("faulty", !fault.isEmpty());
        style()->unpolish(this);
        style()->polish(this);
    }
}

QAction* addChoice(QMenu& menu, const QString& text, const std::function<void()>& chosen, bool current) {
    return menu.addAction(current ? icon("check") : QIcon(), plain(text), chosen);
}

FormPart makePicker(const BoundRow& row, const Field& field) {
    const bool isWords = field.type == Type::Text && field.names.empty();
    if (field.key == "value") {
        return makeValuePicker(row, field);
    }
    if (field.key == "tile" || field.type == Type::Enum || field.type == Type::AssetRef ||
        field.type == Type::EntityRef || (field.type == Type::Text && !isWords)) {
        return makeChip(row, field);
    }
    Field oneLine = field;
    oneLine.multiline = false;
    FormPart editor = makeEditor(row.bound.inner(oneLine));
    editor.widget->setToolTip(plainTip(translated(field.help)));
    if (auto* tick = qobject_cast<QCheckBox*>(editor.widget)) {
        tick->setText(field.key == "wait" ? tr("and wait") : translated(field.key));
    } else if (field.multiline) {
        editor.widget->setMinimumWidth(220);
        editor.widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    } else {
        const bool isWide = field.type == Type::Point || field.type == Type::Color;
        editor.widget->setFixedWidth(isWide ? 136 : isWords ? 90 : field.unit.size() > 2 ? 74 : 56);
    }
    if (field.key != "speaker" && field.key != "prompt") {
        return editor;
    }
    return {editor.widget, [editor, hint = field.key == "speaker" ? tr("Nobody") : tr("An arrow")] {
                editor.sync();
                static_cast<QLineEdit*>(editor.widget)->setPlaceholderText(hint);
            }};
}

} // namespace retake
