#include "ui/results/changes_view.h"

#include "plugin/present/charts.h"
#include "plugin/present/wording.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/results/chart.h"
#include "ui/results/shown_run.h"

#include <qgscollapsiblegroupbox.h>

#include <QListWidget>

namespace clearway {
namespace {

constexpr double kCurveLines = 13;
constexpr int kMostLinesListed = 16;
/// Enough to see the junctions at both ends of a block.
constexpr double kAroundAChange_m = 60;

QString textOfChange(const Cells& change) {
    const int bays = change["bays"].toInt();
    const QString what = i18n("Step %1: %2, %3", change["step"].toInt(), change["street"].toString(),
                              bays == 1 ? i18n("1 bay") : i18n("%1 bays", bays));
    const QString where = placeOfChange(change);
    return where.isEmpty() ? what : what + QChar(QChar::LineSeparator) + where;
}

} // namespace

ChangesView::ChangesView(const Desk& desk)
    : desk_(desk),
      use_(desk.button({"useProposal", "/symbologyAdd.svg", i18n("Use as a Layout"),
                        i18n("Adds a copy of the proposal under Layouts, to change it or to compare it with others.")},
                       [this] {
                           addProposal(desk_, result_->path);
                           desk_.form.layouts().showOnly({}); // its cars would cover the result's
                           desk_.runs.say(i18n("The proposal is now among the Layouts."));
                       })),
      list_(new QListWidget), listBox_(withColumn(new QgsCollapsibleGroupBoxBasic(i18n("Bays to give up")), {list_})),
      curve_(new Chart("frontier")),
      curveBox_(withColumn(new QgsCollapsibleGroupBoxBasic(i18n("Bays against gain")),
                           {curve_, makeLabel("frontierHint", i18n("Click a dot to get that layout."))})) {
    list_->setObjectName("changes");
    list_->setToolTip(i18n("Click a change to see it on the map. The rows of one step only work together."));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAlternatingRowColors(true);
    curve_->setToolTip(i18n("A line is the mean gain, and its band the 95 % interval."));
    curve_->setClickable([this](QPointF place) { desk_.runs.attempt([&] { takeStepAt(place); }); });
    withColumn(this, {makeRow({use_, nullptr}), listBox_, curveBox_}, 0);
    connect(list_, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { desk_.runs.attempt([&] { visit(list_->row(item)); }); });
}

void ChangesView::present(std::shared_ptr<const Result> result) {
    result_ = std::move(result);
    setVisible(result_->isSearch());
    use_->setVisible(result_->layers.contains("proposal"));
    list_->clear();
    dots_.clear();
    for (const Cells& change : result_->changes) {
        list_->addItem(textOfChange(change));
    }
    list_->setFixedHeight(std::min(kMostLinesListed, 3 * list_->count() + 1) * list_->fontMetrics().lineSpacing());
    listBox_->setVisible(list_->count() > 0);
    curveBox_->setVisible(result_->frontier.size() > 1);
    curve_->setPainting(kCurveLines, [this](QPainter& painter, const QRectF& frame, const ChartLook& look) {
        dots_ = paintFrontier(painter, frame, *result_, look);
    });
}

void ChangesView::visit(int row) const {
    const std::unique_ptr<QgsVectorLayer> changes = ShownRun{*result_, result_->layouts.front()}.open("changes");
    // A GeoPackage numbers its features from 1, as they were written.
    const QgsGeometry bays = changes->getFeature(row + 1).geometry();
    if (bays.isEmpty()) {
        return;
    }
    QgsMapCanvas& canvas = *desk_.qgis.mapCanvas();
    const QgsGeometry around = QgsGeometry::fromRect(bays.boundingBox().buffered(kAroundAChange_m));
    canvas.setExtent(moved(around, changes->crs(), canvas.mapSettings().destinationCrs()).boundingBox());
    canvas.refresh();
    canvas.flashGeometries({bays}, changes->crs());
}

void ChangesView::takeStepAt(QPointF place) const {
    const auto away = [place](QPointF dot) { return QLineF(dot, place).length(); };
    const auto dot = std::ranges::min_element(dots_, {}, away);
    const int step = dot == dots_.end() || away(*dot) > 2 * fontMetrics().height()
                         ? 0
                         : result_->frontier.at(dot - dots_.begin())["step"].toInt();
    if (step == 0) {
        return;
    }
    // The result has only the outlines of the bays, and the layout has their cars and its other elements.
    const QString& name = result_->layouts.front().name;
    auto* searched = QgsProject::instance()->mapLayer<QgsVectorLayer*>(result_->info("LAYOUT"));
    for (const QString& id : desk_.form.layouts().ids()) {
        auto* layout = QgsProject::instance()->mapLayer<QgsVectorLayer*>(id);
        searched = searched == nullptr && layout != nullptr && layout->name() == name ? layout : searched;
    }
    if (searched == nullptr) {
        refuse(i18n("The layout that was searched, \"%1\", is not among the Layouts. Add it there.", name));
    }
    const std::unique_ptr<QgsVectorLayer> changes = ShownRun{*result_, result_->layouts.front()}.open("changes");
    QVector<QgsGeometry> bays;
    QgsFeatureIterator upToIt = changes->getFeatures("step <= " + textOf(step));
    for (QgsFeature change; upToIt.nextFeature(change);) {
        bays.append(moved(change.geometry(), changes->crs(), searched->crs()));
    }
    const QString added =
        addLayoutFrom(desk_, *searched, i18n("Up to step %1", step), QgsGeometry::collectGeometry(bays));
    desk_.form.layouts().showOnly({}); // its cars would cover the result's
    desk_.runs.say(
        i18n("\"%1\" is now among the Layouts: a copy of \"%2\" without those bays.", added, searched->name()));
}

void addProposal(const Desk& desk, const QString& package) {
    const QgsVectorLayer proposal(sourceOf({"proposal", {}}, package));
    if (!proposal.isValid()) {
        refuse(i18n("%1 has no layer %2. Run the study again.", package, "proposal"));
    }
    addLayoutFrom(desk, proposal, i18n("Worst kerbs cleared"));
}

} // namespace clearway
