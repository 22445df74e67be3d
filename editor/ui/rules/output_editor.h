#pragma once

#include "runtime/content/project.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace retake {

/// What a rule places: the tiles or stamps that it has, over the tileset to pick them from.
class OutputEditor : public QWidget {
    Q_OBJECT

public:
    OutputEditor();

    void showOutputs(const Project& project, const std::string& tileset,
                     const std::vector<RuleOutput>& outputs);

signals:
    void chosen(const std::vector<retake::RuleOutput>& outputs);

private:
    class Picker;

    void pick(Rect block);

    Picker* picker_;
    QListWidget* strip_;
    QToolButton* asStamp_;
    std::vector<RuleOutput> outputs_;
};

} // namespace retake
