#include "editor/ui/sprite/sprite_inspector.h"

#include "editor/art/clip_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/editors.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/sprite/mark_tools.h"
#include "editor/ui/sprite/sprite_actions.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeWidget>

namespace retake {
namespace {

using Kind = FrameMark::Kind;

/// A list of names with a remark each, between a bar of commands and the fields of the chosen one.
class ListPage : public QWidget {
protected:
    struct Row {
        QString icon;
        QColor color;
        QString name;
        QString remark;

        bool operator==(const Row&) const = default;
    };

    ListPage(SpriteFocus& focus, const char* name, const QStringList& commands, const QString& advice)
        : focus_(focus), form_(new Form(focus.workbench())), advice_(makeLabel(advice, "faint")) {
        QToolBar* bar = makeToolBar();
        for (const QString& id : commands) {
            if (id.isEmpty()) {
                bar->addSeparator();
            } else {
                bar->addAction(focus.workbench().command("sprite." + id));
            }
        }
        list_->setObjectName(name);
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setIconSize({16, 16});
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        list_->header()->setSectionResizeMode(QHeaderView::Stretch);
        advice_->setWordWrap(true);
        advice_->setAlignment(Qt::AlignCenter);
        advice_->setMargin(8);
        layout_->setContentsMargins({});
        layout_->setSpacing(0);
        layout_->addWidget(bar);
        layout_->addWidget(list_, 1);
        layout_->addWidget(advice_);
        layout_->addWidget(form_);
        layout_->addStretch();
        connect(&focus, &SpriteFocus::changed, this, [this] {
            if (isVisible()) {
                refresh();
            }
        });
    }

    virtual void refresh() = 0;
    void showEvent(QShowEvent*) override { refresh(); }

    /// In place, since a click on a row may be what led here.
    void showRows(const std::vector<Row>& rows, int chosen) {
        while (list_->topLevelItemCount() > std::ssize(rows)) {
            delete list_->topLevelItem(list_->topLevelItemCount() - 1);
        }
        for (int index = 0; index < std::ssize(rows); ++index) {
            if (index < std::ssize(rows_) && rows[index] == rows_[index]) {
                continue;
            }
            QTreeWidgetItem* item =
                index < list_->topLevelItemCount() ? list_->topLevelItem(index) : new QTreeWidgetItem(list_);
            item->setIcon(0, icon(rows[index].icon, isLightTheme() ? QColor() : rows[index].color));
            item->setText(0, rows[index].name);
            item->setText(1, rows[index].remark);
            item->setForeground(1, theme().faint);
        }
        rows_ = rows;
        list_->setCurrentItem(list_->topLevelItem(chosen));
        list_->setMaximumHeight(int(rows.size()) * std::max(list_->sizeHintForRow(0), 0) + 4);
        list_->setVisible(!rows.empty());
        advice_->setVisible(rows.empty());
    }

    SpriteFocus& focus_;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    QTreeWidget* list_ = new QTreeWidget;
    Form* form_;

private:
    QLabel* advice_;
    std::vector<Row> rows_;
};

class MarksPage : public ListPage {
public:
    explicit MarksPage(SpriteFocus& focus)
        : ListPage(
              focus, "markList",
              {"tool.box", "tool.point", "tool.pivot", "event", "", "mark_clip", "mark_all", "mark_delete"},
              tr("Draw a hit box, place a point or add an event with the buttons above.")) {
        connect(list_, &QTreeWidget::itemPressed, this, [this](QTreeWidgetItem* item) {
            const FrameMark mark =
                marksIn(focus_.sprite(), focus_.frame()).at(list_->indexOfTopLevelItem(item));
            focus_.chooseMark(mark);
            if (mark.kind != Kind::Event) {
                focus_.workbench().trigger(markCommand(mark.kind));
            }
        });
        connect(list_, &QTreeWidget::itemDoubleClicked, focus.workbench().command("sprite.mark_rename"),
                &QAction::trigger, Qt::QueuedConnection);
        setContextMenu(list_, [this](QMenu& menu) {
            addSpriteCommands(menu, focus_.workbench(),
                              {"mark_clip", "mark_all", "", "mark_rename", "mark_rename_here", "",
                               "mark_delete", "mark_delete_all"});
        });
    }

protected:
    void refresh() override {
        const std::optional<FrameMark> chosen = focus_.mark();
        std::vector<Row> rows;
        int place = -1;
        for (const FrameMark& mark : marksIn(focus_.sprite(), focus_.frame())) {
            place = mark == chosen ? int(rows.size()) : place;
            const QString at = QString("%1, %2").arg(mark.area.x).arg(mark.area.y);
            rows.push_back({markIcon(mark.kind), markColor(mark.kind),
                            mark.kind == Kind::Pivot ? tr("Own pivot") : toQt(mark.name),
                            mark.kind == Kind::Event ? "event"
                            : mark.kind == Kind::Box ? tr("%1 at %2").arg(sizeText(mark.area.size()), at)
                                                     : at});
        }
        showRows(rows, place);
        const Schema* schema = !chosen || chosen->kind == Kind::Event ? nullptr
                               : chosen->kind == Kind::Box ? static_cast<const Schema*>(&HitBox::schema())
                                                           : &AttachmentPoint::schema();
        if (std::exchange(schema_, schema) != schema) {
            form_->setSource(source());
        }
        form_->setVisible(schema != nullptr);
        form_->refresh();
    }

private:
    FormSource source() const {
        const auto recordOf = [](const FrameMark& mark) {
            return Record{{"position", mark.area.topLeft()},
                          {"size", mark.kind == Kind::Box ? mark.area.size() : Value()}};
        };
        FormSource made{schema_};
        made.read = [this, recordOf](const Project&) {
            return focus_.mark() ? std::vector<FormSubject>{{recordOf(*focus_.mark())}}
                                 : std::vector<FormSubject>();
        };
        made.write = [this, recordOf](const Project& project, const RecordChange& change) {
            const auto* sprite = project.find<Sprite>(focus_.name());
            std::optional<FrameMark> mark = sprite && focus_.mark()
                                                ? findMark(*sprite->props, focus_.frame(), *focus_.mark())
                                                : std::nullopt;
            if (!mark) {
                return project;
            }
            const HitBox changed = HitBox::schema().decode(change(0, recordOf(*mark)));
            mark->area = Rect::at(changed.position, changed.size);
            return withMark(project, focus_.name(), focus_.selected(), *mark);
        };
        made.shows = [](const Field& field) { return field.key != "name"; };
        return made;
    }

    const Schema* schema_ = nullptr;
};

class ClipsPage : public ListPage {
public:
    explicit ClipsPage(SpriteFocus& focus)
        : ListPage(focus, "clipList", {"clip_new", "clip_frames", "clip_first", "clip_rename", "clip_delete"},
                   tr("Select frames in the timeline, and make a clip of them.")) {
        frames_->setObjectName("clipFrames");
        frames_->setToolTip(tr("In the order that they play, such as 0-3, 2, 1"));
        auto* line = new QHBoxLayout(framesRow_);
        line->setContentsMargins(6, 6, 6, 0);
        line->setSpacing(0);
        line->addSpacing(4);
        line->addWidget(new FieldLabel(tr("Frames")), 2);
        line->addWidget(frames_, 3);
        frames_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout_->insertWidget(layout_->indexOf(form_), framesRow_);
        connect(frames_, &QLineEdit::editingFinished, this, &ClipsPage::takeFrames);
        connect(list_, &QTreeWidget::itemPressed, this, [this](QTreeWidgetItem* item) {
            focus_.chooseClip(list_->indexOfTopLevelItem(item), false);
        });
        connect(list_, &QTreeWidget::itemDoubleClicked, focus.workbench().command("sprite.clip_rename"),
                &QAction::trigger, Qt::QueuedConnection);
        setContextMenu(list_, [this](QMenu& menu) {
            addSpriteCommands(menu, focus_.workbench(),
                              {"clip_rename", "clip_first", "clip_delete", "", "export"});
        });
    }

protected:
    void refresh() override {
        std::vector<Row> rows;
        for (const Clip& clip : focus_.sprite().clips) {
            rows.push_back({"animation", {}, toQt(clip.name), toQt(framesText(clip.frames))});
        }
        const int clip = focus_.clipIndex();
        showRows(rows, clip);
        const bool another = std::exchange(shownClip_, clip) != clip;
        if (another) {
            FormSource source =
                FormSource::ofAsset({AssetKind::Sprite, focus_.name()}, {"clips", std::max(clip, 0)});
            source.shows = [](const Field& field) { return field.key != "name" && field.key != "frames"; };
            form_->setSource(source);
        }
        framesRow_->setVisible(clip >= 0);
        if (clip >= 0 && (another || !frames_->isModified())) {
            frames_->setText(rows[clip].remark);
        }
    }

private:
    void takeFrames() {
        if (frames_->isModified()) {
            frames_->setModified(false);
            focus_.edit(tr("Change clip"), [this](const Project& project) {
                return withClipFrames(project, focus_.name(), focus_.clipIndex(),
                                      parseFrames(fromQt(frames_->text()), focus_.frameCount()));
            });
            refresh();
        }
    }

    QWidget* framesRow_ = new QWidget;
    QLineEdit* frames_ = new QLineEdit;
    int shownClip_ = -1;
};

QPushButton* makeCommandButton(const Workbench& workbench, const QString& id, const QString& text) {
    const QAction* action = workbench.command(id);
    auto* button = new QPushButton(action->icon(), text);
    button->setObjectName(id);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    return button;
}

} // namespace

QWidget* makeSpriteInspector(SpriteFocus& focus, QWidget* layers) {
    Workbench& workbench = focus.workbench();
    FormSource fields = FormSource::ofAsset({AssetKind::Sprite, focus.name()});
    fields.shows = [](const Field& field) { return field.key != "clips"; };
    auto* pages = new QTabWidget;
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages->setObjectName("spritePages");
    pages->setFocusPolicy(Qt::NoFocus);
    pages->tabBar()->setFocusPolicy(Qt::NoFocus);
    QWidget* marks = new MarksPage(focus);
    QWidget* clips = new ClipsPage(focus);
    QWidget* sprite = scrolling({new Form(workbench, fields)});
    pages->addTab(scrolling({layers}), tr("Layers"));
    pages->addTab(marks, tr("Frame"));
    pages->addTab(clips, tr("Clips"));
    pages->addTab(sprite, tr("Sprite"));
    if (focus.frameCount() == 0) {
        pages->setCurrentWidget(sprite);
    }
    QObject::connect(&focus, &SpriteFocus::markChosen, pages,
                     [pages, marks] { pages->setCurrentWidget(marks); });
    QObject::connect(&focus, &SpriteFocus::clipChosen, pages,
                     [pages, clips] { pages->setCurrentWidget(clips); });

    QWidget* buttons = sideBySide({makeCommandButton(workbench, "sprite.make_prefab", tr("Make Prefab…")),
                                   makeCommandButton(workbench, "sprite.export", tr("Export…"))},
                                  6);
    buttons->layout()->setContentsMargins(6, 4, 6, 6);
    auto* inspector = new QWidget;
    // The panel is shared, and beside a level it has much less room.
    inspector->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(inspector);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(pages, 1);
    layout->addWidget(buttons);
    return inspector;
}

} // namespace retake
