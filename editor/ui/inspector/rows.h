#pragma once

#include "editor/ui/inspector/editors.h"

namespace retake {

class SectionHeader;

/// Parts, one above the other.
class Column : public QWidget {
public:
    Column();

    int count() const { return int(parts_.size()); }
    /// The part shows, and is kept up to date, only while `shown` holds. It is made when it first does.
    void add(std::function<FormPart()> make, std::function<bool()> shown = {});
    /// Drops the parts from that position on. They are deleted later, so one of them may be the caller.
    void truncate(int count);
    void sync();
    FormPart part() {
        return {this, [this] { sync(); }};
    }

private:
    struct Entry {
        std::function<FormPart()> make;
        std::function<bool()> shown;
        FormPart part;
    };

    std::vector<Entry> parts_;
};

/// A body under a header that folds it away. The model remembers that by `path`.
class Section : public QWidget {
public:
    Section(FormModel& model, Path path, bool minor = false);

    SectionHeader& header() const { return *header_; }
    Column& body() const { return *body_; }
    void open();
    /// A folded body is left as it is.
    void sync();

private:
    FormModel& model_;
    Path path_;
    SectionHeader* header_;
    Column* body_;
};

/// Adds more entries to a field's right-click menu.
using MenuFiller = std::function<void(QMenu&)>;

/// A label and an editor, or a section for a list or a record.
FormPart makeRow(const BoundField& bound, const MenuFiller& more = {});
/// Adds a row for each field of the schema that is not hidden. `bind` finds one of them in the subjects.
void addRows(Column& column, const Schema& schema, const std::function<BoundField(const Field&)>& bind,
             const std::function<bool(const Field&)>& shows = {});
void addRows(Column& column, const BoundField& record);

/// A section for each component that all subjects have, and a button that adds one.
FormPart makeComponentRows(FormModel& model);
/// A graph of a curve, or a strip of colours, over a particle's life.
FormPart makeOverLifeRow(const BoundField& bound);
/// The moving preview of an emitter, with its presets.
FormPart makeParticlesPreview(const BoundField& component);
FormPart makeTransitionPreview(const BoundField& transition);
/// The fields that people declare, with their values.
FormPart makeCustomRows(FormModel& model);

} // namespace retake
