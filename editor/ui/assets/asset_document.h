#pragma once

#include "editor/ui/common/workbench.h"

class QBoxLayout;
class QLabel;
class QToolBar;

namespace retake {

class ZoomView;

/// The tab of one asset: a bar with a line about it, above whatever the subclass adds to `body`.
class AssetDocument : public Document {
public:
    /// The asset's form, or where it is used if it has no fields.
    QWidget* makeInspector() override;
    void perform(EditAction action) override;
    bool supports(EditAction action) const override;

protected:
    AssetDocument(Workbench& workbench, AssetKey key);

    /// Shows the asset as it now is. It is called only while the tab is visible and the asset exists.
    virtual void refresh() = 0;

    Workbench& workbench() const { return workbench_; }
    const Project& project() const { return workbench_.project(); }
    const AssetKey& key() const { return key_; }
    QBoxLayout& body() const { return *body_; }

    void setSummary(const QStringList& facts);
    QAction* addButton(const QString& iconName, const QString& text, const std::function<void()>& run);
    /// The view that the zoom commands act on.
    void setZoomed(ZoomView* view) { zoomed_ = view; }

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfShown();

    Workbench& workbench_;
    AssetKey key_;
    QToolBar* bar_;
    QLabel* summary_;
    QBoxLayout* body_;
    ZoomView* zoomed_ = nullptr;
};

/// The places that name the asset, each a click away. It looks for them only while it is visible.
QWidget* makeUsesList(Workbench& workbench, const AssetKey& key);

QString sizeText(Point size);

} // namespace retake
