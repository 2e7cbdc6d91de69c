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
      curveBox_(withColumn(new QgsCollapsibleGroupBoxBasic(i18n("Bays against gain")), {curve_})) {
    list_->setObjectName("changes");
    list_->setToolTip(i18n("Click a change to see it on the map. The rows of one step only work together."));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAlternatingRowColors(true);
    curve_->setToolTip(i18n("A line is the mean gain, and its band the 95 % interval."));
    withColumn(this, {makeRow({use_, nullptr}), listBox_, curveBox_}, 0);
    connect(list_, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { desk_.runs.attempt([&] { visit(list_->row(item)); }); });
}

void ChangesView::present(std::shared_ptr<const Result> result) {
    result_ = std::move(result);
    setVisible(result_->isSearch());
    use_->setVisible(result_->layers.contains("proposal"));
    list_->clear();
    for (const Cells& change : result_->changes) {
        list_->addItem(textOfChange(change));
    }
    list_->setFixedHeight(std::min(kMostLinesListed, 3 * list_->count() + 1) * list_->fontMetrics().lineSpacing());
    listBox_->setVisible(list_->count() > 0);
    curveBox_->setVisible(result_->frontier.size() > 1);
    curve_->setPainting(kCurveLines, [this](QPainter& painter, const QRectF& frame, const ChartLook& look) {
        paintFrontier(painter, frame, *result_, look);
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

void addProposal(const Desk& desk, const QString& package) {
    const QgsVectorLayer proposal(sourceOf({"proposal", {}}, package));
    if (!proposal.isValid()) {
        refuse(i18n("%1 has no layer %2. Run the study again.", package, "proposal"));
    }
    addLayoutFrom(desk, proposal, i18n("Worst kerbs cleared"));
}

} // namespace clearway
