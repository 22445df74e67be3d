#pragma once

#include "editor/ui/inspector/form.h"

namespace retake {

/// A form over values that are no part of the project, such as a plugin's options. Changing them is no undo
/// step.
class OptionsForm : public Form {
public:
    explicit OptionsForm(Workbench& workbench) : Form(workbench) {}

    /// Hides the form when there are no options.
    void setOptions(const Schema& schema, Record values = {});
    /// Those that the user has set.
    const Record& values() const { return *values_; }

private:
    std::shared_ptr<Record> values_ = std::make_shared<Record>();
};

} // namespace retake
