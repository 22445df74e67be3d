#include "editor/ui/assets/collision_matrix.h"

#include "editor/core/collision_layers.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/content/collision_settings.h"

#include "editor/core/wording.h"
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace retake {
namespace {

constexpr int builtInLayers = 2;
constexpr int tilesRow = 1;
constexpr int columnWidth = 26;
constexpr int nameWidth = 130;

/// Text that reads upward, under its column.
class ColumnName : public QWidget {
public:
    void setText(const QString& text) {
        constexpr int longest = 100;
        text_ = fontMetrics().elidedText(text, Qt::ElideRight, longest);
        setFixedSize(columnWidth, fontMetrics().horizontalAdvance(text_) + 8);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setPen(theme().faint);
        painter.rotate(-90);
        painter.drawText(QRect(-height(), 0, height() - 2, width()), Qt::AlignRight | Qt::AlignVCenter,
                         text_);
    }

private:
    QString text_;
};

class CollisionMatrix : public QWidget {
public:
    explicit CollisionMatrix(Workspace& workspace) : workspace_(workspace), layout_(new QVBoxLayout(this)) {
        layout_->setContentsMargins(10, 6, 6, 6);
        add_->setObjectName("collision:add");
        layout_->addWidget(add_, 0, Qt::AlignLeft);
        connect(add_, &QPushButton::clicked, this, [this] {
            if (workspace_.edit(tr("Add collision layer"), withCollisionLayerAdded)) {
                names_.back()->setFocus();
                names_.back()->selectAll();
            }
        });
        connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
            if (change.diff.settings) {
                sync();
            }
        });
        sync();
    }

private:
    struct Pair {
        int row;
        int column;
        QCheckBox* box;
    };

    void sync() {
        const CollisionSettings& settings = orDefaults(workspace_.project().settings->collision);
        layers_ = settings.allLayers();
        if (columns_.size() != layers_.size()) {
            rebuild();
        }
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            columns_[index]->setText(toQt(layers_[index]));
            if (index >= builtInLayers) {
                names_[index - builtInLayers]->display(toQt(layers_[index]));
            }
        }
        for (const auto& [row, column, box] : pairs_) {
            const bool meet = (settings.filterOf(layers_[row])->meets & settings.bitOf(layers_[column])) != 0;
            const QString both = tr("%1 and %2").arg(toQt(layers_[row]), toQt(layers_[column]));
            box->setChecked(meet);
            box->setAccessibleName(both);
            box->setToolTip(plainTip(
                (meet ? tr("%1 touch and block each other") : tr("%1 pass through each other")).arg(both)));
        }
        add_->setEnabled(layers_.size() < CollisionSettings::mostLayers);
    }

    void rebuild() {
        if (table_) {
            // Hiding ends the editing of a name, whose row may by now be another layer's.
            for (LineInput* name : names_) {
                name->setModified(false);
            }
            table_->hide();
            table_->deleteLater();
        }
        names_.clear();
        columns_.clear();
        pairs_.clear();
        table_ = new QWidget;
        auto* grid = new QGridLayout(table_);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(0);
        grid->setVerticalSpacing(3);
        const int count = int(layers_.size());
        for (int row = 0; row < count; ++row) {
            addName(*grid, row);
            for (int column = 0; column <= row; ++column) {
                if (row != tilesRow || column != tilesRow) {
                    grid->addWidget(makeBox(row, column), row, 2 + column, Qt::AlignCenter);
                }
            }
            grid->addWidget(columns_.emplace_back(new ColumnName), count, 2 + row, Qt::AlignTop);
        }
        layout_->insertWidget(0, table_, 0, Qt::AlignLeft);
        table_->show();
    }

    void addName(QGridLayout& grid, int row) {
        if (row < builtInLayers) {
            QLabel* label = makeLabel(toQt(layers_[row]));
            label->setToolTip(row == tilesRow ? tr("The level's cells")
                                              : tr("Every collider that names no layer"));
            label->setContentsMargins(7, 3, 0, 3);
            label->setFixedWidth(nameWidth);
            grid.addWidget(label, row, 0);
            return;
        }
        LineInput* name = names_.emplace_back(new LineInput);
        name->setObjectName(QString("collision.%1").arg(row));
        name->setAccessibleName(tr("Name of the collision layer"));
        name->setFixedWidth(nameWidth);
        name->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\p{L}0-9_]*)"), name));
        connect(name, &QLineEdit::editingFinished, this, [this, name, row] { rename(*name, row); });
        QToolButton* remove =
            makeIconButton("trash", tr("Remove this layer. What is on it goes to default."), [this, row] {
                const std::string layer = layers_[row];
                workspace_.edit(tr("Remove collision layer"),
                                [&](const Project& old) { return withoutCollisionLayer(old, layer); });
            });
        remove->setObjectName(name->objectName() + ":remove");
        grid.addWidget(name, row, 0);
        grid.addWidget(remove, row, 1);
    }

    QCheckBox* makeBox(int row, int column) {
        auto* box = new QCheckBox;
        box->setObjectName(QString("collision.%1.%2").arg(row).arg(column));
        box->setStyleSheet("QCheckBox { spacing: 0px; }");
        connect(box, &QCheckBox::clicked, this, [this, row, column](bool meet) {
            workspace_.edit(tr("Change collision layers"), [&](const Project& old) {
                return withLayersMeeting(old, layers_[row], layers_[column], meet);
            });
            sync();
        });
        pairs_.push_back({row, column, box});
        return box;
    }

    void rename(LineInput& input, int row) {
        if (!input.isModified()) {
            return;
        }
        input.setModified(false);
        const std::string layer = layers_[row];
        if (const std::string name = fromQt(input.text()); name != layer) {
            workspace_.edit(tr("Rename collision layer"),
                            [&](const Project& old) { return withCollisionLayerRenamed(old, layer, name); });
            sync();
        }
    }

    Workspace& workspace_;
    QVBoxLayout* layout_;
    QPushButton* add_ = new QPushButton(icon("add"), tr("Add layer"));
    QWidget* table_ = nullptr;
    std::vector<std::string> layers_;
    std::vector<LineInput*> names_; ///< Of the project's own layers.
    std::vector<ColumnName*> columns_;
    std::vector<Pair> pairs_;
};

} // namespace

QWidget* makeCollisionMatrix(Workbench& workbench) {
    return new CollisionMatrix(workbench.workspace());
}

} // namespace retake
