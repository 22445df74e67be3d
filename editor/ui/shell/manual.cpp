#include "editor/core/templates.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/parts.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace retake {
namespace {

QString manualFolder() {
    return installFolder() + "/share/doc/retake/";
}

/// Of the panel that has the focus, or else of the document in front.
QString pageFor(const Workbench& workbench) {
    static const QMap<QString, QString> byName{{"assets", "editor"},
                                               {"problems", "editor"},
                                               {"layers", "levels"},
                                               {"palette", "levels"},
                                               {"outliner", "entities"},
                                               {"playtest", "playtest"},
                                               {"console", "debugging"},
                                               {"debugger", "debugging"},
                                               {"monitor", "debugging"},
                                               {"live", "debugging"},
                                               {"editor_console", "editor-scripts"},
                                               {"search", "script-editor"},
                                               {"takes", "takes"},
                                               {"triggers", "triggers"},
                                               {"trigger_log", "triggers"},
                                               {"changes", "teams"},
                                               {"conflicts", "teams"},
                                               {"world", "worlds"},
                                               {"screen", "screen"},
                                               {"plugins", "plugins"},
                                               {"settings", "input"}};
    static constexpr std::array<const char*, assetKinds.size()> byKind{
        "levels",   "tilesets",  "rules", "levels", "sprites", "prefabs",
        "palettes", "scripting", "sound", "screen", "pixels",  "takes"};
    for (const QWidget* widget = workbench.focusWidget(); widget; widget = widget->parentWidget()) {
        if (byName.contains(widget->objectName())) {
            return byName[widget->objectName()];
        }
    }
    const std::optional<AssetKind> kind = workbench.tabs().frontKind();
    return kind ? byKind[std::size_t(*kind)] : byName.value(workbench.tabs().frontId(), "editor");
}

class Manual : public QDialog {
public:
    explicit Manual(Workbench& workbench) : QDialog(&workbench) {
        setObjectName("manual");
        setWindowTitle(tr("Retake Manual"));
        pages_->setAccessibleName(tr("Page"));
        pages_->setFrameShape(QFrame::NoFrame);
        QToolButton* back = makeIconButton("arrow-left", tr("Back"), [this] { pages_->backward(); });
        auto* contents = new QPushButton(tr("Contents"));
        contents->setAutoDefault(false);
        connect(contents, &QPushButton::clicked, this, [this] { showPage("README.md#manual"); });
        connect(pages_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(pages_, &QTextBrowser::sourceChanged, this, &Manual::dress);
        auto* bar = new QHBoxLayout;
        bar->addWidget(back);
        bar->addWidget(contents);
        bar->addStretch();
        auto* column = new QVBoxLayout(this);
        column->addLayout(bar);
        column->addWidget(pages_);
        resize(860, 620);
    }

    void showPage(const QString& page) {
        pages_->setSource(QUrl::fromLocalFile(manualFolder()).resolved(page));
        show();
        activateWindow();
        pages_->setFocus();
    }

private:
    /// Qt's reading of Markdown gives headings no anchors, tables no padding, and pictures their full size.
    void dress() {
        QTextDocument& document = *pages_->document();
        document.setDocumentMargin(16);
        for (QTextFrame* frame : document.rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(theme().line);
                format.setCellPadding(5);
                format.setTopMargin(8);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            const bool isHeading = block.blockFormat().headingLevel() > 0;
            if (isHeading) {
                QTextBlockFormat spaced;
                spaced.setTopMargin(16);
                spaced.setBottomMargin(8);
                QTextCursor(block).mergeBlockFormat(spaced);
            } else if (!block.textList() && !QTextCursor(block).currentTable() &&
                       !block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
                QTextBlockFormat spaced;
                spaced.setBottomMargin(6);
                QTextCursor(block).mergeBlockFormat(spaced);
            }
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                QTextCursor cursor(block);
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
                changes.emplace_back(cursor, dressed(range.format, isHeading ? block.text() : QString()));
            }
        }
        for (auto& [cursor, format] : changes) {
            cursor.setCharFormat(format);
        }
        pages_->scrollToAnchor(pages_->source().fragment());
    }

    static QTextCharFormat dressed(QTextCharFormat format, const QString& heading) {
        if (!heading.isEmpty()) {
            format.setAnchor(true);
            format.setAnchorNames(
                {heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-')});
        } else if (format.isImageFormat()) {
            format.setProperty(QTextFormat::ImageWidth, 760.0);
        } else if (format.isAnchor()) {
            format.setForeground(theme().accent);
        }
        return format;
    }

    QTextBrowser* pages_ = new QTextBrowser;
};

} // namespace

void installManual(Workbench& workbench) {
    const auto open = [&workbench](const QString& page) {
        auto* made = static_cast<Manual*>(workbench.findChild<QDialog*>("manual"));
        (made ? made : new Manual(workbench))->showPage("docs/" + page + ".md");
    };
    workbench.addCommand({"help.manual", tr("Manual"), "Help", 0, "help", {"F1"}},
                         [&workbench, open] { open(pageFor(workbench)); });
    workbench.addCommand({"help.tutorial", tr("Your First Game"), "Help"}, [open] { open("tutorial"); });
}

} // namespace retake
