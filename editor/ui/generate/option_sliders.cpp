#include "editor/ui/generate/option_sliders.h"

#include "editor/core/qt_types.h"
#include "editor/scripting/editor_script.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace retake {
namespace {

constexpr double longestSlider = 1000;
constexpr int labelWidth = 84;

QString lineOf(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return lineOf(List{point->x, point->y});
    }
    QStringList parts;
    std::ranges::transform(value.list(), std::back_inserter(parts), lineOf);
    return parts.empty() ? toQt(value.text()) : parts.join(value.list().front().as<Vec2>() ? "; " : ", ");
}

} // namespace

QFormLayout* makeRows(QWidget* owner) {
    auto* rows = new QFormLayout(owner);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return rows;
}

void addRow(QFormLayout& rows, const QString& label, QWidget* editor, const QString& help) {
    QLabel* name = makeLabel(label);
    name->setMinimumWidth(labelWidth);
    for (QWidget* part : {static_cast<QWidget*>(name), editor}) {
        part->setToolTip(help.isEmpty() ? help : plainTip(help));
    }
    editor->setAccessibleName(label);
    rows.addRow(name, editor);
}

OptionSliders::OptionSliders(const Project& project, Schema schema, const Record& initial)
    : schema_(std::move(schema)), rows_(makeRows(this)) {
    for (const Field& field : schema_.fields) {
        Diagnostics problems;
        const Value given =
            initial[field.key].isSet() ? conform(field, initial[field.key], "", problems) : Value();
        values_.set(field.key, given.isSet() && problems.empty() ? given : field.defaultValue);
        addRow(*rows_, translated(field.label()), makeEditor(project, field),
               translated(field.help) + (field.unit.empty() ? "" : " (" + translated(field.unit) + ")"));
    }
    enableRows();
}

QWidget* OptionSliders::makeEditor(const Project& project, const Field& field) {
    if (field.type == Type::Int || field.type == Type::Number) {
        return makeNumber(field);
    }
    const Value value = values_[field.key];
    QWidget* editor = nullptr;
    if (field.type == Type::Bool) {
        auto* box = new QCheckBox;
        box->setChecked(value == Value(true));
        connect(box, &QCheckBox::toggled, this, [this, &field](bool on) { set(field.key, on); });
        editor = box;
    } else if (field.type == Type::Enum || (field.type == Type::AssetRef && field.asset)) {
        auto* box = new QComboBox;
        for (const std::string& choice : field.asset ? project.names(*field.asset) : field.choices) {
            box->addItem(toQt(choice));
        }
        box->setCurrentIndex(std::max(box->findText(toQt(value.text())), 0));
        values_.set(field.key, fromQt(box->currentText()));
        connect(box, &QComboBox::currentTextChanged, this,
                [this, &field](const QString& choice) { set(field.key, fromQt(choice)); });
        editor = box;
    } else {
        auto* line = new QLineEdit(lineOf(value));
        connect(line, &QLineEdit::textChanged, this, [this, &field](const QString& text) {
            const bool isCleared = text.isEmpty() && field.type != Type::Text;
            set(field.key, isCleared ? Value() : scripting::optionFromText(field, fromQt(text)));
        });
        editor = line;
    }
    editor->setObjectName(toQt(field.key));
    return editor;
}

QWidget* OptionSliders::makeNumber(const Field& field) {
    const bool whole = field.type == Type::Int;
    const bool slides = field.max - field.min <= longestSlider;
    const double step = whole || field.max - field.min > 10 ? 1 : 0.01;
    auto* number = new QDoubleSpinBox;
    number->setObjectName(toQt(field.key));
    number->setDecimals(whole ? 0 : slides ? 2 : 3);
    number->setRange(std::max(field.min, -1e9), std::min(field.max, 1e9));
    number->setSingleStep(step);
    number->setValue(toQt(values_[field.key].text()).toDouble());
    connect(number, &QDoubleSpinBox::valueChanged, this,
            [this, &field](double value) { set(field.key, value); });
    if (!slides) {
        return number;
    }
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(toQt(field.key + ".slider"));
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setRange(roundToInt(field.min / step), roundToInt(field.max / step));
    const auto follow = [slider, step](double value) {
        const QSignalBlocker quiet(slider);
        slider->setValue(roundToInt(value / step));
    };
    follow(number->value());
    connect(number, &QDoubleSpinBox::valueChanged, slider, follow);
    connect(slider, &QSlider::valueChanged, number,
            [number, step](int place) { number->setValue(place * step); });
    number->setFixedWidth(68);
    auto* both = new QWidget;
    auto* line = new QHBoxLayout(both);
    line->setContentsMargins({});
    line->addWidget(slider, 1);
    line->addWidget(number);
    return both;
}

void OptionSliders::set(const std::string& key, const Value& value) {
    values_.set(key, value);
    enableRows();
    if (changed) {
        changed();
    }
}

void OptionSliders::enableRows() {
    for (int row = 0; const Field& field : schema_.fields) {
        const bool applies =
            field.when.empty() || std::ranges::count(field.is, values_[field.when].text()) > 0;
        rows_->itemAt(row, QFormLayout::LabelRole)->widget()->setEnabled(applies);
        rows_->itemAt(row++, QFormLayout::FieldRole)->widget()->setEnabled(applies);
    }
}

} // namespace retake
