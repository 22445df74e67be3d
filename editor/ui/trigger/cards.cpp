#include "editor/ui/trigger/cards.h"

#include "editor/core/names.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/inspector/rows.h"
#include "editor/ui/trigger/flow.h"
#include "runtime/content/palette.h"
#include "runtime/content/trigger_words.h"
#include "runtime/content/triggers.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <map>
#include <utility>

namespace retake {
namespace {

using Scope = std::function<TriggerScope()>;

constexpr int keywordWidth = 58;
/// A row is several widgets, and a file may hold any number.
constexpr int mostElements = 100;

BoundField innerOf(const BoundField& record, const char* key) {
    return record.inner(*record.field().schema->find(key));
}

QHBoxLayout* lineIn(QWidget* widget) {
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

FormPart together(QWidget* widget, std::vector<FormPart> parts) {
    return {widget, [parts = std::move(parts)] {
                for (const FormPart& part : parts) {
                    part.sync();
                }
            }};
}

FormPart makeList(const BoundField& list, const std::function<FormPart(int index)>& make) {
    auto* column = new Column;
    return {column, [=] {
                const int length = std::min(int(list.common().list().size()), mostElements);
                column->truncate(length);
                for (int index = column->count(); index < length; ++index) {
                    column->add([make, index] { return make(index); });
                }
                column->sync();
            }};
}

void addList(Column& column, const BoundField& list, const std::function<FormPart(int index)>& make) {
    column.add([=] { return makeList(list, make); }, [list] { return !list.common().list().empty(); });
}

void rearrange(const BoundField& list, const QString& label, const std::function<void(List&)>& change) {
    list.model().commit(label, list.editing([&](const Value& old) {
        List elements = old.list();
        change(elements);
        return elements.empty() && list.field().key != "list" ? Value() : Value(std::move(elements));
    }));
}

/// Move, duplicate and remove.
QWidget* makeElementButtons(const BoundField& list, int index, const QString& noun) {
    const auto within = [index](const std::function<void(List&)>& change) {
        return [=](List& elements) { index < std::ssize(elements) ? change(elements) : void(); };
    };
    const QString name = list.element(index).name();
    QToolButton* more = makeSmallButton("more", tr("Move or duplicate this %1").arg(noun), {});
    more->setObjectName(name + ":more");
    QObject::connect(more, &QToolButton::clicked, more, [=] {
        QMenu* menu = makePopup(more);
        for (const int other : {index - 1, index + 1}) {
            menu->addAction(icon(other < index ? "chevron-up" : "chevron-down"),
                            other < index ? tr("Move Up") : tr("Move Down"),
                            [=] {
                                rearrange(list, tr("Move %1").arg(noun), within([=](List& all) {
                                              std::swap(all[index],
                                                        all[std::min(other, int(all.size()) - 1)]);
                                          }));
                            })
                ->setEnabled(other >= 0 && other < std::ssize(list.common().list()));
        }
        menu->addAction(icon("duplicate"), tr("Duplicate"), [=] {
            rearrange(list, tr("Duplicate %1").arg(noun),
                      within([=](List& all) { all.insert(all.begin() + index, Value(all[index])); }));
        });
        popUnder(menu, more);
    });
    QToolButton* remove = makeSmallButton("close", tr("Remove this %1").arg(noun), [=] {
        rearrange(list, tr("Remove %1").arg(noun),
                  within([=](List& all) { all.erase(all.begin() + index); }));
    });
    remove->setObjectName(name + ":remove");
    QWidget* buttons = sideBySide({more, remove}, 0);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    buttons->setFixedSize(40, 24);
    return buttons;
}

/// The words and pickers of the row's kind. They are made anew when the kind changes.
FormPart makeSentence(const BoundRow& row) {
    auto* column = new Column;
    const auto build = [row] {
        auto* sentence = new QWidget;
        auto* flow = new WordFlow(sentence);
        std::vector<FormPart> parts;
        for (const SentencePart& part :
             partsOf(row.schema(), fromQt(tr(kindOf(row.schema(), row.record()).sentence)))) {
            if (part.field) {
                parts.push_back(makePicker(row, *part.field));
            }
            flow->addWidget(part.field ? parts.back().widget : makeLabel(toQt(part.words)));
        }
        return together(sentence, std::move(parts));
    };
    return {column, [=, shown = std::make_shared<const RowKind*>()] {
                if (const RowKind* kind = &kindOf(row.schema(), row.record());
                    std::exchange(*shown, kind) != kind) {
                    column->truncate(0);
                    column->add(build);
                }
                column->sync();
            }};
}

/// `keyword` gives the row's first word, and `fill` adds to that word's menu.
FormPart makeRow(const BoundRow& row, const std::function<QString()>& keyword, QWidget* buttons,
                 const MenuFiller& fill = {}) {
    auto* chip = new Chip(row.bound.name() + ":kind", "keyword", [row, fill](QMenu& menu) {
        if (fill) {
            fill(menu);
            menu.addSeparator();
        }
        addKinds(menu, row.schema(), row.scope(), [row](const Record& fresh) { row.change(fresh); });
    });
    chip->setMinimumWidth(keywordWidth);
    const FormPart sentence = makeSentence(row);
    auto* line = new QWidget;
    QHBoxLayout* layout = lineIn(line);
    layout->addWidget(chip, 0, Qt::AlignTop);
    layout->addWidget(sentence.widget, 1);
    if (buttons) {
        layout->addWidget(buttons, 0, Qt::AlignTop);
    }
    return {line, [=] {
                chip->display(keyword(), translatedMessage(rowFault(row.scope(), row.schema(), row.record(),
                                                                    row.schema().fields.front())));
                sentence.sync();
            }};
}

FormPart makeTestRow(const BoundField& list, int index, const Scope& scope) {
    const BoundRow row{list.element(index), scope};
    const auto isNegated = [row] { return row.record()["not"] == Value(true); };
    const auto joinsByOr = [row] { return row.record()["join"].text() == "or"; };
    return makeRow(
        row,
        [=] {
            return isNegated() ? (index == 0    ? tr("If not")
                                  : joinsByOr() ? tr("or not")
                                                : tr("and not"))
                               : (index == 0    ? tr("If")
                                  : joinsByOr() ? tr("or")
                                                : tr("and"));
        },
        makeElementButtons(list, index, tr("condition")),
        [=](QMenu& menu) {
            if (index > 0) {
                addChoice(
                    menu, tr("And"),
                    [row] {
                        row.change({{"join", "and"}});
                    },
                    !joinsByOr());
                addChoice(
                    menu, tr("Or"),
                    [row] {
                        row.change({{"join", "or"}});
                    },
                    joinsByOr());
            }
            addChoice(
                menu, tr("Not"),
                [=] {
                    row.change({{"not", !isNegated()}});
                },
                isNegated());
        });
}

Chip* makeAdder(const BoundField& list, const Scope& scope, const QString& text) {
    auto* chip = new Chip(list.name() + ":add", "add", [list, scope](QMenu& menu) {
        addKinds(menu, *list.field().element->schema, scope(), [list](const Record& fresh) {
            list.model().commit(tr("Add to trigger"), appending(list, {fresh}));
        });
    });
    chip->display("+ " + text);
    return chip;
}

FormPart makeStepRow(const BoundField& list, int index, const Scope& scope, const QString& first);

FormPart makeAnswer(const BoundField& list, int index, const Scope& scope) {
    const BoundField steps = innerOf(list.element(index), "do");
    auto* column = new Column;
    column->add([=] {
        const FormPart text = makeEditor(innerOf(list.element(index), "text"));
        auto* line = new QWidget;
        QHBoxLayout* layout = lineIn(line);
        QLabel* label = makeLabel(tr("Answer"), "faint");
        label->setFixedWidth(keywordWidth);
        layout->addWidget(label);
        layout->addWidget(text.widget, 1);
        layout->addWidget(makeAdder(steps, scope, tr("Do")));
        layout->addWidget(makeElementButtons(list, index, tr("answer")));
        return FormPart{line, text.sync};
    });
    addList(*column, steps, [=](int step) { return makeStepRow(steps, step, scope, tr("Do")); });
    return column->part();
}

FormPart makeStepRow(const BoundField& list, int index, const Scope& scope, const QString& first) {
    const BoundRow row{list.element(index), scope};
    auto* column = new Column;
    column->add([=] {
        return makeRow(
            row, [=] { return index == 0 ? first : tr("then"); },
            makeElementButtons(list, index, tr("step")));
    });
    if (!row.schema().find("answers")) {
        return column->part();
    }
    const auto makeAnswers = [=] {
        const BoundField answers = innerOf(row.bound, "answers");
        auto* inner = new Column;
        inner->layout()->setContentsMargins(keywordWidth + 4, 0, 0, 0);
        addList(*inner, answers, [=](int answer) { return makeAnswer(answers, answer, scope); });
        inner->add([answers] {
            auto* add = new QToolButton;
            add->setObjectName(answers.name() + ":add");
            add->setProperty("chip", "add");
            add->setText(tr("+ Answer"));
            add->setToolTip(tr("Let the player choose"));
            QObject::connect(add, &QToolButton::clicked, add, [answers] {
                answers.model().commit(tr("Add answer"),
                                       appending(answers, {Record{{"text", answers.common().list().empty()
                                                                               ? fromQt(tr("Yes"))
                                                                               : fromQt(tr("No"))}}}));
            });
            return FormPart{add, [] {}};
        });
        return inner->part();
    };
    column->add(makeAnswers, [row] { return row.record()["step"].text() == "say"; });
    return column->part();
}

FormPart makeHeading(const BoundField& list, int index, const Scope& scope) {
    const BoundField trigger = list.element(index);
    const auto editorOf = [&](const char* key) {
        const BoundField field = innerOf(trigger, key);
        FormPart editor = makeEditor(field);
        editor.widget->setToolTip(plainTip(translated(field.field().help)));
        return editor;
    };
    const FormPart enabled = editorOf("enabled");
    const FormPart name = editorOf("name");
    const FormPart cooldown = editorOf("cooldown");
    const FormPart remembered = editorOf("remembered");
    name.widget->setFixedWidth(130);
    cooldown.widget->setFixedWidth(56);
    static_cast<QCheckBox*>(remembered.widget)->setText(tr("Remember"));

    static constexpr std::array often{QT_TR_NOOP("every time"), QT_TR_NOOP("only once"),
                                      QT_TR_NOOP("at most every")};
    const BoundField runs = innerOf(trigger, "runs");
    const auto current = [runs] {
        return std::ranges::find(runs.field().choices, runs.common().text()) - runs.field().choices.begin();
    };
    auto* chip = new Chip(runs.name(), "value", [=](QMenu& menu) {
        for (int each = 0; each < std::ssize(often); ++each) {
            addChoice(
                menu, capitalised(tr(often.at(each))) + (each == 2 ? "…" : ""),
                [=] { runs.set(runs.field().choices[each]); }, each == current());
        }
    });
    auto* settings = new QWidget;
    auto* flow = new WordFlow(settings);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             enabled.widget, name.widget, chip, cooldown.widget, remembered.widget,
             makeAdder(innerOf(trigger, "if"), scope, tr("If")),
             makeAdder(innerOf(trigger, "do"), scope, tr("Do")),
             makeAdder(innerOf(trigger, "else"), scope, tr("Else"))}) {
        flow->addWidget(widget);
    }
    auto* line = new QWidget;
    QHBoxLayout* layout = lineIn(line);
    layout->addWidget(settings, 1);
    layout->addWidget(makeElementButtons(list, index, tr("trigger")), 0, Qt::AlignTop);
    return together(line,
                    {enabled, name, cooldown, remembered, {chip, [=] {
                                                               chip->display(tr(often.at(current())));
                                                               cooldown.widget->setHidden(current() != 2);
                                                               static_cast<QLineEdit*>(name.widget)
                                                                   ->setPlaceholderText(tr("Name"));
                                                           }}});
}

/// With the topmost layer that the step can change, and that layer's tileset.
Record withLikelyLayer(const TriggerScope& scope, const Schema& row, const Record& step) {
    Record likely = step;
    for (const Ptr<Layer>& layer : scope.level ? scope.level->layers : std::vector<Ptr<Layer>>()) {
        const Record onIt = step.with("layer", layer->id().text());
        if (rowFault(scope, row, onIt, *row.find("layer")).empty()) {
            const std::vector<std::string> tilesets =
                layer->tilesets.empty() ? scope.project.names(AssetKind::Tileset) : layer->tilesets;
            likely = rowReads(row, step, *row.find("tileset")) && !tilesets.empty()
                         ? onIt.with("tileset", tilesets.front())
                         : onIt;
        }
    }
    return likely;
}

FormPart makeCard(const BoundField& list, int index, const Scope& scope) {
    const BoundField trigger = list.element(index);
    const BoundField tests = innerOf(trigger, "if");
    auto* column = new Column;
    column->add([=] { return makeHeading(list, index, scope); });
    column->add([=] {
        return makeRow(
            {innerOf(trigger, "when"), scope}, [] { return tr("When"); }, nullptr);
    });
    addList(*column, tests, [=](int test) { return makeTestRow(tests, test, scope); });
    for (const char* key : {"do", "else"}) {
        const BoundField steps = innerOf(trigger, key);
        addList(*column, steps, [=](int step) { return makeStepRow(steps, step, scope, steps.label()); });
    }
    auto* card = new QFrame;
    card->setObjectName("triggerCard");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(6, 5, 4, 5);
    layout->addWidget(column);
    return {card, [column] { column->sync(); }};
}

/// The first range that any palette has.
Record withLikelyRange(const Project& project, const Record& step) {
    for (const std::string& palette : project.names(AssetKind::Palette)) {
        const auto* found = project.find<Palette>(palette);
        if (const std::vector<std::string> ranges = rangeNames(project, palette);
            !ranges.empty() && found->props->base.empty()) {
            return step.with("palette", palette).with("range", ranges.front());
        }
    }
    return step;
}

} // namespace

FormPart makeTriggerCards(const BoundField& list, const Scope& scope) {
    return makeList(list, [=](int index) { return makeCard(list, index, scope); });
}

void addKinds(QMenu& menu, const Schema& row, const TriggerScope& scope,
              const std::function<void(const Record&)>& chosen) {
    const Field& chooser = row.fields.front();
    std::map<std::string, QMenu*> groups;
    for (const RowKind& kind : kindsOf(row)) {
        Record fresh{{chooser.key, kind.key}};
        if (!rowFault(scope, row, fresh, chooser).empty()) {
            continue;
        }
        const std::string key = kind.key;
        if (key == "destroyed" || key == "field") {
            fresh.set("who", scope.own() ? "this" : "entity");
        } else if (key == "frame_event" || key == "clip_end") {
            fresh.set("who", scope.own() && scope.own()->components["sprite"].isSet() ? "this" : "player");
        } else if (key == "tag" || key == "kill" || key == "hurt" || key == "teleport") {
            fresh.set("who", "other");
        } else if (key == "count" ||
                   (chooser.key == "step" && !scope.own() && rowReads(row, fresh, *row.find("who")))) {
            fresh.set("who", key == "count" ? "prefab" : "entity");
        } else if (key == "win" || key == "lose") {
            fresh.set("text", fromQt(key == "win" ? tr("You win!") : tr("Game over")));
        }
        if (std::string_view(kind.group) == "Tiles") {
            fresh = withLikelyLayer(scope, row, fresh);
        }
        if (chooser.key == "step" && rowReads(row, fresh, *row.find("range"))) {
            fresh = withLikelyRange(scope.project, fresh);
        }
        QMenu*& group = groups[kind.group];
        if (!group) {
            group = chooser.key == "step" ? menu.addMenu(tr(kind.group)) : &menu;
            group->addSeparator();
        }
        addChoice(*group, tr(kind.label), [chosen, fresh] { chosen(fresh); });
    }
}

Edit appending(const BoundField& list, const List& elements) {
    return list.editing([elements](const Value& old) {
        List all = old.list();
        all.insert(all.end(), elements.begin(), elements.end());
        return all;
    });
}

} // namespace retake
