#pragma once

#include "runtime/content/project.h"

#include <QWidget>

class QFormLayout;

namespace retake {

/// Rows for options that are no part of the project, so changing them is no undo step. A number with a short
/// range gets a slider. Each editor's object name is its key.
class OptionSliders : public QWidget {
public:
    /// `initial` need not fit the schema: what does not is left out.
    OptionSliders(const Project& project, Schema schema, const Record& initial);

    /// What was typed is not checked yet.
    const Record& values() const { return values_; }

    std::function<void()> changed;

private:
    QWidget* makeEditor(const Project& project, const Field& field);
    QWidget* makeNumber(const Field& field);
    void set(const std::string& key, const Value& value);
    void enableRows();

    Schema schema_;
    Record values_;
    QFormLayout* rows_;
};

/// Rows whose labels line up with those of an OptionSliders.
QFormLayout* makeRows(QWidget* owner);
void addRow(QFormLayout& rows, const QString& label, QWidget* editor, const QString& help = {});

} // namespace retake
