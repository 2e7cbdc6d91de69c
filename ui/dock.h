#pragma once

#include "ui/background_run.h"

#include <qgsdockwidget.h>

#include <QTimer>

class QgisInterface;
class QgsVectorLayer;
class QLabel;
class QProgressBar;
class QPushButton;

namespace clearway {

class StudyForm;

/// The panel: the form, the Run button with its progress, and the last run's outcome.
class Dock final : public QgsDockWidget {
public:
    explicit Dock(QgisInterface& desktop);

private:
    QWidget* makeProgress();
    QWidget* makeOutcome();
    QLayout* makeButtons();

    void start();
    void end(const BackgroundRun::Ending& ending, const QString& title);
    void showResult(const QString& package, const QString& title);
    void exportHulls();
    void say(const QString& text, Qgis::MessageLevel level, const QStringList& warnings = {});
    void refresh();

    QgisInterface& desktop_;
    StudyForm* form_;
    QWidget* progress_ = nullptr;
    QProgressBar* bar_ = nullptr;
    QLabel* stage_ = nullptr;
    QWidget* outcome_ = nullptr;
    QLabel* sign_ = nullptr;
    QLabel* sentence_ = nullptr;
    QLabel* warnings_ = nullptr;
    QPushButton* runButton_ = nullptr;
    QPushButton* exportButton_ = nullptr;
    QTimer ticker_;
    std::unique_ptr<BackgroundRun> run_;
    /// Of the last run, while it is in the project.
    QPointer<QgsVectorLayer> hulls_;
};

} // namespace clearway
