#include "editor/ui/script/search_panel.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/script/script_document.h"
#include "editor/ui/script/search_fields.h"
#include "runtime/base/text.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

constexpr std::size_t mostRows = 1000;
constexpr int contextBytes = 120;

/// The part of its line that is near a match.
QString excerpt(std::string_view source, TextRange match) {
    const std::size_t from = std::max(match.start - contextBytes, 0);
    const std::string_view near = source.substr(from, 2 * std::size_t(contextBytes));
    const std::size_t start = near.find_last_of('\n', match.start - from) + 1;
    return toQt(near.substr(start, near.find('\n', start) - start)).simplified();
}

class ScriptSearchPanel : public QWidget {
public:
    explicit ScriptSearchPanel(Workbench& workbench)
        : workbench_(workbench), fields_("search", [this] { settle_.start(150); }) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(6, 4, 4, 4);
        row->setSpacing(3);
        fields_.text->setPlaceholderText(tr("Find in all scripts"));
        fields_.addFindingTo(*row);
        row->addWidget(fields_.replacement, 1);
        row->addWidget(makeTextButton("search:replaceAll", tr("Replace All"), [this] {
            fields_.replaceAll(workbench_, workbench_.project().names(AssetKind::Script));
        }));
        list_->setObjectName("search:results");
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(row);
        layout->addWidget(list_, 1);
        (new QVBoxLayout(list_->viewport()))->addWidget(advice_, 0, Qt::AlignCenter);
        list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        list_->setMinimumHeight(48);

        settle_.setSingleShot(true);
        connect(&settle_, &QTimer::timeout, this, &ScriptSearchPanel::search);
        connect(list_, &QTreeWidget::itemClicked, this, &ScriptSearchPanel::goTo);
        connect(list_, &QTreeWidget::itemActivated, this, &ScriptSearchPanel::goTo);
        connect(fields_.text, &QLineEdit::returnPressed, this, [this] {
            search();
            list_->setCurrentItem(list_->topLevelItem(0));
            list_->setFocus();
        });
        connect(&workbench.workspace(), &Workspace::changed, this, [this](const Change& change) {
            if (change.diff.touches(AssetKind::Script) && !fields_.text->text().isEmpty()) {
                settle_.start(300);
            }
        });
    }

    void begin() {
        const LuaEditor* editor = luaEditorOf(workbench_.document());
        fields_.begin(editor ? editor->selectedText() : QString());
    }

private:
    struct Found {
        std::string script;
        TextRange range;
    };

    void search() {
        const int scrolled = list_->verticalScrollBar()->value();
        list_->clear();
        found_.clear();
        const TextSearch wanted = fields_.search();
        advice_->setVisible(fields_.text->text().isEmpty());
        const Project& project = workbench_.project();
        std::size_t count = 0;
        int files = 0;
        for (const std::string& name : project.names(AssetKind::Script)) {
            const Script* script = project.find<Script>(name);
            const std::string_view source = script ? withoutByteOrderMark(script->bytes) : "";
            const std::vector<TextMatch> matches = wanted.matchesIn(source);
            count += matches.size();
            files += matches.empty() ? 0 : 1;
            for (std::size_t index = 0; index < matches.size() && found_.size() < mostRows; ++index) {
                const TextMatch& match = matches[index];
                found_.push_back({name, match.range});
                auto* row = new QTreeWidgetItem(
                    list_, {toQt(name) + QString(":%1  ").arg(match.line), excerpt(source, match.range)});
                row->setIcon(0, icon("script"));
                row->setForeground(0, theme().faint);
            }
        }
        if (count > mostRows) {
            (new QTreeWidgetItem(list_, {"", tr("… and %1 more").arg(count - mostRows)}))->setDisabled(true);
        }
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolled);
        fields_.setStatus(count == 0
                              ? tr("Not found")
                              : tr("%1 in %2").arg(count).arg(counted(files, "%n script", "%n scripts")));
    }

    void goTo(QTreeWidgetItem* row) {
        if (const auto index = std::size_t(list_->indexOfTopLevelItem(row)); index < found_.size()) {
            const Found found = found_[index];
            if (LuaEditor* editor =
                    luaEditorOf(workbench_.open({AssetKey{AssetKind::Script, found.script}}))) {
                editor->selectRange(found.range);
                editor->setFocus();
            }
        }
    }

    Workbench& workbench_;
    QTimer settle_;
    SearchFields fields_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* advice_ = makeLabel(tr("Type above to search every script."), "faint");
    std::vector<Found> found_;
};

} // namespace

void installScriptSearch(Workbench& workbench) {
    auto* panel = new ScriptSearchPanel(workbench);
    workbench.addPanel(
        {.id = "search", .title = tr("Search"), .area = Qt::BottomDockWidgetArea, .tabbedWith = "problems"},
        panel);
    workbench.addCommand({"script.search", tr("Find in All Scripts…"), "Edit", 3, "search", {"Ctrl+Shift+F"}},
                         [&workbench, panel] {
                             workbench.showPanel("search");
                             panel->begin();
                         });
}

} // namespace retake
