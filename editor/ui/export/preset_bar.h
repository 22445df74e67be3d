#pragma once

#include "editor/host/export_presets.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace retake {

/// Chooses, adds, renames and removes a project's export presets.
class PresetBar : public QWidget {
    Q_OBJECT

public:
    /// `edited` gives the chosen preset as the dialog has it now.
    PresetBar(QString projectFolder, std::function<ExportPreset()> edited);

    const ExportPreset& chosen() const { return presets_[index_]; }
    /// Why the file could not be read, or empty. Such a file is never written over.
    const QString& fault() const { return fault_; }
    /// Writes the presets, if they have changed. Returns why it could not, or nothing.
    QString keep();

signals:
    void switched();

private:
    void choose(std::size_t index);
    std::optional<std::string> askName(const QString& title, const std::string& initial);

    QString projectFolder_;
    std::function<ExportPreset()> edited_;
    std::vector<ExportPreset> presets_{ExportPreset()};
    std::vector<Record> kept_;
    std::size_t index_ = 0;
    QString fault_;
    QComboBox* names_;
    QToolButton* remove_;
};

} // namespace retake
