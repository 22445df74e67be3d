#pragma once

#include "editor/ui/palette/palette_swatches.h"

class QHBoxLayout;
class QLabel;
class QListWidget;
class QToolButton;
class QVBoxLayout;

namespace retake {

/// A part of a palette's inspector: a heading with buttons, over whatever the subclass adds.
class PaletteSection : public QWidget {
protected:
    PaletteSection(PaletteSwatches& swatches, const QString& title);

    /// Called whenever the swatches or their selection change.
    virtual void refresh() = 0;
    void showEvent(QShowEvent*) override { refresh(); }

    const AssetKey& owner() const { return *swatches_.owner(); }
    const PaletteFamily& family() const { return swatches_.family(); }
    bool edit(const QString& label, const Edit& change) { return workbench_.workspace().edit(label, change); }
    QToolButton* addButton(const QString& name, const QString& iconName, const QString& tip,
                           const std::function<void()>& clicked);

    PaletteSwatches& swatches_;
    Workbench& workbench_;
    QLabel* heading_;
    QVBoxLayout* column_;

private:
    QHBoxLayout* bar_;
};

/// One with a list that is as high as its rows, and advice while it has none.
class PaletteListSection : public PaletteSection {
protected:
    struct Row {
        QString text;
        QString iconName;
        QString tip;

        friend bool operator==(const Row&, const Row&) = default;
    };

    PaletteListSection(PaletteSwatches& swatches, const QString& title, const QString& advice);

    /// Keeps the current row, and emits nothing.
    void showRows(std::vector<Row> rows);

    QListWidget* list_;

private:
    QLabel* advice_;
    std::vector<Row> rows_;
};

} // namespace retake
