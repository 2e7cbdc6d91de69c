#pragma once

#include "ui/runs/background_run.h"

#include <qgsreferencedgeometry.h>

#include <QTimer>
#include <QWidget>

class QgsMapCanvas;
class QLabel;
class QListWidget;

namespace clearway {

class StudyForm;

/// Runs `check` on the form's inputs while it is in view, and lists what it finds. A click goes to the place.
class ProblemList final : public QWidget {
public:
    ProblemList(const StudyForm& form, QgsMapCanvas& canvas);

    /// Checks again, once the inputs have been still for a moment.
    void outdate();

    /// Says how long a search for bays takes. It is the caller's to place.
    [[nodiscard]] QLabel* searchForecast() const { return searchForecast_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All findings that differ only in their feature and their figures.
    struct Problem {
        Qgis::MessageLevel level = Qgis::MessageLevel::Info;
        QString text;
        int count = 0;
        QList<QgsReferencedPointXY> places;
        int visits = 0;
    };

    void check();
    void end(const BackgroundRun::Ending& ending);
    void read(const QString& path, QHash<QString, std::size_t>& kinds, QSet<QString>& seen);
    void list();
    void visit(Problem& problem);

    const StudyForm& form_;
    QgsMapCanvas& canvas_;
    QLabel* sign_;
    QLabel* heading_;
    QLabel* forecast_;
    QLabel* searchForecast_;
    QListWidget* list_;
    QTimer pause_;
    bool isOutdated_ = true;
    std::unique_ptr<BackgroundRun> run_;
    std::vector<Problem> problems_;
};

} // namespace clearway
