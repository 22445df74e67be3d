#include "editor/core/asset_edits.h"
#include "editor/core/checks.h"
#include "editor/core/edits.h"
#include "editor/core/memory_files.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/rescue/parts.h"
#include "editor/ui/versions/two_versions.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/project_reader.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace retake {
namespace {

/// Reads any file as the one that the asset should have had.
Ptr<Asset> assetFrom(const QString& file, const AssetKey& key) {
    const auto files = std::make_shared<MemoryFiles>();
    files->files[key.path()].bytes = QByteArray::fromStdString(readFile(file.toStdU16String()));
    if (const QString tiles = file.section('.', 0, -3) + ".tiles";
        key.kind == AssetKind::Level && QFile::exists(tiles)) {
        files->files[pathsOf(key).back()].bytes = QByteArray::fromStdString(readFile(tiles.toStdU16String()));
    }
    const Ptr<AssetSlot> slot = slotReading(files, key);
    if (!slot->asset()) {
        throw Failure(fromQt(file), slot->problems().back().line, slot->problems().back().message);
    }
    return slot->asset();
}

class MissingAssetsDialog : public RescueDialog {
public:
    explicit MissingAssetsDialog(Workbench& workbench)
        : RescueDialog(
              workbench, "missingAssets", tr("Relink Missing Assets"),
              tr("The project names these, but has no such file. Point their uses at another asset, or "
                 "find the file and copy it in.")) {
        others_->setObjectName("others");
        others_->setPlaceholderText(tr("Choose an asset"));
        others_->setAccessibleName(tr("Use instead"));
        others_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        state_->setWordWrap(true);
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(tr("Use instead")));
        row->addWidget(others_, 1);
        body_->addWidget(list_, 1);
        body_->addWidget(state_);
        body_->addLayout(row);
        locate_ = addButton("locate", tr("Find File…"), [this] { locate(); });
        relink_ = addButton(
            "relink", tr("Relink"), [this] { relink(); }, true);
        connect(list_, &QTreeWidget::currentItemChanged, this, &MissingAssetsDialog::offerOthers);
        connect(others_, &QComboBox::currentIndexChanged, this,
                [this](int index) { relink_->setEnabled(index >= 0); });
        connect(&workbench.workspace(), &Workspace::changed, this, &MissingAssetsDialog::search);
        connect(&workbench.workspace(), &Workspace::refused, this,
                [this](const Diagnostic& why) { state_->setText(headline(why.message)); });
        search();
    }

private:
    void search() {
        missing_.clear();
        list_->clear();
        offerOthers();
        state_->setText(tr("Looking…"));
        job_.start([this, project = workbench_.project()](const std::stop_token& stop,
                                                          const BackgroundJob::Post& post) {
            std::map<AssetKey, std::set<std::string>> users;
            for (const Problem& problem : checkProject(project, {}, [&] { return stop.stop_requested(); })) {
                if (problem.missing) {
                    users[*problem.missing].insert(problem.diagnostic.file);
                }
            }
            post([this, users] { fill(users); });
        });
    }

    void fill(const std::map<AssetKey, std::set<std::string>>& users) {
        for (const auto& [key, files] : users) {
            missing_.push_back(key);
            const QString where =
                files.size() == 1 ? toQt(*files.begin()) : counted(std::ssize(files), "%n file", "%n files");
            auto* row = new QTreeWidgetItem(list_, {toQt(key.name), tr("in %1").arg(where)});
            row->setIcon(0, icon(iconName(key.kind), theme().error));
            row->setForeground(1, theme().faint);
        }
        state_->setText(users.empty() ? tr("Nothing is missing.") : "");
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    std::optional<AssetKey> selected() const {
        const int index = list_->currentIndex().row();
        return index >= 0 && index < std::ssize(missing_) ? std::optional(missing_[index]) : std::nullopt;
    }

    /// One that was only moved, or differs in letter case, is chosen already.
    void offerOthers() {
        const std::optional<AssetKey> key = selected();
        others_->clear();
        int likely = -1;
        for (const std::string& name :
             key ? workbench_.project().names(key->kind) : std::vector<std::string>()) {
            if (toQt(name).section('/', -1).compare(toQt(key->name).section('/', -1), Qt::CaseInsensitive) ==
                0) {
                likely = others_->count();
            }
            others_->addItem(toQt(name));
        }
        others_->setCurrentIndex(likely);
        others_->setEnabled(others_->count() > 0);
        relink_->setEnabled(likely >= 0);
        locate_->setEnabled(key.has_value());
    }

    void relink() {
        const std::string other = fromQt(others_->currentText());
        if (const std::optional<AssetKey> key = selected()) {
            workbench_.workspace().edit(tr("Relink %1").arg(toQt(key->name)), [&](const Project& project) {
                return withUsesRedirected(project, *key, other);
            });
        }
    }

    void locate() {
        const std::optional<AssetKey> key = selected();
        if (!key) {
            return;
        }
        const QString pattern =
            '*' + (infoOf(key->kind).suffix.empty() ? '.' + QFileInfo(toQt(key->name)).suffix()
                                                    : toQt(infoOf(key->kind).suffix));
        const QString file = QFileDialog::getOpenFileName(this, tr("Find %1").arg(toQt(key->name)),
                                                          workbench_.workspace().folder(), pattern);
        if (!file.isEmpty()) {
            workbench_.workspace().edit(tr("Relink %1").arg(toQt(key->name)), [&](const Project& project) {
                if (const std::string fault = newNameFault(project, *key); !fault.empty()) {
                    throw Failure("", 0, fault);
                }
                return project.withAsset(*key, assetFrom(file, *key));
            });
        }
    }

    std::vector<AssetKey> missing_;
    QTreeWidget* list_ = makeDetailList("missingList");
    QLabel* state_ = makeLabel({});
    QComboBox* others_ = new QComboBox;
    QPushButton* locate_;
    QPushButton* relink_;
    BackgroundJob job_;
};

} // namespace

void showMissingAssets(Workbench& workbench) {
    (new MissingAssetsDialog(workbench))->open();
}

} // namespace retake
