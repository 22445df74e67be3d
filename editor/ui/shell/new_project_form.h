#pragma once

#include <QWidget>

#include <functional>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace retake {

/// Asks for a template, a name and a place, and makes the project.
class NewProjectForm : public QWidget {
public:
    /// `created` is given the new project's folder. A Failure that it throws is shown in the form.
    explicit NewProjectForm(std::function<void(const QString&)> created);

private:
    QLayout* makeTemplateCards();
    QString target() const;
    QString fault() const;
    void say(const QString& message, bool isFault);
    void judge();
    void create();

    std::function<void(const QString&)> created_;
    QButtonGroup* templates_;
    QLineEdit* name_;
    QLineEdit* place_;
    QLabel* note_;
    QPushButton* create_;
};

/// The form in a dialog. Returns the new project's folder, or nothing when it is cancelled.
QString askNewProject(QWidget* parent);
/// A project.yaml that the user picks, or nothing.
QString askProjectFile(QWidget* parent);

} // namespace retake
