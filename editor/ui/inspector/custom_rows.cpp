#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/declarations.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/inspector/rows.h"
#include "runtime/content/script_fields.h"

#include "editor/core/wording.h"
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace retake {
namespace {

/// In the order of `Type`.
QStringList typeNames() {
    return {tr("Yes or no"), tr("Whole number"), tr("Number"), tr("Text"),  tr("Choice"),
            tr("Colour"),    tr("Point"),        tr("Asset"),  tr("Entity")};
}

/// Asks for one declaration.
class DeclarationDialog : public QDialog {
public:
    DeclarationDialog(QWidget* parent, const CustomField& first, std::set<std::string> taken)
        : QDialog(parent), taken_(std::move(taken)) {
        setWindowTitle(first.key.empty() ? tr("New field") : tr("Edit field"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(380);
        key_->setObjectName("key");
        key_->setPlaceholderText(tr("What scripts call it, such as max_health"));
        key_->setText(toQt(first.key));
        key_->selectAll();
        type_->setObjectName("type");
        type_->addItems(typeNames());
        type_->setCurrentIndex(int(first.type));
        QStringList choices;
        for (const std::string& choice : first.choices) {
            choices.append(toQt(choice));
        }
        choices_->setObjectName("choices");
        choices_->setPlaceholderText(tr("red, green, blue"));
        choices_->setText(choices.join(", "));
        for (const AssetKindInfo& info : assetKinds) {
            asset_->addItem(icon(iconName(info.kind)), translated(labelOf(info.noun)));
        }
        asset_->setCurrentIndex(int(first.asset));
        list_->setObjectName("list");
        list_->setChecked(first.list);
        help_->setPlaceholderText(tr("Shown as its tooltip"));
        help_->setText(toQt(first.help));
        buttons_->button(QDialogButtonBox::Ok)->setProperty("role", "primary");

        rows_->addRow(tr("Name"), key_);
        rows_->addRow(tr("Type"), type_);
        rows_->addRow(tr("Choices"), choices_);
        rows_->addRow(tr("Kind"), asset_);
        rows_->addRow("", list_);
        rows_->addRow(tr("Help"), help_);
        rows_->addRow(problem_);
        rows_->addRow(buttons_);
        connect(key_, &QLineEdit::textChanged, this, &DeclarationDialog::judge);
        connect(choices_, &QLineEdit::textChanged, this, &DeclarationDialog::judge);
        connect(type_, &QComboBox::currentIndexChanged, this, &DeclarationDialog::judge);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        judge();
    }

    CustomField declared() const {
        CustomField field{fromQt(key_->text().simplified().replace(' ', '_')), Type(type_->currentIndex()),
                          list_->isChecked()};
        field.help = fromQt(help_->text().trimmed());
        if (field.type == Type::AssetRef) {
            field.asset = AssetKind(asset_->currentIndex());
        }
        for (const QString& part : field.type == Type::Enum ? choices_->text().split(',') : QStringList()) {
            const std::string choice = fromQt(part.trimmed());
            if (!choice.empty() && std::ranges::count(field.choices, choice) == 0) {
                field.choices.push_back(choice);
            }
        }
        return field;
    }

private:
    void judge() {
        static const QRegularExpression word(R"(^[\p{L}0-9_]*$)");
        const CustomField field = declared();
        rows_->setRowVisible(choices_, field.type == Type::Enum);
        rows_->setRowVisible(asset_, field.type == Type::AssetRef);
        problem_->setText(taken_.contains(field.key) ? tr("There is already a field of this name.")
                          : !word.match(toQt(field.key)).hasMatch() ? tr("Use only letters, digits and _.")
                                                                    : "");
        const bool complete = !field.key.empty() && (field.type != Type::Enum || !field.choices.empty());
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(complete && problem_->text().isEmpty());
    }

    std::set<std::string> taken_;
    QFormLayout* rows_ = new QFormLayout(this);
    QLineEdit* key_ = new QLineEdit;
    QComboBox* type_ = new QComboBox;
    QLineEdit* choices_ = new QLineEdit;
    QComboBox* asset_ = new QComboBox;
    QCheckBox* list_ = new QCheckBox(tr("A list of them"));
    QLineEdit* help_ = new QLineEdit;
    QLabel* problem_ = makeLabel({}, "error");
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

struct Declared {
    CustomField field;
    bool own = false;
    Ptr<Field> scripted; ///< With the default and range that a script gave it.

    friend bool operator==(const Declared& a, const Declared& b) {
        const auto tied = [](const Declared& each) {
            const CustomField& field = each.field;
            return std::tie(field.key, field.type, field.list, field.choices, field.asset, field.help,
                            each.own);
        };
        const auto limits = [](const Field& field) {
            const Field& single = field.element ? *field.element : field;
            return std::tie(field.defaultValue, single.min, single.max, single.unit);
        };
        return tied(a) == tied(b) && bool(a.scripted) == bool(b.scripted) &&
               (!a.scripted || limits(*a.scripted) == limits(*b.scripted));
    }
};

/// Of two with one key the first counts, as it does in a game.
std::vector<Declared> declaredFor(const Project& project, const FormSubject& subject) {
    std::vector<Declared> all;
    const ScriptFields& script = scriptFieldsOfRecord(project, subject.own);
    all.reserve(script.declared.size());
    for (const CustomField& field : script.declared) {
        all.push_back({field, false, share(Field(*script.schema.find(field.key)))});
    }
    const auto add = [&](const std::vector<CustomField>& fields, bool own) {
        for (const CustomField& field : fields) {
            if (!field.key.empty() && std::ranges::none_of(all, [&](const Declared& other) {
                    return other.field.key == field.key;
                })) {
                all.push_back({field, own});
            }
        }
    };
    add(subject.inheritedFields, false);
    add(declarationsIn(subject.own), true);
    return all;
}

class CustomRows : public Section {
public:
    explicit CustomRows(FormModel& model) : Section(model, {"values"}), model_(model) {
        header().setTitle(model.source.schema == &Settings::schema() ? tr("Variables") : tr("Fields"));
        header().setToolTip(tr("Fields of your own, and those that the script declares."));
        edit_ = makeSmallButton("rename", tr("Edit or remove a field"), [this] { offerOwnFields(); });
        edit_->setObjectName("fields:edit");
        QToolButton* add = makeSmallButton("add", tr("Add a field"), [this] { ask({}); });
        add->setObjectName("fields:add");
        header().addButton(edit_);
        header().addButton(add);
    }

    void follow() {
        if (std::vector<Declared> now = sharedByAll(); now != shown_ || body().count() == 0) {
            shown_ = std::move(now);
            rebuild();
        }
        edit_->setVisible(std::ranges::any_of(shown_, &Declared::own));
        sync();
    }

private:
    std::vector<Declared> sharedByAll() const {
        std::vector<Declared> shared = declaredFor(model_.project(), model_.subjects.front());
        for (std::size_t index = 1; index < model_.subjects.size() && !shared.empty(); ++index) {
            const std::vector<Declared> its = declaredFor(model_.project(), model_.subjects[index]);
            std::erase_if(
                shared, [&](const Declared& each) { return std::count(its.begin(), its.end(), each) == 0; });
        }
        std::stable_partition(shared.begin(), shared.end(),
                              [](const Declared& each) { return !each.field.list; });
        return shared;
    }

    void rebuild() {
        body().truncate(0);
        for (const Declared& each : shown_) {
            body().add([this, each] {
                const MenuFiller more = [this, each](QMenu& menu) { fillMenu(menu, each.field); };
                return makeRow(
                    {model_, each.scripted ? *each.scripted : each.field.field(), {"values", each.field.key}},
                    each.own ? more : nullptr);
            });
        }
        if (shown_.empty()) {
            body().add([] {
                QLabel* advice = makeLabel(tr("Press + to add a field of your own."), "faint");
                advice->setContentsMargins(4, 2, 0, 2);
                advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
                return FormPart{advice, [] {}};
            });
        }
    }

    void fillMenu(QMenu& menu, const CustomField& field) {
        menu.addAction(icon("rename"), tr("Edit field…"), this, [this, field] { ask(field); });
        menu.addAction(icon("trash"), tr("Remove field"), this, [this, field] { declare(field.key, {}); });
    }

    void offerOwnFields() {
        QMenu* menu = makePopup(this);
        for (const Declared& each : shown_) {
            if (each.own) {
                fillMenu(*menu->addMenu(translated(labelOf(each.field.key))), each.field);
            }
        }
        popUnder(menu, edit_);
    }

    void ask(const CustomField& old) {
        std::set<std::string> taken;
        for (const FormSubject& subject : model_.subjects) {
            for (const Declared& each : declaredFor(model_.project(), subject)) {
                taken.insert(each.field.key);
            }
        }
        taken.erase(old.key);
        auto* dialog = new DeclarationDialog(this, old, std::move(taken));
        connect(dialog, &QDialog::accepted, this, [this, dialog, key = old.key] {
            open();
            declare(key, CustomField::schema().encode(dialog->declared()));
        });
        dialog->open();
    }

    /// Replaces the declaration of `key`. An empty key adds one, and an unset declaration removes it.
    void declare(const std::string& key, const Value& declaration) {
        const QString label = key.empty()           ? tr("Add field")
                              : declaration.isSet() ? tr("Edit field")
                                                    : tr("Remove field");
        model_.commit(label, model_.editing([&](const FormSubject& subject) {
            const List& before = subject.own["fields"].list();
            const auto found = std::ranges::find_if(before, [&](const Value& each) {
                return !key.empty() && each.record()["key"].text() == key;
            });
            Record own = withValueAt(subject.own, {"fields", int(found - before.begin())}, declaration);
            own = withValuesFollowing(own, before, own["fields"].list());
            return own["fields"].list().empty() ? own.with("fields", {}) : own;
        }));
    }

    FormModel& model_;
    QToolButton* edit_;
    std::vector<Declared> shown_;
};

} // namespace

FormPart makeCustomRows(FormModel& model) {
    auto* rows = new CustomRows(model);
    return {rows, [rows] { rows->follow(); }};
}

} // namespace retake
