#pragma once

#include "editor/ui/common/document.h"

#include <QMainWindow>

class QSplitter;

namespace retake {

class DocumentTabs;
class Thumbnails;
class Toast;

/// Whether what is meant for one kind of document applies to the one in front. A sprite's document paints
/// its image, so it is in the scope of images too.
constexpr bool inScope(AssetKind scope, std::optional<AssetKind> front) {
    return front == scope || (scope == AssetKind::Image && front == AssetKind::Sprite);
}

struct Command {
    QString id; ///< Such as "level.resize"; also the action's object name.
    QString text;
    /// One of File, Edit, View, Level, Tools, Entity, Art, Play, Help; or a submenu of one, as in "File/New".
    QString menu;
    int section = 0; ///< Sections of a menu are in rising order, with a line between them.
    QString icon;
    QStringList keys;
    /// Enabled only while a document of this kind is in front.
    std::optional<AssetKind> scope;
    bool checkable = false;
};

struct Panel {
    QString id;
    QString title;
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    QString tabbedWith; ///< The id of a panel that was added earlier.
    /// Shown only while a document of this kind is in front.
    std::optional<AssetKind> scope;
};

/// The window of one open project. It only arranges things: each feature adds its own commands, panels and
/// kinds of document. Every widget in it is deleted before the workspace is.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    using DocumentMaker = std::function<Document*(const std::string& name)>;

    explicit Workbench(std::unique_ptr<Workspace> workspace);
    ~Workbench() override;

    Workspace& workspace() const { return *workspace_; }
    const Project& project() const { return workspace_->project(); }
    Toolbox& toolbox() { return toolbox_; }
    Thumbnails& thumbnails() const { return *thumbnails_; }

    /// A Failure that `run` throws is shown to the user.
    QAction* addCommand(const Command& command, const std::function<void()>& run);
    /// Null when there is no such command.
    QAction* command(const QString& id) const;
    /// Runs the command if it exists and is enabled. Features reach those above them this way.
    void trigger(const QString& id) const;
    const std::vector<std::pair<Command, QAction*>>& commands() const { return commands_; }

    QDockWidget* addPanel(const Panel& panel, QWidget* content);
    /// Brings the panel to the front, opening it if it was closed.
    void showPanel(const QString& id);
    /// Puts a widget beside the documents. It takes room only while it is visible.
    void addCompanion(QWidget* companion);

    void addDocumentKind(AssetKind kind, DocumentMaker make);
    /// A document that is not an asset's. The page "settings" is the place without an asset.
    void addPage(const QString& id, const QString& title, const QString& iconName,
                 std::function<Document*()> make);
    /// Null when it cannot be opened, which the user is told. A tab closes when its asset goes away.
    Document* open(const Place& place);
    Document* openPage(const QString& id);
    DocumentTabs& tabs() const { return *tabs_; }
    Document* document() const;
    /// Of the document in front; null when that is not a level.
    LevelFocus* levelFocus() const;

    /// A short message over the documents, which fades by itself.
    void notify(const QString& message);
    void notify(const Diagnostic& problem);
    /// Replaces what one source, such as "play" or "export", has to say in the Problems panel.
    void report(const QString& source, const Diagnostics& problems) { emit reported(source, problems); }

signals:
    /// Another document is in front, or none. The one before may be about to be deleted.
    void documentChanged();
    void reported(const QString& source, const retake::Diagnostics& problems);

private:
    struct Page {
        QString title;
        QString iconName;
        std::function<Document*()> make;
    };
    struct ScopedPanel {
        QDockWidget* dock;
        AssetKind scope;
        bool inScope = true;
        bool wanted = true;
    };

    QMenu* menuAt(const QString& path, int section);
    void applyScopes();
    void reveal(const Change& change);

    std::unique_ptr<Workspace> workspace_;
    Toolbox toolbox_;
    std::unique_ptr<Thumbnails> thumbnails_;
    QSplitter* middle_;
    DocumentTabs* tabs_;
    Toast* toast_;
    std::vector<std::pair<Command, QAction*>> commands_;
    std::map<QString, QMenu*> menus_;
    std::vector<ScopedPanel> scopedPanels_;
    std::map<AssetKind, DocumentMaker> documentMakers_;
    std::map<QString, Page> pages_;
};

} // namespace retake
