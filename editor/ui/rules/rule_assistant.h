#pragma once

#include "editor/ui/rules/rule_pictures.h"
#include "editor/ui/rules/rule_setup.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace retake {

class ScratchMap;
class TilePicker;
class Workbench;
struct Change;

/// Guides from a sheet of tiles to a group of rules, with a preview. Accepting it makes one undo step.
class RuleAssistant : public QDialog {
public:
    /// Adds a group to `ruleSet`, for the grid and legend that it has in `level`. If `ruleSet` is
    /// empty it makes a new one instead, and in `level`, if any, the layers to paint with. `source` is the
    /// value layer to offer first.
    RuleAssistant(Workbench& workbench, std::string ruleSet, std::string level = {}, Id source = {});

    /// Where the group goes in the rule set; first unless this is called.
    void setPosition(int position) { position_ = position; }

    /// These three are for after it was accepted.
    const std::string& ruleSet() const { return ruleSet_; }
    Id source() const { return source_; }
    int value() const;

    void accept() override;

private:
    void layOut();
    void listTilesets(const std::string& chosen);
    void listSources();
    void listValues();
    void takeTileset();
    void offerNewTileset(const Change& change);
    void refresh();
    void judge();
    const Tileset* tileset() const;
    RuleContext context() const;

    Workbench& workbench_;
    const bool makesRuleSet_;
    std::string ruleSet_;
    std::string level_;
    Id source_;
    int position_ = 0;
    std::vector<RuleRecipe> recipes_;
    Rect picked_;
    RuleGroup group_;

    QComboBox* tilesets_;
    QComboBox* recipe_;
    QComboBox* sources_;
    QComboBox* values_;
    QLineEdit* name_;
    TilePicker* picker_;
    ScratchMap* preview_;
    QLabel* advice_;
    QLabel* outcome_;
    QLabel* problem_;
    QPushButton* create_;
};

} // namespace retake
