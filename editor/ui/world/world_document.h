#pragma once

#include "editor/ui/common/workbench.h"
#include "editor/ui/world/world_layout.h"

#include <QPointer>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace retake {

class Form;
class LevelTray;
class WorldView;

/// The page that lays levels out in worlds. A world is only a name that levels share, so one without levels
/// exists just here, for as long as it is shown.
class WorldDocument : public Document {
public:
    explicit WorldDocument(Workbench& workbench);

    /// Turns to the level's world and selects it, if it is in one.
    void showLevel(const std::string& name);

    /// To the right of the others.
    void newLevel();
    void openSelected();
    void startInSelected();
    void takeOutSelected();
    void newWorld();
    void renameWorld();
    /// Its levels stay in the project.
    void dissolveWorld();

    QWidget* makeInspector() override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override;
    bool supports(EditAction action) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Placer = std::function<Point(const WorldLevel&)>;

    QWidget* makeBar();
    void connectViews();
    void showWorld(const std::string& world);
    void refresh();
    void showSelection();
    std::optional<std::string> askWorldName(const QString& title, const std::string& initial);

    /// Adds an empty level like the selected one. `shiftOf` says how far to move it from the origin.
    void addLevel(const Placer& shiftOf);
    void place(const WorldLevel& level);
    void moveSelected(Point shift, bool byKey);
    Point shiftToFreePlace(const WorldLevel& level) const;
    void showPlaced(const std::string& name);

    Workbench& workbench_;
    std::string world_;
    WorldView* view_;
    LevelTray* tray_;
    QWidget* trayBox_;
    QComboBox* worlds_;
    QLabel* status_;
    QPointer<QStackedWidget> inspector_;
    QLabel* title_ = nullptr;
    QLabel* whereabouts_ = nullptr;
    Form* form_ = nullptr;
    LevelNames inspected_;
};

} // namespace retake
