#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/formats/importing.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/editors.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/inspector/swap_choices.h"

#include "editor/core/wording.h"
#include <QFileDialog>
#include <QToolButton>

namespace retake {
namespace {

/// Offers names, and keeps one that is set but not among them, marked as missing.
class NameBox : public ChoiceBox {
public:
    NameBox(const BoundField& bound, QString none) : bound_(bound), none_(std::move(none)) {
        setObjectName(bound.name());
        connect(this, &QComboBox::activated, this, [this](int index) {
            if (itemData(index).isValid()) {
                bound_.set(fromQt(itemData(index).toString()));
            }
        });
    }

    /// Returns whether the items were made anew.
    bool offer(std::vector<std::string> names) {
        const Value value = bound_.common();
        const std::string missing = std::ranges::count(names, value.text()) == 0 ? value.text() : "";
        const bool stale = count() == 0 || names != names_ || missing != missing_;
        if (stale) {
            names_ = std::move(names);
            missing_ = missing;
            clear();
            addItem(none_, QString(""));
            if (!missing.empty()) {
                addItem(icon("warning", theme().error), toQt(missing) + tr(" (missing)"), toQt(missing));
            }
            for (const std::string& name : names_) {
                addItem(toQt(name), toQt(name));
            }
        }
        setCurrentIndex(!value.isSet() ? -1 : value.text().empty() ? 0 : findData(toQt(value.text())));
        return stale;
    }

private:
    BoundField bound_;
    QString none_;
    std::vector<std::string> names_;
    std::string missing_;
};

class AssetBox : public NameBox {
public:
    explicit AssetBox(const BoundField& bound)
        : NameBox(bound, tr("None")),
          bound_(bound),
          workbench_(bound.model().workbench),
          kind_(*bound.field().asset) {
        aboutToOpen = [this] {
            for (int index = 0; index < count(); ++index) {
                showThumbnail(index);
            }
        };
        connect(&workbench_.thumbnails(), &Thumbnails::changed, this, [this](const AssetKey& key) {
            const int index = key.kind == kind_ && isVisible() ? findData(toQt(key.name)) : -1;
            if (index >= 0 && !itemIcon(index).isNull()) {
                showThumbnail(index);
            }
        });
        connect(this, &QComboBox::activated, this, [this](int index) {
            if (!itemData(index).isValid()) {
                sync();
                const bool imports = !holdsSwap(bound_) && !importFilter(kind_).isEmpty();
                QMetaObject::invokeMethod(this, imports ? &AssetBox::importFile : &AssetBox::makeNew,
                                          Qt::QueuedConnection);
            }
        });
    }

    void sync() {
        if (offer(holdsSwap(bound_) ? swapChoices(bound_) : workbench_.project().names(kind_))) {
            if (canMakeSwap(bound_)) {
                addItem(icon("add"), tr("New Swap…"));
            } else if (!holdsSwap(bound_) && !importFilter(kind_).isEmpty()) {
                addItem(icon("open"), tr("Import…"));
            } else if ((kind_ == AssetKind::Sprite || kind_ == AssetKind::Script) &&
                       workbench_.command(newCommand())) {
                addItem(icon("add"), tr("New…"));
            }
        }
        if (itemIcon(currentIndex()).isNull()) {
            showThumbnail(currentIndex());
        }
    }

    AssetKey keyAt(int index) const { return {kind_, fromQt(itemData(index).toString())}; }

private:
    QString newCommand() const { return toQt(infoOf(kind_).noun) + ".new"; }

    void showThumbnail(int index) {
        const AssetKey key = keyAt(index);
        if (workbench_.project().slot(key)) {
            // A level's picture would be drawn again after every stroke, and shows nothing at this size.
            const QImage picture = kind_ == AssetKind::Level ? QImage() : workbench_.thumbnails().get(key);
            setItemIcon(index, picture.isNull() ? icon(iconName(kind_))
                                                : QIcon(fitted(picture, 16, devicePixelRatioF())));
        }
    }

    void importFile() {
        auto* dialog = new QFileDialog(this, tr("Import"), {}, importFilter(kind_));
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            bound_.model().commit(
                tr("Import %1").arg(QFileInfo(path).fileName()), [&](const Project& project) {
                    const auto imported =
                        withImportedFile(project, fromQt(workbench_.workspace().folder()), fromQt(path));
                    if (imported.second.kind != kind_) {
                        throw Failure(fromQt(path), 0,
                                      fromQt(tr("this field takes only %1").arg(toQt(infoOf(kind_).plural))));
                    }
                    return bound_.editing([&](const Value&) { return imported.second.name; })(imported.first);
                });
        });
        dialog->open();
    }

    void makeNew() {
        if (kind_ == AssetKind::Palette) {
            workbench_.trigger("palette.swap");
            return;
        }
        const QPointer<QWidget> alive(this);
        const Project before = workbench_.project();
        workbench_.trigger(newCommand());
        if (!alive) {
            return;
        }
        for (const std::string& name : workbench_.project().names(kind_)) {
            if (!before.slot(kind_, name)) {
                bound_.set(name);
                return;
            }
        }
    }

    BoundField bound_;
    Workbench& workbench_;
    AssetKind kind_;
};

QString describeEntity(const LevelFocus* focus, Id id) {
    const Entity* entity = focus ? focus->level().findEntity(id) : nullptr;
    if (!entity) {
        return !id ? tr("None") : toQt(id.text()) + (focus ? tr(" (missing)") : "");
    }
    const EntityProps& props = *entity->props;
    return toQt(!props.name.empty() ? props.name
                                    : (props.prefab.empty() ? "" : props.prefab + ' ') + id.text());
}

} // namespace

FormPart makeAssetEditor(const BoundField& bound) {
    auto* box = new AssetBox(bound);
    QToolButton* open = makeSmallButton("open", tr("Open"), [bound, box] {
        bound.model().workbench.open({box->keyAt(box->currentIndex())});
    });
    return {sideBySide({box, open}), [bound, box, open] {
                box->sync();
                open->setEnabled(bound.model().project().slot(box->keyAt(box->currentIndex())) != nullptr);
            }};
}

FormPart makeClipEditor(const BoundField& bound) {
    auto* box = new NameBox(bound, tr("The first"));
    const BoundField spriteName(bound.model(), *SpriteComponent::schema().find("sprite"),
                                {"components", "sprite", "sprite"});
    return {box, [box, spriteName] {
                std::vector<std::string> names;
                if (const auto* sprite =
                        spriteName.model().project().find<Sprite>(spriteName.common().text())) {
                    for (const Clip& clip : sprite->props->clips) {
                        names.push_back(clip.name);
                    }
                }
                std::erase(names, "");
                box->offer(std::move(names));
            }};
}

FormPart makeEntityEditor(const BoundField& bound) {
    const QPointer<LevelFocus> focus = bound.model().focus;
    auto* target = new LineInput;
    target->setObjectName(bound.name());
    target->setReadOnly(true);
    target->setFocusPolicy(Qt::NoFocus);
    QToolButton* clear = makeSmallButton("close", tr("Clear"), [bound] { bound.set(Id{}); });
    QToolButton* pick = makeSmallButton("link", tr("Pick on the canvas"), {});
    pick->setObjectName(bound.name() + ":pick");
    pick->setCheckable(true);
    pick->setEnabled(focus);
    if (focus) {
        QObject::connect(focus, &LevelFocus::entityPickerChanged, pick, [pick] { pick->setChecked(false); });
        QObject::connect(pick, &QToolButton::clicked, focus, [bound, focus, pick](bool on) {
            std::function<void(Id)> picked = [bound, alive = QPointer(pick)](Id id) {
                if (alive) {
                    bound.set(id);
                }
            };
            focus->pickEntity(on ? std::move(picked) : nullptr);
            pick->setChecked(on);
        });
    } else {
        pick->setToolTip(tr("Entities are picked in a level"));
    }
    return {sideBySide({target, clear, pick}), [bound, focus, target, clear] {
                const Value value = bound.common();
                const Id* id = value.as<Id>();
                target->display(id ? std::optional(describeEntity(focus, *id)) : std::nullopt);
                clear->setVisible(!id || *id);
            }};
}

} // namespace retake
