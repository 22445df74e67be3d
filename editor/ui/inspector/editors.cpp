#include "editor/ui/inspector/editors.h"

#include "editor/core/names.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace retake {
namespace {

constexpr int longestRange = 4096;

std::optional<QString> commonText(const BoundField& bound) {
    const Value value = bound.common();
    return value.isSet() ? std::optional(toQt(value.text())) : std::nullopt;
}

LineInput* makeLine(const BoundField& bound, const QString& allowed = {}) {
    auto* line = new LineInput;
    if (!allowed.isEmpty()) {
        line->setValidator(new QRegularExpressionValidator(QRegularExpression(allowed), line));
    }
    QObject::connect(line, &QLineEdit::editingFinished, line,
                     [bound] { bound.model().workbench.workspace().endMerging(); });
    return line;
}

class Tick : public QCheckBox {
protected:
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
    bool hitButton(const QPoint& at) const override { return rect().contains(at); }
};

FormPart makeBoolEditor(const BoundField& bound) {
    auto* tick = new Tick;
    tick->setFixedHeight(24);
    QObject::connect(tick, &QCheckBox::clicked, tick, [bound](bool on) { bound.set(on); });
    return {tick, [bound, tick] {
                const Value value = bound.common();
                tick->setCheckState(!value.isSet()         ? Qt::PartiallyChecked
                                    : value == Value(true) ? Qt::Checked
                                                           : Qt::Unchecked);
            }};
}

FormPart makeTextEditor(const BoundField& bound) {
    LineInput* line = makeLine(bound, bound.field().word ? R"([\p{L}0-9_]*)" : "");
    QObject::connect(line, &QLineEdit::textEdited, line,
                     [bound](const QString& text) { bound.set(fromQt(text), true); });
    return {line, [bound, line] { line->display(commonText(bound)); }};
}

/// The sprite whose frames a component's field refers to: the subject's own, or for an attachment its
/// parent's. Empty when that is not known.
std::string spriteNamedBy(const BoundField& bound) {
    FormModel& model = bound.model();
    if (bound.path().front() != Path::value_type("components")) {
        return "";
    }
    if (bound.field().key != "attach_to") {
        return BoundField(model, *SpriteComponent::schema().find("sprite"),
                          {"components", "sprite", "sprite"})
            .common()
            .text();
    }
    const Id* id =
        model.focus && model.subjects.size() == 1 ? model.subjects.front().own["parent"].as<Id>() : nullptr;
    const Entity* parent = id ? model.focus->level().findEntity(*id) : nullptr;
    return parent ? orDefaults(
                        resolveComponents(model.project().get<Prefab>(parent->props->prefab), *parent->props)
                            ->sprite)
                        .sprite
                  : "";
}

/// Text that can also be picked from the names of its kind.
FormPart makeNameEditor(const BoundField& bound) {
    const FormPart line = makeTextEditor(bound);
    line.widget->setObjectName(bound.name());
    QToolButton* pick = makeSmallButton("chevron-down", tr("Choose from those that the project has"), {});
    pick->setObjectName(bound.name() + ":pick");
    QObject::connect(pick, &QToolButton::clicked, pick, [bound, pick] {
        const FormModel& model = bound.model();
        QMenu* menu = makePopup(pick);
        const std::string& kind = bound.field().names;
        const std::string sprite = spriteNamedBy(bound);
        const auto ofSprite = namesInSprite(model.project(), sprite, kind);
        for (const std::string& name :
             ofSprite && !sprite.empty()
                 ? *ofSprite
                 : knownNames(model.project(), model.focus ? &model.focus->level() : nullptr, kind)) {
            menu->addAction(toQt(name).replace('&', "&&"), [bound, name] { bound.set(name); });
        }
        if (menu->isEmpty()) {
            menu->addAction(ofSprite ? tr("None yet: open the sprite to add one")
                                     : tr("None yet: type a name"))
                ->setEnabled(false);
        }
        if (ofSprite && bound.common() != Value("")) {
            menu->addSeparator();
            menu->addAction(tr("None"), [bound] { bound.set(""); });
        }
        popUnder(menu, pick);
    });
    return {sideBySide({line.widget, pick}), line.sync};
}

class Paragraphs : public QPlainTextEdit {
public:
    explicit Paragraphs(BoundField bound) : bound_(std::move(bound)) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setTabChangesFocus(true);
        setUndoRedoEnabled(false);
        document()->setDocumentMargin(1);
        connect(this, &QPlainTextEdit::textChanged, this,
                [this] { bound_.set(fromQt(toPlainText()), true); });
    }

    void sync() {
        const std::optional<QString> text = commonText(bound_);
        setPlaceholderText(text ? QString() : tr("Mixed"));
        if (toPlainText() != text.value_or(QString())) {
            setPlainText(text.value_or(QString()));
        }
        setFixedHeight(std::clamp(blockCount(), 3, 8) * fontMetrics().lineSpacing() + 14);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusOut) {
            bound_.model().workbench.workspace().endMerging();
        }
        return !asksForUndoKeys(*event) && QPlainTextEdit::event(event);
    }

private:
    BoundField bound_;
};

FormPart makeEnumEditor(const BoundField& bound) {
    auto* box = new ChoiceBox;
    for (const std::string& choice : bound.field().choices) {
        box->addItem(translated(labelOf(choice)), toQt(choice));
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [bound](int index) { bound.set(bound.field().choices[index]); });
    return {box, [bound, box] {
                const std::optional<QString> choice = commonText(bound);
                box->setCurrentIndex(choice ? box->findData(*choice) : -1);
            }};
}

/// Opens a dialog whose colour shows in the project while it is chosen.
class Swatch : public QAbstractButton {
public:
    explicit Swatch(BoundField bound) : bound_(std::move(bound)) {
        setFixedSize(40, 24);
        setAccessibleName(tr("Choose a colour"));
        setCursor(Qt::PointingHandCursor);
        connect(this, &QAbstractButton::clicked, this, &Swatch::choose);
    }

    void display(const Color* color) {
        color_ = color ? toQt(*color) : QColor();
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRectF inside = QRectF(rect()).adjusted(2, 2, -2, -2);
        paintChecker(painter, inside);
        if (color_.isValid()) {
            painter.fillRect(inside, color_);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? theme().accent : theme().line, 2));
        painter.drawRoundedRect(inside.adjusted(-1, -1, 1, 1), 3, 3);
    }

private:
    void choose() {
        // A clear colour would otherwise stay clear whatever is picked.
        const QColor first = color_.isValid() && color_.alpha() > 0 ? color_ : QColor(Qt::white);
        auto* dialog = new QColorDialog(this);
        dialog->setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
        dialog->setCurrentColor(first);
        dialog->setWindowTitle(bound_.label());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        const auto gesture = std::make_shared<Gesture>(bound_.model().workbench.workspace(),
                                                       tr("Change %1").arg(bound_.label().toLower()));
        const auto show = [this, gesture](const QColor& color) {
            gesture->replace(bound_.editing([color](const Value&) { return Value(fromQt(color)); }));
        };
        connect(dialog, &QColorDialog::currentColorChanged, this, show);
        connect(dialog, &QDialog::finished, this, [dialog, gesture, show](int result) {
            if (result == QDialog::Accepted) {
                show(dialog->currentColor());
                gesture->commit();
            }
            gesture->cancel();
        });
        dialog->open();
    }

    BoundField bound_;
    QColor color_;
};

FormPart makeColorEditor(const BoundField& bound) {
    auto* swatch = new Swatch(bound);
    LineInput* line = makeLine(bound, "#?[0-9a-fA-F]{0,8}");
    line->setObjectName(bound.name());
    const auto typed = [line] { return Color::parse('#' + fromQt(line->text().remove('#'))); };
    QObject::connect(line, &QLineEdit::textEdited, line, [bound, typed] {
        if (const std::optional<Color> color = typed()) {
            bound.set(*color, true);
        }
    });
    QObject::connect(line, &QLineEdit::editingFinished, line,
                     [bound, line] { line->display(commonText(bound)); });
    return {sideBySide({swatch, line}, 3), [bound, swatch, line, typed] {
                const Value value = bound.common();
                swatch->display(value.as<Color>());
                if (!line->hasFocus() || !value.isSet() || typed() != *value.as<Color>()) {
                    line->display(commonText(bound));
                }
            }};
}

/// Words, or numbers among which "2-5" stands for a range. Nothing while it does not fit the elements.
std::optional<List> readList(const Field& element, const QString& text) {
    static const QRegularExpression separators("[ ,]+");
    List list;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        if (element.type == Type::Text) {
            list.emplace_back(fromQt(word));
            continue;
        }
        bool firstFits = false;
        bool lastFits = false;
        const int first = word.section('-', 0, 0).toInt(&firstFits);
        const int last = word.section('-', -1).toInt(&lastFits);
        if (!firstFits || !lastFits || std::min(first, last) < element.min ||
            std::max(first, last) > element.max || std::abs(last - first) > longestRange) {
            return std::nullopt;
        }
        for (int step = 0; step <= std::abs(last - first); ++step) {
            list.emplace_back(first < last ? first + step : first - step);
        }
    }
    return list;
}

FormPart makeLineListEditor(const BoundField& bound) {
    const bool ofWords = bound.field().element->type == Type::Text;
    LineInput* line = makeLine(bound, ofWords ? R"([\p{L}0-9_, ]*)" : "[-0-9, ]*");
    const auto typed = [bound, line] { return readList(*bound.field().element, line->text()); };
    const auto show = [bound, line, ofWords] {
        const Value value = bound.common();
        QStringList words;
        for (const Value& element : value.list()) {
            words.append(toQt(element.text()));
        }
        line->display(words.join(", "));
        line->setPlaceholderText(!value.isSet() ? tr("Mixed") : ofWords ? tr("None") : tr("Such as 0, 2-5"));
    };
    QObject::connect(line, &QLineEdit::textEdited, line, [bound, typed] {
        if (const std::optional<List> list = typed()) {
            bound.set(*list, true);
        }
    });
    QObject::connect(line, &QLineEdit::editingFinished, line, show);
    return {line, [bound, line, typed, show] {
                if (!line->hasFocus() || typed() != bound.common().list()) {
                    show();
                }
            }};
}

FormPart editorFor(const BoundField& bound) {
    switch (bound.field().type) {
    case Type::Bool:
        return makeBoolEditor(bound);
    case Type::Int:
    case Type::Number:
        return makeNumberEditor(bound);
    case Type::Enum:
        return makeEnumEditor(bound);
    case Type::Color:
        return makeColorEditor(bound);
    case Type::Point:
        return makePointEditor(bound);
    case Type::AssetRef:
        return makeAssetEditor(bound);
    case Type::EntityRef:
        return makeEntityEditor(bound);
    case Type::List:
        return makeLineListEditor(bound);
    default:
        break;
    }
    if (bound.path() == Path{"components", "sprite", "clip"}) {
        return makeClipEditor(bound);
    }
    if (!bound.field().names.empty()) {
        return makeNameEditor(bound);
    }
    if (bound.field().multiline) {
        auto* paragraphs = new Paragraphs(bound);
        return {paragraphs, [paragraphs] { paragraphs->sync(); }};
    }
    return makeTextEditor(bound);
}

} // namespace

bool fitsOneRow(const Field& field) {
    if (field.type == Type::List) {
        const Field& element = *field.element;
        return (element.type == Type::Int && element.min >= 0) ||
               (element.type == Type::Text && element.word);
    }
    return field.type != Type::Record;
}

FormPart makeEditor(const BoundField& bound) {
    FormPart editor = editorFor(bound);
    if (!editor.widget->findChild<QWidget*>(bound.name())) {
        editor.widget->setObjectName(bound.name());
    }
    editor.widget->setAccessibleName(bound.label());
    return editor;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* line = new QWidget;
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget->minimumWidth() == widget->maximumWidth() ? 0 : 1);
    }
    return line;
}

} // namespace retake
