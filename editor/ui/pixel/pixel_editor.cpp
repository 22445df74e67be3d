#include "editor/ui/pixel/pixel_editor.h"

#include "editor/art/layers.h"
#include "editor/art/palette_edits.h"
#include "editor/art/sheets.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/pixels/selection_edits.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/palette/color_bar.h"
#include "editor/ui/pixel/image_dialogs.h"
#include "editor/ui/pixel/image_layer_list.h"
#include "editor/ui/pixel/image_users.h"
#include "editor/ui/pixel/pixel_bars.h"
#include "editor/ui/pixel/pixel_canvas.h"
#include "editor/ui/pixel/pixel_commands.h"

#include "editor/core/wording.h"
#include <QGridLayout>
#include <QLabel>
#include <QPointer>

namespace retake {

class PixelEditor::Parts {
public:
    explicit Parts(Workbench& bench)
        : workbench(bench),
          colors(new ColorBar(bench)),
          focus(bench.workspace(), {[this](bool secondary) { return colors->inHand(secondary); },
                                    [this](Texel texel, bool secondary) { colors->pick(texel, secondary); },
                                    [this] { return colors->ramp(); }}),
          canvas(std::make_unique<PixelCanvas>(focus)),
          options(std::make_unique<PixelOptionBar>(bench, focus, *canvas)) {}

    QWidget* makeStatusLine();
    void showStatus() const;
    void checkCommands() const;

    Workbench& workbench;
    ColorBar* colors;
    PixelFocus focus;
    // These hold the focus, so they go before it.
    std::unique_ptr<PixelCanvas> canvas;
    std::unique_ptr<PixelOptionBar> options;
    PixelToolStrip* strip = new PixelToolStrip;
    QLabel* hint = makeLabel({}, "faint");
    QLabel* position = makeLabel({}, "faint");
    QTimer statusTimer;

    PixelTarget target;
    std::map<QString, MarkTool*> markTools;
    Reshaper reshaper;
    std::vector<Rect> trimAreas;
};

QWidget* PixelEditor::Parts::makeStatusLine() {
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->addWidget(hint, 1);
    layout->addWidget(position);
    hint->setObjectName("pixelHint");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    position->setObjectName("pixelPosition");
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    statusTimer.setSingleShot(true);
    statusTimer.callOnTimeout([this] {
        showStatus();
        options->refresh();
    });
    connect(canvas.get(), &PixelCanvas::statusChanged, &statusTimer, [this] {
        if (!statusTimer.isActive()) {
            statusTimer.start(30);
        }
    });
    return line;
}

void PixelEditor::Parts::showStatus() const {
    const auto sides = [](Point size) {
        return QString("%1 × %2").arg(std::abs(size.x)).arg(std::abs(size.y));
    };
    QStringList facts;
    const std::optional<Point> at = focus.easel().image ? canvas->hovered() : std::nullopt;
    if (at) {
        const Point pixel = focus.easel().pixelAt(*at).value_or(*at);
        facts.append(QString("%1, %2").arg(pixel.x).arg(pixel.y));
    }
    if (const std::optional<Stance> pose = selectionPose(focus)) {
        facts.append(sides(pose->size) + (pose->degrees == 0 ? QString() : tr(" at %1°").arg(pose->degrees)));
    } else if (at && canvas->dragStart()) {
        facts.append(sides(Rect::spanning(*at, *canvas->dragStart()).size()));
    }
    const double percent = canvas->zoom() * 100;
    facts.append(QString::number(percent, 'f', percent < 10 ? 1 : 0) + '%');
    position->setText(facts.join("    "));
    hint->parentWidget()->layout()->activate();
    hint->setText(hint->fontMetrics().elidedText(canvas->hint(), Qt::ElideRight, hint->width()));
    hint->setToolTip(plainTip(canvas->hint()));
}

void PixelEditor::Parts::checkCommands() const {
    if (!workbench.document() || !workbench.document()->isAncestorOf(canvas.get())) {
        return;
    }
    const auto check = [this](const QString& id, bool on) {
        if (QAction* action = workbench.command(id)) {
            action->setChecked(on);
        }
    };
    for (const PixelToolCommand& tool : pixelToolCommands) {
        check(tool.id, !canvas->markTool() && focus.choices().tool == tool.kind);
    }
    for (const PixelSwitchCommand& option : pixelSwitchCommands) {
        check(option.id, focus.choices().*option.choice);
    }
    for (const auto& [id, tool] : markTools) {
        check(id, tool == canvas->markTool());
    }
}

PixelEditor::PixelEditor(Workbench& workbench) : parts_(std::make_unique<Parts>(workbench)) {
    Parts& parts = *parts_;
    for (const PixelToolCommand& tool : pixelToolCommands) {
        parts.strip->add(workbench.command(tool.id));
    }
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(parts.options.get(), 0, 0, 1, 3);
    layout->addWidget(parts.strip, 1, 0);
    layout->addWidget(parts.canvas.get(), 1, 1);
    layout->addWidget(parts.colors, 1, 2);
    layout->addWidget(parts.makeStatusLine(), 2, 0, 1, 3);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusProxy(parts.canvas.get());

    // Queued, as the bar may follow a change of the image before the focus has.
    connect(parts.colors, &ColorBar::changed, parts.canvas.get(), &PixelCanvas::refresh,
            Qt::QueuedConnection);
    connect(&parts.focus, &PixelFocus::choicesChanged, parts.canvas.get(),
            [&parts] { parts.checkCommands(); });
    // A tool's key that is pressed while there is no image checks its command and chooses nothing.
    connect(&parts.focus, &PixelFocus::changed, parts.canvas.get(), [&parts, hadImage = false]() mutable {
        if (const bool has = parts.focus.easel().image != nullptr; std::exchange(hadImage, has) != has) {
            parts.checkCommands();
        }
    });
    connect(&workbench, &Workbench::documentChanged, parts.canvas.get(), [&parts] { parts.checkCommands(); });
}

PixelEditor::~PixelEditor() {
    // A drag that is cut short takes its edits back, which the parts must be whole to hear.
    parts_->canvas->hide();
    setFocusProxy(nullptr);
}

PixelEditor* PixelEditor::inFront(const Workbench& workbench) {
    auto* editor = workbench.document() ? workbench.document()->findChild<PixelEditor*>() : nullptr;
    return editor && editor->focus().easel().image ? editor : nullptr;
}

PixelFocus& PixelEditor::focus() const {
    return parts_->focus;
}

PixelCanvas& PixelEditor::canvas() const {
    return *parts_->canvas;
}

ColorBar& PixelEditor::colorBar() const {
    return *parts_->colors;
}

void PixelEditor::showTarget(const PixelTarget& target) {
    if (target == parts_->target) {
        return;
    }
    if (std::exchange(parts_->target, target).image != target.image) {
        colorBar().showImage(target.image);
    }
    focus().show(target.image, target.area, target.colorKey);
}

const PixelTarget& PixelEditor::target() const {
    return parts_->target;
}

void PixelEditor::setOnionSkins(std::vector<OnionSkin> skins) {
    canvas().setOnionSkins(std::move(skins));
}

void PixelEditor::addTool(const QString& command, std::unique_ptr<MarkTool> tool) {
    parts_->markTools[command] = tool.get();
    parts_->strip->add(parts_->workbench.command(command));
    canvas().addMarkTool(std::move(tool));
}

void PixelEditor::chooseTool(const QString& command) {
    const auto mark = parts_->markTools.find(command);
    canvas().chooseMarkTool(mark == parts_->markTools.end() ? nullptr : mark->second);
    focus().choose([&](PixelChoices& choices) {
        for (const PixelToolCommand& tool : pixelToolCommands) {
            choices.tool = command == tool.id ? tool.kind : choices.tool;
        }
    });
    canvas().setFocus();
}

void PixelEditor::updateMarks() {
    canvas().update();
    emit canvas().statusChanged();
}

void PixelEditor::addOption(QAction* action) {
    parts_->options->addExtra(action);
}

QWidget* PixelEditor::makeLayerList() {
    return makeImageLayerList(parts_->workbench, focus());
}

void PixelEditor::setReshaper(Reshaper reshaper) {
    parts_->reshaper = std::move(reshaper);
}

void PixelEditor::setTrimAreas(std::vector<Rect> areas) {
    parts_->trimAreas = std::move(areas);
}

Point PixelEditor::pictureSize() const {
    return parts_->reshaper ? focus().easel().area.size() : focus().easel().image->size();
}

void PixelEditor::reshape(const QString& label, const Reshape& reshape) {
    Workbench& workbench = parts_->workbench;
    const std::string name = target().image;
    const Rect picture = Rect::at({}, pictureSize());
    const bool crops = reshape.kind == Reshape::Kind::Crop;
    if (reshape.area == picture && (crops || reshape.kind == Reshape::Kind::Scale)) {
        return;
    }
    checkImageSize(reshape.sizeAfter(picture.size()));
    std::vector<AssetKey> upset;
    for (const ImageUser& user : usersOfImage(workbench.project(), name)) {
        // A reshaper looks after the others itself.
        if (!parts_->reshaper && upsets(workbench.project(), user, name, reshape)) {
            upset.push_back(user.key);
        }
    }
    // The tab closes if its file is damaged while the question is open.
    const QPointer<PixelEditor> stillOpen(this);
    if (!upset.empty() && (!confirmReshape(&workbench, label, upset) || !stillOpen)) {
        return;
    }
    const bool uncovers = crops && reshape.area.intersected(picture) != reshape.area;
    focus().select({});
    workbench.workspace().edit(label, [&](const Project& old) {
        const Project project = uncovers ? withClearEntry(old, name) : old;
        return parts_->reshaper ? parts_->reshaper(project, reshape)
                                : project.with(name, reshaped(require<Image>(project, name), reshape));
    });
}

void PixelEditor::cropToSelection() {
    const Easel& easel = focus().easel();
    if (easel.selection.isEmpty()) {
        throw Failure("", 0,
                      fromQt(tr("select the pixels to keep first (%1)").arg(keyOf("pixel.select", "M"))));
    }
    const Point shift = parts_->reshaper ? Point{} : easel.area.topLeft();
    reshape(tr("Crop"), {Reshape::Kind::Crop, fromQt(easel.selection.boundingRect()).translated(shift)});
}

void PixelEditor::trim() {
    const Easel& easel = focus().easel();
    const Rect whole = parts_->reshaper ? easel.area : easel.image->rect();
    Rect kept;
    // Hidden layers count too, so that nothing is lost unseen.
    for (const ImageLayer& layer : layersOf(*easel.image)) {
        for (const Rect area : parts_->trimAreas.empty() ? std::vector{whole} : parts_->trimAreas) {
            const Rect shown = shownArea(*layer.pixels, area, easel.colorKey);
            kept = kept.united(shown.translated(Point{} - area.topLeft()));
        }
    }
    if (kept.empty() || kept.size() == pictureSize()) {
        parts_->workbench.notify(kept.empty() ? tr("The picture is empty.")
                                              : tr("There is no clear border to trim."));
    } else {
        reshape(tr("Trim"), {Reshape::Kind::Crop, kept});
    }
}

void PixelEditor::perform(EditAction action) {
    using enum EditAction;
    if (action == ZoomToFit) {
        canvas().fit();
    } else if (ZoomView::supports(action)) {
        canvas().perform(action);
    } else if (!focus().easel().image || (canvas().markTool() && canvas().markTool()->perform(action))) {
        canvas().update();
    } else if (action == SelectAll || action == SelectNone) {
        focus().select(action == SelectAll ? QRegion(toQt(focus().easel().bounds())) : QRegion());
    } else if (action == Paste) {
        pastePixels(focus(), canvas().viewport().covering());
        if (canvas().markTool() || focus().choices().tool < PixelToolKind::Select) {
            chooseTool("pixel.select");
        }
    } else if (action == Copy || action == Cut) {
        copyPixels(focus());
        if (action == Cut) {
            eraseSelection(focus(), tr("Cut"));
        }
    } else if (action == Delete && (selectionPose(focus()) || !canvas().markTool())) {
        eraseSelection(focus(), tr("Delete Pixels"));
    }
}

bool PixelEditor::supports(EditAction action) const {
    return action != EditAction::Duplicate;
}

} // namespace retake
