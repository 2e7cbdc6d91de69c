#pragma once

#include "ui/desk.h"
#include "ui/results/shown_run.h"

#include <QGroupBox>

class QgsHighlight;
class QgsLayerTreeGroup;

namespace clearway {

class Chart;

/// One person's walk: their path, marked on the map, with its sentence and its timeline.
class PersonView final : public QGroupBox {
public:
    explicit PersonView(const Desk& desk);
    ~PersonView() override;

    /// The person whose trajectory is at a point of the map. `group` holds the run's layers. Throws InputError.
    void follow(const ShownRun& run, QgsLayerTreeGroup& group, const QgsPointXY& point);
    void forget();

private:
    Desk desk_;
    QLabel* story_ = makeLabel("person");
    Chart* timeline_;
    QPointer<QgsHighlight> highlight_;
};

/// Puts a run's trajectories on the map, so that there is something to click. Of a large crowd it shows a sample.
void showTrajectories(const ShownRun& run, QgsLayerTreeGroup& group);

} // namespace clearway
