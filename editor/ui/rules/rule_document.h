#pragma once

#include "editor/ui/common/workbench.h"
#include "editor/ui/rules/rule_pictures.h"

#include <QPointer>

class QComboBox;
class QLabel;
class QListWidget;
class QStackedWidget;

namespace retake {

class Form;
class OutputEditor;
class PatternEditor;
class RuleList;
class ScratchMap;

/// The tab of a rule set: its rules, the selected one's pattern and tiles, and a map to try them on.
class RuleDocument : public Document {
public:
    RuleDocument(Workbench& workbench, std::string name);

    RuleAddress selected() const { return selected_; }
    /// Or the nearest that exists.
    void select(RuleAddress at);
    /// Shows the legend and the grid that it has in this level, if it is used there.
    void preferLevel(const std::string& level);

    /// Each adds above what is selected, so that no rule there keeps the new one from applying.
    void addRule();
    void addGroup();
    void addFromTiles();

    QWidget* makeInspector() override;
    void goTo(const Place& place) override;
    void reveal(const Change& change) override;
    void perform(EditAction action) override;
    bool supports(EditAction action) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeListSide();
    QWidget* makeRulePage();
    QWidget* makePreview();
    void connectEditors();

    Props<RuleSetProps> rules() const;
    int value() const;
    void refresh();
    void showValues();
    void showSelection();
    void showInspector();
    /// Makes the edit, and then selects `next`.
    void change(const QString& label, RuleAddress next, const Edit& edit);
    Edit ruleEdit(std::function<void(Rule&)> change) const;

    Workbench& workbench_;
    const std::string name_;
    RuleContext context_;
    RuleAddress selected_;
    RuleAddress inspected_{-2};

    RuleList* list_;
    QStackedWidget* pages_;
    PatternEditor* pattern_;
    QComboBox* side_;
    QListWidget* values_;
    OutputEditor* outputs_;
    QLabel* fault_;
    ScratchMap* preview_;
    QPointer<QLabel> inspectorTitle_;
    QPointer<QLabel> usage_;
    QPointer<Form> form_;
    std::unique_ptr<Gesture> stroke_;
};

} // namespace retake
