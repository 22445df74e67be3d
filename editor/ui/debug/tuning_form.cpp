#include "editor/ui/debug/tuning_form.h"

#include "editor/core/qt_types.h"
#include "editor/ui/playtest/live_game.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include "editor/core/wording.h"
#include <map>

namespace retake {
namespace {

/// Of the values that are tuned one by one.
std::vector<Path> pathsIn(const Record& fields) {
    std::vector<Path> paths;
    for (const auto& [key, value] : fields) {
        if (!value.as<Record>()) {
            paths.push_back({key});
        }
        for (const auto& entry : value.record()) {
            paths.push_back({key, entry.first});
        }
    }
    return paths;
}

/// Whether the widget is the editor of that value, or of a part of it.
bool edits(const QWidget& widget, const Path& path) {
    QString name;
    for (const Step& step : path) {
        name += toQt(std::get<std::string>(step)) + '.';
    }
    return (widget.objectName() + '.').startsWith(name);
}

Field shownField(const char* key) {
    Field field = *EntityProps::schema().find(key);
    field.hidden = false;
    return field;
}

} // namespace

/// Components are records like any other here, since a running game can neither add nor remove one.
struct TuningForm::Schemas {
    explicit Schemas(const EntityReport& report) : values(report.declared) {
        entity.fields = {
            shownField("position"),
            {{.unit = "px/s"}, "velocity", QT_TR_NOOP("How fast it moves now."), Type::Point, Vec2{}},
            shownField("rotation"),
            shownField("scale"),
            {{}, "visible", QT_TR_NOOP("A hidden entity still acts."), Type::Bool, true}};
        // A script may mirror it.
        entity.fields[3].min = -entity.fields[3].max;
        if (!values.fields.empty()) {
            entity.fields.push_back(
                {{.schema = &values}, "values", QT_TR_NOOP("Its own fields."), Type::Record});
        }
        std::erase_if(sprite.fields, [](const Field& field) { return field.key == "clip"; });
        for (Field component : Components::schema().fields) {
            component.schema = component.key == "sprite" ? &sprite : component.schema;
            if (report.fields[component.key].isSet() &&
                !std::ranges::all_of(component.schema->fields, &Field::hidden)) {
                entity.fields.push_back(std::move(component));
            }
        }
    }

    Schema values;
    Schema sprite{"sprite", SpriteComponent::schema().fields};
    Schema entity;
};

TuningForm::TuningForm(Workbench& workbench) : Form(workbench), workbench_(workbench) {}

TuningForm::~TuningForm() {
    setSource({});
}

void TuningForm::display(std::optional<EntityReport> report) {
    const bool isSame = report && report_ && report->handle == report_->handle &&
                        pathsIn(report->fields) == pathsIn(report_->fields);
    // A value that the game keeps changing holds still while it is typed.
    if (const QWidget* typing = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        isSame && typing && isAncestorOf(typing)) {
        for (const Path& path : pathsIn(report_->fields)) {
            if (edits(*typing, path)) {
                report->fields = withValueAt(report->fields, path, valueAt(report_->fields, path));
            }
        }
    }
    report_ = std::move(report);
    isSame ? refresh() : rebuild();
}

void TuningForm::rebuild() {
    beforeDrag_.reset();
    setSource({});
    schemas_ = report_ ? std::make_unique<Schemas>(*report_) : nullptr;
    if (schemas_) {
        setSource({.schema = &schemas_->entity,
                   .read = [this](const Project&) { return std::vector{subject()}; },
                   .write =
                       [this](const Project& project, const RecordChange& change) {
                           write(change);
                           return project;
                       }});
    }
}

std::vector<Path> TuningForm::tuned() const {
    std::vector<Path> paths;
    if (const auto found = report_ ? originals_.find(report_->handle) : originals_.end();
        found != originals_.end()) {
        for (const auto& [path, original] : found->second) {
            if (const Value& now = valueAt(report_->fields, path); now.isSet() && now != original) {
                paths.push_back(path);
            }
        }
    }
    return paths;
}

void TuningForm::forget(Handle entity, const std::vector<Path>& paths) {
    for (const Path& path : paths) {
        originals_[entity].erase(path);
    }
    refresh();
}

FormSubject TuningForm::subject() const {
    if (!report_) {
        return {};
    }
    // The rows take these to be inherited, and so mark them when they are tuned.
    FormSubject subject{{}, report_->fields};
    for (const Field& field : report_->declared.fields) {
        subject.inheritedFields.push_back({.key = field.key});
    }
    for (const Path& path : tuned()) {
        subject.own = withValueAt(subject.own, path, valueAt(report_->fields, path));
        subject.inherited = withValueAt(subject.inherited, path, originals_.at(report_->handle).at(path));
    }
    return subject;
}

/// A drag on a label holds the keyboard, and gives each change relative to where the drag began.
void TuningForm::write(const RecordChange& change) {
    if (!report_) {
        return;
    }
    const Record own = subject().own;
    if (QWidget* dragged = keyboardGrabber(); dragged && !beforeDrag_) {
        beforeDrag_ = own;
        dragged->installEventFilter(this);
    }
    const Record before = beforeDrag_.value_or(own);
    takeUp(before, change(0, before));
}

bool TuningForm::eventFilter(QObject* watched, QEvent* event) {
    const bool cancels =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (cancels && beforeDrag_) {
        takeUp(subject().own, *beforeDrag_);
    }
    if (cancels || event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::Hide) {
        beforeDrag_.reset();
        watched->removeEventFilter(this);
    }
    return false;
}

/// Both hold only tuned values, so one that `after` lacks goes back to what it was.
void TuningForm::takeUp(const Record& before, const Record& after) {
    std::map<Path, Value>& originals = originals_[report_->handle];
    for (const Path& path : pathsIn(report_->fields)) {
        const Value& value = valueAt(after, path);
        if (value == valueAt(before, path)) {
            continue;
        }
        if (value.isSet()) {
            originals.try_emplace(path, valueAt(report_->fields, path));
            set(path, checked(*schemas_->entity.fieldAt(path), value));
        } else if (const auto original = originals.extract(path)) {
            set(path, original.mapped());
        }
    }
    tunedChanged();
}

void TuningForm::set(const Path& path, const Value& value) {
    report_->fields = withValueAt(report_->fields, path, value);
    LiveGame::of(workbench_).change([entity = report_->handle, path, value](World& world) {
        tune(world, entity, path, value);
    });
}

} // namespace retake
