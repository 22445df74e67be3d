#include "editor/ui/inspector/rows.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace retake {
namespace {

/// A row is several widgets, so a long list shows this many more on request.
constexpr int elementsPerPage = 64;

QString tipOf(const Field& field) {
    QString tip = translated(field.label());
    if (!field.help.empty()) {
        tip += '\n' + translated(field.help);
    }
    if (field.applies == Applies::Restart) {
        tip += tr("\nA running game takes it up when it restarts.");
    }
    return plainTip(tip);
}

void addFieldMenu(QWidget* widget, const BoundField& bound, const MenuFiller& more) {
    setContextMenu(widget, [bound, more](QMenu& menu) {
        const bool overridden = bound.isOverridden();
        if (bound.isSet()) {
            menu.addAction(icon("revert"), overridden ? tr("Revert override") : tr("Reset to default"),
                           [bound] { bound.revert(); });
        }
        if (overridden && bound.model().source.apply) {
            menu.addAction(icon("apply"), tr("Apply to all that inherit it"),
                           [bound] { bound.model().apply(bound.path()); })
                ->setEnabled(bound.common().isSet());
        }
        if (more) {
            menu.addSeparator();
            more(menu);
        }
    });
}

QToolButton* makeRevertButton(const BoundField& bound) {
    QToolButton* button = makeSmallButton("revert", tr("Revert override"), [bound] { bound.revert(); });
    button->setObjectName(bound.name() + ":revert");
    button->setToolTip(tr("Overridden. Click to revert, or right-click to apply."));
    return button;
}

FormPart makeLabelledRow(const BoundField& bound, const MenuFiller& more) {
    const Field& field = bound.field();
    auto* label = new FieldLabel(bound.label(), field.applies == Applies::Restart);
    label->setObjectName(bound.name() + ":label");
    if (field.type == Type::Int || field.type == Type::Number) {
        addScrubbing(label, bound);
    }
    QToolButton* revert = makeRevertButton(bound);
    revert->setCursor(Qt::ArrowCursor);
    auto* inLabel = new QHBoxLayout(label);
    inLabel->setContentsMargins({});
    inLabel->addWidget(revert, 0, Qt::AlignRight);

    const FormPart editor = makeEditor(bound);
    editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QWidget;
    row->setToolTip(tipOf(field));
    addFieldMenu(row, bound, more);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(label, 2, Qt::AlignTop);
    layout->addWidget(editor.widget, 3);
    return {row, [bound, label, revert, editor] {
                const bool overridden = bound.isOverridden();
                label->setOverridden(overridden);
                revert->setVisible(overridden);
                editor.sync();
            }};
}

/// Nothing when the subjects' lists differ in length.
std::optional<int> lengthOf(const BoundField& list) {
    const Value length = list.common([](const Value& value) { return Value(int(value.list().size())); });
    return length.isSet() ? std::optional(int(*length.as<std::int64_t>())) : std::nullopt;
}

/// A record starts with a name and a value that no other in the list has, if it has such fields.
Value newElement(const Field& element, const List& others) {
    if (!element.schema) {
        return blankValue(element);
    }
    Record record;
    const auto fill = [&](const char* key, Type type, const std::function<Value(int)>& make) {
        const Field* field = element.schema->find(key);
        for (int number = 1; field && field->type == type && number <= field->max; ++number) {
            const Value wanted = make(number);
            if (std::ranges::none_of(others, [&](const Value& other) {
                    const Value& own = other.record()[key];
                    return (own.isSet() ? own : field->defaultValue) == wanted;
                })) {
                record.set(key, wanted);
                return;
            }
        }
    };
    const std::string noun = element.schema->name.substr(element.schema->name.rfind(' ') + 1);
    fill("name", Type::Text, [&](int number) { return Value(noun + '_' + std::to_string(number)); });
    fill("value", Type::Int, [](int number) { return Value(number); });
    return record;
}

/// Move up, move down and remove.
FormPart makeElementButtons(const BoundField& list, int index) {
    const auto swapWith = [list, index](int other) {
        list.change([&](const Value& old) {
            List elements = old.list();
            if (std::max(index, other) < int(elements.size())) {
                std::swap(elements[index], elements[other]);
            }
            return elements;
        });
    };
    const BoundField element = list.element(index);
    QToolButton* up = makeSmallButton("chevron-up", tr("Move up"), [=] { swapWith(index - 1); });
    QToolButton* down = makeSmallButton("chevron-down", tr("Move down"), [=] { swapWith(index + 1); });
    QToolButton* remove = makeSmallButton("close", tr("Remove"), [element] { element.set({}); });
    up->setObjectName(element.name() + ":up");
    down->setObjectName(element.name() + ":down");
    remove->setObjectName(element.name() + ":remove");
    up->setEnabled(index > 0);
    QWidget* buttons = sideBySide({up, down, remove}, 0);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    buttons->setFixedWidth(60);
    return {buttons, [list, index, down] { down->setEnabled(index + 1 < lengthOf(list)); }};
}

FormPart makeElementRow(const BoundField& list, int index) {
    const BoundField element = list.element(index);
    const FormPart buttons = makeElementButtons(list, index);
    const QString number = QString::number(index + 1);
    if (fitsOneRow(element.field())) {
        auto* label = new FieldLabel(number);
        label->setFixedWidth(24);
        if (element.field().type == Type::Int || element.field().type == Type::Number) {
            addScrubbing(label, element);
        }
        const FormPart editor = makeEditor(element);
        QWidget* row = sideBySide({label, editor.widget, buttons.widget});
        row->layout()->setContentsMargins(8, 0, 3, 0);
        return {row, [editor, buttons] {
                    editor.sync();
                    buttons.sync();
                }};
    }
    auto* section = new Section(list.model(), element.path(), true);
    section->header().addButton(buttons.widget);
    if (element.field().type == Type::List) {
        section->body().add([element] { return makeRow(element); });
    } else {
        addRows(section->body(), element);
    }
    return {section, [section, element, buttons, number] {
                const Value name =
                    element.common([](const Value& value) { return Value(value.record()["name"].text()); });
                section->header().setTitle(name.text().empty() ? number : toQt(name.text()));
                section->sync();
                buttons.sync();
            }};
}

FormPart makeListSection(const BoundField& list, const MenuFiller& more) {
    auto* section = new Section(list.model(), list.path());
    SectionHeader& header = section->header();
    header.setToolTip(tipOf(list.field()));
    if (list.field().applies == Applies::Restart) {
        header.setIcon(icon("restart", theme().warning));
    }
    addFieldMenu(&header, list, more);
    const auto room = std::make_shared<int>(elementsPerPage);
    QToolButton* revert = makeRevertButton(list);
    QToolButton* showMore = makeSmallButton("more", tr("Show more"), [list, room] {
        *room += elementsPerPage;
        list.model().update();
    });
    QToolButton* add = makeSmallButton("add", tr("Add"), [list, section] {
        section->open();
        list.change([&](const Value& old) {
            List elements = old.list();
            elements.push_back(newElement(*list.field().element, elements));
            return elements;
        });
    });
    add->setObjectName(list.name() + ":add");
    for (QToolButton* button : {revert, showMore, add}) {
        header.addButton(button);
    }
    return {section, [=] {
                const std::optional<int> length = lengthOf(list);
                const int shown = std::min(length.value_or(0), *room);
                const bool overridden = list.isOverridden();
                const QString count = !length           ? tr("mixed")
                                      : shown < *length ? tr("%1 of %2").arg(shown).arg(*length)
                                                        : QString::number(shown);
                section->header().setTitle(list.label() + " (" + count + ')', overridden);
                revert->setVisible(overridden);
                showMore->setVisible(shown < length);
                section->body().truncate(shown);
                for (int index = section->body().count(); index < shown; ++index) {
                    section->body().add([list, index] { return makeElementRow(list, index); });
                }
                section->sync();
            }};
}

} // namespace

Column::Column() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
}

void Column::add(std::function<FormPart()> make, std::function<bool()> shown) {
    parts_.push_back({std::move(make), std::move(shown), {}});
}

void Column::truncate(int count) {
    for (; int(parts_.size()) > count; parts_.pop_back()) {
        if (QWidget* widget = parts_.back().part.widget) {
            layout()->removeWidget(widget);
            widget->hide();
            widget->deleteLater();
        }
    }
}

void Column::sync() {
    int position = 0;
    for (Entry& entry : parts_) {
        const bool shown = !entry.shown || entry.shown();
        if (shown && !entry.part.widget) {
            entry.part = entry.make();
            static_cast<QBoxLayout*>(layout())->insertWidget(position, entry.part.widget);
        }
        if (shown) {
            entry.part.sync();
        }
        if (entry.part.widget) {
            entry.part.widget->setVisible(shown);
            ++position;
        }
    }
}

Section::Section(FormModel& model, Path path, bool minor)
    : model_(model), path_(std::move(path)), header_(new SectionHeader(minor)), body_(new Column) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, minor ? 0 : 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(header_);
    layout->addWidget(body_);
    connect(header_, &QAbstractButton::clicked, this, [this](bool opened) {
        if (opened) {
            open();
        } else {
            model_.collapsed.insert(path_);
        }
        model_.update();
    });
}

void Section::open() {
    model_.collapsed.erase(path_);
}

void Section::sync() {
    const bool isOpen = !model_.collapsed.contains(path_);
    header_->setChecked(isOpen);
    if (isOpen) {
        body_->sync();
    }
    body_->setVisible(isOpen && body_->count() > 0);
}

FormPart makeRow(const BoundField& bound, const MenuFiller& more) {
    if (bound.field().overLife && bound.field().type == Type::List) {
        FormPart row = makeOverLifeRow(bound);
        row.widget->setToolTip(tipOf(bound.field()));
        addFieldMenu(row.widget, bound, more);
        return row;
    }
    if (fitsOneRow(bound.field())) {
        return makeLabelledRow(bound, more);
    }
    if (bound.field().type == Type::List) {
        return makeListSection(bound, more);
    }
    auto* section = new Section(bound.model(), bound.path());
    section->header().setTitle(bound.label());
    section->header().setToolTip(tipOf(bound.field()));
    addFieldMenu(&section->header(), bound, more);
    addRows(section->body(), bound);
    if (bound.path() == Path{"transition"}) {
        section->body().add([bound] { return makeTransitionPreview(bound); },
                            [seconds = bound.inner(*bound.field().schema->find("seconds"))] {
                                return seconds.common() != Value(0.0);
                            });
    }
    return {section, [section] { section->sync(); }};
}

void addRows(Column& column, const Schema& schema, const std::function<BoundField(const Field&)>& bind,
             const std::function<bool(const Field&)>& shows) {
    std::vector<const Field*> fields;
    for (const Field& field : schema.fields) {
        if (!field.hidden && (field.type != Type::Record || field.schema) && (!shows || shows(field))) {
            fields.push_back(&field);
        }
    }
    // A row that came after a section would seem to be part of it.
    std::stable_partition(fields.begin(), fields.end(),
                          [](const Field* field) { return fitsOneRow(*field); });
    for (const Field* field : fields) {
        // A row also goes when the row that decides about it does.
        std::function<bool()> shown;
        for (const Field* each = field; const Field* deciding = schema.find(each->when); each = deciding) {
            shown = [decider = bind(*deciding), is = each->is, others = std::move(shown)] {
                return (!others || others()) && decider.common([&](const Value& value) {
                    return Value(std::ranges::count(is, value.text()) > 0);
                }) == Value(true);
            };
        }
        column.add([bound = bind(*field)] { return makeRow(bound); }, std::move(shown));
    }
}

void addRows(Column& column, const BoundField& record) {
    if (record.field().schema) {
        addRows(column, *record.field().schema, [&](const Field& field) { return record.inner(field); });
    }
}

} // namespace retake
