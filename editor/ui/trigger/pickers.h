#pragma once

#include "editor/core/trigger_scope.h"
#include "editor/ui/inspector/editors.h"

#include <QToolButton>

namespace retake {

/// One When, If or Do row of the trigger list that is being edited.
struct BoundRow {
    BoundField bound;
    /// Valid until the next edit.
    std::function<TriggerScope()> scope;

    const Schema& schema() const { return *bound.field().schema; }
    Record record() const { return bound.common().record(); }
    /// Lays `changes` over the row, and drops what it then no longer reads.
    Edit editing(const Record& changes) const;
    void change(const Record& changes) const;
};

/// A word of a sentence that opens a menu.
class Chip : public QToolButton {
public:
    /// `role` is "value", "keyword" or "add". The menu is filled afresh each time.
    Chip(const QString& name, const char* role, const std::function<void(QMenu&)>& fill);

    /// A `fault` turns it red, and is its tooltip.
    void display(const QString& words, const QString& fault = {});
};

/// Adds an entry whose text is never read as a mnemonic or a shortcut.
QAction* addChoice(QMenu& menu, const QString& text, const std::function<void()>& chosen,
                   bool current = false);

/// The editor of one field of a row's sentence.
FormPart makePicker(const BoundRow& row, const Field& field);

} // namespace retake
