#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// One of the records that a form edits.
struct FormSubject {
    Record own; ///< As it is saved.
    Record
        inherited; ///< What lies beneath it, such as its prefab. Fields that `own` sets over it are marked.
    std::vector<CustomField> inheritedFields; ///< Declared elsewhere; their values go in `own`'s "values".
};

/// Makes the next version of the record of the subject at that position. It may throw a Failure.
using RecordChange = std::function<Record(std::size_t subject, const Record& own)>;

/// Ties a form to the records that it edits.
struct FormSource {
    const Schema* schema = nullptr;
    /// Several subjects are edited at once and show mixed values. None leaves the form empty.
    std::function<std::vector<FormSubject>(const Project&)> read;
    /// Puts each subject's changed record in its place.
    std::function<Project(const Project&, const RecordChange&)> write;
    /// Moves an override to where it is inherited from. Set only for subjects that inherit.
    std::function<Project(const Project&, const Path&)> apply;
    /// Leaves out top-level fields for which it is false. May be empty.
    std::function<bool(const Field&)> shows;
    /// The level whose entities can be referred to, and picked on the canvas. May be null.
    LevelFocus* focus = nullptr;

    /// The record of an asset, or the one at `path` inside it. With a path, `schema` is that record's.
    static FormSource ofAsset(const AssetKey& key, const Path& path = {});
};

/// Rows generated from a schema, for every type of field. Where the schema has them, it also lets people add
/// and remove components, and declare fields of their own. It follows the project by itself, and each change
/// is an undo step. It does not scroll: put it, and whatever goes with it, in `scrolling`.
class Form : public QWidget {
public:
    explicit Form(Workbench& workbench, FormSource source = {});
    ~Form() override;

    void setSource(FormSource source);
    /// Reads the subjects again, for when the selection has changed rather than the project.
    void refresh();

private:
    class Rows;
    std::unique_ptr<Rows> rows_;
};

/// Stacks the parts from the top in an area that scrolls up and down.
QWidget* scrolling(std::initializer_list<QWidget*> parts);

} // namespace retake
