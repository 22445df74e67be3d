#include "editor/ui/importing/plugin_options.h"

#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/options_form.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace retake {

std::optional<Record> askPluginOptions(Workbench& workbench, const PluginOffer& offer, const QString& action,
                                       const QString& file, const Record& values) {
    if (offer.options.fields.empty()) {
        return Record();
    }
    QDialog dialog(&workbench);
    dialog.setObjectName("pluginOptions");
    dialog.setWindowTitle(action + ' ' + QFileInfo(file).fileName());
    QLabel* help = makeLabel(translated(fromQt(offer.help)), "faint");
    help->setWordWrap(true);
    auto* form = new OptionsForm(workbench);
    form->setOptions(offer.options, values);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(action, QDialogButtonBox::AcceptRole)->setProperty("role", "primary");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(translated(fromQt(offer.title)), "heading"));
    layout->addWidget(help);
    layout->addWidget(scrolling({form}), 1);
    layout->addWidget(buttons);
    dialog.resize(420, std::min(150 + 32 * int(offer.options.fields.size()), 560));
    return dialog.exec() == QDialog::Accepted ? std::optional(form->values()) : std::nullopt;
}

} // namespace retake
