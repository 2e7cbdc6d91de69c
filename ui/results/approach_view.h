#pragma once

#include "ui/desk.h"
#include "ui/results/shown_run.h"

namespace clearway {

/// The vehicle's way to one building: a layer on the map, which is in no file, and its sentence.
class ApproachView final : public QWidget {
public:
    /// `onShown` is called once a sentence is there to read.
    ApproachView(const Desk& desk, std::function<void()> onShown);

    /// Starts `approach` for the building at a point of the map. Its outcome replaces the last one. Throws InputError.
    void trace(const ShownRun& run, const QgsPointXY& point);
    /// Takes the way off the map, and drops the outcome of a run that is under way.
    void forget();

private:
    void present(const QVariantMap& results, const QString& title, const QString& circumstance);

    Desk desk_;
    std::function<void()> onShown_;
    QLabel* sentence_ = makeLabel("approach");
    /// Rises with each click, so that a slow run does not replace a later one.
    int asked_ = 0;
};

/// Whether the result holds all that `approach` needs.
bool canTraceVehicle(const Result& result);

} // namespace clearway
