#include "editor/ui/importing/plugins_page.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/host/catalog.h"
#include "editor/ui/common/document.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QUrl>

namespace retake {
namespace {

QLabel* makeParagraph(const QString& text, const char* role = nullptr) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString describe(const PluginOffer& offer) {
    static const QStringList verbs{tr("Imports"), tr("Exports levels as"), tr("Generates"),
                                   tr("Exports games for")};
    const Ptr<PluginOffer> used = findOffer(offer.role, offer.id);
    return verbs.at(qsizetype(offer.role)) + ": " + translated(fromQt(offer.title)) +
           (offer.extensions.isEmpty() ? QString() : " (." + offer.extensions.join(" .") + ')') +
           (used && used->file != offer.file
                ? tr(", but %1 takes its place").arg(QFileInfo(used->file).fileName())
                : QString());
}

QWidget* makeCard(const Plugin& plugin) {
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setToolTip(plainTip(QDir::toNativeSeparators(plugin.file)));
    auto* head = new QHBoxLayout;
    head->addWidget(
        makeParagraph((translated(fromQt(plugin.name)) + ' ' + plugin.version).trimmed(), "heading"), 1);
    head->addWidget(makeLabel(
        plugin.isUsers ? tr("Yours: %1").arg(QFileInfo(plugin.file).fileName()) : tr("Built in"), "faint"));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(3);
    column->addLayout(head);
    if (!plugin.description.isEmpty()) {
        column->addWidget(makeParagraph(translated(fromQt(plugin.description)), "faint"));
    }
    if (!plugin.fault.isEmpty()) {
        column->addWidget(
            makeParagraph(tr("Not loaded: %1").arg(translatedMessage(fromQt(plugin.fault))), "error"));
    }
    for (const Ptr<PluginOffer>& offer : plugin.offers) {
        column->addWidget(makeParagraph(describe(*offer)));
    }
    return card;
}

void list(QVBoxLayout& cards) {
    while (const std::unique_ptr<QLayoutItem> item{cards.takeAt(0)}) {
        delete item->widget();
    }
    std::vector<Plugin> all = checkPlugins();
    std::ranges::stable_partition(all, [](const Plugin& plugin) { return !plugin.fault.isEmpty(); });
    for (const Plugin& plugin : all) {
        cards.addWidget(makeCard(plugin));
    }
}

} // namespace

Document* makePluginsPage() {
    auto* cards = new QVBoxLayout;
    auto* open = new QPushButton(tr("Open Folder"));
    auto* again = new QPushButton(tr("Look Again"));
    again->setObjectName("lookAgain");
    QObject::connect(again, &QPushButton::clicked, cards, [cards] { list(*cards); });
    QObject::connect(open, &QPushButton::clicked, open, [] {
        QDir().mkpath(userPluginFolder());
        QDesktopServices::openUrl(QUrl::fromLocalFile(userPluginFolder()));
    });
    auto* head = new QHBoxLayout;
    head->addWidget(makeLabel(tr("Plugins"), "title"), 1);
    head->addWidget(open);
    head->addWidget(again);

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(680);
    auto* column = new QVBoxLayout(sheet);
    column->addLayout(head);
    column->addWidget(makeParagraph(tr("To add one, put it in %1. A plugin can do all that a program can, so "
                                       "add only those that you trust.")
                                        .arg(QDir::toNativeSeparators(userPluginFolder())),
                                    "faint"));
    column->addLayout(cards);
    list(*cards);

    auto* centred = new QWidget;
    auto* row = new QHBoxLayout(centred);
    row->addStretch();
    row->addWidget(sheet, 1);
    row->addStretch();
    auto* page = new Document;
    (new QVBoxLayout(page))->addWidget(scrolling({centred}));
    page->layout()->setContentsMargins({});
    return page;
}

} // namespace retake
