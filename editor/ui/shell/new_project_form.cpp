#include "editor/ui/shell/new_project_form.h"

#include "editor/core/folder_files.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/templates.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/preferences.h"
#include "runtime/render/level_renderer.h"
#include "runtime/storage/project_reader.h"
#include "runtime/world/first_view.h"
#include "runtime/world/start.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace retake {
namespace {

/// Stands those of the project's prefabs that fit in a row on a grid, at twice their size.
void drawPieces(QImage& picture, const Project& project) {
    constexpr int step = 48;
    QPainter painter(&picture);
    painter.setPen(QColor(255, 255, 255, 18));
    for (int at = 0; at < picture.width(); at += step / 2) {
        painter.drawLine(at, 0, at, picture.height());
        painter.drawLine(0, at, picture.width(), at);
    }
    int left = step / 2;
    for (const std::string& name : project.names(AssetKind::Prefab)) {
        const QImage piece = pictureOf(project, {AssetKind::Prefab, name});
        const QSize size = piece.size() * 2;
        if (!piece.isNull() && left + size.width() <= picture.width() - step / 3) {
            painter.drawImage(QRect({left, 3 * step - size.height()}, size), piece);
            left += size.width() + step / 4;
        }
    }
}

/// What the template's game shows first. Null when it cannot be drawn.
QImage firstScreenOf(const QString& templateName) try {
    Diagnostics problems;
    const Project project =
        readProject(std::make_shared<const FolderFiles>(templatesFolder() + '/' + templateName), problems);
    const Level* level = project.find<Level>(firstLevelName(project));
    if (!level) {
        return {};
    }
    const Rect view = firstView(project, *level);
    RenderOptions options;
    options.camera = view.topLeft();
    options.effects = true;
    options.backdrop = level->props->background;
    QImage picture(toQt(view).size(), QImage::Format_RGB32);
    picture.fill(toQt(level->props->background));
    QPainter(&picture).drawImage(0, 0, viewOf(LevelRenderer().render(project, *level, view, options)));
    if (level->entityCount() == 0) {
        drawPieces(picture, project);
    }
    return picture;
} catch (const Failure&) {
    return {};
}

class TemplateCard : public QAbstractButton {
public:
    explicit TemplateCard(const QString& name) : picture_(firstScreenOf(name)) {
        setObjectName(name);
        setText(translated(labelOf(fromQt(QString(name).replace('-', ' ')))));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFixedSize(204, 170);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.fillPath(outline, theme().window);
        const QRect frame(0, 0, width(), width() * 9 / 16);
        painter.setClipPath(outline);
        painter.drawImage(frame, picture_);
        painter.setClipping(false);
        const QColor edge = isChecked()                  ? theme().accent
                            : underMouse() || hasFocus() ? theme().faint
                                                         : theme().line;
        painter.strokePath(outline, QPen(edge, isChecked() ? 2 : 1));

        static const QMap<QString, QString> genres{{"empty", tr("A blank level, some pieces")},
                                                   {"asteroids", tr("A shooter for one or two")},
                                                   {"dungeon", tr("A quest made of triggers")},
                                                   {"empire", tr("Strategy on a hex map")},
                                                   {"match-three", tr("A puzzle for mouse or touch")},
                                                   {"platformer", tr("Three levels to jump through")},
                                                   {"pyramid", tr("An isometric arcade game")}};
        const QRect words(12, frame.bottom() + 10, width() - 24, 36);
        painter.setPen(theme().faint);
        painter.drawText(words, Qt::AlignBottom,
                         genres.value(objectName(), tr("A game to play and take apart")));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme().text);
        painter.drawText(words, Qt::AlignTop, text());
    }

private:
    QImage picture_;
};

bool isFree(const QString& folder) {
    return !QFileInfo(folder).isFile() && QDir(folder).isEmpty();
}

} // namespace

NewProjectForm::NewProjectForm(std::function<void(const QString&)> created)
    : created_(std::move(created)),
      templates_(new QButtonGroup(this)),
      name_(new QLineEdit(tr("My Game"))),
      place_(new QLineEdit(shortPath(folderForProjects()))),
      note_(makeLabel({})),
      create_(new QPushButton(tr("Create Project"))) {
    name_->setObjectName("projectName");
    name_->setMaxLength(80);
    place_->setObjectName("projectPlace");
    note_->setObjectName("projectNote");
    note_->setWordWrap(true);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    create_->setProperty("role", "primary");
    create_->setAutoDefault(false);
    QToolButton* browse = makeIconButton("folder", tr("Choose a folder"), [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, tr("Where to Put It"), QFileInfo(target()).path());
        place_->setText(chosen.isEmpty() ? place_->text() : shortPath(chosen));
    });

    auto* fields = new QGridLayout;
    fields->setHorizontalSpacing(8);
    fields->addWidget(makeLabel(tr("Name"), "faint"), 0, 0);
    fields->addWidget(name_, 0, 1, 1, 2);
    fields->addWidget(makeLabel(tr("In folder"), "faint"), 1, 0);
    fields->addWidget(place_, 1, 1);
    fields->addWidget(browse, 1, 2);
    auto* last = new QHBoxLayout;
    last->addWidget(note_, 1);
    last->addWidget(create_, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(28, 24, 28, 24);
    layout->setSpacing(16);
    layout->addWidget(makeLabel(tr("New project"), "title"));
    layout->addLayout(makeTemplateCards());
    layout->addLayout(fields);
    layout->addStretch();
    layout->addLayout(last);

    for (int number = 2; !isFree(target()); ++number) {
        name_->setText(tr("My Game %1").arg(number));
    }
    for (QLineEdit* field : {name_, place_}) {
        connect(field, &QLineEdit::textChanged, this, &NewProjectForm::judge);
        connect(field, &QLineEdit::returnPressed, create_, &QPushButton::click);
    }
    connect(create_, &QPushButton::clicked, this, &NewProjectForm::create);
    judge();
    name_->selectAll();
    setFocusProxy(name_);
}

QLayout* NewProjectForm::makeTemplateCards() {
    const QStringList names = templateNames();
    constexpr int columns = 4;
    auto* cards = new QGridLayout;
    cards->setSpacing(14);
    for (int index = 0; index < names.size(); ++index) {
        auto* card = new TemplateCard(names[index]);
        templates_->addButton(card);
        card->setChecked(index == 0);
        cards->addWidget(card, index / columns, index % columns);
    }
    return cards;
}

QString NewProjectForm::target() const {
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString folder = name_->text().toLower().split(others, Qt::SkipEmptyParts).join('-');
    const QString place = place_->text().trimmed();
    const bool inHome = (place + '/').startsWith("~/");
    return QDir::cleanPath(QDir::home().absoluteFilePath(inHome ? '.' + place.mid(1) : place) + '/' +
                           (folder.isEmpty() ? "game" : folder));
}

QString NewProjectForm::fault() const {
    if (!templates_->checkedButton()) {
        return tr("There are no templates in %1.").arg(templatesFolder());
    }
    if (name_->text().trimmed().isEmpty()) {
        return tr("Give the game a name.");
    }
    return isFree(target())
               ? QString()
               : tr("%1 exists already. Choose another name or folder.").arg(shortPath(target()));
}

void NewProjectForm::say(const QString& message, bool isFault) {
    note_->setText(message);
    note_->setStyleSheet("color: " + (isFault ? theme().error : theme().faint).name());
}

void NewProjectForm::judge() {
    const QString why = fault();
    say(why.isEmpty() ? tr("Makes %1").arg(shortPath(target())) : why, !why.isEmpty());
    create_->setEnabled(why.isEmpty());
}

void NewProjectForm::create() {
    try {
        createProject(target(), templates_->checkedButton()->objectName(), name_->text().trimmed());
        created_(target());
    } catch (const Failure& failure) {
        say(toQt(failure.diagnostic.file) + ": " + translatedMessage(failure.diagnostic.message), true);
    }
}

QString askNewProject(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("New Project"));
    QString folder;
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins({});
    auto* form = new NewProjectForm([&](const QString& created) {
        folder = created;
        dialog.accept();
    });
    layout->addWidget(form);
    form->setFocus();
    dialog.exec();
    return folder;
}

QString askProjectFile(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, tr("Open Project"), folderForProjects(),
                                        tr("Retake projects (project.yaml)"));
}

} // namespace retake
