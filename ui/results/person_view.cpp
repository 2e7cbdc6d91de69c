#include "ui/results/person_view.h"

#include "plugin/present/result_tree.h"
#include "ui/edits/project_layers.h"
#include "ui/results/chart.h"
#include "ui/results/scorecard_view.h"
#include "ui/results/timeline.h"

#include <qgshighlight.h>
#include <qgslayertree.h>

namespace clearway {

PersonView::PersonView(const Desk& desk)
    : QGroupBox(i18n("One person's walk")), desk_(desk), timeline_(new Chart("timeline")) {
    withColumn(this, {story_, timeline_});
}

PersonView::~PersonView() {
    delete highlight_;
}

void PersonView::follow(const ShownRun& run, QgsLayerTreeGroup& group, const QgsPointXY& point) {
    const QString table = run.table("trajectories");
    QgsVectorLayer* paths = findResultLayer(group, "some_" + table);
    if (paths == nullptr || !group.findLayer(paths->id())->isVisible()) {
        paths = findResultLayer(group, table);
    }
    const std::optional<QgsFeature> path =
        paths != nullptr ? featureAt(*paths, point, *desk_.qgis.mapCanvas()) : std::nullopt;
    forget();
    if (!path) {
        refuse(i18n("There is no trajectory there."));
    }
    Timeline timeline = readTimeline(run, *path);
    story_->setText(withUnitsKept(timeline.sentence));
    timeline_->setPainting(kTimelineLines, [timeline = std::move(timeline)](QPainter& painter, const QRectF& frame,
                                                                            const ChartLook& look) {
        paintTimeline(painter, frame, timeline, look);
    });
    highlight_ = new QgsHighlight(desk_.qgis.mapCanvas(), path->geometry(), paths);
    highlight_->setColor(Qt::black);
    highlight_->setWidth(3);
    connect(paths, &QgsMapLayer::willBeDeleted, highlight_, [this] { forget(); });
    desk_.runs.hush();
    show();
}

void PersonView::forget() {
    delete highlight_;
    hide();
}

void showTrajectories(const ShownRun& run, QgsLayerTreeGroup& group) {
    const QString table = run.table("trajectories");
    const QgsVectorLayer* some = findResultLayer(group, "some_" + table);
    if (const QgsVectorLayer* paths = some != nullptr ? some : findResultLayer(group, table)) {
        group.findLayer(paths->id())->setItemVisibilityCheckedParentRecursive(true);
    }
}

} // namespace clearway
