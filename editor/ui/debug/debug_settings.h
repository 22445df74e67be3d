#pragma once

#include "editor/core/workspace.h"
#include "runtime/script/debug_types.h"

#include <QStringList>

namespace retake {

/// A project's breakpoints and watches. They are kept in .retake/debug.ini, are no part of the undo history,
/// and follow their lines through edits.
class DebugSettings : public QObject {
    Q_OBJECT

public:
    DebugSettings(Workspace& workspace, QObject* parent);

    /// By file and line. Leaves out those of a script that is gone, which come back with it.
    std::vector<Breakpoint> breakpoints() const;
    std::optional<Breakpoint> breakpointAt(const std::string& file, int line) const;
    /// The line that a breakpoint asked for on this one goes to.
    int stoppingLine(const std::string& file, int line) const;
    void toggle(const std::string& file, int line);
    /// Adds it, or replaces the one on its line.
    void put(const Breakpoint& breakpoint);
    void remove(const std::string& file, int line);
    void removeAll();

    const QStringList& watches() const { return watches_; }
    void setWatches(QStringList watches);
    bool stopsOnErrors() const { return stopsOnErrors_; }
    void setStopsOnErrors(bool stops);

signals:
    void changed();

private:
    void load();
    void save() const;
    void follow(const Change& change);
    void commit();

    Workspace& workspace_;
    std::vector<Breakpoint> breakpoints_;
    QStringList watches_;
    bool stopsOnErrors_ = true;
};

} // namespace retake
