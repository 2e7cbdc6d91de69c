#include "ui/results/results_page.h"

#include "plugin/present/recommendation.h"
#include "plugin/present/result_tree.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/results/approach_view.h"
#include "ui/results/changes_view.h"
#include "ui/results/exports.h"
#include "ui/results/map_chooser.h"
#include "ui/results/person_view.h"
#include "ui/results/scorecard_view.h"
#include "ui/results/verdict_view.h"

#include <qgscollapsiblegroupbox.h>
#include <qgslayertree.h>
#include <qgsreferencedgeometry.h>

#include <QFileDialog>
#include <QScrollBar>
#include <QToolButton>

namespace clearway {
namespace {

QString pathOfResult(const QgsLayerTreeGroup& group) {
    for (const QgsLayerTreeLayer* node : group.findLayers()) {
        if (node->layer() != nullptr && node->layer()->customProperty(kTableProperty).isValid()) {
            return node->layer()->source().section('|', 0, 0);
        }
    }
    return {};
}

} // namespace

ResultsPage::ResultsPage(const Desk& desk)
    : desk_(desk), map_(new MapChooser([this](int layout) { desk_.runs.attempt([&] { switchTo(layout); }); },
                                       std::bind_front(&ResultsPage::turnToSubject, this))),
      person_(new PersonView(desk)),
      approach_(new ApproachView(desk, [this] { scroll_->ensureWidgetVisible(approach_); })),
      changes_(new ChangesView(desk)), scorecard_(new ScorecardView), verdict_(new VerdictView) {
    opening_ = withColumn(new QWidget, {answer_}, 0);
    inFull_ = withColumn(new QgsCollapsibleGroupBoxBasic(i18n("The verdict, layout by layout")), {});
    withColumn(details_, {map_, makeTools(), approach_, person_, changes_, inFull_, verdict_}, 0);
    scroll_ = makeScrolling(withColumn(new QWidget, {makeChooser(), scorecard_, opening_, details_, nullptr}));
    scroll_->setObjectName("results");
    withColumn(this, {scroll_, makeExportButtons()}, 0);

    // Later, because the tree signals in the middle of its changes.
    refresher_.setSingleShot(true);
    connect(&refresher_, &QTimer::timeout, this, &ResultsPage::refresh);
    const auto soon = [this] { refresher_.start(0); };
    const QgsLayerTree* tree = QgsProject::instance()->layerTreeRoot();
    connect(tree, &QgsLayerTree::addedChildren, this, soon);
    connect(tree, &QgsLayerTree::removedChildren, this, soon);
    connect(tree, &QgsLayerTree::nameChanged, this, soon);
    connect(tree, &QgsLayerTree::visibilityChanged, this, soon);
    // While a project loads, its tree is there before its layers.
    connect(QgsProject::instance(), &QgsProject::readProject, this, soon);
    // A project keeps the layers of a playback or a 3D view, but not what moves them.
    connect(QgsProject::instance(), &QgsProject::readProject, this,
            [this] { QTimer::singleShot(0, this, [this] { clearStage(desk_.qgis); }); });
    select(nullptr);
    soon();
}

QWidget* ResultsPage::makeChooser() {
    chooser_->setObjectName("result");
    chooser_->setToolTip(i18n("The results in this project."));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(chooser_, qOverload<int>(&QComboBox::activated), this, [this](int index) { turnTo(groups_.value(index)); });
    auto* open = makeButton<QToolButton>(
        {"openResult", "/mActionFileOpen.svg", {}, i18n("Opens a result that was made earlier, or on a cluster.")});
    connect(open, &QToolButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, i18n("Open a Result"), QgsProject::instance()->homePath(), i18n("GeoPackage (*.gpkg)"));
        if (!path.isEmpty()) {
            desk_.runs.attempt([&] { load(path, QFileInfo(path).completeBaseName()); });
        }
    });
    return makeRow({chooser_, open});
}

void ResultsPage::turnToSubject(const QString& subject) {
    clearStage(desk_.qgis);
    if (group_ != nullptr) {
        showSubject(*group_, subject);
    }
    refresher_.start(0);
}

QWidget* ResultsPage::makeTools() {
    trace_ = new MapToolButton(desk_,
                               {"traceVehicle", "/mActionTracing.svg", i18n("Trace the Vehicle"),
                                i18n("Click a building to see the vehicle's way to it, or the pinch that stops it.")},
                               [this](const QgsPointXY& point) { approach_->trace(shownRun(), point); });
    follow_ = new MapToolButton(desk_,
                                {"followPerson", "/mActionIdentify.svg", i18n("Follow a Person"),
                                 i18n("Click a trajectory to see that person's timeline.")},
                                [this](const QgsPointXY& point) {
                                    const ShownRun run = shownRun();
                                    person_->follow(run, *group_, point);
                                    scroll_->ensureWidgetVisible(person_);
                                });
    connect(follow_, &QPushButton::clicked, this, [this](bool isDown) {
        if (isDown && result_ && group_ != nullptr) {
            clearStage(desk_.qgis);
            showTrajectories(shownRun(), *group_);
        }
    });
    play_ = desk_.button({"play", "/mTemporalNavigationAnimated.svg", i18n("Play"),
                          i18n("Plays the collapse and the walk with the Temporal Controller.")},
                         [this] { toggle(Staged::Playback); });
    solids_ = desk_.button({"view3d", "/3d.svg", i18n("3D View"),
                            i18n("Shows what is in view in 3D, with paths as ribbons whose height is speed.")},
                           [this] { toggle(Staged::Solids); });
    play_->setCheckable(true);
    solids_->setCheckable(true);
    return withColumn(new QWidget, {makeRow({trace_, follow_}), makeRow({play_, solids_})}, 0);
}

QWidget* ResultsPage::makeExportButtons() {
    exportHulls_ = desk_.button({"export", "/mActionSharingExport.svg", i18n("Export Hulls…"),
                                 i18n("Saves the hulls of the layout that is shown as a shapefile.")},
                                [this] { exportHulls(desk_, shownRun()); });
    exportButtons_ =
        makeRow({exportHulls_, nullptr,
                 desk_.button({"report", "/mActionSaveAsPDF.svg", i18n("Make Report…"),
                               i18n("Writes a PDF, shapefiles, tables and a project, in a folder to hand on.")},
                              [this] { askForReport(desk_, shownRun().result); })});
    exportButtons_->layout()->setContentsMargins(6, 0, 6, 6);
    return exportButtons_;
}

void ResultsPage::load(const QString& path, const QString& title) {
    clearStage(desk_.qgis);
    select(loadResult(*QgsProject::instance(), path, title));
    if (result_ && result_->isComparison()) {
        showLayout(*group_, featuredLayout(*result_));
        showSubject(*group_, openingSubjectOf(*result_));
    }
    refresh();
    setOnMap(true);
    if (!result_) {
        return;
    }
    QgsVectorLayer* hulls = findResultLayer(*group_, shownRun().table("hulls"));
    if (hulls != nullptr && !result_->isComparison()) {
        desk_.qgis.setActiveLayer(hulls);
    }
    QgsMapCanvas* canvas = desk_.qgis.mapCanvas();
    const QgsReferencedRectangle ground =
        hulls != nullptr ? QgsReferencedRectangle(hulls->extent(), hulls->crs()) : groundOf(*group_, *result_);
    if (ground.isEmpty()) {
        return;
    }
    QgsRectangle answer =
        moved(QgsGeometry::fromRect(ground), ground.crs(), canvas->mapSettings().destinationCrs()).boundingBox();
    // Somebody who has zoomed in on a corner wants to stay there.
    if (!canvas->extent().intersects(answer)) {
        canvas->zoomToFeatureExtent(answer);
    }
}

void ResultsPage::setOnMap(bool isOnMap) {
    setSiteAside(isOnMap && group_ != nullptr);
    const bool isStaged = whatIsStaged() != Staged::Nothing;
    if (group_ == nullptr || (isOnMap ? isStaged : !isStaged && !group_->itemVisibilityChecked())) {
        return;
    }
    clearStage(desk_.qgis);
    forgetWays();
    for (const QPointer<QgsLayerTreeGroup>& group : std::as_const(groups_)) {
        if (group != nullptr) {
            group->setItemVisibilityChecked(isOnMap && group == group_);
            group->setExpanded(isOnMap && group == group_);
        }
    }
    // A result shows its own cars.
    const QgsVectorLayer* layout = desk_.form.layouts().current();
    desk_.form.layouts().showOnly(isOnMap || layout == nullptr ? QString() : layout->id());
}

void ResultsPage::refresh() {
    groups_.clear();
    chooser_->clear();
    for (QgsLayerTreeGroup* group : groupsWith(kResultProperty, *QgsProject::instance()->layerTreeRoot())) {
        if (!pathOfResult(*group).isEmpty()) {
            groups_.append(group);
            chooser_->addItem(group->name());
        }
    }
    const auto ticked = std::ranges::find_if(std::as_const(groups_), &QgsLayerTreeGroup::itemVisibilityChecked);
    if (group_ == nullptr || !groups_.contains(group_)) {
        select(ticked != groups_.cend() ? *ticked : groups_.value(0));
    } else if (!group_->itemVisibilityChecked() && ticked != groups_.cend()) {
        // The verdict must be that of the map, also after a run from the toolbox.
        turnTo(*ticked);
    }
    chooser_->setCurrentIndex(static_cast<int>(groups_.indexOf(group_)));
    chooser_->setEnabled(!groups_.isEmpty());
    followTree();
    const Staged staged = whatIsStaged();
    if (staged == Staged::Nothing) {
        clearStage(desk_.qgis); // the user may have removed its group
    }
    play_->setChecked(staged == Staged::Playback);
    solids_->setChecked(staged == Staged::Solids);
}

void ResultsPage::turnTo(QgsLayerTreeGroup* group) {
    clearStage(desk_.qgis);
    select(group);
    setOnMap(true);
}

void ResultsPage::select(QgsLayerTreeGroup* group) {
    group_ = group;
    result_.reset();
    forgetWays();
    try {
        const QString path = group != nullptr ? pathOfResult(*group) : QString();
        if (group == nullptr) {
            answer_->setText(i18n("There is no result yet. Start one under Run."));
        } else {
            result_ = std::make_shared<const Result>(readResult(path));
            answer_->setText(withUnitsKept(paragraphsOf(*result_, answerOf(*result_))));
            verdict_->present(result_);
            changes_->present(result_);
        }
    } catch (const InputError& error) {
        answer_->setText(QString::fromUtf8(error.what()));
    }
    const bool isComparison = result_ && result_->isComparison();
    if (isComparison) {
        scorecard_->present(*result_);
    }
    (isComparison ? inFull_ : opening_)->layout()->addWidget(answer_);
    answer_->show();
    scorecard_->setVisible(isComparison);
    inFull_->setVisible(isComparison);
    opening_->setVisible(!isComparison);
    scroll_->verticalScrollBar()->setValue(0);
    map_->present(result_.get());
    followTree();
    offerTools();
    details_->setVisible(result_ != nullptr);
    exportButtons_->setEnabled(result_ != nullptr);
}

void ResultsPage::followTree() {
    if (result_ && group_ != nullptr && map_->follow(*result_, shownLayout(*group_), shownSubject(*group_))) {
        forgetWays();
    }
}

void ResultsPage::offerTools() {
    const bool hasRun = result_ && !result_->isSearch();
    const bool hasHulls = hasRun && result_->hasCrowd();
    // A brief's maps have the hulls, and no paths.
    const bool hasWalk = hasHulls && result_->layers.contains("trajectories" + result_->layouts.front().suffix);
    for (const auto& [button, isOffered] : {std::pair{trace_, hasRun && canTraceVehicle(*result_)},
                                            {follow_, hasWalk},
                                            {play_, hasWalk},
                                            {solids_, hasRun && hasWalk == hasHulls},
                                            {exportHulls_, hasHulls}}) {
        if (!isOffered && button->isChecked() && dynamic_cast<const MapToolButton*>(button) != nullptr) {
            desk_.qgis.actionPan()->trigger();
        }
        button->setVisible(isOffered);
    }
    solids_->parentWidget()->parentWidget()->setVisible(hasRun);
}

ShownRun ResultsPage::shownRun() const {
    if (!result_ || group_ == nullptr) {
        refuse(i18n("There is no result yet. Start one under Run."));
    }
    return {*result_, result_->layouts.at(static_cast<std::size_t>(shownLayout(*group_)))};
}

void ResultsPage::switchTo(int layout) {
    const Staged staged = whatIsStaged();
    clearStage(desk_.qgis);
    forgetWays();
    desk_.form.layouts().showOnly({});
    if (group_ != nullptr) {
        showLayout(*group_, layout);
    }
    if (staged != Staged::Nothing) {
        stage(desk_.qgis, staged, shownRun());
    }
}

void ResultsPage::toggle(Staged scene) {
    refresher_.start(0);
    forgetWays();
    if (whatIsStaged() == scene) {
        clearStage(desk_.qgis);
    } else {
        stage(desk_.qgis, scene, shownRun());
    }
}

void ResultsPage::forgetWays() {
    person_->forget();
    approach_->forget();
}

} // namespace clearway
