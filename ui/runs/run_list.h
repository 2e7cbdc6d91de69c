#pragma once

#include "ui/runs/background_run.h"

#include <qgis.h>

#include <QTimer>
#include <QWidget>

class QgisInterface;
class QLabel;

namespace clearway {

/// The foot of the dock: a bar with Cancel for each run that is under way, and what became of the last action.
class RunList final : public QWidget {
public:
    explicit RunList(QgisInterface& desktop);

    /// `onSuccess` gets the last step's results, unless the project is closed first. Refuses a second run to one file.
    void start(const QString& title, BackgroundRun::Plan plan, std::function<void(const QVariantMap&)> onSuccess);
    /// The files that the runs will write.
    [[nodiscard]] QStringList outputs() const;

    /// Does what the user asked for, and shows any error that it throws.
    void attempt(const std::function<void()>& action);
    void say(const QString& text, Qgis::MessageLevel level = Qgis::MessageLevel::Success);
    void hush() { outcome_->hide(); }
    /// Adds a link to what was said.
    void offer(const QString& text, const QUrl& target);

private:
    class Row;

    void end(Row* row, const BackgroundRun::Ending& ending, const std::function<void(const QVariantMap&)>& onSuccess);

    QList<Row*> rows_;
    QTimer ticker_;
    QWidget* outcome_;
    QLabel* sign_;
    QLabel* sentence_;
    QLabel* links_;
};

} // namespace clearway
