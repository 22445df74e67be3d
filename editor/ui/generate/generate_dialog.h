#pragma once

#include "editor/tools/cells/plan_ink.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/generate/generator_list.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSpinBox;

namespace retake {

class OptionSliders;

/// What was chosen last, while the project is open.
struct GenerateMemory {
    QString generator;
    int seed = 1;
    std::map<QString, Record> options;
};

/// Shows a generator's work in the level in front while its options change. Accepting makes that one undo
/// step. Meanwhile the canvas can be panned and zoomed, and the rest of the window rests.
class GenerateDialog : public QDialog {
public:
    GenerateDialog(Workbench& bench, std::shared_ptr<GenerateMemory> memory);

    void done(int result) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listLayers();
    void layOut();
    void placeBesideCanvas();
    void showGenerator();
    void showOutcomes();
    const ListedGenerator& generator() const;
    const Layer& layer() const;
    void start();
    void preview(const Project& project);
    void tell(const QString& text, bool isError = false);

    Workbench& bench_;
    std::shared_ptr<GenerateMemory> memory_;
    std::string level_;
    scripting::Selection selection_;
    Box viewport_;
    Gesture gesture_;
    std::vector<ListedGenerator> generators_;
    std::vector<Layer> layers_; ///< That can be written. The last is a new one.
    std::vector<std::vector<std::pair<std::string, OutcomeInk>>> inks_; ///< For each outcome.
    std::vector<QComboBox*> inkBoxes_;

    QComboBox* generatorBox_;
    QComboBox* areaBox_;
    QComboBox* layerBox_;
    QSpinBox* seed_;
    QLabel* help_;
    QLabel* status_;
    QPushButton* confirm_ = nullptr;
    QBoxLayout* body_ = nullptr;
    QWidget* writing_ = nullptr;
    OptionSliders* options_ = nullptr;
    QWidget* outcomes_ = nullptr;

    QTimer soon_;
    QTimer slow_;
    bool isCurrent_ = false;  ///< Whether the level shows what is chosen.
    bool isAccepted_ = false; ///< It closes once that is so.
    bool isEditing_ = false;
    BackgroundJob job_;
};

} // namespace retake
