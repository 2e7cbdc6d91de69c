#pragma once

#include "plugin/read/earthquake_input.h"
#include "plugin/read/scene_parts.h"
#include "plugin/schema/run_parameters.h"

namespace clearway {

/// A study's inputs in local metres. Each list of sources is in the order of its parts.
struct Study {
    Scene scene;
    std::vector<Car> cars;
    std::vector<Subject> buildingSources;
    std::vector<Subject> carSources;
    std::vector<Subject> siteSources;
    std::vector<Subject> originSources;
};

/// How many a run has.
double peopleIn(const Scene& scene, const PopulationSettings& population);

/// All the layers and settings of one run. Refusals go through the log, so that `check` can collect them all.
class StudyInput {
public:
    static void declare(Parameters& parameters, Runs runs = Runs::One);

    /// On the main thread.
    StudyInput(const Arguments& arguments, Log& log, Runs runs = Runs::One);

    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    /// Those that are given, the main input first.
    [[nodiscard]] std::vector<const VectorInput*> layers() const;

    /// That of the first input that has a geometry. Empty where none has.
    [[nodiscard]] std::optional<MapFrame> frame(Log& log, const Progress& progress);
    [[nodiscard]] Study read(const MapFrame& frame, Log& log, const Progress& progress) const;

private:
    [[nodiscard]] const VectorInput* layer(const QString& name) const;
    /// The rectangle round the study area. Refuses one beyond the limits.
    [[nodiscard]] Box siteBox(const MapFrame& frame) const;
    void checkComplete(const Study& study, Log& log) const;

    EarthquakeInput earthquake_;
    RunSettings settings_;
    std::vector<VectorInput> layers_;
};

} // namespace clearway
