#pragma once

#include <qgsdockwidget.h>

#include <memory>

class QgisInterface;
class QPushButton;
class QTabWidget;

namespace clearway {

class ProblemList;
class ResultsPage;
class RunList;
class StudyForm;
struct Desk;

/// The panel: a page for each step of the job, and below them the inputs' problems and the runs.
class Dock final : public QgsDockWidget {
public:
    explicit Dock(QgisInterface& desktop);
    ~Dock() override;

private:
    [[nodiscard]] Desk desk() const;
    void addTools();
    QWidget* makeFoot();
    void turnPage();
    /// `simulate`, `compare` or `kerbs`.
    void start(const QString& algorithm);
    void end(const QString& title, const QVariantMap& results);

    QgisInterface& desktop_;
    QTabWidget* tabs_;
    RunList* runs_;
    ProblemList* problems_ = nullptr;
    ResultsPage* results_ = nullptr;
    QWidget* sample_ = nullptr;
    QPushButton* next_ = nullptr;
    std::unique_ptr<StudyForm> form_;
};

} // namespace clearway
