#pragma once

#include "editor/ui/script/search.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace retake {

class Workbench;

/// The inputs that searching one script and searching all have in common. The owner lays them out. Their
/// object names begin with `prefix`.
class SearchFields {
public:
    SearchFields(const QString& prefix, const std::function<void()>& changed);

    TextSearch search() const;
    /// Adds the text, the options and the status.
    void addFindingTo(QBoxLayout& row) const;
    /// Takes the focus, and `selection` if that is part of a line.
    void begin(const QString& selection) const;
    /// A fault of the pattern shows in its place.
    void setStatus(const QString& status) const;
    /// As one undo step.
    void replaceAll(Workbench& workbench, const std::vector<std::string>& scripts) const;

    QLineEdit* const text;
    QLineEdit* const replacement;

private:
    std::array<QToolButton*, 3> options_{};
    QLabel* status_;
};

QToolButton* makeTextButton(const QString& name, const QString& text, const std::function<void()>& clicked);

} // namespace retake
