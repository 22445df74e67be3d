#include "editor/core/checks.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/parts.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QThreadPool>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

constexpr std::size_t mostRows = 1000;

bool isError(const Problem& problem) {
    return problem.diagnostic.severity == Severity::Error;
}

QIcon iconOf(bool error) {
    return error ? icon("error", theme().error) : icon("warning", theme().warning);
}

/// Lists what the checks find, on a worker once edits have settled, and what features report.
class ProblemsPanel : public QStackedWidget {
public:
    explicit ProblemsPanel(Workbench& workbench)
        : workbench_(workbench), list_(new QTreeWidget), count_(new QToolButton) {
        addWidget(makeEmptyState("check", tr("No problems. The project is checked after every change.")));
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(list_);
        column->addWidget(relink_, 0, Qt::AlignLeft);
        relink_->setStyleSheet("margin: 0 6px 6px 6px");
        addWidget(page);
        relink_->setObjectName("relink");
        connect(relink_, &QPushButton::clicked, this, [this] { workbench_.trigger("file.relink"); });
        list_->setObjectName("problemList");
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        connect(list_, &QTreeWidget::itemClicked, this, &ProblemsPanel::goTo);
        connect(list_, &QTreeWidget::itemActivated, this, &ProblemsPanel::goTo);

        count_->setObjectName("problemCount");
        count_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        count_->setIconSize({14, 14});
        count_->setFocusPolicy(Qt::NoFocus);
        count_->setToolTip(tr("Show or hide the problems"));
        connect(count_, &QToolButton::clicked, this, &ProblemsPanel::toggle);

        worker_.setMaxThreadCount(1);
        worker_.setThreadPriority(QThread::LowPriority);
        settle_.setSingleShot(true);
        connect(&settle_, &QTimer::timeout, this, &ProblemsPanel::check);
        connect(&workbench.workspace(), &Workspace::changed, this, [this] {
            ++generation_;
            settle_.start(500);
        });
        connect(&workbench, &Workbench::reported, this, &ProblemsPanel::takeReport);
        settle_.start(0);
        fill();
    }

    ~ProblemsPanel() override {
        ++generation_;
        worker_.waitForDone();
    }

    QWidget* count() const { return count_; }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::StyleChange) {
            fill();
        }
        QStackedWidget::changeEvent(event);
    }

private:
    void check() {
        worker_.start([this, asked = generation_.load(), project = workbench_.project(),
                       onOpening = workbench_.workspace().problems()] {
            const auto isStale = [this, asked] { return generation_ != asked; };
            QMetaObject::invokeMethod(this,
                                      [this, isStale, found = checkProject(project, onOpening, isStale)] {
                                          if (!isStale()) {
                                              found_ = found;
                                              gather();
                                          }
                                      });
        });
    }

    void takeReport(const QString& source, const Diagnostics& problems) {
        const bool hadErrors = hasErrors(reported_[source]);
        reported_[source] = problems;
        gather();
        if (hasErrors(problems) && !hadErrors) {
            workbench_.showPanel("problems");
        }
    }

    void gather() {
        Problems all;
        for (const auto& [source, problems] : reported_) {
            for (const Diagnostic& problem : problems) {
                // The game words some of the checks' problems in its own way.
                const auto isSame = [&](const Problem& other) {
                    const Diagnostic& known = other.diagnostic;
                    return known == problem ||
                           (known.line > 0 && known.line == problem.line && known.file == problem.file &&
                            known.severity == problem.severity);
                };
                if (std::none_of(found_.begin(), found_.end(), isSame)) {
                    all.push_back(Problem::of(problem));
                }
            }
        }
        all.insert(all.end(), found_.begin(), found_.end());
        std::stable_partition(all.begin(), all.end(), isError);
        if (all != shown_) {
            shown_ = std::move(all);
            fill();
        }
    }

    void fill() {
        list_->clear();
        for (std::size_t index = 0; index < std::min(shown_.size(), mostRows); ++index) {
            const Diagnostic& problem = shown_[index].diagnostic;
            const QString message = capitalised(translatedMessage(problem.message));
            const QString line = problem.line > 0 ? QString(":%1").arg(problem.line) : QString();
            auto* row = new QTreeWidgetItem(list_, {message.section('\n', 0, 0), toQt(problem.file) + line});
            row->setIcon(0, iconOf(isError(shown_[index])));
            row->setToolTip(0, plainTip(message));
            row->setForeground(1, theme().faint);
        }
        if (shown_.size() > mostRows) {
            (new QTreeWidgetItem(list_, {tr("… and %1 more").arg(shown_.size() - mostRows)}))
                ->setDisabled(true);
        }
        setCurrentIndex(shown_.empty() ? 0 : 1);
        relink_->setVisible(
            std::ranges::any_of(shown_, [](const Problem& problem) { return problem.missing.has_value(); }));

        const qsizetype errors = std::count_if(shown_.begin(), shown_.end(), isError);
        const qsizetype warnings = qsizetype(shown_.size()) - errors;
        QStringList counts{counted(errors, "%n error", "%n errors"),
                           counted(warnings, "%n warning", "%n warnings")};
        counts.removeIf([](const QString& count) { return count.startsWith('0'); });
        count_->setText(shown_.empty() ? tr("No problems") : counts.join(", "));
        count_->setIcon(shown_.empty() ? icon("check", theme().success) : iconOf(errors > 0));
    }

    void goTo(QTreeWidgetItem* row) {
        const auto index = std::size_t(list_->indexOfTopLevelItem(row));
        if (index >= std::min(shown_.size(), mostRows)) {
            return;
        }
        if (const Problem problem = shown_[index];
            problem.place.asset || problem.diagnostic.file == settingsPath) {
            workbench_.open(problem.place);
        }
    }

    void toggle() {
        if (visibleRegion().isEmpty()) {
            workbench_.showPanel("problems");
        } else if (workbench_.dockWidgetArea(static_cast<QDockWidget*>(parent())) ==
                   Qt::BottomDockWidgetArea) {
            workbench_.trigger("view.bottom_panels");
        }
    }

    Workbench& workbench_;
    QTreeWidget* list_;
    QToolButton* count_;
    QPushButton* relink_ = new QPushButton(tr("Relink Missing Assets…"));
    Problems found_;
    std::map<QString, Diagnostics> reported_;
    Problems shown_;
    std::atomic<int> generation_ = 0; ///< Rises with each change, which makes a check under way stop.
    QTimer settle_;
    QThreadPool worker_;
};

} // namespace

void installProblems(Workbench& workbench) {
    auto* panel = new ProblemsPanel(workbench);
    workbench.addPanel({.id = "problems", .title = tr("Problems"), .area = Qt::BottomDockWidgetArea}, panel);
    workbench.statusBar()->addPermanentWidget(panel->count());
}

} // namespace retake
