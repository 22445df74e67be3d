#pragma once

#include "editor/host/catalog.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace retake {

class OptionsForm;
class Workbench;

/// One target in the export dialog: whether it is wanted, its options, its player, and what to do with the
/// result.
class TargetRow : public QWidget {
    Q_OBJECT

public:
    TargetRow(Workbench& workbench, Ptr<PluginOffer> exporter);

    const PluginOffer& exporter() const { return *exporter_; }
    bool isWanted() const;
    const Record& options() const;
    void set(bool wanted, const Record& options);
    /// Looks at the player again. `executable` is that of an export, or empty.
    void showResult(const QString& executable);

signals:
    void toggled();
    void buildWanted();
    void failed(const QString& why);

private:
    void run();
    void preview();

    Workbench& workbench_;
    Ptr<PluginOffer> exporter_;
    QString executable_;
    QCheckBox* wanted_;
    QLabel* state_;
    QPushButton* build_;
    QPushButton* run_;
    QPushButton* open_;
    OptionsForm* options_;
};

} // namespace retake
