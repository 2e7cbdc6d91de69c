#pragma once

#include "plugin/read/earthquake_input.h"
#include "plugin/read/ground_input.h"
#include "plugin/read/scene_parts.h"

namespace clearway {

/// A study's inputs in local metres. Each list of sources is in the order of its parts.
struct Study {
    MapFrame frame;
    Scene scene;
    /// Of `CARS`.
    Design design;
    std::vector<Subject> buildingSources;
    std::vector<Subject> stallSources;
    std::vector<Subject> siteSources;
    std::vector<Subject> originSources;
    /// It decides how strictly a layout's sites are read.
    Assignment assignment = Assignment::Nearest;
};

/// How many a run has.
double peopleIn(const Scene& scene, const PopulationSettings& population);

/// Refuses a scene in which a measure of access, which `parameter` names, would have no value.
void requireAccess(std::string_view measure, const QString& parameter, const Scene& scene);

/// Refuses a run that could have too many people or samples.
void checkRunSize(double people, const RunSettings& settings);

/// One of several layouts. It is named after its layer.
Design readDesign(const VectorInput& input, const Study& study, Log& log, const Progress& progress);

/// All the layers of one run. Refusals go through the log, so that `check` can collect them all.
class StudyInput {
public:
    /// On the main thread.
    StudyInput(const Arguments& arguments, RunSettings settings, const Shaking& shaking, Log& log);

    /// Those that are given, the main input first.
    [[nodiscard]] std::vector<const VectorInput*> layers() const;

    /// In the frame of the first input that has a geometry. Empty where none has, and the log lets that pass.
    [[nodiscard]] std::optional<Study> read(Log& log, const Progress& progress);

private:
    [[nodiscard]] const VectorInput* layer(const QString& name) const;
    [[nodiscard]] std::optional<MapFrame> findFrame(Log& log, const Progress& progress);
    /// The rectangle round the study area. Refuses one beyond the limits.
    [[nodiscard]] Box siteBox(const MapFrame& frame) const;
    void checkComplete(const Study& study, Log& log) const;

    EarthquakeInput earthquake_;
    RunSettings settings_;
    std::vector<VectorInput> layers_;
    /// The names of those that have no part in the study area.
    QStringList overlays_;
    Column streetWidth_;
    std::optional<TerrainInput> terrain_;
};

} // namespace clearway
