#include "editor/ui/inspector/bound_field.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/content/script_fields.h"
#include "runtime/storage/yaml_writer.h"

namespace retake {
namespace {

bool startsWith(const Path& path, const char* key) {
    return path.size() > 1 && path[0] == Step(key);
}

bool inherits(const FormSubject& subject, const Path& path) {
    if (startsWith(path, "components")) {
        return valueAt(subject.inherited, {path[0], path[1]}).isSet();
    }
    if (startsWith(path, "values")) {
        return std::ranges::any_of(subject.inheritedFields,
                                   [&](const CustomField& field) { return Step(field.key) == path[1]; });
    }
    return valueAt(subject.inherited, path).isSet();
}

/// The part of `path` past its first `depth` steps, as a path into a record whose one key is empty.
Path tailOf(const Path& path, std::size_t depth) {
    Path tail{""};
    tail.insert(tail.end(), path.begin() + std::ptrdiff_t(depth), path.end());
    return tail;
}

} // namespace

Edit FormModel::editing(const SubjectChange& change) const {
    return [read = source.read, write = source.write, change](const Project& project) {
        const std::vector<FormSubject> now = read(project);
        return now.empty() ? project : write(project, [&](std::size_t index, const Record& own) {
            FormSubject subject = index < now.size() ? now[index] : FormSubject();
            subject.own = own;
            return change(subject);
        });
    };
}

void FormModel::commit(const QString& label, const Edit& edit, const QString& mergeKey) const {
    if (!busy && !subjects.empty()) {
        workbench.workspace().edit(label, edit, mergeKey);
        update();
    }
}

void FormModel::apply(const Path& path) const {
    commit(tr("Apply override"),
           [apply = source.apply, path](const Project& old) { return apply(old, path); });
}

Record withoutOverride(const FormSubject& subject, const Path& path) {
    Record own = withValueAt(subject.own, path, {});
    for (Path parent(path.begin(), path.end() - 1); !parent.empty(); parent.pop_back()) {
        const bool addsComponent =
            parent.size() == 2 && startsWith(parent, "components") && !inherits(subject, parent);
        if (addsComponent || !valueAt(own, parent).record().empty()) {
            break;
        }
        own = withValueAt(own, parent, {});
    }
    return own;
}

Value blankValue(const Field& field) {
    const double least = std::clamp(0.0, field.min, field.max);
    switch (field.type) {
    case Type::Bool:
        return false;
    case Type::Int:
        return std::int64_t(least);
    case Type::Number:
        return least;
    case Type::Enum:
        return field.choices.empty() ? "" : field.choices.front();
    case Type::Color:
        return Color::white();
    case Type::Point:
        return Vec2{least, least};
    case Type::EntityRef:
        return Id{};
    case Type::List:
        return List{};
    case Type::Record:
        return Record{};
    default:
        return "";
    }
}

BoundField::BoundField(FormModel& model, const Field& field, Path path)
    : model_(&model), field_(share(Field(field))), path_(path), outer_(field_), outerPath_(std::move(path)) {}

BoundField BoundField::inner(const Field& field) const {
    BoundField next(*model_, field, path_ / field.key);
    if (isInList()) {
        next.outer_ = outer_;
        next.outerPath_ = outerPath_;
    }
    return next;
}

BoundField BoundField::element(int index) const {
    BoundField next = *this;
    next.field_ = field_->element;
    next.path_.emplace_back(index);
    return next;
}

QString BoundField::name() const {
    QStringList steps;
    for (const Step& step : path_) {
        const auto* key = std::get_if<std::string>(&step);
        steps.append(key ? toQt(*key) : QString::number(std::get<int>(step)));
    }
    return steps.join('.');
}

QString BoundField::label() const {
    return translated(field_->label());
}

const Value& BoundField::outerValue(const FormSubject& subject) const {
    for (const Record* record : {&subject.own, &subject.inherited}) {
        if (const Value& value = valueAt(*record, outerPath_); value.isSet()) {
            return value;
        }
    }
    return outer_->defaultValue;
}

Value BoundField::written(const FormSubject& subject) const {
    const Value& outer = outerValue(subject);
    return isInList() ? valueAt({{"", outer}}, tailOf(path_, outerPath_.size())) : outer;
}

Value BoundField::typed(const Value& written) const {
    if (written.as<Record>() || (field_->type == Type::List && written.as<List>())) {
        return written;
    }
    Diagnostics reportedByChecks;
    Value value = written.isSet() ? conform(*field_, written, "", reportedByChecks) : Value();
    if (value.isSet() && reportedByChecks.empty()) {
        return value;
    }
    return field_->defaultValue.isSet() ? field_->defaultValue : blankValue(*field_);
}

Value BoundField::valueIn(const FormSubject& subject) const {
    return typed(written(subject));
}

Value BoundField::common(const ValueChange& part) const {
    Value shared;
    Value previous;
    for (const FormSubject& subject : model_->subjects) {
        Value raw = written(subject);
        if (shared.isSet() && raw == previous) {
            continue;
        }
        const Value value = part ? part(typed(raw)) : typed(raw);
        if (shared.isSet() && value != shared) {
            return {};
        }
        shared = value;
        previous = std::move(raw);
    }
    return shared;
}

bool BoundField::isSet() const {
    return !isInList() && std::ranges::any_of(model_->subjects, [this](const FormSubject& subject) {
        return valueAt(subject.own, path_).isSet();
    });
}

bool BoundField::isOverridden() const {
    return !isInList() && std::ranges::any_of(model_->subjects, [this](const FormSubject& subject) {
        const auto isOfScript = [&] {
            return startsWith(path_, "values") &&
                   scriptFieldsOfRecord(model_->project(), subject.own).schema.find(field_->key);
        };
        return valueAt(subject.own, path_).isSet() && (inherits(subject, path_) || isOfScript());
    });
}

Edit BoundField::editing(const ValueChange& change) const {
    return model_->editing([self = *this, change](const FormSubject& subject) {
        Value value = change(self.valueIn(subject));
        // A list is only ever rearranged, so an element that a file got wrong does not stand in the way.
        if (value.isSet() && self.field_->type != Type::List) {
            value = checked(*self.field_, value);
        }
        if (self.isInList()) {
            value = withValueAt({{"", self.outerValue(subject)}}, tailOf(self.path_, self.outerPath_.size()),
                                value)[""];
        }
        return withValueAt(subject.own, self.outerPath_,
                           startsWith(self.path_, "values") ? asWritten(value) : value);
    });
}

void BoundField::change(const ValueChange& change, bool merging) const {
    const QString mergeKey = QString::number(quintptr(field_.get())) + name();
    model_->commit(tr("Change %1").arg(label().toLower()), editing(change), merging ? mergeKey : QString());
}

void BoundField::set(const Value& value, bool merging) const {
    change([value](const Value&) { return value; }, merging);
}

void BoundField::revert() const {
    model_->commit(tr("Revert %1").arg(label().toLower()),
                   model_->editing([path = path_](const FormSubject& subject) {
                       return withoutOverride(subject, path);
                   }));
}

} // namespace retake
