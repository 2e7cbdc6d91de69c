#include "ui/dock.h"

#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/form/study_plans.h"
#include "ui/results/changes_view.h"
#include "ui/results/results_page.h"
#include "ui/runs/problem_list.h"
#include "ui/samples.h"

#include <QTabWidget>

namespace clearway {
namespace {

constexpr int kLayoutsPage = 3;

QString titleOf(const StudyForm& form, const QString& algorithm) {
    const auto nameOf = [&form](const char* key) {
        const QgsMapLayer* cars = form.settings().picker(key)->currentLayer();
        return cars != nullptr ? cars->name() : i18n("no cars");
    };
    const QString seed = form.settings().value("simulate/SEED").toString();
    if (algorithm == "compare") {
        return i18n("Comparison of %1 layouts, seed %2", form.layouts().ids().size(), seed);
    }
    return algorithm == "kerbs" ? i18n("Kerbs: %1", nameOf("kerbs/LAYOUT"))
                                : i18n("Earthquake: %1, seed %2", nameOf("simulate/CARS"), seed);
}

class Dock final : public QgsDockWidget {
public:
    explicit Dock(QgisInterface& desktop)
        : QgsDockWidget("Clearway"), desktop_(desktop), tabs_(new QTabWidget), runs_(new RunList(desktop)) {
        setObjectName("ClearwayDock");
        tabs_->setObjectName("pages");
        tabs_->setUsesScrollButtons(false); // so that every step is in sight
        form_ = std::make_unique<StudyForm>(
            *tabs_,
            [this] {
                if (problems_ != nullptr) {
                    problems_->outdate();
                }
            },
            [this](const QString& warning) { runs_->say(warning, Qgis::MessageLevel::Warning); });
        problems_ = new ProblemList(*form_, *desktop.mapCanvas());
        results_ = new ResultsPage(desk());
        tabs_->addTab(results_, i18n("Results"));
        addTools();

        auto* body = new QWidget;
        auto* column = new QVBoxLayout(body);
        column->setContentsMargins(2, 2, 2, 2);
        column->addWidget(tabs_, 1);
        column->addWidget(makeFoot());
        column->addWidget(runs_);
        setWidget(body);
        connect(tabs_, &QTabWidget::currentChanged, this, &Dock::turnPage);
        turnPage();
    }

    ~Dock() override {
        // The widgets go first, because they call on the form.
        tabs_->disconnect(this);
        problems_ = nullptr;
        delete widget();
    }

private:
    [[nodiscard]] Desk desk() const { return {desktop_, *form_, *runs_}; }

    void addTools() {
        form_->add(Part::Site, makeSiteTools(desk()));
        form_->addFirst(Part::Site, makeExtractButton(desk(), std::bind_front(&Dock::goOnToLayouts, this)));
        form_->add(Part::Earthquake, makeFallTools(desk()));
        form_->add(Part::Layouts, makeLayoutTools(desk()));
        const auto addRun = [this](Part part, const char* algorithm, const QString& verb, const QString& tip) {
            form_->add(part, makeRow({nullptr, desk().button({algorithm, "/mActionStart.svg", verb, tip},
                                                             [this, algorithm] { start(algorithm); })}));
        };
        addRun(Part::Comparison, "compare", i18n("Compare Layouts"),
               i18n("Runs every layout on the same earthquakes and people, in the background."));
        addRun(Part::Simulation, "simulate", i18n("Simulate"), i18n("Runs one layout once, in the background."));
        form_->add(Part::Kerbs, problems_->searchForecast());
        addRun(Part::Kerbs, "kerbs", i18n("Find the Kerbs"),
               i18n("Searches the layout for the few bays whose removal gains most, in the background."));
    }

    /// From a new site to today's parking, and from that to changing it.
    void goOnToLayouts() {
        tabs_->setCurrentIndex(kLayoutsPage);
        askForLayout(desk(), [this] {
            auto* tool = tabs_->findChild<QPushButton*>("changeStreet");
            if (tool->isVisible() && !tool->isChecked()) {
                tool->click();
            }
        });
    }

    QWidget* makeFoot() {
        next_ = desk().button({"next", "/mActionArrowRight.svg", {}, i18n("Goes on to the next step.")},
                              [this] { tabs_->setCurrentIndex(tabs_->currentIndex() + 1); });
        sample_ = makeSampleButton(desk());
        return withColumn(new QWidget, {problems_, makeRow({sample_, nullptr, next_})}, 0);
    }

    void turnPage() {
        const int page = tabs_->currentIndex();
        problems_->parentWidget()->setVisible(tabs_->currentWidget() != results_);
        next_->parentWidget()->setVisible(tabs_->widget(page + 1) != results_);
        next_->setText(i18n("Next: %1", tabs_->tabText(page + 1)));
        sample_->setVisible(page == 0);
        if (tabs_->widget(page + 1) != results_) {
            results_->setOnMap(tabs_->currentWidget() == results_);
        }
        // A tool whose button is out of sight would go on changing layers.
        for (const QPushButton* button : tabs_->findChildren<QPushButton*>()) {
            if (dynamic_cast<const MapToolButton*>(button) != nullptr && button->isChecked()) {
                desktop_.actionPan()->trigger();
            }
        }
    }

    /// Runs `simulate`, `compare` or `kerbs`.
    void start(const QString& algorithm) {
        const QVariant chosen = form_->settings().value("simulate/OUTPUT");
        const auto output = [this, chosen, algorithm] {
            return chosen.isValid() ? chosen.toString() : freshPath(algorithm, ".gpkg", runs_->outputs());
        };
        BackgroundRun::Plan plan = studyPlan(*form_, algorithm, output());
        form_->save();
        const QString title = titleOf(*form_, algorithm);
        if (algorithm != "compare" || !isWorthAccessFirst(*form_)) {
            runs_->start(title, std::move(plan), std::bind_front(&Dock::end, this, title));
            return;
        }
        const QString first = i18n("Access alone: %1", title);
        runs_->start(first, accessAlone(plan, freshPath("access", ".gpkg", runs_->outputs())),
                     [this, first, title, plan, output](const QVariantMap& results) {
                         end(first, results);
                         BackgroundRun::Plan walk = plan;
                         walk.steps.back().parameters["OUTPUT"] = output();
                         runs_->start(title, std::move(walk), std::bind_front(&Dock::end, this, title));
                         runs_->say(i18n("This is the answer on access. The walk follows."), Qgis::MessageLevel::Info);
                     });
    }

    void end(const QString& title, const QVariantMap& results) {
        const QString path = results["OUTPUT"].toString();
        if (PackageReader(path).layers().contains("proposal")) {
            addProposal(desk(), path);
        }
        results_->load(path, title);
        tabs_->setCurrentWidget(results_);
        runs_->say(i18n("The result is saved as %1.", QFileInfo(path).fileName()));
        runs_->offer(i18n("Open its folder"), QUrl::fromLocalFile(QFileInfo(path).path()));
    }

    QgisInterface& desktop_;
    QTabWidget* tabs_;
    RunList* runs_;
    ProblemList* problems_ = nullptr;
    ResultsPage* results_ = nullptr;
    QWidget* sample_ = nullptr;
    QPushButton* next_ = nullptr;
    std::unique_ptr<StudyForm> form_;
};

} // namespace

QgsDockWidget* makeDock(QgisInterface& desktop) {
    return new Dock(desktop);
}

} // namespace clearway
