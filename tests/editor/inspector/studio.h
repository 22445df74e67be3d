#pragma once

#include "editor/ui/common/workbench.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace retake::test {

/// A shown workbench on a small project: the sprite "hero" of four 8-pixel frames in red, green, blue and
/// white, the prefab "bat", and the level "cave" with its entities "a" and "b".
class Studio {
public:
    Studio();

    Workbench& bench() const { return *bench_; }
    Workspace& workspace() const { return bench_->workspace(); }
    const Project& project() const { return bench_->project(); }
    const EntityProps& entity(const char* id) const;
    const PrefabProps& bat() const { return *project().find<Prefab>("bat")->props; }
    Document* open(AssetKind kind, const std::string& name) const;
    /// Saves, and reads the folder afresh.
    Project reopened() const;

    /// Waits for a visible widget of that name, and throws if none appears.
    template <class T = QWidget>
    T* widget(const QString& name) const {
        T* found = nullptr;
        if (!QTest::qWaitFor([&] { return (found = dynamic_cast<T*>(visible(name))) != nullptr; })) {
            throw std::runtime_error("no widget " + name.toStdString());
        }
        return found;
    }
    QWidget* visible(const QString& name) const;

    void click(const QString& name) const;
    /// Replaces what an input holds, and leaves the focus in it.
    void type(const QString& name, const QString& text) const;
    /// Picks from a drop-down list.
    void choose(const QString& name, const QString& item) const;
    /// Picks from the menu that is open.
    static void chooseInMenu(const QString& text);
    void rightClick(const QString& name) const;
    /// Calls `fill` with the next modal dialog that has this title, once it is open.
    void answer(const QString& title, const std::function<void(QWidget&)>& fill) const;
    /// Answers the next file dialog that has this title.
    void answerWithFile(const QString& title, const QString& path) const;

    /// A folder for files that are not the project's.
    QTemporaryDir elsewhere;

private:
    QTemporaryDir folder_;
    std::unique_ptr<Workbench> bench_;
};

} // namespace retake::test
