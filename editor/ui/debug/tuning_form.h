#pragma once

#include "editor/ui/inspector/form.h"
#include "runtime/world/inspection.h"

namespace retake {

/// The inspector's rows over a live entity. What is typed goes to the game and not to the project, and is
/// marked as an override is.
class TuningForm : public Form {
public:
    explicit TuningForm(Workbench& workbench);
    ~TuningForm() override;

    void display(std::optional<EntityReport> report);
    const std::optional<EntityReport>& report() const { return report_; }
    /// Those that differ from what they were before they were tuned.
    std::vector<Path> tuned() const;
    /// Their values are the project's now.
    void forget(Handle entity, const std::vector<Path>& paths);
    /// For a new run.
    void forgetAll() { originals_.clear(); }

    std::function<void()> tunedChanged;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Schemas;

    void rebuild();
    FormSubject subject() const;
    void write(const RecordChange& change);
    void takeUp(const Record& before, const Record& after);
    void set(const Path& path, const Value& value);

    Workbench& workbench_;
    std::optional<EntityReport> report_;
    std::unique_ptr<Schemas> schemas_;
    std::map<Handle, std::map<Path, Value>> originals_;
    std::optional<Record> beforeDrag_;
};

} // namespace retake
