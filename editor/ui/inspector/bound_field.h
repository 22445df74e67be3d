#pragma once

#include "editor/ui/inspector/form.h"

#include <QPointer>

namespace retake {

/// What the rows of one form share: its source, and the subjects as they were last read.
struct FormModel {
    using SubjectChange = std::function<Record(const FormSubject&)>;

    Workbench& workbench;
    FormSource source;
    QPointer<LevelFocus> focus;
    std::vector<FormSubject> subjects;
    std::set<Path> collapsed;
    /// Reads the subjects and updates the rows.
    std::function<void()> update;
    /// While rows are updated or destroyed, what their widgets emit is not the designer's doing.
    bool busy = false;

    const Project& project() const { return workbench.project(); }
    /// Gives each subject the record that `change` makes of it.
    Edit editing(const SubjectChange& change) const;
    void commit(const QString& label, const Edit& edit, const QString& mergeKey = {}) const;
    void apply(const Path& path) const;
};

/// `own` without the value at `path`, and without the records that this leaves with nothing to say.
Record withoutOverride(const FormSubject& subject, const Path& path);

/// One field, in every subject of a form.
class BoundField {
public:
    using ValueChange = std::function<Value(const Value& old)>;

    /// `path` holds no list positions; `inner` and `element` lead into lists.
    BoundField(FormModel& model, const Field& field, Path path);

    BoundField inner(const Field& field) const;
    BoundField element(int index) const;

    FormModel& model() const { return *model_; }
    const Field& field() const { return *field_; }
    const Path& path() const { return path_; }
    /// Such as "components.sprite.clip"; also the object name of its editor.
    QString name() const;
    QString label() const;

    /// Its own value, or else the inherited one, or else the default.
    Value valueIn(const FormSubject& subject) const;
    /// What all subjects have in common once `part` is taken of their values; unset when they differ.
    Value common(const ValueChange& part = {}) const;

    /// Whether any subject sets it. A list is set, overridden and reverted as a whole.
    bool isSet() const;
    bool isOverridden() const;

    /// An unset value removes an element from its list.
    Edit editing(const ValueChange& change) const;
    /// Merging changes share an undo step until the workspace is told to end it.
    void change(const ValueChange& change, bool merging = false) const;
    void set(const Value& value, bool merging = false) const;
    void revert() const;

private:
    const Value& outerValue(const FormSubject& subject) const;
    Value written(const FormSubject& subject) const;
    Value typed(const Value& written) const;
    bool isInList() const { return path_.size() > outerPath_.size(); }

    FormModel* model_;
    Ptr<Field> field_;
    Path path_;
    Ptr<Field> outer_; ///< The outermost list that holds it, or else itself.
    Path outerPath_;
};

/// What a field without a default starts as.
Value blankValue(const Field& field);

} // namespace retake
