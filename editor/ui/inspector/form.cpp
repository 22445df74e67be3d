#include "editor/ui/inspector/form.h"

#include "editor/ui/inspector/declarations.h"
#include "editor/ui/inspector/rows.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTimer>

namespace retake {
namespace {

/// However fast the project changes, as under a drag, the rows follow at most this often.
constexpr int refreshMilliseconds = 50;

const Record* recordOf(const Project& project, const AssetKey& key) {
    const Ptr<AssetSlot> slot = project.slot(key);
    return slot && slot->asset() ? slot->asset()->record() : nullptr;
}

void collectInputs(QWidget* widget, std::vector<QWidget*>& inputs) {
    if (widget->focusPolicy() & Qt::TabFocus) {
        inputs.push_back(widget);
    } else if (const QLayout* layout = widget->layout()) {
        for (int index = 0; index < layout->count(); ++index) {
            if (QWidget* child = layout->itemAt(index)->widget()) {
                collectInputs(child, inputs);
            }
        }
    }
}

} // namespace

FormSource FormSource::ofAsset(const AssetKey& key, const Path& path) {
    FormSource source;
    source.schema = schemaOf(key.kind);
    if (source.schema && !path.empty()) {
        const Field* field = source.schema->fieldAt(path);
        source.schema = field ? field->schema : nullptr;
    }
    source.read = [key, path](const Project& project) -> std::vector<FormSubject> {
        const Record* record = recordOf(project, key);
        if (record && !path.empty()) {
            record = valueAt(*record, path).as<Record>();
        }
        return record ? std::vector<FormSubject>{{*record}} : std::vector<FormSubject>();
    };
    source.write = [key, path](const Project& project, const RecordChange& change) {
        const Record* record = recordOf(project, key);
        if (!record) {
            throw Failure(project.whyMissing(key));
        }
        return withRecord(project, key,
                          path.empty()
                              ? change(0, *record)
                              : withValueAt(*record, path, change(0, valueAt(*record, path).record())));
    };
    return source;
}

class Form::Rows : public QObject {
public:
    Rows(Form& form, Workbench& workbench) : form_(form), model_{workbench}, column_(new Column) {
        model_.update = [this] { refresh(); };
        auto* layout = new QVBoxLayout(&form);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(column_, 0, Qt::AlignTop);
        form.installEventFilter(this);
        timer_.setSingleShot(true);
        timer_.setInterval(refreshMilliseconds);
        connect(&timer_, &QTimer::timeout, this, &Rows::refresh);
        connect(&workbench.workspace(), &Workspace::changed, this, [this] {
            stale_ = true;
            if (form_.isVisible() && !timer_.isActive()) {
                timer_.start();
            }
        });
    }

    ~Rows() override {
        // The rows go before the model that they refer to, and losing the focus meanwhile edits nothing.
        model_.busy = true;
        column_->hide();
        delete column_;
    }

    void setSource(FormSource source) {
        {
            const QScopedValueRollback busy(model_.busy, true);
            column_->truncate(0);
        }
        model_.subjects.clear();
        model_.focus = source.focus;
        model_.source = std::move(source);
        if (const Schema* schema = model_.source.schema) {
            addParts(*schema, model_.source.shows);
        }
        refresh();
    }

    void refresh() {
        stale_ = true;
        if (!form_.isVisible() || model_.busy) {
            return;
        }
        stale_ = false;
        timer_.stop();
        const QScopedValueRollback busy(model_.busy, true);
        const FormSource& source = model_.source;
        model_.subjects =
            source.schema && source.read ? source.read(model_.project()) : std::vector<FormSubject>();
        if (!model_.subjects.empty()) {
            column_->sync();
            orderTabs();
        }
        column_->setVisible(!model_.subjects.empty());
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show && stale_) {
            refresh();
        }
        return false;
    }

private:
    void addParts(const Schema& schema, const std::function<bool(const Field&)>& shows) {
        addRows(
            *column_, schema, [this](const Field& field) { return BoundField(model_, field, {field.key}); },
            shows);
        const auto offers = [&](const char* key) {
            const Field* field = schema.find(key);
            return field && (!shows || shows(*field));
        };
        if (offers("components")) {
            column_->add([this] { return makeComponentRows(model_); });
        }
        if (offers("fields") && offers("values")) {
            column_->add([this] { return makeCustomRows(model_); });
        }
    }

    /// Rows are made when first needed, which is not the order that Tab should visit them in.
    void orderTabs() {
        std::vector<QWidget*> inputs;
        collectInputs(column_, inputs);
        if (inputs != tabOrder_) {
            tabOrder_ = std::move(inputs);
            for (std::size_t index = 1; index < tabOrder_.size(); ++index) {
                QWidget::setTabOrder(tabOrder_[index - 1], tabOrder_[index]);
            }
        }
    }

    Form& form_;
    FormModel model_;
    Column* column_;
    QTimer timer_;
    bool stale_ = true;
    std::vector<QWidget*> tabOrder_; ///< Only compared; some may be gone.
};

Form::Form(Workbench& workbench, FormSource source) : rows_(std::make_unique<Rows>(*this, workbench)) {
    setSource(std::move(source));
}

Form::~Form() = default;

void Form::setSource(FormSource source) {
    rows_->setSource(std::move(source));
}

void Form::refresh() {
    rows_->refresh();
}

QWidget* scrolling(std::initializer_list<QWidget*> parts) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    layout->addStretch(1);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace retake
