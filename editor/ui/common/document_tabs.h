#pragma once

#include "editor/ui/common/document.h"

class QStackedWidget;
class QTabBar;

namespace retake {

/// The open documents, and the stack of their inspectors.
class DocumentTabs : public QWidget {
    Q_OBJECT

public:
    struct Label {
        QString id; ///< The asset's path, or the page's id.
        QString title;
        QString iconName;
        std::optional<AssetKey> key;
    };

    explicit DocumentTabs(Workspace& workspace);

    /// For a panel to hold.
    QWidget* inspectors() const;

    void add(const Label& label, Document* document);
    /// False when it is not open.
    bool raise(const QString& id);
    void close(const QString& id);
    void closeAll();
    Document* find(const QString& id) const;
    /// From left to right.
    QStringList ids() const;

    Document* front() const;
    QString frontId() const { return frontId_; }
    std::optional<AssetKey> frontKey() const;
    std::optional<AssetKind> frontKind() const;

signals:
    void frontChanged();

private:
    struct Tab {
        Label label;
        Document* document;
        QWidget* inspector;
    };

    void showFront();
    void markModified();
    void closeThoseGone();

    Workspace& workspace_;
    QTabBar* bar_;
    QStackedWidget* documents_;
    QStackedWidget* inspectors_;
    std::map<QString, Tab> tabs_;
    QString frontId_;
};

} // namespace retake
