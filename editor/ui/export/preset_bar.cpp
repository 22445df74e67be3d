#include "editor/ui/export/preset_bar.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace retake {
namespace {

std::vector<Record> recordsOf(const std::vector<ExportPreset>& presets) {
    std::vector<Record> records;
    records.reserve(presets.size());
    for (const ExportPreset& preset : presets) {
        records.push_back(ExportPreset::schema().encode(preset));
    }
    return records;
}

} // namespace

PresetBar::PresetBar(QString projectFolder, std::function<ExportPreset()> edited)
    : projectFolder_(std::move(projectFolder)), edited_(std::move(edited)), names_(new QComboBox) {
    try {
        presets_ = readExportPresets(projectFolder_);
    } catch (const Failure& failure) {
        fault_ =
            tr("%1. Presets are not kept until this is mended.").arg(translatedMessage(failure.diagnostic));
    }
    kept_ = recordsOf(presets_);

    QToolButton* add = makeIconButton("add", tr("Add a preset, as a copy of this one"), [this] {
        if (const auto name = askName(tr("New Preset"), "")) {
            presets_[index_] = edited_();
            presets_.push_back(chosen());
            presets_.back().name = *name;
            choose(presets_.size() - 1);
        }
    });
    QToolButton* rename = makeIconButton("rename", tr("Rename this preset"), [this] {
        if (const auto name = askName(tr("Rename Preset"), chosen().name)) {
            presets_[index_] = edited_();
            presets_[index_].name = *name;
            choose(index_);
        }
    });
    remove_ = makeIconButton("trash", tr("Remove this preset"), [this] {
        presets_.erase(presets_.begin() + std::ptrdiff_t(index_));
        choose(0);
    });
    names_->setObjectName("presets");
    add->setObjectName("addPreset");
    connect(names_, &QComboBox::activated, this, [this](int index) {
        presets_[index_] = edited_();
        choose(std::size_t(index));
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    QLabel* label = makeLabel(tr("Preset"));
    label->setMinimumWidth(96);
    layout->addWidget(label);
    layout->addWidget(names_, 1);
    for (QToolButton* button : {add, rename, remove_}) {
        layout->addWidget(button);
    }
    choose(0);
}

QString PresetBar::keep() {
    presets_[index_] = edited_();
    std::vector<ExportPreset> ordered = presets_;
    const auto used = ordered.begin() + std::ptrdiff_t(index_);
    std::rotate(ordered.begin(), used, used + 1);
    try {
        if (fault_.isEmpty() && recordsOf(ordered) != kept_) {
            writeExportPresets(projectFolder_, ordered);
            kept_ = recordsOf(ordered);
        }
    } catch (const Failure& failure) {
        return translatedMessage(failure.diagnostic);
    }
    return {};
}

void PresetBar::choose(std::size_t index) {
    index_ = index;
    names_->clear();
    for (const ExportPreset& preset : presets_) {
        names_->addItem(toQt(preset.name));
    }
    names_->setCurrentIndex(int(index));
    remove_->setEnabled(presets_.size() > 1);
    emit switched();
}

std::optional<std::string> PresetBar::askName(const QString& title, const std::string& initial) {
    const auto fault = [&](const QString& typed) {
        const std::string name = fromQt(typed.trimmed());
        const bool isTaken = name != initial && std::ranges::count(presets_, name, &ExportPreset::name) > 0;
        return QString(name.empty() ? tr("Give it a name.")
                       : isTaken    ? tr("Another preset has this name.")
                                    : "");
    };
    const std::optional<QString> name = askText(this, title, tr("Name"), toQt(initial), fault);
    return name ? std::optional(fromQt(name->trimmed())) : std::nullopt;
}

} // namespace retake
