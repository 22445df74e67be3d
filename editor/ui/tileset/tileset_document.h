#pragma once

#include "editor/ui/tileset/tileset_view.h"

class QLabel;
class QStackedWidget;

namespace retake {

/// A tileset's tab: its tiles, under the tools of one of four modes.
class TilesetDocument : public Document {
public:
    TilesetDocument(Workbench& workbench, const std::string& name);
    ~TilesetDocument() override;

    TilesetFocus& focus() { return focus_; }
    /// Goes to the mode, and runs its command.
    void runCommandOf(TilesetMode mode);

    /// Opens the pixel editor on the selected tiles, or with `wholeSheet` or none selected on all.
    void paintPixels(bool wholeSheet);

    QWidget* makeInspector() override;
    bool shows(const Change& change) const override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override;
    bool supports(EditAction action) const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeModeBar();
    ModePanel& panel() const { return *panels_[std::size_t(focus_.mode())]; }
    void refresh();

    TilesetFocus focus_;
    TilesetView* view_;
    QList<QAction*> modes_;
    QStackedWidget* tools_;
    QStackedWidget* pages_;
    QStackedWidget* inspector_;
    std::vector<ModePanel*> panels_; ///< By mode. They belong to the inspector.
    QLabel* hint_;
};

} // namespace retake
