#include "editor/analysis/take_check.h"
#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/asset_browser.h"
#include "editor/ui/shell/parts.h"
#include "editor/ui/shell/picker.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace retake {
namespace {

QString titleOf(const AssetKey& key) {
    return translated(infoOf(key.kind).noun) + " “" + toQt(key.name) + "”";
}

QIcon iconOf(const Place& place) {
    return icon(place.asset ? iconName(place.asset->kind) : "settings");
}

QString whatDeletingDoes(const AssetKey& key, const std::vector<Place>& uses) {
    QString text = key.kind == AssetKind::Tileset ? tr("Its tiles are erased wherever they are painted.")
                   : key.kind == AssetKind::Prefab
                       ? tr("Its entities stay, with its components as their own.")
                       : tr("The fields that name it are cleared.");
    if (key.kind == AssetKind::Palette) {
        text += tr(" Its images keep their colours, and its swaps become palettes of their own.");
    }
    const auto isLeftAlone = [](const Place& use) {
        return use.asset && (use.asset->kind == AssetKind::Script || use.asset->kind == AssetKind::Take);
    };
    if (std::any_of(uses.begin(), uses.end(), isLeftAlone)) {
        text += tr(" Scripts and takes are left for you to mend.");
    }
    return tr("%1 Undo brings everything back.").arg(text);
}

/// The commands that act on the asset that is selected in the browser.
class AssetCommands : public QObject {
public:
    AssetCommands(Workbench& workbench, AssetBrowser& browser)
        : QObject(&browser), workbench_(workbench), browser_(browser) {
        actions_ = {add("open", tr("Open"), "open", &AssetCommands::open),
                    add("open_outside", tr("Open in Another Program"), "", &AssetCommands::openOutside),
                    add("uses", tr("Find Uses…"), "search", &AssetCommands::showUses),
                    add("set_first", tr("Set as First Level"), "play", &AssetCommands::setFirst),
                    nullptr,
                    add("duplicate", tr("Duplicate"), "duplicate", &AssetCommands::duplicate, "Ctrl+D"),
                    add("rename", tr("Rename…"), "rename", &AssetCommands::rename, "F2"),
                    add("move", tr("Move to Folder…"), "folder", &AssetCommands::move),
                    add("delete", tr("Delete"), "trash", &AssetCommands::remove, "Del")};
        browser.setAssetActions(actions_);
        connect(&browser, &AssetBrowser::selectionChanged, this, &AssetCommands::enable);
        enable();
    }

private:
    using Run = void (AssetCommands::*)(const AssetKey&);

    QAction* add(const QString& id, const QString& text, const QString& iconName, Run run,
                 const char* key = "") {
        QAction* action =
            workbench_.addCommand({"asset." + id, text, "File/Selected Asset", 3, iconName}, [this, run] {
                if (const std::optional<AssetKey> selected = browser_.selected()) {
                    (this->*run)(*selected);
                }
            });
        action->setProperty(AssetBrowser::browserKey, QKeySequence(key));
        return action;
    }

    void enable() {
        const std::optional<AssetKey> key = browser_.selected();
        for (QAction* action : actions_) {
            if (action) {
                action->setEnabled(
                    key && (action->objectName() != "asset.set_first" || key->kind == AssetKind::Level));
            }
        }
    }

    void open(const AssetKey& key) { workbench_.open({key}); }

    void openOutside(const AssetKey& key) {
        const QString path = workbench_.workspace().files()->absolute(key.path());
        if (workbench_.workspace().isModified(key)) {
            workbench_.notify(tr("Save first, so that the other program sees your changes."));
        } else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            workbench_.notify(
                Diagnostic{key.path(), 0, fromQt(tr("no program is set up to open this kind of file"))});
        }
    }

    void showUses(const AssetKey& key) {
        std::vector<Choice> choices;
        for (const Place& use : findUses(workbench_.project(), key)) {
            choices.push_back(
                {iconOf(use), describe(workbench_.project(), use), {}, toQt(use.file()), [this, use] {
                     workbench_.open(use);
                 }});
        }
        if (choices.empty()) {
            workbench_.notify(tr("Nothing uses the %1.").arg(titleOf(key)));
        } else {
            showPicker(workbench_, tr("Uses of the %1").arg(titleOf(key)), std::move(choices));
        }
    }

    void setFirst(const AssetKey& key) {
        workbench_.workspace().edit(tr("Set First Level"), [&](Project project) {
            project.settings = project.settings.with("first_level", key.name);
            return project;
        });
    }

    void duplicate(const AssetKey& key) {
        const AssetKey copy{key.kind, unusedName(workbench_.project(), key.kind, key.name)};
        const auto edit = [&](const Project& project) {
            return withAssetDuplicated(project, key, copy.name);
        };
        if (workbench_.workspace().edit(tr("Duplicate %1").arg(toQt(key.name)), edit)) {
            browser_.select(copy);
        }
    }

    /// Asks for part of a name, which `whole` completes.
    void askName(const AssetKey& key, const QString& verb, const QString& question, const QString& initial,
                 const std::function<QString(const QString&)>& whole) {
        const auto fault = [&](const QString& answer) {
            const QString why =
                translatedMessage(renameFault(workbench_.project(), key, fromQt(whole(answer))));
            return capitalised(why);
        };
        const std::optional<QString> answer = askText(&workbench_, verb, question, initial, fault);
        if (!answer) {
            return;
        }
        const AssetKey renamed{key.kind, fromQt(whole(*answer))};
        DocumentTabs& tabs = workbench_.tabs();
        const QString front = tabs.frontId();
        const bool wasOpen = tabs.find(toQt(key.path())) != nullptr;
        const auto edit = [&](const Project& project) {
            Project next = withAssetRenamed(project, key, renamed.name);
            return key.kind == AssetKind::Take ? next : withStatesFollowingRename(project, next);
        };
        if (renamed == key || !workbench_.workspace().edit(verb + ' ' + toQt(key.name), edit)) {
            return;
        }
        if (wasOpen) {
            tabs.close(toQt(key.path()));
            workbench_.open({renamed});
            tabs.raise(front);
        }
        browser_.select(renamed);
    }

    void rename(const AssetKey& key) {
        const QString name = toQt(key.name);
        const QString folder = name.left(name.lastIndexOf('/') + 1);
        const QString extension =
            infoOf(key.kind).suffix.empty() ? name.mid(name.lastIndexOf('.')) : QString();
        askName(key, tr("Rename"), tr("A new name for the %1. All its uses follow.").arg(titleOf(key)),
                name.mid(folder.size()).chopped(extension.size()), [&](const QString& stem) {
                    return folder + stem + (stem.endsWith(extension) ? QString() : extension);
                });
    }

    void move(const AssetKey& key) {
        const QString path = toQt(key.path());
        const QString home = toQt(infoOf(key.kind).folder);
        askName(key, tr("Move"), tr("A folder for the %1. It is made if need be.").arg(titleOf(key)),
                path.left(path.lastIndexOf('/') + 1), [&](const QString& typed) {
                    const QString folder = typed.endsWith('/') ? typed : typed + '/';
                    return (folder.startsWith(home) ? folder.mid(home.size()) : folder) +
                           toQt(key.name).section('/', -1);
                });
    }

    bool confirmDeleting(const AssetKey& key, const std::vector<Place>& uses) {
        QDialog dialog(&workbench_);
        dialog.setWindowTitle(tr("Delete"));
        auto* list = new QListWidget;
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setFocusPolicy(Qt::NoFocus);
        list->setUniformItemSizes(true);
        list->setIconSize({16, 16});
        for (const Place& use : uses) {
            new QListWidgetItem(iconOf(use), describe(workbench_.project(), use), list);
        }
        list->setFixedHeight(std::min(list->count(), 8) * list->sizeHintForRow(0) + 4);
        QLabel* effect = makeLabel(whatDeletingDoes(key, uses), "faint");
        effect->setWordWrap(true);
        effect->setMinimumWidth(400);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("Delete"), QDialogButtonBox::AcceptRole)->setProperty("role", "primary");
        connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

        const QString count = counted(std::ssize(uses), "one place", "%n places");
        auto* layout = new QVBoxLayout(&dialog);
        layout->setSpacing(10);
        layout->addWidget(makeLabel(tr("The %1 is used in %2.").arg(titleOf(key), count), "heading"));
        layout->addWidget(list);
        layout->addWidget(effect);
        layout->addWidget(buttons);
        return dialog.exec() == QDialog::Accepted;
    }

    void remove(const AssetKey& key) {
        const std::vector<Place> uses = findUses(workbench_.project(), key);
        const auto edit = [&](const Project& project) { return withAssetDeleted(project, key); };
        if ((uses.empty() || confirmDeleting(key, uses)) &&
            workbench_.workspace().edit(tr("Delete %1").arg(toQt(key.name)), edit)) {
            workbench_.notify(
                tr("Deleted the %1. %2 brings it back.").arg(titleOf(key), keyOf("edit.undo", "Ctrl+Z")));
        }
    }

    Workbench& workbench_;
    AssetBrowser& browser_;
    QList<QAction*> actions_;
};

} // namespace

void installAssetBrowser(Workbench& workbench) {
    auto* browser = new AssetBrowser(workbench);
    workbench.addPanel({.id = "assets", .title = tr("Assets"), .area = Qt::LeftDockWidgetArea}, browser);
    new AssetCommands(workbench, *browser);
}

} // namespace retake
