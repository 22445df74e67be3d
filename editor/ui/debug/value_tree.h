#pragma once

#include "editor/ui/common/workbench.h"
#include "runtime/script/debug_types.h"

#include <QTreeWidget>

namespace retake {

/// A tree that says what to do next while it is empty.
class AdvisingTree : public QTreeWidget {
public:
    explicit AdvisingTree(const QStringList& headings);

    void setAdvice(const QString& advice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString advice_;
};

/// Names and values of the running game. It keeps what is unfolded, and marks what has just changed.
class ValueTree : public AdvisingTree {
    Q_OBJECT

public:
    static constexpr int pathRole = Qt::UserRole;
    /// A change stays marked until the moment has gone on by this much.
    static constexpr int markLength = 45;

    explicit ValueTree(const QString& heading);

    const OpenedValues& opened() const { return opened_; }
    void open(const std::string& path) { opened_.insert(path); }
    /// Does nothing while a value is being typed.
    void display(const std::vector<DebugValue>& values, std::int64_t moment);
    /// What is typed is Lua, which is assigned in the game's chosen scope.
    void assignThrough(Workbench& workbench, const std::function<DebugScope()>& scope);

signals:
    /// The parts of a value are wanted.
    void unfolded();
    void edited(const QString& target, const QString& text);

private:
    void fill(QTreeWidgetItem* parent, const std::vector<DebugValue>& values, std::int64_t moment);
    void startEditing(QTreeWidgetItem* item);

    OpenedValues opened_;
    bool filling_ = false;
};

} // namespace retake
